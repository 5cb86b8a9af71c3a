/* The Android wallpaper's path from a reading to a finished frame, at a Pixel Fold's sizes, beside
 * the least that any OpenGL wallpaper pays: one copy of its picture. Decoding is Android's, and
 * is left out. */
#include "timing.h"

#include "android/fake_window.h"
#include "fold/pictures.h"
#include "painter.h"
#include "wallpaper.h"

#include <stdio.h>
#include <stdlib.h>

static const double refresh_hz = 120;
static const pane_layout layouts[] = {{2208, 1840, HW_PANEL_INNER, HW_HINGE_LEFT},
                                      {1080, 2092, HW_PANEL_COVER, HW_HINGE_LEFT}};

typedef struct {
    wallpaper mind;
    painter hand;
    ANativeWindow window;
    pane *home;
    hw_image pictures[2];
    double time, copy;
} rig;

static bool lend(void *context, int width, int height, hw_image *picture) {
    const rig *bench = context;
    *picture = bench->pictures[width != layouts[0].width];
    return picture->height == height;
}

/* Milliseconds. */
static double paint(rig *bench, hw_phone_view view) {
    double start = cpu_milliseconds();
    if (!painter_draw(&bench->hand, bench->home, &view, lend, bench)) {
        fprintf(stderr, "%s\n", bench->hand.trouble.message);
        exit(1);
    }
    return cpu_milliseconds() - start;
}

static hw_phone_view look(const rig *bench) {
    return wallpaper_view(&bench->mind, bench->time, refresh_hz, false);
}

static double light(rig *bench, hw_panel panel) {
    bench->window.width = layouts[panel].width;
    bench->window.height = layouts[panel].height;
    painter_lay_out(&bench->hand, bench->home, layouts[panel]);
    wallpaper_light(&bench->mind, panel, bench->time);
    return paint(bench, look(bench));
}

static void start_at(rig *bench, hw_panel panel, hw_phone_mode mode, double angle) {
    wallpaper_init(&bench->mind, (hw_phone_memory){0}, bench->time);
    wallpaper_configure(&bench->mind, (wallpaper_settings){mode, NAN, false}, bench->time);
    wallpaper_set_seen(&bench->mind, true, bench->time);
    wallpaper_hear(&bench->mind, bench->time, angle);
    light(bench, panel);
    bench->copy = INFINITY;
    for (int round = 0; round < 5; round++) {
        bench->home->current = false;
        bench->copy = fmin(bench->copy, paint(bench, (hw_phone_view){.splashes = true}));
    }
}

/* Lives through a movement as Stage.java does, until the wallpaper sleeps for good, and paints one
 * in so many of the frames. A speed of 0 is a leap. */
static void play(rig *bench, const char *name, double from, double to, double speed, int one_in) {
    double start = bench->time;
    double angle = from;
    double wake = start;
    double painting = 0;
    double deciding = 0;
    int frames = 0;
    int wakings = 0;
    hw_phone_view last = look(bench);
    for (; angle != to || isfinite(wake); bench->time += 1 / refresh_hz) {
        double gone = speed > 0 ? fmin(speed * (bench->time - start), fabs(to - from)) : INFINITY;
        double next = isfinite(gone) ? round(from + copysign(gone, to - from)) : to;
        double before = cpu_milliseconds();
        if (next != angle) {
            wallpaper_hear(&bench->mind, wake = bench->time, angle = next);
        }
        if (wake > bench->time) {
            continue;
        }
        hw_phone_view view = look(bench);
        deciding += cpu_milliseconds() - before;
        wakings++;
        wake = view.sleep_until;
        if (painter_should_draw(&view, &last)) {
            painting += frames++ % one_in == 0 ? paint(bench, view) : 0;
            last = view;
        }
    }
    int painted = (frames + one_in - 1) / one_in;
    double each = painting / painted;
    printf("%-28s %6.3f ms %7.1f ms %5.1fx %7d %7.1f s\n", name, deciding / wakings, each,
           each / bench->copy, frames, each * frames / 1e3);
}

int main(void) {
    rig bench = {.window.unwatched = true};
    for (int i = 0; i < 2; i++) {
        bench.pictures[i] = test_card(layouts[i].width, layouts[i].height);
    }
    bench.home = painter_open(&bench.hand, &bench.window);
    wallpaper_init(&bench.mind, (hw_phone_memory){0}, 0);
    double first = light(&bench, HW_PANEL_INNER);
    light(&bench, HW_PANEL_COVER);
    double again = light(&bench, HW_PANEL_INNER);
    printf("Android wallpaper on %s, CPU time at %g Hz\n"
           "first frame %.0f ms; first after a change of panel %.0f ms\n"
           "                              deciding   a frame  copies  frames   in all\n",
           bench.hand.renderer, refresh_hz, first, again);
    start_at(&bench, HW_PANEL_INNER, HW_MODE_FOLD, 100);
    play(&bench, "inner panel opens", 100, 180, 150, 6);
    start_at(&bench, HW_PANEL_COVER, HW_MODE_FOLD, 0);
    play(&bench, "cover opens a little", 0, 14, 50, 6);
    start_at(&bench, HW_PANEL_INNER, HW_MODE_AUTO, 90);
    play(&bench, "splash on opening flat", 90, 180, 0, 12);
    start_at(&bench, HW_PANEL_INNER, HW_MODE_AUTO, 180);
    play(&bench, "splash that holds half open", 180, 90, 0, 24);
    painter_close(&bench.hand, bench.home);
    free(bench.pictures[0].pixels);
    free(bench.pictures[1].pixels);
    return 0;
}
