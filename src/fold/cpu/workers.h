/* Threads that sleep until there are numbered tasks to share with the caller. Each keeps to a run
 * of neighbours: those touch the same cache lines, which two threads would pull back and forth. */
#pragma once

#include "../plan.h"

#include <pthread.h>
#include <stdbool.h>

enum {
    MAX_WORKERS = 8
};

/* `worker` is 0 on the calling thread and below the pool's count on the others. */
typedef void worker_task(void *context, int task, int worker);

typedef struct {
    int count; /* the caller included */
    pthread_t threads[MAX_WORKERS];
    pthread_mutex_t lock;
    pthread_cond_t wanted, finished;
    int named, vacancies, busy;
    bool stopping;
    worker_task *run;
    void *context;
    span left[MAX_WORKERS]; /* each worker's tasks that are not begun */
} workers;

/* Makes do with fewer if the system refuses threads. */
void hw_workers_start(workers *pool, int count);

/* Runs every task on at most `most_workers` threads, and returns when all are done. */
void hw_workers_run(workers *pool, int most_workers, int tasks, worker_task *run, void *context);

void hw_workers_stop(workers *pool);
