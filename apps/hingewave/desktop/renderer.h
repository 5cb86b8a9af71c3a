/* The choice of renderer, for back ends that fold the picture themselves. */
#pragma once

#include "desktop.h"
#include "gl_context.h"

/* HW_RENDERER_CPU means that no context is to be opened. The size is the panel's, or 0. */
hw_renderer renderer_to_try(const desktop *screen, int width, int height);

/* `gl` may be NULL. */
hw_fold_options renderer_options(const desktop *screen, const gl_context *gl, int width, int height,
                                 hw_hinge hinge);

/* Returns `gl`, which may be NULL, if the GPU will be used. Otherwise closes it and says why. */
gl_context *renderer_try_gpu(const desktop *screen, gl_context *gl, hw_error *refusal);
