/*
 * UTF-8 text in B612, drawn afresh for each size in pixels so that it is always sharp.
 *
 * The font has Latin, Greek and many signs. Other characters, and bytes that are not UTF-8, show as
 * a box.
 */
#pragma once

#include "canvas.h"

#include <hingewave/error.h>

#define UI_FONT_CREDIT "B612 font: copyright 2012 Airbus, under the SIL Open Font License 1.1"

typedef enum {
    UI_SANS,
    UI_SANS_BOLD,
    UI_FONT_COUNT
} ui_font;

typedef enum {
    UI_LEFT,
    UI_CENTRE,
    UI_RIGHT
} ui_align;

typedef struct {
    float size; /* the em, in units */
    ui_color color;
    ui_font font;
    ui_align align;
    float spacing; /* added between letters, in ems */
    float leading; /* from line to line, in ems; 0 means 1.45 */
} ui_type;

/* One line; returns its width. `at` is its left end, middle or right end, half way up its capitals,
 * so text at the centre of a box looks centred. */
float ui_text(ui_canvas *canvas, ui_point at, ui_type type, const char *text);
float ui_textf(ui_canvas *canvas, ui_point at, ui_type type, const char *format, ...)
    HW_PRINTF(4, 5);
float ui_text_width(ui_canvas *canvas, ui_type type, const char *text);

/* One line, aligned in a box and half way down it. If too long, it ends in an ellipsis. */
void ui_label(ui_canvas *canvas, ui_rect box, ui_type type, const char *text);

/* Lines from the top of a box, broken at newlines, at spaces and, if need be, inside words. Both
 * return the height needed; the box's own is ignored. */
float ui_paragraph(ui_canvas *canvas, ui_rect box, ui_type type, const char *text);
float ui_paragraph_height(ui_canvas *canvas, float width, ui_type type, const char *text);
