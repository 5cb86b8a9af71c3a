/*
 * The GPU renderer for Direct3D and Metal. It makes every decision and fills every number; an
 * executor only owns the textures and obeys. The result is an ordinary hw_fold, whose
 * hw_fold_draw goes to whatever the executor holds as SURFACE_FRAME.
 *
 * The shaders come from hw_translate_shaders in cmake/Shaders.cmake, each a source of its own with
 * the entry point `main` in HLSL and `main0` in MSL. Their bindings are
 *
 *     buffer 0                native_uniforms, in both stages
 *     texture 0, sampler 0    the draw's source: linear unless `unfiltered`, clamped to the edge
 *     texture 1               the plans: RGBA, 32-bit float, fetched and never filtered
 *                             (sampler 1 is declared and unused)
 *
 * Every other surface is BGRA, 8 bits, not sRGB, with its top row first. A draw is a strip of four
 * vertices with no vertex buffer, culling, blending or depth.
 */
#pragma once

#include "steps.h"

enum {
    SURFACE_PLANS = SURFACE_FRAME + 1,
    SURFACE_COUNT
};

typedef enum {
    SHADER_VERTEX,
    SHADER_REDUCE,
    SHADER_STRETCH,
    SHADER_MIX, /* the first of MAX_FETCHES */
    SHADER_COUNT = SHADER_MIX + MAX_FETCHES
} native_shader;

extern const char *const hw_native_sources[SHADER_COUNT];

/* shaders/convert.frag, for an executor whose pictures come turned or in linear light. */
extern const char *const hw_native_converter;

typedef struct {
    float region[4], to_clip[4];
    float source_pixel[2], axis[2];
    float source_length, frame_length;
    int32_t sideways, first_texel, swap_red_blue;
    int32_t turns; /* these four are for hw_native_converter */
    float white_in, white_out, gain;
    float padding[3];
} native_uniforms;

typedef struct {
    native_shader shader; /* the fragment's */
    int source, target;   /* surfaces; what the target held outside the region is kept */
    int width, height;    /* the viewport, at the target's top left */
    bool unfiltered;      /* sampler 0 takes the nearest pixel */
    native_uniforms uniforms;
} native_draw;

typedef struct {
    /* Once for each surface in use, but never for SURFACE_FRAME. */
    bool (*create_surface)(void *self, int surface, int width, int height, hw_error *error);
    /* Replaces whole rows of surface 0 or SURFACE_PLANS, in order with the draws. */
    void (*upload)(void *self, int surface, span rows, const void *data, size_t stride);
    void (*clear)(void *self, int surface); /* to opaque black */
    void (*draw)(void *self, const native_draw *draw);
    /* Ends a frame. With an image, waits and copies the top left of SURFACE_MIXED into it. */
    bool (*finish)(void *self, const hw_image *image, hw_error *error);
    /* Wipes the surfaces and frees `self`. */
    void (*destroy)(void *self);
} native_executor;

/* Owns `self` from here on, even when it fails. `device` is for a person to read. */
hw_fold *hw_native_create(const hw_fold_options *options, const native_executor *executor,
                          void *self, const char *device, hw_error *error);

/* The `self` that the fold was made with. */
void *hw_native_executor(const hw_fold *fold);

/* In place of hw_fold_set_picture, when the executor has put a new picture in surface 0 itself. */
void hw_native_picture_changed(hw_fold *fold);

/* For an executor's own draws: sets `to_clip` from the viewport. */
void hw_native_aim(native_draw *draw);

/* For executors: the image's rows from those of a mapped surface. */
void hw_native_copy_rows(const hw_image *image, const void *rows, size_t stride);
