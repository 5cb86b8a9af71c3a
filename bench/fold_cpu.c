/* The CPU renderer beside OpenCV and memcpy. With an argument, n: the nth best instruction set. */
#include "close.h"
#include "opencv_warp.h"

#include "fold/cpu/cpu.h"
#include "fold/pictures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const hw_image *picture, *frame;
    hw_fold *fold;
} job;

static void copy(void *context, hw_pose pose) {
    (void)pose;
    const job *work = context;
    memcpy(work->frame->pixels, work->picture->pixels,
           (size_t)work->frame->stride * (size_t)work->frame->height);
}

static void warp(void *context, hw_pose pose) {
    const job *work = context;
    opencv_warp(work->picture, hw_default_tuning().eye_distance, pose.tilt, work->frame);
}

static void fold_still(void *context, hw_pose pose) {
    const job *work = context;
    draw_in_memory(&(memory_job){work->fold, *work->frame}, pose);
}

static void fold_new(void *context, hw_pose pose) {
    const job *work = context;
    hw_fold_set_picture(work->fold, work->picture, NULL);
    fold_still(context, pose);
}

static void report(const char *label, const contender *folds, double opencv, double plain_copy) {
    double still = mean_time(&folds[0]);
    printf("%-18s %6.2f ms %7.1fx %7.1fx %7.1fx %9.2f %9.2f\n", label, still, opencv / still,
           opencv / worst_time(&folds[0]), opencv / mean_time(&folds[1]), still / plain_copy,
           worst_time(&folds[1]) / plain_copy);
}

static void measure(const kernel_set *kernels, int width, int height) {
    hw_image picture = test_card(width, height);
    hw_image frame = blank_picture(width, height);
    job jobs[2];
    for (int side = 0; side < 2; side++) {
        hw_fold_options options = hw_default_fold_options(width, height);
        options.hinge = side ? HW_HINGE_LEFT : HW_HINGE_BOTTOM;
        jobs[side] = (job){&picture, &frame, hw_cpu_create(&options, kernels, NULL)};
        hw_fold_set_picture(jobs[side].fold, &picture, NULL);
    }
    contender all[] = {{warp, jobs, {0}},           {copy, jobs, {0}},
                       {fold_still, jobs, {0}},     {fold_new, jobs, {0}},
                       {fold_still, jobs + 1, {0}}, {fold_new, jobs + 1, {0}}};
    race(all, 6, width > 4000 ? 2 : 5, CLOCK_PROCESS_CPUTIME_ID);
    char size[32];
    snprintf(size, sizeof size, "%dx%d", width, height);
    report(size, all + 2, mean_time(&all[0]), mean_time(&all[1]));
    report("  hinge at a side", all + 4, mean_time(&all[0]), mean_time(&all[1]));
    hw_fold_destroy(jobs[0].fold);
    hw_fold_destroy(jobs[1].fold);
    free(picture.pixels);
    free(frame.pixels);
}

int main(int argc, char **argv) {
    const kernel_set *kernels = hw_usable_kernels(argc > 1 ? abs(argv[1][0] - '0') : 0);
    if (!kernels) {
        return 1;
    }
    printf("CPU renderer (%s), CPU time over a close\n"
           "                       still  faster than OpenCV:        cost in memcpys:\n"
           "                               still    worst  new each   still  worst, new\n"
           "target                            8x       4x       5x         2\n",
           kernels->name);
    for (int i = 0; i < SIZE_COUNT; i++) {
        measure(kernels, bench_sizes[i][0], bench_sizes[i][1]);
    }
    return 0;
}
