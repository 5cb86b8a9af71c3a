#include "close.h"

#include "fold/reference.h"
#include "timing.h"

#include <math.h>
#include <stdio.h>

const int bench_sizes[SIZE_COUNT][2] = {{1366, 768}, {1920, 1080}, {3024, 1964}, {7680, 4320}};

/* Even steps of a lid from 110 degrees down to the end angle. */
static hw_pose pose_of_step(int step) {
    double share = (step + 0.5) / POSE_COUNT;
    return reference_pose(110, 110 - share * (110 - hw_default_tuning().laptop.end_angle));
}

void draw_in_memory(void *job, hw_pose pose) {
    const memory_job *work = job;
    hw_error error;
    if (!hw_fold_render(work->fold, pose, &work->frame, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

void race(contender *contenders, int count, int rounds, clockid_t clock) {
    for (int round = 0; round < rounds; round++) {
        for (contender *runner = contenders; runner < contenders + count; runner++) {
            for (int step = 0; step < POSE_COUNT; step++) {
                double start = milliseconds_on(clock);
                runner->draw(runner->context, pose_of_step(step));
                double time = milliseconds_on(clock) - start;
                runner->times[step] = round == 0 ? time : fmin(time, runner->times[step]);
            }
        }
    }
}

double mean_time(const contender *timed) {
    double sum = 0;
    for (int step = 0; step < POSE_COUNT; step++) {
        sum += timed->times[step];
    }
    return sum / POSE_COUNT;
}

double worst_time(const contender *timed) {
    double worst = 0;
    for (int step = 0; step < POSE_COUNT; step++) {
        worst = fmax(worst, timed->times[step]);
    }
    return worst;
}
