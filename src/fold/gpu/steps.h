/* A frame as a table of numbers and a list of draws, for any graphics API that runs shaders/. */
#pragma once

#include "../pyramid.h"

enum {
    MAX_FETCHES = MAX_TAPS / 2,
    TAP_TEXELS = MAX_FETCHES / 2
};

/* Textures are numbered. Those below MAX_LEVELS are the pyramid's levels. */
enum {
    SURFACE_MIXED = MAX_LEVELS, /* the lines after the blur across */
    SURFACE_FROSTED,            /* and after the blur along */
    SURFACE_FRAME
};

/* Two neighbouring taps, which one linear fetch reads together. */
typedef struct {
    float offset, weight;
} fetch;

/* A line's plan as the shaders read it: one row of a float texture. */
typedef struct {
    float origin, step, light, margin;
    fetch across[MAX_FETCHES], along[MAX_FETCHES];
} plan_row;

typedef enum {
    PASS_REDUCE,
    PASS_MIX,
    PASS_CLEAR, /* all of the target becomes black; the pyramid is not read again */
    PASS_STRETCH
} gpu_pass;

typedef struct {
    gpu_pass pass;
    int source, target;
    int source_length;
    span lines; /* never empty */
    int length;
    bool unfiltered; /* the source's nearest pixel is read, not a blend of four */
    int fetches;     /* these two are for PASS_MIX */
    bool along;
} gpu_step;

typedef void step_taker(void *context, const gpu_step *step);

/* `rows` has one for each line; only the lit ones are written. */
void hw_gpu_plan_rows(const frame_plan *frame, plan_row *rows);

void hw_gpu_take_steps(const frame_plan *frame, const plan_row *rows, pyramid_progress *pyramid,
                       step_taker *take, void *context);

/* The size of SURFACE_MIXED and SURFACE_FROSTED. */
void hw_gpu_scratch_size(const fold_shape *shape, int *width, int *height);

/* The values of the shaders' `region` and `first_texel`. */
void hw_gpu_step_region(const fold_shape *shape, const gpu_step *step, float corners[4]);

static inline int first_tap_texel(const gpu_step *step) {
    return step->along ? 1 + TAP_TEXELS : 1;
}
