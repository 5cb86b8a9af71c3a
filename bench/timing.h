/* CPU time, which other work on the machine disturbs less than it does the wall clock. */
#pragma once

#include <stdlib.h>
#include <time.h>

static inline double milliseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

/* Of all the process's threads together. */
static inline double cpu_milliseconds(void) {
    return milliseconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

static inline int ascending(const void *one, const void *other) {
    double gap = *(const double *)one - *(const double *)other;
    return (gap > 0) - (gap < 0);
}

/* Sorts the values. */
static inline double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}
