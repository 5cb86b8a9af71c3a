#include "renderer.h"

/* A GPU's driver keeps tens of megabytes resident all day, for the sake of two seconds now and
 * then. That pays only where the CPU might miss a refresh. */
static const long most_cpu_pixels = 2560L * 1600;

hw_renderer renderer_to_try(const desktop *screen, int width, int height) {
    bool large = (long)width * height > most_cpu_pixels;
    return screen->options.renderer == HW_RENDERER_AUTO && !large ? HW_RENDERER_CPU
                                                                  : screen->options.renderer;
}

hw_fold_options renderer_options(const desktop *screen, const gl_context *gl, int width, int height,
                                 hw_hinge hinge) {
    hw_fold_options fold = desktop_fold_options(screen, width, height, hinge);
    fold.renderer = screen->options.renderer;
    fold.gl = gl_context_loader(gl);
    fold.programs_from = gl_context_programs(gl);
    return fold;
}

/* The trial's programs then serve every fold. */
gl_context *renderer_try_gpu(const desktop *screen, gl_context *gl, hw_error *refusal) {
    if (!gl) {
        return NULL;
    }
    hw_fold_options small = renderer_options(screen, gl, 64, 64, HW_HINGE_BOTTOM);
    hw_fold *trial = hw_fold_create(&small, refusal);
    bool on_gpu = trial && hw_fold_renderer(trial) == HW_RENDERER_GPU;
    if (trial && !on_gpu) {
        hw_fail(refusal, "this display's OpenGL is a software rasteriser, or cannot fold");
    }
    gl_context_keep_programs(gl, trial);
    if (!on_gpu) {
        gl_context_close(gl);
    }
    return on_gpu ? gl : NULL;
}
