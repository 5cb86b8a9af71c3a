/* A fold on the desktop that the argument names: what its first frame and the later ones cost. */
#include "close.h"
#include "timing.h"

#include "desktop/desktop.h"
#include "fold/pictures.h"
#include "gl_context.h"
#include "gnome/session.h"
#include "sensor/fake_lid.h"
#include "support/eventually.h"
#include "support/x_server.h"
#include "wayland/sway.h"

#include <signal.h>
#include <stdio.h>

enum {
    FOLDS = 3
};

typedef struct {
    double ours, theirs, elapsed; /* milliseconds; theirs is the X server's or the compositor's */
} cost;

static cost cost_so_far(pid_t server) {
    clockid_t clock;
    assert_int_equal(clock_getcpuclockid(server, &clock), 0);
    return (cost){cpu_milliseconds(), milliseconds_on(clock), 1e3 * hw_now()};
}

static void keep_best(cost *best, cost from, cost to, int frames) {
    best->ours = fmin(best->ours, (to.ours - from.ours) / frames);
    best->theirs = fmin(best->theirs, (to.theirs - from.theirs) / frames);
    best->elapsed = fmin(best->elapsed, (to.elapsed - from.elapsed) / frames);
}

static void await_turn(desktop *screen) {
    double deadline = hw_now() + PATIENCE_SECONDS;
    for (desktop_status status = desktop_poll(screen);
         !status.picture_ready || !status.frame_wanted; status = desktop_poll(screen)) {
        assert_true(!status.capture_lost && hw_now() < deadline);
        desktop_wait(screen, hw_now() + 0.1);
    }
}

static void show(void *screen, hw_pose pose) {
    assert_true(desktop_draw(screen, pose, NULL));
    await_turn(screen);
}

/* The baseline: the same frames from the same renderer, with no desktop. */
static double renderer_alone(int width, int height, hw_renderer renderer) {
    gl_context *gl = gl_context_open(renderer, NULL);
    hw_fold_options options = hw_default_fold_options(width, height);
    options.renderer = renderer;
    options.gl = gl_context_loader(gl);
    hw_image picture = test_card(width, height);
    memory_job work = {hw_fold_create(&options, NULL), blank_picture(width, height)};
    assert_true(work.fold && hw_fold_set_picture(work.fold, &picture, NULL));
    contender alone = {draw_in_memory, &work, {0}};
    race(&alone, 1, 2, CLOCK_PROCESS_CPUTIME_ID);
    hw_fold_destroy(work.fold);
    gl_context_close(gl);
    free(picture.pixels);
    free(work.frame.pixels);
    return mean_time(&alone);
}

static void measure(const char *name, int width, int height, hw_renderer renderer, pid_t server) {
    hw_error error;
    hw_tuning tuning = hw_default_tuning();
    desktop *screen = desktop_open(&(desktop_options){&tuning, renderer}, &error);
    if (!screen) {
        fail_msg("%s", error.message);
    }
    cost first = {INFINITY, INFINITY, INFINITY}, later = first;
    for (int fold = 0; fold < FOLDS; fold++) {
        eventually(desktop_poll(screen).lit);
        cost armed = cost_so_far(server);
        assert_true(desktop_start_capture(screen, NULL));
        await_turn(screen);
        show(screen, (hw_pose){2, 0.002});
        cost shown = cost_so_far(server);
        race(&(contender){show, screen, {0}}, 1, 1, CLOCK_MONOTONIC);
        keep_best(&later, shown, cost_so_far(server), POSE_COUNT);
        keep_best(&first, armed, shown, 1);
        desktop_release(screen);
        usleep(100000); /* for the desktop to tidy up */
    }
    desktop_close(screen);
    printf("%-6s %4dx%-4d %8.1f %7.1f %7.1f %9.1f %7.1f %7.1f %9.1f  %s\n", name, width, height,
           first.ours, first.theirs, first.elapsed, later.ours, later.theirs, later.elapsed,
           renderer_alone(width, height, renderer), renderer == HW_RENDERER_CPU ? "CPU" : "GPU");
    fflush(stdout);
}

static void on_x11(int width, int height) {
    char size[32];
    snprintf(size, sizeof size, "%dx%dx24", width, height);
    process server = x_server_start(size);
    measure("X11", width, height, HW_RENDERER_CPU, server.pid);
    process_stop(&server, SIGTERM);
}

static void on_sway(int width, int height) {
    char mode[64];
    snprintf(mode, sizeof mode, "output * mode %dx%d", width, height);
    sway_start();
    sway_change(mode);
    measure("sway", width, height, HW_RENDERER_CPU, sway_process()->pid);
    sway_stop();
}

static void on_gnome(int width, int height) {
    session_open(width, height);
    assert_int_equal(hingewave("install-extension").status, 0);
    session_eval("hand.findExtensions()");
    eventually(strstr(hingewave("doctor").out, "switched off"));
    session_enable_extension(true);
    eventually(strstr(hingewave("doctor").out, "Ready"));
    measure("GNOME", width, height, HW_RENDERER_GPU, session_shell()->pid);
    session_close();
}

int main(int argc, char **argv) {
    assert_int_equal(argc, 2);
    assert_int_equal(fake_lid_enter(NULL), 0);
    fake_lid_plug("hinge", 0, 110);
    if (strcmp(argv[1], "gnome") == 0) {
        on_gnome(1920, 1080);
    } else if (strcmp(argv[1], "sway") == 0) {
        on_sway(1366, 768);
        on_sway(1920, 1080);
        on_sway(3840, 2160);
    } else {
        printf("A fold on each desktop, with no GPU, in ms; the best of %d closes at 60 Hz.\n"
               "Ours and theirs (the X server's or the compositor's) are CPU time.\n"
               "%16s %24s %25s %9s\n%25s %7s %7s %9s %7s %7s %9s\n",
               FOLDS, "", "until the first frame", "each later frame", "renderer", "ours", "theirs",
               "elapsed", "ours", "theirs", "elapsed", "alone");
        on_x11(1366, 768);
        on_x11(1920, 1080);
        on_x11(3840, 2160);
    }
    return fake_lid_leave(NULL);
}
