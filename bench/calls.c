/* The library's calls, one at a time, on short and long traces and on small and large pictures. */
#include "close.h"
#include "inputs.h"
#include "timing.h"

#include "fold/pictures.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <hingewave/gestures.h>
#include <hingewave/laptop.h>
#include <hingewave/phone.h>

#include <stdlib.h>

enum {
    ROUNDS = 2
};

static const double ahead = 0.016; /* from a reading to the frame that is asked about */
static hw_tuning tuning;

/* Each of these goes through a whole trace, and returns something that depends on all of it. */
static double follow_spring(const hw_trace *trace) {
    double angle = 0, speed = 0, sum = 0, rate = 2 * M_PI * 6;
    for (size_t i = 1; i < trace->count; i++) {
        double step = trace->samples[i].time - trace->samples[i - 1].time;
        double gap = angle - trace->samples[i].angle, push = speed + rate * gap;
        double decay = exp(-rate * step);
        angle = trace->samples[i].angle + (gap + push * step) * decay;
        speed = (speed - rate * push * step) * decay;
        sum += angle;
    }
    return sum;
}

static double follow_estimator(const hw_trace *trace) {
    hw_estimator estimator;
    hw_estimator_init(&estimator, &tuning);
    double sum = 0;
    for (const hw_sample *at = trace->samples; at < trace->samples + trace->count; at++) {
        hw_estimator_feed(&estimator, *at);
        sum += hw_estimator_at(&estimator, at->time + ahead).angle;
    }
    return sum;
}

static double follow_laptop(const hw_trace *trace) {
    hw_laptop laptop;
    hw_laptop_init(&laptop, &tuning);
    double sum = 0;
    for (const hw_sample *at = trace->samples; at < trace->samples + trace->count; at++) {
        hw_laptop_feed(&laptop, *at);
        hw_laptop_view view = hw_laptop_at(&laptop, at->time + ahead);
        if (view.state == HW_LAPTOP_ARMED) {
            hw_laptop_feed(&laptop, hw_happening(at->time, HW_EVENT_PICTURE));
        }
        sum += view.pose.tilt;
    }
    return sum;
}

static double follow_phone_in(hw_phone_mode mode, const hw_trace *trace) {
    hw_phone phone;
    hw_phone_init(&phone, &tuning, (hw_phone_options){.mode = mode});
    double sum = 0;
    for (const hw_sample *at = trace->samples; at < trace->samples + trace->count; at++) {
        hw_phone_feed(&phone, *at);
        sum += hw_phone_at(&phone, at->time + ahead).angle;
    }
    return sum;
}

static double follow_phone(const hw_trace *trace) {
    return follow_phone_in(HW_MODE_FOLD, trace);
}

static double follow_splash(const hw_trace *trace) {
    return follow_phone_in(HW_MODE_SPLASH, trace);
}

static double follow_gestures(const hw_trace *trace) {
    hw_gestures gestures;
    hw_gestures_init(&gestures, &tuning);
    double count = 0;
    for (const hw_sample *at = trace->samples; at < trace->samples + trace->count; at++) {
        hw_gestures_feed(&gestures, *at);
        for (hw_gesture made; hw_gestures_next(&gestures, at->time, &made);) {
            count++;
        }
    }
    return count;
}

static const char *file_of(const hw_trace *trace) {
    static char name[32];
    snprintf(name, sizeof name, "%zu.csv", trace->count);
    return name;
}

static double write_with_printf(const hw_trace *trace) {
    FILE *file = fopen(file_of(trace), "w");
    assert_non_null(file);
    for (const hw_sample *at = trace->samples; at < trace->samples + trace->count; at++) {
        fprintf(file, "%f,%g,\n", at->time, at->angle);
    }
    return fclose(file) == 0;
}

static double write_trace(const hw_trace *trace) {
    trace_save(file_of(trace), trace);
    return 1;
}

static double read_with_strtod(const hw_trace *trace) {
    return strtod_read(file_of(trace));
}

static double read_trace(const hw_trace *trace) {
    hw_trace loaded;
    assert_true(hw_trace_load(file_of(trace), &loaded, NULL));
    bool whole = loaded.count == trace->count;
    hw_trace_free(&loaded);
    return whole;
}

static double nanoseconds_a_sample(double (*work)(const hw_trace *), const hw_trace *trace) {
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_milliseconds();
        assert_true(work(trace) > 0);
        best = fmin(best, cpu_milliseconds() - start);
    }
    return 1e6 * best / (double)trace->count;
}

static void time_motion(void) {
    static const struct {
        const char *name;
        double (*work)(const hw_trace *);
    } calls[] = {{"baseline: a damped spring", follow_spring},
                 {"  hw_estimator_feed and _at", follow_estimator},
                 {"  hw_laptop_feed and _at", follow_laptop},
                 {"  hw_phone_feed and _at, fold", follow_phone},
                 {"  hw_phone_feed and _at, splash", follow_splash},
                 {"  hw_gestures_feed and _next", follow_gestures},
                 {"baseline: fprintf", write_with_printf},
                 {"  hw_trace_write", write_trace},
                 {"baseline: fgets and strtod", read_with_strtod},
                 {"  hw_trace_load", read_trace}};
    hw_trace brief = restless_trace(180), lengthy = restless_trace(1800);
    printf("%-34s %10s %10s %10s\n", "CPU time for a sample at 50 Hz", "3 minutes", "30 minutes",
           "baselines");
    double baseline = 0;
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        double short_time = nanoseconds_a_sample(calls[i].work, &brief);
        double long_time = nanoseconds_a_sample(calls[i].work, &lengthy);
        baseline = calls[i].name[0] == ' ' ? baseline : long_time;
        printf("%-34s %7.0f ns %7.0f ns %10.1f\n", calls[i].name, short_time, long_time,
               long_time / baseline);
    }
    hw_trace_free(&brief);
    hw_trace_free(&lengthy);
}

static hw_fold *fold_of(const hw_image *picture, hw_hinge hinge) {
    hw_fold_options options = hw_default_fold_options(picture->width, picture->height);
    options.hinge = hinge;
    hw_fold *fold = hw_fold_create(&options, NULL);
    assert_true(fold && hw_fold_set_picture(fold, picture, NULL));
    return fold;
}

static void time_edges(int width, int height) {
    hw_image picture = photo(width, height), frame = blank_picture(width, height);
    double copying = copy_milliseconds(&picture);
    printf("%5dx%-5d %6.2f ms", width, height, copying);
    for (hw_hinge hinge = HW_HINGE_BOTTOM; hinge <= HW_HINGE_RIGHT; hinge++) {
        memory_job work = {fold_of(&picture, hinge), frame};
        contender edge = {draw_in_memory, &work, {0}};
        race(&edge, 1, ROUNDS, CLOCK_PROCESS_CPUTIME_ID);
        printf(" %7.1f", mean_time(&edge) / copying);
        hw_fold_destroy(work.fold);
    }
    double created = INFINITY, drawn = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_milliseconds();
        memory_job work = {fold_of(&picture, HW_HINGE_BOTTOM), frame};
        created = fmin(created, cpu_milliseconds() - start);
        draw_in_memory(&work, (hw_pose){40, 0.4});
        hw_fold_destroy(work.fold);
        drawn = fmin(drawn, cpu_milliseconds() - start);
    }
    printf(" %7.2f %22.1f\n", created / copying, drawn / copying);
    free(picture.pixels);
    free(frame.pixels);
}

int main(void) {
    assert_int_equal(scratch_enter(NULL), 0);
    tuning = hw_default_tuning();
    time_motion();
    printf("\nA photo on the CPU renderer, in memcpys: a close's mean frame at each hinge\n"
           "%21s %7s %7s %7s %7s %7s %22s\n",
           "memcpy", "bottom", "top", "left", "right", "create", "create, draw, destroy");
    time_edges(641, 397);
    time_edges(1921, 1079);
    time_edges(1079, 1921);
    time_edges(4096, 2048);
    time_edges(5471, 3647);
    return scratch_leave(NULL);
}
