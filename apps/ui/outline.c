/* Fills and strokes of any outline. Each edge fades out over one pixel, centred on the true edge.
 */
#include "mesh.h"

#include <string.h>

enum {
    MAX_CAP_STEPS = 12
};

static const ui_point no_uv;

static bool apart(ui_point a, ui_point b) {
    return fabsf(a.x - b.x) + fabsf(a.y - b.y) > 0.02F;
}

/* Converts to pixels and drops repeats, which have no direction. */
static int distinct_pixels(const ui_canvas *canvas, const ui_point *points, int count, bool closed,
                           ui_point pixels[UI_MAX_POINTS]) {
    int kept = 0;
    for (int i = 0; i < count && kept < UI_MAX_POINTS; i++) {
        ui_point pixel = ui_to_pixels(canvas, points[i]);
        if (isfinite(pixel.x + pixel.y) && (kept == 0 || apart(pixel, pixels[kept - 1]))) {
            pixels[kept++] = pixel;
        }
    }
    while (closed && kept > 1 && !apart(pixels[0], pixels[kept - 1])) {
        kept--;
    }
    return kept;
}

/* To the left of the way from `a` to `b`: outwards on a clockwise outline. */
static ui_point normal(ui_point a, ui_point b) {
    float length = ui_distance(a, b);
    return (ui_point){(b.y - a.y) / length, (a.x - b.x) / length};
}

static float alignment(ui_point a, ui_point b) {
    return a.x * b.x + a.y * b.y;
}

/* The offset that moves both edges at a corner by one; less at a needle's point. */
static ui_point mitre(ui_point before, ui_point after) {
    float divisor = fmaxf(1 + alignment(before, after), 0.25F);
    return (ui_point){(before.x + after.x) / divisor, (before.y + after.y) / divisor};
}

static bool is_ear(const ui_point *points, const int *left, int count, int at, float winding) {
    ui_point a = points[left[(at + count - 1) % count]], b = points[left[at]];
    ui_point c = points[left[(at + 1) % count]];
    if (ui_turn(a, b, c) * winding < 0) {
        return false;
    }
    for (int i = 2; i < count - 1; i++) {
        ui_point other = points[left[(at + i) % count]];
        if (ui_turn(a, b, other) * winding > 0 && ui_turn(b, c, other) * winding > 0 &&
            ui_turn(c, a, other) * winding >= 0) {
            return false;
        }
    }
    return true;
}

/* Ear clipping. Skipping a corner after each ear gives fewer slivers than a fan would. Point i is
 * vertex first + 2 i. */
static void triangulate(ui_canvas *canvas, int first, const ui_point *points, int count,
                        float winding, bool convex) {
    int left[UI_MAX_POINTS];
    for (int i = 0; i < count; i++) {
        left[i] = i;
    }
    for (int at = 0, misses = 0; count >= 3; at = (at + 1) % count) {
        if (convex || misses++ > count || is_ear(points, left, count, at, winding)) {
            ui_mesh_triangle(canvas, first + 2 * left[(at + count - 1) % count],
                             first + 2 * left[at], first + 2 * left[(at + 1) % count]);
            memmove(left + at, left + at + 1, (size_t)(--count - at) * sizeof *left);
            misses = 0;
        }
    }
}

void ui_polygon(ui_canvas *canvas, const ui_point *points, int count, ui_color color) {
    ui_point pixels[UI_MAX_POINTS], inner[UI_MAX_POINTS];
    count = distinct_pixels(canvas, points, count, true, pixels);
    int first = count < 3 ? -1 : ui_mesh_begin(canvas, NULL, count * 2);
    if (first < 0) {
        return;
    }
    float area = 0;
    for (int i = 2; i < count; i++) {
        area += ui_turn(pixels[0], pixels[i - 1], pixels[i]);
    }
    float winding = copysignf(1, area);
    bool convex = true;
    for (int i = 0; i < count; i++) {
        ui_point before = pixels[(i + count - 1) % count], after = pixels[(i + 1) % count];
        ui_point out = mitre(normal(before, pixels[i]), normal(pixels[i], after));
        convex = convex && ui_turn(before, pixels[i], after) * winding > -1e-3F;
        inner[i] = ui_offset(pixels[i], out, -winding / 2);
        ui_mesh_vertex(canvas, inner[i], color, no_uv);
        ui_mesh_vertex(canvas, ui_offset(pixels[i], out, winding / 2), UI_CLEAR, no_uv);
    }
    triangulate(canvas, first, inner, count, winding, convex);
    ui_mesh_grid(canvas, first, 2, count, true);
}

typedef struct {
    ui_canvas *canvas;
    ui_color color;
    float radius; /* of the solid core */
} pen;

/* A stroke is a row of these cross-sections. */
static void add_section(const pen *nib, ui_point at, ui_point left, ui_point right) {
    ui_mesh_vertex(nib->canvas, ui_offset(at, left, nib->radius + 1), UI_CLEAR, no_uv);
    ui_mesh_vertex(nib->canvas, ui_offset(at, left, nib->radius), nib->color, no_uv);
    ui_mesh_vertex(nib->canvas, ui_offset(at, right, nib->radius), nib->color, no_uv);
    ui_mesh_vertex(nib->canvas, ui_offset(at, right, nib->radius + 1), UI_CLEAR, no_uv);
}

static void add_straight_section(const pen *nib, ui_point at, ui_point left) {
    add_section(nib, at, left, (ui_point){-left.x, -left.y});
}

/* A quarter turn of sections: from 0, the tip behind `at`, or from 90, to the tip ahead of it. */
static void add_cap(const pen *nib, ui_point at, ui_point left, float from) {
    int steps = (int)fminf((float)ui_arc_steps(nib->radius + 1, 90), MAX_CAP_STEPS);
    for (int i = 0; i <= steps; i++) {
        ui_point share = ui_polar((ui_point){0}, 1, from + 90 * (float)i / (float)steps);
        ui_point back = {left.y * share.x, -left.x * share.x};
        add_section(nib, at, ui_offset(back, left, share.y), ui_offset(back, left, -share.y));
    }
}

static void add_joint(const pen *nib, ui_point at, ui_point before, ui_point after) {
    if (alignment(before, after) > -0.6F) {
        add_straight_section(nib, at, mitre(before, after));
    } else {
        add_straight_section(nib, at, before);
        add_straight_section(nib, at, after);
    }
}

void ui_path(ui_canvas *canvas, const ui_point *points, int count, bool closed, float width,
             ui_color color) {
    ui_point pixels[UI_MAX_POINTS];
    count = distinct_pixels(canvas, points, count, closed, pixels);
    closed = closed && count > 2;
    width *= canvas->state.scale;
    if (count == 0 || !(width > 0 && isfinite(width))) {
        return;
    }
    int first = ui_mesh_begin(canvas, NULL, 8 * (count + MAX_CAP_STEPS + 1));
    if (first < 0) {
        return;
    }
    /* Below one pixel a line grows fainter instead of thinner. */
    pen nib = {canvas, ui_alpha(color, fminf(width, 1)), fmaxf(width - 1, 0) / 2};
    ui_point before = count == 1 ? (ui_point){0, -1}
                      : closed   ? normal(pixels[count - 1], pixels[0])
                                 : normal(pixels[0], pixels[1]);
    if (!closed) {
        add_cap(&nib, pixels[0], before, 0);
    }
    for (int i = !closed; i < count - !closed; i++) {
        ui_point after = normal(pixels[i], pixels[(i + 1) % count]);
        add_joint(&nib, pixels[i], before, after);
        before = after;
    }
    if (!closed) {
        add_cap(&nib, pixels[count - 1], before, 90);
    }
    ui_mesh_grid(canvas, first, 4, (canvas->list.vertex_count - first) / 4, closed);
}
