#include "workers.h"

/* Takes the far half of the longest run. False if no task is left. */
static bool take_over(workers *pool, span *own) {
    span *longest = own;
    for (span *other = pool->left; other < pool->left + pool->count; other++) {
        longest = span_length(*other) > span_length(*longest) ? other : longest;
    }
    *own = (span){longest->first + span_length(*longest) / 2, longest->end};
    longest->end = own->first;
    return !span_is_empty(*own);
}

/* Called with the lock, which it gives up during each task. */
static void take_tasks(workers *pool, int worker) {
    span *own = &pool->left[worker];
    while (!span_is_empty(*own) || take_over(pool, own)) {
        int task = own->first++;
        pthread_mutex_unlock(&pool->lock);
        pool->run(pool->context, task, worker);
        pthread_mutex_lock(&pool->lock);
    }
}

static void *work(void *argument) {
    workers *pool = argument;
    pthread_mutex_lock(&pool->lock);
    int worker = ++pool->named;
    while (!pool->stopping) {
        if (pool->vacancies == 0) {
            pthread_cond_wait(&pool->wanted, &pool->lock);
            continue;
        }
        pool->vacancies--;
        pool->busy++;
        take_tasks(pool, worker);
        if (--pool->busy == 0) {
            pthread_cond_signal(&pool->finished);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

void hw_workers_start(workers *pool, int count) {
    *pool = (workers){.count = 1,
                      .lock = PTHREAD_MUTEX_INITIALIZER,
                      .wanted = PTHREAD_COND_INITIALIZER,
                      .finished = PTHREAD_COND_INITIALIZER};
    while (pool->count < count &&
           pthread_create(&pool->threads[pool->count], NULL, work, pool) == 0) {
        pool->count++;
    }
}

void hw_workers_run(workers *pool, int most_workers, int tasks, worker_task *run, void *context) {
    int helpers = (most_workers < pool->count ? most_workers : pool->count) - 1;
    pthread_mutex_lock(&pool->lock);
    pool->run = run;
    pool->context = context;
    pool->left[0] = (span){0, tasks};
    pool->vacancies = helpers > 0 ? helpers : 0;
    for (int i = 0; i < helpers; i++) {
        pthread_cond_signal(&pool->wanted);
    }

    take_tasks(pool, 0);

    /* A thread that has not woken by now is not waited for. */
    pool->vacancies = 0;
    while (pool->busy > 0) {
        pthread_cond_wait(&pool->finished, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

void hw_workers_stop(workers *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->wanted);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 1; i < pool->count; i++) {
        pthread_join(pool->threads[i], NULL);
    }
    pthread_cond_destroy(&pool->wanted);
    pthread_cond_destroy(&pool->finished);
    pthread_mutex_destroy(&pool->lock);
}
