/* A foldable phone in the hand, from the eye that the effect assumes. */
#pragma once

#include "ui/context.h"

typedef struct {
    bool book;      /* its left half moves; a flip phone's top half does */
    ui_rect screen; /* the inner panel, flat */
    float eye_distance;
    float angle;
    ui_texture *inner, *cover;
} phone_view;

/* Where the inner panel goes, with its edges and its crease on whole pixels. */
ui_rect phone_view_fit(const ui_canvas *canvas, ui_rect stage, bool book);

/* The cover's size is the same. */
ui_rect phone_view_moving_half(const phone_view *view);

bool phone_view_shows_cover(const phone_view *view);

void phone_view_draw(ui_context *ui, const phone_view *view);
