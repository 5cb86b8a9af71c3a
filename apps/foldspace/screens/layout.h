/* Where everything goes, from the display's shape alone. */
#pragma once

#include "ui/canvas.h"

/* Rectangles are in pixels. */
typedef struct {
    ui_screen screen;
    ui_rect safe;   /* clear of cut-outs; all zero for the whole screen */
    ui_rect crease; /* a band right across, either way; all zero if the display does not fold */
    bool is_cover;  /* a phone's outer panel */
} display_shape;

/* In units. No control is smaller, unless the display is under 340 by 640 or 680 by 320. */
#define LEAST_CONTROL_WIDTH 36.0F
#define LEAST_CONTROL_HEIGHT 40.0F

/* Rectangles are in the units of `screen`. */
typedef struct {
    ui_screen screen;
    float text; /* the part of the text size that zooming everything had no room for */
    float gap;
    bool folds;  /* the crease is real */
    bool wide;   /* panels stand beside the world, and the console has three columns */
    bool glance; /* there is no console, and `moves` is one row under the windshield */
    ui_rect page, safe, crease;
    ui_point fold[2]; /* the line that the world stands on */

    ui_rect windshield;
    ui_rect status, menu, objective; /* the objective may be shorter */
    ui_rect card, lesson;            /* the columns that these stand in */
    ui_rect stage;                   /* the world's room */

    ui_rect plate; /* the console's background, out to the window's edges */

    ui_rect bodies, verbs, voice, lid, moves;
    ui_rect desk; /* what other screens may use of it, beside the lid and the moves */

    ui_rect sheet; /* room for a page */
} layout;

layout layout_plan(display_shape shape, float text_size);

/* For the outer display on a real cover: all of it is the windshield. */
layout layout_plan_glance(display_shape shape, float text_size);

/* One of a grid of equal cells, counted along the rows. */
ui_rect layout_cell(ui_rect area, int columns, int rows, int index, float gap);

/* The verbs stand in two rows of five; the probe takes the middle column. */
ui_rect layout_probe(const layout *at);
