/* What every scene draws with: programs, uniforms, shapes and the view of the present frame. */
#pragma once

#include "geometry.h"
#include "programs.h"
#include "scenes.h"

/* Of a picture's passes, only those of the first program that has had no solo yet are drawn. */
typedef struct {
    bool had[PROGRAM_COUNT];
    program_id soloist; /* PROGRAM_COUNT until there is one */
} solo;

typedef struct {
    gl_api gl;
    program_set programs;
    GLuint program; /* in use; with 0 the pass is left out */
    solo *only;     /* NULL but in a rehearsal */
    GLuint no_vertices;
    scene_view view; /* within range, and with y upward as in OpenGL */
    float scale;     /* drawn pixels to one of the view's */
    float time;      /* the shaders' clock, which starts again now and then */
} stage;

/* Local coordinates: the view's pixels at (0, 0), and in one step along x and along y. */
typedef struct {
    scene_point origin, x, y;
} frame;

typedef struct {
    float left, bottom, right, top;
} box;

/* Vertices of two vec4 attributes. */
typedef struct {
    GLuint array, buffer;
} mesh;

typedef struct {
    vec3 position;
    float position_w;
    vec3 detail;
    float detail_w;
} vertex;

bool stage_open(stage *on, hw_gl_loader loader, hw_error *error);
void stage_close(const stage *on);

/* Starts a pass, with the uniforms of common.glsl and the subject's frame. */
void stage_use(stage *on, program_id id);

bool has_uniform(const stage *on, const char *name);
void set_float(const stage *on, const char *name, float value);
void set_vec2(const stage *on, const char *name, float x, float y);
void set_vec3(const stage *on, const char *name, vec3 value);
void set_vec4s(const stage *on, const char *name, const float *values, int count);
void set_mat3(const stage *on, const char *name, mat3 value);
void set_texture(const stage *on, const char *name, int unit, GLenum target, GLuint texture);
void set_frame(const stage *on, frame local);

frame frame_at(scene_point origin, float size, float angle);
frame subject_frame(const stage *on);
/* At the point of the crease nearest the subject, x along it and y toward the subject. */
frame crease_frame(const stage *on);
scene_point frame_to_view(frame local, float x, float y);
scene_point frame_from_view(frame local, scene_point point);
float frame_size(frame local);
/* The least box of a frame that covers the screen. */
box screen_in(const stage *on, frame local);

/* Each hands the fragment shader its local coordinates, as `p`. */
void draw_box(const stage *on, frame local, box bounds);
void draw_disc(const stage *on, frame local, float radius);
void draw_ring(const stage *on, frame local, scene_point centre, float inner, float outer);
void draw_everywhere(const stage *on, frame local);
/* The whole viewport, with `p` from 0 to 1. */
void draw_viewport(const stage *on);

/* For shaders that make their vertices from gl_VertexID. */
void draw_generated(const stage *on, GLenum mode, int count);

mesh mesh_create(const stage *on, const vertex *vertices, int count);
void mesh_draw(const stage *on, mesh shape, GLenum mode, int first, int count);
void mesh_destroy(const stage *on, mesh shape);

/* The angle that something turning at `rate` radians a second has reached. */
float stage_turn(const stage *on, double rate);

/* The colour of a black body, its brightest channel 1. `white` is the temperature that looks
 * white, and a `vividness` over 1 exaggerates the difference. */
vec3 black_body(float kelvin, float white, float vividness);
