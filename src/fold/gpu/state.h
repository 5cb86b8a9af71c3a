/* What the GPU renderer's files share. */
#pragma once

#include "../renderer.h"
#include "gl.h"
#include "steps.h"

typedef struct {
    GLuint reduce, mixes[MAX_FETCHES], stretch;
} gpu_programs;

typedef struct {
    hw_fold fold;
    gl_api gl;
    gpu_programs programs;
    bool borrows_programs;
    GLuint vertex_array;
    gl_texture levels[MAX_LEVELS];
    gl_texture mixed, frosted; /* the lines after each of the two blurs */
    gl_texture plans;
    gl_texture whole;       /* the picture, where a crease makes level 0 only half of it */
    gl_texture whole_frame; /* these three are made when first needed */
    GLuint copy, splash;
    plan_row rows[]; /* one for each line */
} gpu_fold;

/* Where a frame goes. */
typedef struct {
    GLuint framebuffer;
    bool top_row_first; /* as in memory; a window has its bottom row first */
    hw_pixel_order order;
    int x, y; /* where the moving part starts in the framebuffer */
} gpu_target;

void hw_gpu_draw(gpu_fold *gpu, const frame_plan *plan, gpu_target target);

/* These two cover the whole panel, from the framebuffer's origin. */
bool hw_gpu_copy(gpu_fold *gpu, pixel_box box, gpu_target target, hw_error *error);
bool hw_gpu_splash(gpu_fold *gpu, hw_water water, gpu_target target, hw_error *error);
