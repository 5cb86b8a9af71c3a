/*
 * Which panel of a foldable is lit, and where its hinge is. Android tells neither to an app without
 * the Jetpack libraries, and never to a wallpaper, so both follow from the shapes seen so far.
 */
#pragma once

#include <hingewave/fold.h>

enum {
    USUAL_HALF = -1 /* in place of an edge: a book's left half, a flip phone's top half */
};

typedef struct {
    int width, height; /* pixels, as the display is turned now */
    int quarter_turns; /* Display.getRotation() */
    double density;    /* pixels to a dp */
    bool own;          /* false for a monitor or a preview, whose shape says nothing of the phone */
    bool has_hinge;    /* a sensor */
    double angle;      /* its last reading, or NAN */
    int moving_half;   /* an hw_hinge of the upright phone, or USUAL_HALF */
} display_facts;

typedef struct {
    bool inner;
    bool creased;  /* known to fold across its middle */
    hw_hinge edge; /* an inner panel's moving half lies at this edge; a cover's hinge does */
} panel_view;

/* `seen` starts at 0. It is stored between runs, so its bits keep their meaning. */
panel_view recognise_panel(const display_facts *display, int *seen);
