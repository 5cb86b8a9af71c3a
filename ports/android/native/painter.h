/*
 * Draws the effect in every window of the process: the home screen's, the lock screen's and the
 * previews. Windows of one layout share a fold, and the panel that is not lit keeps its own, so
 * that opening the phone decodes and compiles nothing.
 */
#pragma once

#include "graphics.h"

#include <hingewave/fold.h>
#include <hingewave/phone.h>

typedef struct {
    int width, height;
    hw_panel panel;
    hw_hinge edge; /* as in panels.h */
} pane_layout;

/* A window. The painter owns all but the native window. */
typedef struct pane {
    struct pane *next;
    void *native_window;
    pane_layout layout;
    EGLSurface surface;
    bool current; /* it shows `drawn` */
    hw_phone_view drawn;
} pane;

/* Starts as zero, and holds nothing once its last pane is closed. */
typedef struct {
    graphics graphics;
    pane *panes;
    struct scene *scenes;
    hw_fold *programs;
    char renderer[160];
    hw_error trouble; /* the last, even if it was overcome */
} painter;

/* Lends the picture at a size until the next call. False if there is none. */
typedef bool picture_source(void *context, int width, int height, hw_image *picture);

pane *painter_open(painter *self, void *native_window);
void painter_close(painter *self, pane *window);

/* Does nothing if the layout is the same. */
void painter_lay_out(painter *self, pane *window, pane_layout layout);

void painter_forget_picture(painter *self);

/* False for a change too small to see, unless it is the last of a movement. */
bool painter_should_draw(const hw_phone_view *view, const hw_phone_view *drawn);

/* Draws unless the pane shows that frame already. False if it could not, even in a new context. */
bool painter_draw(painter *self, pane *window, const hw_phone_view *view, picture_source *source,
                  void *context);
