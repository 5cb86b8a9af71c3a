/* Foldspace's scenes at 1280x720, in full-screen textured quads. An argument picks scenes by name.
 */
#include "timing.h"
#include "yardstick.h"

#include "foldspace/scenes/studio.h"

#include <stdio.h>
#include <string.h>

enum {
    ROUNDS = 9
};

typedef struct {
    studio room;
    yardstick quad;
    double worst;
} rig;

typedef struct {
    const char *name;
    scene_view changes;
} shot;

/* Each scene at its dearest moments. */
static const shot shots[] = {
    {"title", {SCENE_TITLE, .body.id = "earth", .centre = {540, 1300}, .radius = 800}},
    {"earth", {SCENE_ORBIT, .body = {.id = "earth", .beacon = 1}}},
    {"saturn, charging", {SCENE_ORBIT, .body.id = "saturn", .lance.charge = 1}},
    {"star", {SCENE_ORBIT, .body.id = "sirius"}},
    {"hop from a star", {SCENE_ORBIT, .body.id = "sun", .hop = {{.id = "saturn"}, 0.3f}}},
    {"lance beams", {SCENE_ORBIT, .body.id = "saturn", .lance.fired = 0.6f}},
    {"lance flash", {SCENE_ORBIT, .body.id = "saturn", .lance.fired = 0.82f}},
    {"lance fragments", {SCENE_ORBIT, .body.id = "jupiter", .lance.fired = 1.5f}},
    {"warp", {SCENE_WARP, .warp = {0.5f, 1, 0}}},
    {"warp collapse", {SCENE_WARP, .warp = {0.5f, 0.2f, 0.6f}}},
    {"jump", {SCENE_JUMP, .warp = {0.28f, 1, 0}}},
    {"dive, start", {SCENE_DIVE, .body.id = "epsilon-eridani", .depth = 0.039f}},
    {"dive, corona", {SCENE_DIVE, .body.id = "sun", .depth = 0.22f}},
    {"dive, granules", {SCENE_DIVE, .body.id = "sun", .depth = 0.31f}},
    {"dive, surface", {SCENE_DIVE, .body.id = "sun", .depth = 0.42f}},
    {"dive, interior", {SCENE_DIVE, .body.id = "sun", .depth = 0.51f}},
    {"dive, core", {SCENE_DIVE, .body.id = "sun", .depth = 1}},
    {"black hole", {SCENE_BLACK_HOLE, .orbit_rs = 12}},
    {"black hole, low", {SCENE_BLACK_HOLE, .orbit_rs = 1.6f}},
    {"black hole, lance", {SCENE_BLACK_HOLE, .orbit_rs = 12, .lance.fired = 1}},
    {"map", {SCENE_MAP, .map.radius_ly = 12000}},
    {"andromeda", {SCENE_ANDROMEDA, .rise = 0.9f}},
    {"ship lost", {.kind = SCENE_SHIP_LOST}},
};

static scene_view view_of(const scene_view *changes) {
    scene_view view = scene_view_default(changes->kind, WIDTH, HEIGHT);
    view.body = changes->body;
    view.hop = changes->hop;
    view.lance = changes->lance;
    view.warp = changes->warp;
    view.depth = changes->depth;
    if (changes->radius > 0) {
        view.centre = changes->centre;
        view.radius = changes->radius;
    }
    view.orbit_rs = changes->orbit_rs;
    view.rise = changes->rise;
    view.map.radius_ly = changes->map.radius_ly;
    return view;
}

static double time_frame(const rig *bench, const scene_view *view) {
    double start = milliseconds_on(bench->quad.clock);
    scenes_draw(bench->room.space, view);
    bench->room.gl->Finish();
    return milliseconds_on(bench->quad.clock) - start;
}

/* Frames and quads take turns, so that the machine's mood affects both alike. */
static void measure(rig *bench, const char *name, scene_view view, bool new_bodies) {
    double frames[ROUNDS];
    double ratios[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        char id[] = {(char)('a' + i), 0};
        view.body.id = new_bodies ? id : view.body.id;
        view.time += 0.1;
        view.orbit_rs -= 0.01f;
        double before = yardstick_time(&bench->quad);
        frames[i] = time_frame(bench, &view);
        ratios[i] = 2 * frames[i] / (before + yardstick_time(&bench->quad));
    }
    printf("%-26s %7.2f ms %5.1f quads\n", name, median(frames, ROUNDS), median(ratios, ROUNDS));
    fflush(stdout);
    bench->worst = fmax(bench->worst, median(ratios, ROUNDS));
}

static void prepare(const rig *bench, scene_view view) {
    while (!scenes_prepare(bench->room.space, &view)) {
    }
}

int main(int argc, char **argv) {
    double start = cpu_milliseconds();
    rig bench = {.room = studio_open()};
    while (scenes_rehearse(bench.room.space)) {
    }
    double start_up = cpu_milliseconds() - start;
    for (int kind = 0; kind < SCENE_KIND_COUNT; kind++) {
        prepare(&bench, scene_view_default((scene_kind)kind, WIDTH, HEIGHT));
    }
    studio_aim(&bench.room, &(scene_view){.width = WIDTH, .height = HEIGHT});
    bench.quad = yardstick_open(bench.room.gl, bench.room.space);
    printf("Foldspace's scenes (%s), median %s time a frame\n%-26s %7.0f ms of CPU\n",
           bench.quad.device, bench.quad.software ? "CPU" : "elapsed", "start-up", start_up);

    for (const shot *next = shots; next < shots + sizeof shots / sizeof *shots; next++) {
        if (argc < 2 || strstr(next->name, argv[1])) {
            prepare(&bench, view_of(&next->changes));
            measure(&bench, next->name, view_of(&next->changes), false);
        }
    }
    scene_view arrival = scene_view_default(SCENE_ORBIT, WIDTH, HEIGHT);
    measure(&bench, "arriving unprepared", arrival, true);
    measure(&bench, "earth, being painted", arrival, false);

    studio_close(&bench.room);
    return yardstick_judge(&bench.quad, bench.worst);
}
