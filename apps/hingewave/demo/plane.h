/* Flat parts that turn on a hinge, in perspective from the eye that the effect assumes. Their
 * lengths are in screen heights: x from the middle of the hinge, y away from the hinge. */
#pragma once

#include "ui/context.h"

typedef struct {
    ui_canvas *canvas;
    ui_point centre; /* of the screen at rest, which the eye faces */
    float size;      /* units to a screen height */
    float eye_distance;
    bool sideways;    /* the hinge is on that screen's right, not below it */
    float tilt, lift; /* degrees from that screen, and the distance along its own normal */
} plane;

ui_point plane_project(const plane *on, ui_point point);

/* Whether the eye is on the side that the screen faces. */
bool plane_faces_eye(const plane *on);

/* A rounded box, not yet projected. Returns the number of points. */
int plane_outline(const plane *on, ui_rect shape, float radius, ui_point points[UI_BOX_POINTS]);

void plane_fill(const plane *on, ui_rect shape, float radius, ui_color color);
void plane_fill_shaded(const plane *on, ui_rect shape, float radius, ui_color at_hinge,
                       ui_color far);

/* A part with its edges: the convex hull of an outline on both of its faces. */
void plane_fill_slab(const plane *front, const plane *back, const ui_point *outline, int count,
                     ui_color color);
