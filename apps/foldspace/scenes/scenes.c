#include "space.h"

#include "rules/slingshot_radii.h"

#include <stdlib.h>

enum {
    MAX_SIDE = 16384,
    /* Shaders get the time as a float, so it starts again before it grows coarse. The new lap
     * fades in over the last seconds of the old. */
    TIME_WRAP = 4096,
    DISSOLVE_SECONDS = 2
};

static void (*const scene_drawers[SCENE_KIND_COUNT])(scenes *) = {
    [SCENE_TITLE] = title_draw,
    [SCENE_ORBIT] = orbit_draw,
    [SCENE_WARP] = warp_draw,
    [SCENE_JUMP] = jump_draw,
    [SCENE_DIVE] = dive_draw,
    [SCENE_BLACK_HOLE] = black_hole_draw,
    [SCENE_MAP] = map_draw,
    [SCENE_ANDROMEDA] = andromeda_draw,
    [SCENE_SHIP_LOST] = ship_lost_draw,
};

scene_view scene_view_default(scene_kind kind, int width, int height) {
    float wide = (float)width;
    float high = (float)height;
    float radius = fminf(0.3f * wide, 0.29f * high);
    float crease = 0.45f * high + 1.15f * radius;
    return (scene_view){
        .kind = kind,
        .width = width,
        .height = height,
        .render_scale = 1,
        .centre = {wide / 2, 0.45f * high},
        .radius = radius,
        .crease = {{0, crease}, {wide, crease}},
        .brightness = 1,
        .body = {.id = "earth"},
        .star_temperature = 5772,
        .hologram = 1,
        .warp = {.progress = 0.5f, .stability = 1},
        .orbit_rs = TOP_RS,
        .rise = 1,
        .map = {.centre = {.x = 26670}, .radius_ly = 30000, .tilt = 40},
    };
}

static scene_point upright(scene_point point, int height) {
    return (scene_point){clampf(point.x, -MAX_SIDE, 2 * MAX_SIDE),
                         (float)height - clampf(point.y, -MAX_SIDE, 2 * MAX_SIDE)};
}

static scene_view within_range(scene_view view) {
    float *const parts[] = {
        &view.brightness,    &view.body.beacon,  &view.hologram,      &view.hop.to.beacon,
        &view.hop.progress,  &view.lance.charge, &view.warp.progress, &view.warp.stability,
        &view.warp.collapse, &view.depth,        &view.rise};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        *parts[i] = clampf(*parts[i], 0, 1);
    }
    view.kind = (unsigned)view.kind < SCENE_KIND_COUNT ? view.kind : SCENE_ORBIT;
    view.time = fmin(fmax(view.time, 0), 1e12) * (view.reduced_motion ? 0.2 : 1);
    view.width = (int)clampf((float)view.width, 1, MAX_SIDE);
    view.height = (int)clampf((float)view.height, 1, MAX_SIDE);
    view.render_scale = view.render_scale > 0 ? clampf(view.render_scale, 0.25f, 1) : 1;
    view.centre = upright(view.centre, view.height);
    view.crease[0] = upright(view.crease[0], view.height);
    view.crease[1] = upright(view.crease[1], view.height);
    view.radius = clampf(view.radius, 4, MAX_SIDE);
    view.pitch = clampf(view.pitch, -60, 60);
    view.yaw = clampf(view.yaw, -1e6f, 1e6f);
    view.star_temperature = view.star_temperature > 0 ? view.star_temperature : 5772;
    view.lance.fired = clampf(view.lance.fired, 0, SCENE_LANCE_END);
    view.orbit_rs = clampf(view.orbit_rs, (float)BOTTOM_RS, TOP_RS);
    return view;
}

GLuint scenes_begin(scenes *space, const scene_view *view) {
    const gl_api *gl = &space->on.gl;
    GLint framebuffer = 0;
    gl->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    gl->ActiveTexture(GL_TEXTURE0);
    gl->Disable(GL_CULL_FACE);
    gl->Disable(GL_DEPTH_TEST);
    gl->Disable(GL_SCISSOR_TEST);
    gl->BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    space->on.view = within_range(*view);
    return (GLuint)framebuffer;
}

void scenes_end(const scenes *space, GLuint framebuffer) {
    space->on.gl.Disable(GL_BLEND);
    space->on.gl.BindVertexArray(0);
    space->on.gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

bool scenes_prepare(scenes *space, const scene_view *view) {
    GLuint framebuffer = scenes_begin(space, view);
    bool done = gallery_paint(space, SLICE_FOR_VIEW);
    scenes_end(space, framebuffer);
    return done;
}

void scenes_expose(scenes *space, film *light, double time, float opacity, GLuint framebuffer) {
    space->on.time = (float)time;
    film_load(light, &space->on);
    scene_drawers[space->on.view.kind](space);
    lance_draw_charge(&space->on);
    film_develop(light, &space->on, opacity, framebuffer);
}

void scenes_draw(scenes *space, const scene_view *view) {
    GLuint framebuffer = scenes_begin(space, view);
    gallery_paint(space, SLICE_FOR_ANY);
    double time = fmod(space->on.view.time, TIME_WRAP);
    scenes_expose(space, &space->light, time, 1, framebuffer);
    double left = TIME_WRAP - time;
    if (left < DISSOLVE_SECONDS) {
        scenes_expose(space, &space->light, -left, (float)(1 - left / DISSOLVE_SECONDS),
                      framebuffer);
    }
    scenes_end(space, framebuffer);
}

bool scenes_are_whole(const scenes *space, hw_error *error) {
    const char *trouble = space->on.programs.trouble.message;
    return !trouble[0] || hw_fail(error, "%s", trouble);
}

scenes *scenes_open(hw_gl_loader loader, hw_error *error) {
    scenes *space = calloc(1, sizeof *space);
    if (!space) {
        hw_fail(error, "out of memory");
        return NULL;
    }
    space->on.scale = 1;
    if (stage_open(&space->on, loader, error) && (space->looks = looks_load(error)) &&
        sky_open(space, error) && fragments_open(space, error)) {
        gallery_open(space);
        black_hole_open(space);
        if (rehearsal_open(space, error)) {
            return space;
        }
    }
    scenes_close(space);
    return NULL;
}

void scenes_close(scenes *space) {
    if (space && space->on.no_vertices) {
        hw_gl_texture_destroy(&space->on.gl, &space->hole.crossings);
        hw_gl_texture_destroy(&space->on.gl, &space->hole.images);
        mesh_destroy(&space->on, space->stars);
        mesh_destroy(&space->on, space->charted.points);
        mesh_destroy(&space->on, space->fragments);
        rehearsal_close(space);
        gallery_close(space);
        film_destroy(&space->light, &space->on);
        stage_close(&space->on);
        json_decref(space->looks);
    }
    free(space);
}
