#include "plane.h"

#include <stdlib.h>

ui_point plane_project(const plane *on, ui_point point) {
    float sine = sinf(on->tilt * UI_DEGREE), cosine = cosf(on->tilt * UI_DEGREE);
    float up = point.y * cosine - on->lift * sine, near = point.y * sine + on->lift * cosine;
    float scale = on->size * on->eye_distance / fmaxf(on->eye_distance - near, 0.05F);
    return ui_offset(on->centre,
                     on->sideways ? (ui_point){0.5F - up, point.x} : (ui_point){point.x, 0.5F - up},
                     scale);
}

bool plane_faces_eye(const plane *on) {
    return on->eye_distance * cosf(on->tilt * UI_DEGREE) - 0.5F * sinf(on->tilt * UI_DEGREE) >
           on->lift;
}

int plane_outline(const plane *on, ui_rect shape, float radius, ui_point points[UI_BOX_POINTS]) {
    ui_save(on->canvas);
    ui_zoom(on->canvas, on->size); /* only to choose how fine the corners are */
    int count = ui_box_outline(on->canvas, shape, radius, points);
    ui_restore(on->canvas);
    return count;
}

void plane_fill(const plane *on, ui_rect shape, float radius, ui_color color) {
    ui_point points[UI_BOX_POINTS];
    int count = plane_outline(on, shape, radius, points);
    for (int i = 0; i < count; i++) {
        points[i] = plane_project(on, points[i]);
    }
    ui_polygon(on->canvas, points, count, color);
}

void plane_fill_shaded(const plane *on, ui_rect shape, float radius, ui_color at_hinge,
                       ui_color far) {
    ui_save(on->canvas);
    ui_gradient(on->canvas, plane_project(on, ui_within(shape, 0.5F, 0)), at_hinge,
                plane_project(on, ui_within(shape, 0.5F, 1)), far);
    plane_fill(on, shape, radius, UI_WHITE);
    ui_restore(on->canvas);
}

static int left_to_right(const void *first, const void *second) {
    const ui_point *a = first, *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

void plane_fill_slab(const plane *front, const plane *back, const ui_point *outline, int count,
                     ui_color color) {
    ui_point points[2 * UI_BOX_POINTS], hull[4 * UI_BOX_POINTS];
    for (int i = 0; i < count; i++) {
        points[i] = plane_project(front, outline[i]);
        points[count + i] = plane_project(back, outline[i]);
    }
    count *= 2;
    int size = 0;
    qsort(points, count, sizeof *points, left_to_right);
    for (int side = 0; side < 2; side++) {
        for (int i = 0, least = size + 2; i < count; i++) {
            ui_point next = points[side ? count - 1 - i : i];
            while (size >= least && ui_turn(hull[size - 2], hull[size - 1], next) <= 0) {
                size--;
            }
            hull[size++] = next;
        }
    }
    ui_polygon(front->canvas, hull, size, color);
}
