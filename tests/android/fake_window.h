/* Android's windows, over the real EGL with no display: linking this file turns window surfaces
 * into pixel buffers, and lets a test take them and the context away. */
#pragma once

#include <hingewave/fold.h>

#include <EGL/egl.h>

typedef struct ANativeWindow {
    int width, height; /* a surface keeps the size that it was made with */
    int references;
    int frames;
    bool abandoned; /* for good */
    bool broken;    /* until it is given a new surface */
    bool unwatched; /* frames are finished, but not read back */
    EGLSurface surface;
    hw_image shown; /* the last frame; free it with fake_window_free() */
} ANativeWindow;

void fake_window_free(ANativeWindow *window);

/* Everything fails until another context is made. */
void fake_lose_context(void);

int fake_live_contexts(void);
