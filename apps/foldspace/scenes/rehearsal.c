/* Compiling ahead of need. Drivers finish a shader only when it first draws, so each in turn draws
 * its part of a small picture that nobody sees. */
#include "space.h"

enum {
    WIDTH = 180,
    HEIGHT = 100,
    STARTS_A_STEP = 4 /* a browser compiles them side by side, and Mesa as they come */
};

static const program_id title_programs[] = {PROGRAM_PAINT_ROCK, PROGRAM_PAINT_SKY, PROGRAM_SKY,
                                            PROGRAM_STARS,      PROGRAM_WORLD,     PROGRAM_FLARE,
                                            PROGRAM_SHRINK,     PROGRAM_SPREAD,    PROGRAM_DEVELOP};

/* With the wreck these have two surfaces, so the one on screen is never turned out for them. */
static const struct {
    const char *body;
    scene_kind kind;
    float fired;
} views[] = {{"saturn", SCENE_ORBIT, 0}, {"sun", SCENE_ORBIT, 0},
             {"pulsar", SCENE_ORBIT, 0}, {"saturn", SCENE_ORBIT, SCENE_LANCE_BURST + 0.1f},
             {"sun", SCENE_WARP, 0},     {"sun", SCENE_DIVE, 0},
             {NULL, SCENE_MAP, 0},       {NULL, SCENE_BLACK_HOLE, 0},
             {NULL, SCENE_SHIP_LOST, 0}};

static const int view_count = sizeof views / sizeof *views;

static scene_view view_at(int index) {
    static const scene_star star = {.x = 26670, .planets = 1};
    scene_view view = scene_view_default(views[index].kind, WIDTH, HEIGHT);
    view.render_scale = 0.9f; /* a real picture starts at 1, which is developed another way */
    view.body = (scene_body){.id = views[index].body, .beacon = 1};
    view.lance.charge = 1;
    view.lance.fired = views[index].fired;
    view.depth = 0.5f;
    view.map.stars = &star;
    view.map.star_count = 1;
    return view;
}

bool rehearsal_open(scenes *space, hw_error *error) {
    const size_t count = sizeof title_programs / sizeof *title_programs;
    stage *on = &space->on;
    for (size_t i = 0; i < count; i++) {
        program_begin(&on->gl, &on->programs, title_programs[i]);
    }
    for (size_t i = 0; i < count; i++) {
        program_get(&on->gl, &on->programs, title_programs[i]);
    }
    scene_view view = view_at(0);
    GLuint framebuffer = scenes_begin(space, &view);
    bool usable = film_load(&space->rehearsal.light, on);
    space->rehearsal.screen = hw_gl_texture(&on->gl, GL_RGBA8, WIDTH, HEIGHT);
    scenes_end(space, framebuffer);
    return scenes_are_whole(space, error) &&
           (usable || hw_fail(error, "the graphics driver cannot draw into half-float textures"));
}

void rehearsal_close(scenes *space) {
    film_destroy(&space->rehearsal.light, &space->on);
    hw_gl_texture_destroy(&space->on.gl, &space->rehearsal.screen);
}

static bool start_some(stage *on) {
    int started = 0;
    for (program_id id = 0; id < PROGRAM_COUNT && started < STARTS_A_STEP; id++) {
        started += program_begin(&on->gl, &on->programs, id);
    }
    return started > 0;
}

/* False once the view has nothing new. */
static bool give_solo(scenes *space) {
    solo *turns = &space->rehearsal.turns;
    turns->soloist = PROGRAM_COUNT;
    space->on.only = turns;
    scenes_expose(space, &space->rehearsal.light, 0, 1, space->rehearsal.screen.framebuffer);
    space->on.only = NULL;
    return turns->soloist != PROGRAM_COUNT;
}

bool scenes_rehearse(scenes *space) {
    if (space->rehearsal.next == view_count) {
        return false;
    }
    if (!start_some(&space->on)) {
        scene_view view = view_at(space->rehearsal.next);
        GLuint framebuffer = scenes_begin(space, &view);
        space->on.program = 0;
        gallery_paint(space, SLICE_NONE);
        bool painted = space->on.program != 0;
        if (!painted && !give_solo(space)) {
            space->rehearsal.next++;
        }
        scenes_end(space, framebuffer);
    }
    return true;
}
