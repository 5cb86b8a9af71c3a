/* Decides which texture gets this frame's slice of painting. */
#include "space.h"

enum {
    SURFACE_SIDE = 512,
    /* Texels in a slice: about one full-screen quad's work at 720 lines. */
    SURFACE_SLICE = 24 * 1024,
    BACKDROP_SLICE = 48 * 1024,
    DOUBLING_STROKES = 120 /* on its map, which make a surface twice the work */
};

static const struct {
    program_id painter;
    GLenum target, format;
    int side;
} backdrops[BACKDROP_COUNT] = {
    [BACKDROP_SKY] = {PROGRAM_PAINT_SKY, GL_TEXTURE_CUBE_MAP, GL_RGBA8, 640},
    [BACKDROP_DISC] = {PROGRAM_PAINT_DISC, GL_TEXTURE_2D, GL_R16F, 768},
    [BACKDROP_MILKY_WAY] = {PROGRAM_PAINT_GALAXY, GL_TEXTURE_2D, GL_RGBA8, 1536},
    [BACKDROP_ANDROMEDA] = {PROGRAM_PAINT_GALAXY, GL_TEXTURE_2D, GL_RGBA8, 1536},
};

void gallery_open(scenes *space) {
    for (int i = 0; i < BACKDROP_COUNT; i++) {
        space->backdrops[i] = painting_create(&space->on, backdrops[i].target, backdrops[i].format,
                                              backdrops[i].side, 1);
    }
    for (int i = 0; i < KEPT_SURFACES; i++) {
        space->surfaces[i].texture =
            painting_create(&space->on, GL_TEXTURE_CUBE_MAP, GL_RGBA8, SURFACE_SIDE, 2);
    }
}

void gallery_close(const scenes *space) {
    for (int i = 0; i < BACKDROP_COUNT; i++) {
        painting_destroy(&space->on, &space->backdrops[i]);
    }
    for (int i = 0; i < KEPT_SURFACES; i++) {
        painting_destroy(&space->on, &space->surfaces[i].texture);
    }
}

surface *gallery_surface(scenes *space, const scene_body *body) {
    look style = look_of(space->looks, body);
    if (look_is(&style, "star")) {
        return NULL;
    }
    surface *found = NULL;
    surface *oldest = &space->surfaces[0];
    for (surface *kept = oldest; kept < space->surfaces + KEPT_SURFACES; kept++) {
        if (kept->style.identity == style.identity && kept->style.own == style.own) {
            found = kept;
        }
        oldest = kept->last_use < oldest->last_use ? kept : oldest;
    }
    if (!found) {
        found = oldest;
        painting_restart(&found->texture);
    }
    found->style = style;
    found->last_use = ++space->surface_uses;
    return found;
}

static int surface_slice(const look *style) {
    int strokes = look_list_length(style, "land") + look_list_length(style, "patches");
    return SURFACE_SLICE * DOUBLING_STROKES / (DOUBLING_STROKES + strokes);
}

/* Each of these takes the slice if it is still to be had, and returns whether its work is done. */
static bool paint_surface(scenes *space, const scene_body *body, bool *slice) {
    surface *kept = body->id ? gallery_surface(space, body) : NULL;
    if (!kept) {
        return true;
    }
    if (!painting_is_begun(&kept->texture) || (*slice && !painting_is_done(&kept->texture))) {
        stage_use(&space->on,
                  look_is(&kept->style, "giant") ? PROGRAM_PAINT_GIANT : PROGRAM_PAINT_ROCK);
        look_apply(&kept->style, &space->on);
        painting_continue(&space->on, &kept->texture, *slice ? surface_slice(&kept->style) : 0);
        *slice = false;
    }
    return painting_is_done(&kept->texture);
}

static bool paint_backdrop(scenes *space, backdrop which, bool *slice) {
    painting *texture = &space->backdrops[which];
    if (!painting_is_begun(texture) || (*slice && !painting_is_done(texture))) {
        stage_use(&space->on, backdrops[which].painter);
        set_float(&space->on, "andromeda", which == BACKDROP_ANDROMEDA ? 1 : 0);
        painting_continue(&space->on, texture, *slice ? BACKDROP_SLICE : 0);
        *slice = false;
    }
    return painting_is_done(texture);
}

bool gallery_paint(scenes *space, gallery_slice offer) {
    const scene_view *view = &space->on.view;
    scene_kind kind = view->kind;
    bool slice = offer != SLICE_NONE;
    bool done = true;
    if (kind == SCENE_ORBIT && view->hop.progress > 0) {
        done &= paint_surface(space, &view->hop.to, &slice);
    }
    if (kind == SCENE_ORBIT || kind == SCENE_TITLE) {
        done &= paint_surface(space, &view->body, &slice);
    }
    if (kind == SCENE_SHIP_LOST) {
        done &= paint_surface(space, &wreck_body, &slice);
    }
    bool galaxies = kind == SCENE_MAP || kind == SCENE_JUMP || kind == SCENE_ANDROMEDA;
    const bool needed[BACKDROP_COUNT] = {
        [BACKDROP_SKY] = !galaxies && kind != SCENE_WARP,
        [BACKDROP_DISC] = kind == SCENE_BLACK_HOLE,
        [BACKDROP_MILKY_WAY] = galaxies,
        [BACKDROP_ANDROMEDA] = galaxies,
    };
    for (int i = 0; i < BACKDROP_COUNT; i++) {
        done &= !needed[i] || paint_backdrop(space, (backdrop)i, &slice);
    }
    for (int i = 0; i < BACKDROP_COUNT && offer == SLICE_FOR_ANY && slice; i++) {
        paint_backdrop(space, (backdrop)i, &slice);
    }
    return done;
}
