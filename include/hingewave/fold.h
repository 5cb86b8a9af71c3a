/*
 * The fold: a picture and a pose in, a frame out.
 *
 *     hw_fold_options options = hw_default_fold_options(width, height);
 *     hw_fold *fold = hw_fold_create(&options, &error);
 *     hw_fold_set_picture(fold, &picture, &error);           whenever the picture changes
 *     hw_fold_render(fold, (hw_pose){20, 0.1}, &frame, &error);           for every frame
 *     hw_fold_destroy(fold);
 *
 * A fold is made for one size and one hinge edge. All its memory is taken at creation: at most
 * half a frame for the CPU renderer, from 320 x 200 up, at the default tuning. Use a fold from one
 * thread at a time.
 *
 * On a foldable's inner panel the hinge is the crease: name the half that moves in `options.half`,
 * and give pictures and frames of the whole panel. The splash covers all of it, from the hinge out.
 *
 * The CPU renderer needs only libm and threads. The GPU renderer is used through `options.gl`:
 * the same OpenGL ES 3 context must be current in every call, destruction included. It changes
 * that context's program, viewport, vertex array, textures and switches, and leaves the caller's
 * framebuffer bound.
 */
#ifndef HINGEWAVE_FOLD_H
#define HINGEWAVE_FOLD_H

#include <hingewave/error.h>
#include <hingewave/pose.h>
#include <hingewave/tuning.h>

#include <stddef.h>
#include <stdint.h>

enum {
    HW_MAX_SIDE = 32768 /* pixels; a GPU may have a lower limit */
};

typedef enum hw_hinge {
    HW_HINGE_BOTTOM,
    HW_HINGE_TOP,
    HW_HINGE_LEFT,
    HW_HINGE_RIGHT,
} hw_hinge;

typedef enum hw_half {
    HW_WHOLE_PANEL,
    HW_LEFT_HALF,
    HW_TOP_HALF,
    HW_RIGHT_HALF,
    HW_BOTTOM_HALF,
} hw_half;

/* The order of a pixel's bytes in memory. Alpha is ignored in pictures and is 255 in frames. */
typedef enum hw_pixel_order {
    HW_RGBA,
    HW_BGRA,
} hw_pixel_order;

typedef struct hw_image {
    uint8_t *pixels; /* the top row; needs no alignment */
    int width, height;
    ptrdiff_t stride; /* bytes from one row to the next; negative for bottom-up images */
    hw_pixel_order order;
} hw_image;

typedef enum hw_renderer {
    HW_RENDERER_AUTO, /* the GPU if `gl` leads to hardware that can do the job, else the CPU */
    HW_RENDERER_CPU,
    HW_RENDERER_GPU,
} hw_renderer;

/* The type of eglGetProcAddress and SDL_GL_GetProcAddress. */
typedef void (*hw_gl_function)(void);
typedef hw_gl_function (*hw_gl_loader)(const char *name);

typedef struct hw_fold hw_fold;

typedef struct hw_fold_options {
    int width, height;
    hw_hinge hinge; /* counts only for HW_WHOLE_PANEL */
    hw_half half;   /* what folds; the other half shows the picture as it is */
    hw_tuning tuning;
    hw_renderer renderer;
    hw_gl_loader gl; /* NULL where there is no OpenGL context */
    int threads;     /* the most that the CPU renderer may use; 0 chooses */

    /* Optional: a GPU fold of any size in the same context, which must outlive this one. Its
     * programs are used, where compiling them again would take many frames. */
    const hw_fold *programs_from;
} hw_fold_options;

hw_fold_options hw_default_fold_options(int width, int height);

hw_fold *hw_fold_create(const hw_fold_options *options, hw_error *error);

/* Wipes everything derived from the picture and frees the fold. Accepts NULL. */
void hw_fold_destroy(hw_fold *fold);

/* The renderer in use, HW_RENDERER_CPU or HW_RENDERER_GPU. */
hw_renderer hw_fold_renderer(const hw_fold *fold);

/* The renderer for a person to read, such as "CPU (AVX2, 2 threads)". Lives as long as the fold. */
const char *hw_fold_description(const hw_fold *fold);

/* The pixels are borrowed: keep them, unchanged, until the last frame drawn from them. Frames
 * drawn into a framebuffer do not count, since the GPU has its own copy. */
bool hw_fold_set_picture(hw_fold *fold, const hw_image *picture, hw_error *error);

/* Writes every pixel of `frame`, which must not overlap the picture. Poses are clamped to range. */
bool hw_fold_render(hw_fold *fold, hw_pose pose, const hw_image *frame, hw_error *error);

/* GPU renderer only: draws into the bound framebuffer, upright, in its lower left corner. */
bool hw_fold_draw(hw_fold *fold, hw_pose pose, hw_error *error);

/* The same two for the splash. The GPU renderer compiles its program in the first call, so make
 * one with zero water ahead of time. Water is clamped to range. */
bool hw_fold_render_splash(hw_fold *fold, hw_water water, const hw_image *frame, hw_error *error);
bool hw_fold_draw_splash(hw_fold *fold, hw_water water, hw_error *error);

#endif
