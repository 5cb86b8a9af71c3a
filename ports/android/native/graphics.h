/* One OpenGL ES 3 context, made when first needed, for any number of windows on one thread. */
#pragma once

#include <hingewave/error.h>

#include <EGL/egl.h>

/* Starts as zero. */
typedef struct {
    EGLDisplay display;
    EGLConfig config;
    EGLContext context;
} graphics;

/* Makes the window the target of drawing. `surface` starts as EGL_NO_SURFACE. */
bool graphics_aim(graphics *self, void *native_window, EGLSurface *surface, hw_error *error);

bool graphics_show(const graphics *self, EGLSurface surface, hw_error *error);

/* Leaves the context current without a window, so that its objects can still be deleted. */
void graphics_drop_surface(const graphics *self, EGLSurface *surface);

/* Drop the surfaces first. It can be used again afterwards. */
void graphics_close(graphics *self);
