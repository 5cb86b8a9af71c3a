/* The laptop as its user sees it, from the eye that the effect assumes. */
#pragma once

#include "ui/context.h"

typedef struct {
    ui_rect picture;    /* where the screen is at rest */
    float eye_distance; /* in screen heights */
    float rest, angle;  /* the hinge's degrees at rest and now */
    ui_texture *screen;
} seat_view;

/* Where the resting screen goes, in whole pixels, so that the turning lid fits the stage. */
ui_rect seat_view_fit(const ui_canvas *canvas, ui_rect stage);

void seat_view_draw(ui_context *ui, ui_rect stage, const seat_view *view);

/* Marks where a picture stood, so that the eye can tell that it has not moved. */
void seat_view_draw_anchor(ui_context *ui, ui_rect picture, float tilt);
