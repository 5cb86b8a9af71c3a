/* Times ways of drawing a whole close, side by side. */
#pragma once

#include <hingewave/fold.h>

#include <time.h>

enum {
    POSE_COUNT = 12,
    SIZE_COUNT = 4
};

extern const int bench_sizes[SIZE_COUNT][2];

typedef struct {
    void (*draw)(void *context, hw_pose pose);
    void *context;
    double times[POSE_COUNT]; /* milliseconds, the best of the rounds */
} contender;

typedef struct {
    hw_fold *fold;
    hw_image frame;
} memory_job;

/* A contender's `draw`, for a memory_job. A failure, which would time as quick, ends the program.
 */
void draw_in_memory(void *job, hw_pose pose);

/* The contenders take turns, so that a busy spell of the machine's falls on all of them. */
void race(contender *contenders, int count, int rounds, clockid_t clock);

double mean_time(const contender *timed);
double worst_time(const contender *timed);
