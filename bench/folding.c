/* The fold loop on Xvfb: how soon a fold shows, and what a thousand of them leave behind. */
#include "timing.h"
#include "usage.h"

#include "desktop/x11/capture.h"
#include "live/fold_loop.h"
#include "support/eventually.h"
#include "support/x_server.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    TIMED_FOLDS = 41,
    SETTLING_FOLDS = 50,
    MANY_FOLDS = 1000
};

static const double refresh = 1.0 / 60;

typedef struct {
    process server;
    hw_tuning tuning;
    desktop *screen;
    fold_loop loop;
    int folds, skipped;
} rig;

static void rig_open(rig *self, int width, int height, hw_renderer renderer) {
    hw_error error;
    char screen[32];
    snprintf(screen, sizeof screen, "%dx%dx24", width, height);
    *self = (rig){.server = x_server_start(screen), .tuning = hw_default_tuning()};
    self->screen = desktop_open(&(desktop_options){&self->tuning, renderer}, &error);
    if (!self->screen) {
        fail_msg("%s", error.message);
    }
    self->loop = fold_loop_create(self->screen, &self->tuning);
}

/* A busy machine may skip a fold or two, but figures from folds that drew nothing are worthless. */
static void rig_close(rig *self) {
    assert_between(self->skipped, 0, self->folds / 10.0);
    desktop_close(self->screen);
    process_stop(&self->server, SIGTERM);
}

/* Ours and the server's together, which other work on the machine disturbs less than the clock. */
static double cpu_seconds(const rig *self) {
    clockid_t server;
    assert_int_equal(clock_getcpuclockid(self->server.pid, &server), 0);
    return 1e-3 * (cpu_milliseconds() + milliseconds_on(server));
}

typedef struct {
    double drawn, shown; /* seconds from arming */
    double cpu;          /* until it is drawn */
} timeline;

/* Tells the loop of a lid that has just begun to close, and ends the fold after its first frame. */
static timeline fold_once(rig *self) {
    fold_loop *loop = &self->loop;
    double start = hw_now(), cpu = cpu_seconds(self);
    for (int i = 0; i <= 10; i++) {
        fold_loop_feed(loop, hw_reading(start - 1 + 0.1 * i, 110 - 4 * fmax(i - 8, 0)));
    }
    timeline times = {0};
    fold_loop_step(loop, hw_now);
    assert_true(self->screen->capturing);
    while (loop->frames == 0 && self->screen->capturing) {
        fold_loop_step(loop, hw_now);
    }
    times.drawn = hw_now() - start;
    times.cpu = cpu_seconds(self) - cpu;
    while (self->screen->capturing && !desktop_poll(self->screen).frame_wanted) {
        assert_true(hw_now() < start + PATIENCE_SECONDS);
        desktop_wait(self->screen, hw_now() + refresh);
    }
    times.shown = hw_now() - start;
    self->folds++;
    self->skipped += loop->frames == 0;
    fold_loop_restart(loop, &self->tuning);
    return times;
}

/* The baseline: what the back end's capture takes with nothing else around it. */
static timeline capture_alone(const rig *self, const x11_connection *x, box panel) {
    x11_capture capture = {.x = x, .panel = panel};
    double start = hw_now(), cpu = cpu_seconds(self);
    assert_true(x11_capture_start(&capture, NULL));
    timeline times = {.drawn = hw_now() - start, .cpu = cpu_seconds(self) - cpu};
    x11_capture_stop(&capture);
    XSync(x->display, False);
    return times;
}

static double median_ms(double *seconds) {
    return 1e3 * median(seconds, TIMED_FOLDS);
}

static void time_first_frame(const char *name, int width, int height, hw_renderer renderer) {
    rig bench;
    rig_open(&bench, width, height, renderer);
    x11_connection x;
    assert_true(x11_connect(&x, NULL));
    double alone[TIMED_FOLDS], drawn[TIMED_FOLDS], shown[TIMED_FOLDS], extra_cpu[TIMED_FOLDS];
    for (int i = 0; i < TIMED_FOLDS; i++) {
        timeline capture = capture_alone(&bench, &x, (box){0, 0, width, height});
        alone[i] = capture.drawn;
        usleep((useconds_t)(1e6 * refresh * i / TIMED_FOLDS)); /* every phase of the refresh */
        timeline times = fold_once(&bench);
        extra_cpu[i] = times.cpu - capture.cpu;
        drawn[i] = times.drawn;
        shown[i] = times.shown;
    }
    printf("%-10s %4d x %-4d %8.1f %8.1f %8.1f %14.2f %11.1f\n", name, width, height,
           median_ms(alone), median_ms(drawn), median_ms(shown),
           (median_ms(shown) - median_ms(alone)) / (1e3 * refresh), median_ms(extra_cpu));
    XCloseDisplay(x.display);
    rig_close(&bench);
}

/* The least that the heap holds after any of so many folds. llvmpipe keeps a third of a megabyte
 * after some folds and not after others, which is not growth. */
static double least_heap(rig *self, int folds) {
    double least = INFINITY;
    for (int i = 0; i < folds; i++) {
        fold_once(self);
        least = fmin(least, (double)mallinfo2().uordblks);
    }
    return least;
}

static void fold_many_times(const char *name, hw_renderer renderer) {
    rig bench;
    rig_open(&bench, 320, 200, renderer);
    least_heap(&bench, SETTLING_FOLDS); /* caches fill */
    usage before = usage_of(getpid()), server_before = usage_of(bench.server.pid);
    double heap = least_heap(&bench, SETTLING_FOLDS);
    least_heap(&bench, MANY_FOLDS - SETTLING_FOLDS);
    double heap_growth = least_heap(&bench, SETTLING_FOLDS) - heap;
    usage after = usage_of(getpid());
    printf("%-10s %+9.0f B %+9.2f MB %+12d %+11.2f MB\n", name, heap_growth,
           after.resident_mb - before.resident_mb, after.descriptors - before.descriptors,
           usage_of(bench.server.pid).resident_mb - server_before.resident_mb);
    rig_close(&bench);
}

int main(void) {
    if (scratch_enter(NULL) != 0) {
        return 1;
    }
    printf("From arming, in ms; medians of %d folds at 60 Hz, beside the capture alone\n",
           TIMED_FOLDS);
    printf("%-22s %8s %8s %8s %14s %11s\n", "", "capture", "drawn", "shown", "frames beyond",
           "CPU beyond");
    time_first_frame("CPU", 1366, 768, HW_RENDERER_CPU);
    time_first_frame("CPU", 1920, 1080, HW_RENDERER_CPU);
    time_first_frame("CPU", 2560, 1600, HW_RENDERER_CPU);
    time_first_frame("GL", 640, 400, HW_RENDERER_GPU);
    time_first_frame("GL", 1920, 1080, HW_RENDERER_GPU);

    printf("\nGrowth over %d folds\n%-10s %11s %12s %12s %14s\n", MANY_FOLDS, "", "heap",
           "resident", "descriptors", "X server");
    fold_many_times("CPU", HW_RENDERER_CPU);
    fold_many_times("GL", HW_RENDERER_GPU);
    return scratch_leave(NULL);
}
