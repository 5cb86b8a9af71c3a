#include "graphics.h"

#include <stddef.h>

static bool egl_failed(const char *deed, hw_error *error) {
    return hw_fail(error, "cannot %s: EGL error 0x%04X", deed, (unsigned)eglGetError());
}

/* EGL lists deeper colours first, and those cost bandwidth for nothing. */
static bool choose_config(graphics *self) {
    /* clang-format off */
    static const EGLint wishes[] = {EGL_SURFACE_TYPE, EGL_WINDOW_BIT,
                                    EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT,
                                    EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_NONE};
    /* clang-format on */
    EGLConfig configs[256];
    EGLint count = 0;
    eglChooseConfig(self->display, wishes, configs, sizeof configs / sizeof *configs, &count);
    for (int i = 0; i < count; i++) {
        EGLint red = 0;
        if (eglGetConfigAttrib(self->display, configs[i], EGL_RED_SIZE, &red) && red == 8) {
            self->config = configs[i];
            return true;
        }
    }
    return false;
}

static bool open_context(graphics *self, hw_error *error) {
    self->display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    if (eglInitialize(self->display, NULL, NULL) && choose_config(self)) {
        self->context = eglCreateContext(self->display, self->config, EGL_NO_CONTEXT,
                                         (const EGLint[]){EGL_CONTEXT_CLIENT_VERSION, 3, EGL_NONE});
    }
    return self->context || egl_failed("start OpenGL ES 3", error);
}

bool graphics_aim(graphics *self, void *native_window, EGLSurface *surface, hw_error *error) {
    if (!self->context && !open_context(self, error)) {
        return false;
    }
    if (!*surface) {
        *surface = eglCreateWindowSurface(self->display, self->config,
                                          (EGLNativeWindowType)native_window, NULL);
    }
    return (*surface && eglMakeCurrent(self->display, *surface, *surface, self->context)) ||
           egl_failed("draw in the window", error);
}

bool graphics_show(const graphics *self, EGLSurface surface, hw_error *error) {
    return eglSwapBuffers(self->display, surface) || egl_failed("show a frame", error);
}

void graphics_drop_surface(const graphics *self, EGLSurface *surface) {
    if (!*surface) {
        return;
    }
    /* A surface that is still current would keep its hold on the window. */
    if (!eglMakeCurrent(self->display, EGL_NO_SURFACE, EGL_NO_SURFACE, self->context)) {
        eglMakeCurrent(self->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }
    eglDestroySurface(self->display, *surface);
    *surface = EGL_NO_SURFACE;
}

/* The display stays initialised: Android's own drawing shares it. */
void graphics_close(graphics *self) {
    if (self->context) {
        eglMakeCurrent(self->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(self->display, self->context);
        self->context = EGL_NO_CONTEXT;
    }
}
