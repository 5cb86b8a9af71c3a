/* A race on purpose, to show that this build would catch one in the library. */
#include <hingewave/error.h>

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

static hw_error shared;
static atomic_bool written; /* relaxed, so that it orders nothing */

static void *write_first(void *unused) {
    hw_fail(&shared, "first");
    atomic_store_explicit(&written, true, memory_order_relaxed);
    return unused;
}

int main(void) {
    pthread_t other;
    if (pthread_create(&other, NULL, write_first, NULL) != 0) {
        return 1;
    }
    while (!atomic_load_explicit(&written, memory_order_relaxed)) {
        sched_yield();
    }
    hw_fail(&shared, "second");
    return pthread_join(other, NULL);
}
