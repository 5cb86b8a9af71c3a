#include "mesh.h"

enum {
    CELLS = 32 /* along each side; presenters map each triangle without perspective */
};

void ui_mesh_rect(ui_canvas *canvas, ui_texture *texture, ui_rect pixels, ui_rect uv,
                  ui_color color) {
    ui_rect seen = ui_intersect(pixels, canvas->state.clip);
    int first = seen.width > 0 && seen.height > 0 ? ui_mesh_begin(canvas, texture, 4) : -1;
    if (first < 0) {
        return;
    }
    for (int corner = 0; corner < 4; corner++) {
        float across = (float)(corner & 1), down = (float)(corner >> 1);
        ui_mesh_vertex(canvas, ui_within(pixels, across, down), color, ui_within(uv, across, down));
    }
    ui_mesh_grid(canvas, first, 2, 2, false);
}

void ui_image(ui_canvas *canvas, ui_texture *texture, ui_rect rect, ui_color tint) {
    ui_mesh_rect(canvas, texture, ui_rect_to_pixels(canvas, rect), (ui_rect){0, 0, 1, 1}, tint);
}

/* The projective map from the unit square: (origin + u across + v down) / (1 + u g + v h). */
typedef struct {
    ui_point origin, across, down;
    float g, h;
} projection;

static ui_point project(const projection *map, ui_point uv) {
    ui_point point = ui_offset(ui_offset(map->origin, map->across, uv.x), map->down, uv.y);
    float depth = 1 + uv.x * map->g + uv.y * map->h;
    return (ui_point){point.x / depth, point.y / depth};
}

/* Line `index` of the grid. The outer two lines on each side straddle the edge, to smooth it. */
static float grid_line(int index, float half_pixel) {
    if (index <= 1) {
        return index == 0 ? -half_pixel : half_pixel;
    }
    if (index >= CELLS - 1) {
        return index == CELLS ? 1 + half_pixel : 1 - half_pixel;
    }
    return half_pixel + (1 - 2 * half_pixel) * (float)(index - 1) / (CELLS - 2);
}

/* Half a pixel as a share of the way from `a` to `b`. */
static float half_pixel(ui_point a, ui_point b) {
    return 0.5F / fmaxf(ui_distance(a, b), 1);
}

void ui_image_quad(ui_canvas *canvas, ui_texture *texture, const ui_point corners[4],
                   ui_color tint) {
    ui_point at[4];
    for (int i = 0; i < 4; i++) {
        at[i] = ui_to_pixels(canvas, corners[i]);
    }
    /* A corner's depth is in proportion to the area of the triangle of the other three. */
    float base = ui_turn(at[1], at[2], at[3]);
    float right = ui_turn(at[2], at[3], at[0]) / base, below = ui_turn(at[0], at[1], at[2]) / base;
    bool convex = fabsf(base) > 0.01F && right > 0 && below > 0 && right + below > 1;
    int first = convex ? ui_mesh_begin(canvas, texture, (CELLS + 1) * (CELLS + 1)) : -1;
    if (first < 0) {
        return;
    }
    ui_point back = {-at[0].x, -at[0].y};
    projection map = {at[0], ui_offset(back, at[1], right), ui_offset(back, at[3], below),
                      right - 1, below - 1};
    float half_u = half_pixel(ui_between(at[0], at[3], 0.5F), ui_between(at[1], at[2], 0.5F));
    float half_v = half_pixel(ui_between(at[0], at[1], 0.5F), ui_between(at[3], at[2], 0.5F));
    for (int row = 0; row <= CELLS; row++) {
        for (int column = 0; column <= CELLS; column++) {
            ui_point uv = {grid_line(column, half_u), grid_line(row, half_v)};
            bool outside = row % CELLS == 0 || column % CELLS == 0;
            ui_mesh_vertex(canvas, project(&map, uv), outside ? UI_CLEAR : tint,
                           (ui_point){ui_clamp(uv.x, 0, 1), ui_clamp(uv.y, 0, 1)});
        }
    }
    ui_mesh_grid(canvas, first, CELLS + 1, CELLS + 1, false);
}
