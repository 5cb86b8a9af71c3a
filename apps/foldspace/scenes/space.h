/* Everything that the scenes keep between frames, and the subjects that they are made of. */
#pragma once

#include "film.h"
#include "geodesics.h"
#include "looks.h"
#include "painting.h"

enum {
    REAL_STARS = 5044, /* the first of `stars`, brightest first */
    KEPT_SURFACES = 3,
    FRAGMENT_COUNT = 40
};

typedef enum {
    BACKDROP_SKY,
    BACKDROP_DISC,
    BACKDROP_MILKY_WAY,
    BACKDROP_ANDROMEDA,
    BACKDROP_COUNT
} backdrop;

typedef struct {
    painting texture;
    look style;
    uint64_t last_use;
} surface;

struct scenes {
    stage on;
    film light;
    json_t *looks;
    painting backdrops[BACKDROP_COUNT];
    surface surfaces[KEPT_SURFACES];
    uint64_t surface_uses;
    mesh stars, fragments;
    struct {
        const scene_star *source;
        int count;
        mesh points;
    } charted;
    struct {
        light_paths paths;
        gl_texture crossings, images;
    } hole;
    struct {
        int next; /* of its views */
        solo turns;
        film light;
        gl_texture screen;
    } rehearsal;
};

/* How a body stands: in `local` its radius is 1 and its pole leans straight toward the viewer. */
typedef struct {
    look style;
    const painting *texture; /* NULL for a star */
    frame local;
    mat3 to_equator; /* from local space to the body's, before its spin */
    vec3 light;      /* toward its star, in local space */
    float opacity;
    float surround; /* 0 to 1: how much of its rings and glare shows */
    float strain;   /* 0 to 1: how far the Lance has cracked it */
} globe;

/* scenes.c. The first takes the view on stage, and returns the framebuffer for the last. */
GLuint scenes_begin(scenes *space, const scene_view *view);
void scenes_expose(scenes *space, film *light, double time, float opacity, GLuint framebuffer);
void scenes_end(const scenes *space, GLuint framebuffer);

/* rehearsal.c */
bool rehearsal_open(scenes *space, hw_error *error);
void rehearsal_close(scenes *space);

/* gallery.c: what is painted ahead. */
void gallery_open(scenes *space);
void gallery_close(const scenes *space);
typedef enum {
    SLICE_NONE,
    SLICE_FOR_VIEW,
    SLICE_FOR_ANY /* for a backdrop of some other view, if this one needs none */
} gallery_slice;
/* Leaves something to show of all that the stage's view needs. True once all that is done. */
bool gallery_paint(scenes *space, gallery_slice offer);
/* NULL for a star, which is drawn afresh each frame. */
surface *gallery_surface(scenes *space, const scene_body *body);

/* sky.c. A camera turns view space into galactic space. */
bool sky_open(scenes *space, hw_error *error);
mat3 sky_camera(const scene_view *view, float heading);
float sky_focal_length(const scene_view *view);
/* A black tint leaves out the Milky Way, which saves a pass. */
void sky_draw(scenes *space, mat3 camera, vec3 tint, float star_strength);

/* globe.c */
globe globe_place(scenes *space, const scene_body *body, scene_point centre, float radius);
void globe_use(stage *on, const globe *ball, program_id program);
void globe_draw(stage *on, const globe *ball);
void globe_draw_rings(stage *on, const globe *ball);
vec3 star_colour(float kelvin);
/* A point of light with a halo, and a streak `streak` strong along the frame's x. */
void flare_draw(stage *on, frame local, vec3 colour, float streak);

/* orbit.c */
void projector_draw(stage *on, float strength);
extern const scene_body wreck_body;

/* lance.c and fragments.c */
void crease_draw_glow(stage *on, vec3 colour, float width, float arcs);
void lance_draw_charge(stage *on);
void lance_draw_beams(stage *on, scene_point target, float swallowed);
void lance_draw_kill(scenes *space, const globe *ball);
void sparks_draw(stage *on, frame local, float age, float strength);
bool fragments_open(scenes *space, hw_error *error);
/* `spread` is 0 for a whole world; each piece has shrunk to `size` and glows by `heat`. */
void fragments_draw(scenes *space, const globe *ball, float spread, float size, float heat);

/* warp.c: `count` lines that rush out from the subject. */
void streaks_draw(stage *on, int count, float length, vec3 ahead, vec3 behind);

/* galaxy.c: the two galaxies on the way from one to the other. */
void galaxies_draw_crossing(scenes *space, float progress);

/* black_hole.c: a stereographic camera, in which the angle a from its axis is at tan(a / 2). */
typedef struct {
    frame local;
    mat3 to_hole; /* from view space to one whose -z is the way to the hole */
} hole_camera;
hole_camera black_hole_camera(const scene_view *view, float shadow_angle);
void black_hole_open(scenes *space);

/* The scenes. */
void title_draw(scenes *space);
void orbit_draw(scenes *space);
void warp_draw(scenes *space);
void jump_draw(scenes *space);
void dive_draw(scenes *space);
void black_hole_draw(scenes *space);
void map_draw(scenes *space);
void andromeda_draw(scenes *space);
void ship_lost_draw(scenes *space);
