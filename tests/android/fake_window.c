#include "fake_window.h"

#include "fold/pictures.h"

#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_WINDOWS = 16
};

static ANativeWindow *connected[MOST_WINDOWS];
static bool lost;
static int contexts;

static hw_gl_function real(const char *name) {
    void *symbol = dlsym(dlopen("libEGL.so.1", RTLD_NOW), name);
    hw_gl_function function;
    memcpy(&function, &symbol, sizeof function);
    return function;
}

#define REAL(upper, name) ((PFNEGL##upper##PROC)real("egl" #name))

static ANativeWindow **slot_of(EGLSurface surface) {
    for (int i = 0; i < MOST_WINDOWS; i++) {
        if (connected[i] ? connected[i]->surface == surface : !surface) {
            return &connected[i];
        }
    }
    abort();
}

void fake_window_free(ANativeWindow *window) {
    if (window->shown.pixels) {
        free(pixel_at(&window->shown, 0, window->shown.height - 1));
    }
    window->shown.pixels = NULL;
}

void fake_lose_context(void) {
    lost = contexts > 0;
}

int fake_live_contexts(void) {
    return contexts;
}

EGLDisplay eglGetDisplay(EGLNativeDisplayType display_id) {
    return eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, display_id, NULL);
}

EGLBoolean eglChooseConfig(EGLDisplay dpy, const EGLint *attrib_list, EGLConfig *configs,
                           EGLint config_size, EGLint *num_config) {
    EGLint wishes[32];
    int i = 0;
    for (; attrib_list[i] != EGL_NONE; i += 2) {
        wishes[i] = attrib_list[i];
        wishes[i + 1] = wishes[i] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : attrib_list[i + 1];
    }
    wishes[i] = EGL_NONE;
    return REAL(CHOOSECONFIG, ChooseConfig)(dpy, wishes, configs, config_size, num_config);
}

EGLContext eglCreateContext(EGLDisplay dpy, EGLConfig config, EGLContext share_context,
                            const EGLint *attrib_list) {
    lost = false;
    contexts++;
    return REAL(CREATECONTEXT, CreateContext)(dpy, config, share_context, attrib_list);
}

EGLBoolean eglDestroyContext(EGLDisplay dpy, EGLContext ctx) {
    contexts--;
    return REAL(DESTROYCONTEXT, DestroyContext)(dpy, ctx);
}

/* As on Android, a window takes one surface at a time. */
EGLSurface eglCreateWindowSurface(EGLDisplay dpy, EGLConfig config, EGLNativeWindowType win,
                                  const EGLint *attrib_list) {
    (void)attrib_list;
    ANativeWindow *window =
        (ANativeWindow *)win; /* NOLINT(performance-no-int-to-ptr): EGL's type */
    if (window->abandoned || window->surface) {
        return EGL_NO_SURFACE;
    }
    *slot_of(NULL) = window;
    window->broken = false;
    window->surface = eglCreatePbufferSurface(
        dpy, config, (EGLint[]){EGL_WIDTH, window->width, EGL_HEIGHT, window->height, EGL_NONE});
    return window->surface;
}

EGLBoolean eglDestroySurface(EGLDisplay dpy, EGLSurface surface) {
    ANativeWindow **slot = slot_of(surface);
    if (eglGetCurrentSurface(EGL_DRAW) != surface) { /* or it would live on, and hold the window */
        (*slot)->surface = EGL_NO_SURFACE;
        *slot = NULL;
    }
    return REAL(DESTROYSURFACE, DestroySurface)(dpy, surface);
}

EGLBoolean eglMakeCurrent(EGLDisplay dpy, EGLSurface draw, EGLSurface read, EGLContext ctx) {
    return !(lost && ctx) && REAL(MAKECURRENT, MakeCurrent)(dpy, draw, read, ctx);
}

EGLBoolean eglSwapBuffers(EGLDisplay dpy, EGLSurface surface) {
    ANativeWindow *window = *slot_of(surface);
    if (!window || lost || window->abandoned || window->broken ||
        eglGetCurrentSurface(EGL_DRAW) != surface) {
        return EGL_FALSE;
    }
    window->frames++;
    if (window->unwatched) {
        glFinish();
        return EGL_TRUE;
    }
    EGLint width;
    EGLint height;
    eglQuerySurface(dpy, surface, EGL_WIDTH, &width);
    eglQuerySurface(dpy, surface, EGL_HEIGHT, &height);
    fake_window_free(window);
    hw_image frame = blank_picture(width, height);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, frame.pixels);
    window->shown =
        (hw_image){pixel_at(&frame, 0, height - 1), width, height, -frame.stride, HW_RGBA};
    /* A window's next buffer holds nothing of this frame. */
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){1, 0, 1, 1});
    return EGL_TRUE;
}
