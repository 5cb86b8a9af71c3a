#include "panels.h"

#include <math.h>

typedef enum {
    LARGE = 1,      /* a book's inner panel, or a tablet */
    TALL = 2,       /* a book's cover, a flip phone's inner panel, or a phone that does not fold */
    SQUAT = 4,      /* a flip phone's cover */
    TALL_OPEN = 8,  /* a tall panel was lit while the phone lay open */
    TALL_SHUT = 16, /* or while it was shut */
} sighting;

/* Books' inner panels are 670 dp across or more, and no tall panel is over 450, at the usual
 * display size; the setting for that moves both by up to a sixth. */
static const double large_dp = 540;
static const double tall_aspect = 1.5;
static const double shut_degrees = 30, open_degrees = 150;

static sighting shape_of(const display_facts *display) {
    double shorter = fmin(display->width, display->height);
    if (shorter >= large_dp * display->density) {
        return LARGE;
    }
    return fmax(display->width, display->height) >= tall_aspect * shorter ? TALL : SQUAT;
}

static bool is_inner(const display_facts *display, sighting shape, int seen) {
    if (seen & LARGE) {
        return shape == LARGE;
    }
    if (shape == SQUAT) {
        return !display->has_hinge && !(seen & TALL);
    }
    return (seen & (SQUAT | TALL_OPEN)) || !(seen & TALL_SHUT);
}

static bool is_creased(const display_facts *display, int seen) {
    int shapes = seen & (LARGE | TALL | SQUAT);
    bool two_panels = shapes & (shapes - 1);
    /* Until the hinge speaks, a lone tall panel may yet be a book's cover. */
    return two_panels || (display->has_hinge && (seen != TALL || !isnan(display->angle)));
}

/* At one quarter turn the phone has been turned anticlockwise: its top is at the left. */
static hw_hinge turned(hw_hinge edge, int quarter_turns) {
    static const hw_hinge next[] = {[HW_HINGE_TOP] = HW_HINGE_LEFT,
                                    [HW_HINGE_LEFT] = HW_HINGE_BOTTOM,
                                    [HW_HINGE_BOTTOM] = HW_HINGE_RIGHT,
                                    [HW_HINGE_RIGHT] = HW_HINGE_TOP};
    for (int turn = 0; turn < (quarter_turns & 3); turn++) {
        edge = next[edge];
    }
    return edge;
}

panel_view recognise_panel(const display_facts *display, int *seen) {
    sighting shape = shape_of(display);
    int known = *seen | (int)shape;
    if (shape == TALL && display->angle > open_degrees) {
        known |= TALL_OPEN;
    } else if (shape == TALL && display->angle < shut_degrees) {
        known |= TALL_SHUT;
    }
    if (display->own) {
        *seen = known;
    }
    bool inner = is_inner(display, shape, known);
    bool book = (known & LARGE) || (shape == TALL && !inner);
    hw_hinge edge = book ? HW_HINGE_LEFT : HW_HINGE_TOP;
    if (inner && (unsigned)display->moving_half <= HW_HINGE_RIGHT) {
        edge = (hw_hinge)display->moving_half;
    }
    return (panel_view){.inner = inner,
                        .creased = inner && display->own && is_creased(display, known),
                        .edge = turned(edge, display->quarter_turns)};
}
