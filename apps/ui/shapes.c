#include "mesh.h"

enum {
    MAX_ARC_STEPS = 256,
    MAX_DASHES = 4096,
    SOFT_RINGS = 12
};

int ui_arc_steps(float radius, float degrees) {
    const float sag = 0.05F; /* pixels between a chord and its arc */
    float step = 2 * acosf(1 - sag / fmaxf(radius, 0.5F));
    return (int)ui_clamp(ceilf(fabsf(degrees) * UI_DEGREE / step), 1, MAX_ARC_STEPS);
}

static int add_arc(ui_point *points, ui_point centre, float radius, float from, float to,
                   int steps) {
    for (int i = 0; i <= steps; i++) {
        points[i] = ui_polar(centre, radius, from + (to - from) * (float)i / (float)steps);
    }
    return steps + 1;
}

static int arc_outline(const ui_canvas *canvas, ui_point centre, float radius, float from, float to,
                       ui_point *points) {
    int steps = ui_arc_steps(radius * canvas->state.scale, to - from);
    return add_arc(points, centre, radius, from, to, steps);
}

static int corner_steps(float radius) {
    return (int)fminf((float)ui_arc_steps(radius, 90), UI_BOX_POINTS / 4.0F - 1);
}

static float fitting_radius(ui_rect rect, float radius) {
    return ui_clamp(radius, 0, fminf(rect.width, rect.height) / 2);
}

/* Clockwise from the top left. */
static ui_point corner_of(ui_rect rect, int corner) {
    return ui_within(rect, corner == 1 || corner == 2 ? 1 : 0, corner >= 2 ? 1 : 0);
}

int ui_box_outline(const ui_canvas *canvas, ui_rect rect, float radius,
                   ui_point points[UI_BOX_POINTS]) {
    if (!(rect.width > 0 && rect.height > 0)) {
        return 0;
    }
    radius = fitting_radius(rect, radius);
    radius = radius < 0.6F * ui_pixel(canvas) ? 0 : radius; /* the fringe would turn inside out */
    int steps = corner_steps(radius * canvas->state.scale), count = 0;
    for (int corner = 0; corner < 4; corner++) {
        float from = 180 + 90 * (float)corner;
        count += add_arc(points + count, corner_of(ui_inset(rect, radius, radius), corner), radius,
                         from, from + 90, steps);
    }
    return count;
}

void ui_box(ui_canvas *canvas, ui_rect rect, float radius, ui_color color) {
    if (!(rect.width > 0 && rect.height > 0)) {
        return;
    }
    /* Below one pixel a box grows fainter instead of thinner. */
    ui_rect drawn = ui_around(ui_centre(rect), fmaxf(rect.width, ui_pixel(canvas)),
                              fmaxf(rect.height, ui_pixel(canvas)));
    float coverage = rect.width / drawn.width * rect.height / drawn.height;
    ui_point points[UI_BOX_POINTS];
    ui_polygon(canvas, points, ui_box_outline(canvas, drawn, radius, points),
               ui_alpha(color, coverage));
}

void ui_box_gradient(ui_canvas *canvas, ui_rect rect, float radius, ui_color top, ui_color bottom) {
    ui_save(canvas);
    ui_gradient(canvas, ui_within(rect, 0, 0), top, ui_within(rect, 0, 1), bottom);
    ui_box(canvas, rect, radius, UI_WHITE);
    ui_restore(canvas);
}

void ui_disc(ui_canvas *canvas, ui_point centre, float radius, ui_color color) {
    ui_box(canvas, ui_around(centre, 2 * radius, 2 * radius), radius, color);
}

void ui_sector(ui_canvas *canvas, ui_point centre, float radius, float from, float to,
               ui_color color) {
    if (fabsf(to - from) >= 360) {
        ui_disc(canvas, centre, radius, color);
        return;
    }
    ui_point points[MAX_ARC_STEPS + 2] = {centre};
    ui_polygon(canvas, points, 1 + arc_outline(canvas, centre, radius, from, to, points + 1),
               color);
}

void ui_border(ui_canvas *canvas, ui_rect rect, float radius, float width, ui_color color) {
    ui_point points[UI_BOX_POINTS];
    float bend = radius > width ? radius - width / 2 : 0;
    int count = ui_box_outline(canvas, ui_inset(rect, width / 2, width / 2), bend, points);
    ui_path(canvas, points, count, true, width, color);
}

void ui_line(ui_canvas *canvas, ui_point from, ui_point to, float width, ui_color color) {
    ui_path(canvas, (ui_point[]){from, to}, 2, false, width, color);
}

void ui_dashes(ui_canvas *canvas, ui_point from, ui_point to, float width, float period,
               ui_color color) {
    float step = period / ui_distance(from, to);
    for (int i = 0; i < MAX_DASHES && step > 0 && (float)i * step < 1; i++) {
        ui_line(canvas, ui_between(from, to, (float)i * step),
                ui_between(from, to, fminf(((float)i + 0.45F) * step, 1)), width, color);
    }
}

void ui_circle(ui_canvas *canvas, ui_point centre, float radius, float width, ui_color color) {
    ui_arc(canvas, centre, radius, 0, 360, width, color);
}

void ui_arc(ui_canvas *canvas, ui_point centre, float radius, float from, float to, float width,
            ui_color color) {
    ui_point points[MAX_ARC_STEPS + 1];
    bool closed = fabsf(to - from) >= 360;
    int count = arc_outline(canvas, centre, radius, from, closed ? from + 360 : to, points);
    ui_path(canvas, points, count, closed, width, color);
}

/* A line of vertices from full colour at `inner` to none at `outer`, both in units. */
static void add_fading_ray(ui_canvas *canvas, ui_point inner, ui_point outer, ui_color color,
                           float sharpness) {
    for (int ring = 0; ring <= SOFT_RINGS; ring++) {
        float share = (float)ring / SOFT_RINGS;
        float strength = powf(1 - share * share * (3 - 2 * share), sharpness);
        ui_mesh_vertex(canvas, ui_to_pixels(canvas, ui_between(inner, outer, share)),
                       ui_alpha(color, strength), (ui_point){0});
    }
}

void ui_glow(ui_canvas *canvas, ui_rect ellipse, ui_color color) {
    int rays = (int)ui_clamp(fmaxf(ellipse.width, ellipse.height) * canvas->state.scale, 12, 48);
    int first = ui_mesh_begin(canvas, NULL, rays * (SOFT_RINGS + 1));
    if (first < 0) {
        return;
    }
    for (int ray = 0; ray < rays; ray++) {
        ui_point rim = ui_polar((ui_point){0.5F, 0.5F}, 0.5F, 360 * (float)ray / (float)rays);
        add_fading_ray(canvas, ui_centre(ellipse), ui_within(ellipse, rim.x, rim.y), color, 1.6F);
    }
    ui_mesh_grid(canvas, first, SOFT_RINGS + 1, rays, true);
}

void ui_shadow(ui_canvas *canvas, ui_rect rect, float radius, float blur, ui_color color) {
    enum {
        STEPS = 8,
        RAYS = 4 * (STEPS + 1),
        RAY_SIZE = SOFT_RINGS + 1
    };
    int first = ui_mesh_begin(canvas, NULL, RAYS * RAY_SIZE);
    if (first < 0) {
        return;
    }
    radius = fitting_radius(rect, fmaxf(radius, blur));
    for (int ray = 0; ray < RAYS; ray++) {
        int corner = ray / (STEPS + 1);
        ui_point centre = corner_of(ui_inset(rect, radius, radius), corner);
        float angle = 180 + 90 * ((float)corner + (float)(ray % (STEPS + 1)) / STEPS);
        add_fading_ray(canvas, ui_polar(centre, fmaxf(radius - blur, 0), angle),
                       ui_polar(centre, radius + blur, angle), color, 1);
    }
    ui_mesh_grid(canvas, first, RAY_SIZE, RAYS, true);
    for (int ray = 2; ray < RAYS; ray++) {
        ui_mesh_triangle(canvas, first, first + (ray - 1) * RAY_SIZE, first + ray * RAY_SIZE);
    }
}
