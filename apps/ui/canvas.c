#include "mesh.h"

#include <assert.h>
#include <stdlib.h>

#define FARTHEST 1e6F /* pixels; the limit also keeps infinities and NAN out of the list */

ui_canvas *ui_canvas_create(void) {
    ui_canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas) {
        return NULL;
    }
    canvas->glyphs = ui_glyphs_create();
    if (!canvas->glyphs) {
        free(canvas);
        return NULL;
    }
    return canvas;
}

void ui_canvas_destroy(ui_canvas *canvas) {
    if (canvas) {
        ui_glyphs_destroy(canvas->glyphs);
        free(canvas->list.vertices);
        free(canvas->list.indices);
        free(canvas->list.batches);
        free(canvas);
    }
}

ui_rect ui_canvas_begin(ui_canvas *canvas, ui_screen screen) {
    ui_draw_list *list = &canvas->list;
    list->width = screen.width;
    list->height = screen.height;
    list->vertex_count = list->index_count = list->batch_count = canvas->depth = 0;
    ui_rect all = {0, 0, (float)screen.width, (float)screen.height};
    canvas->state =
        (ui_state){.scale = screen.scale, .opacity = 1, .clip = all, .gradient_from = UI_WHITE};
    ui_glyphs_tidy(canvas->glyphs);
    return (ui_rect){0, 0, all.width / screen.scale, all.height / screen.scale};
}

const ui_draw_list *ui_canvas_list(const ui_canvas *canvas) {
    return &canvas->list;
}

void ui_save(ui_canvas *canvas) {
    assert(canvas->depth < UI_MAX_SAVES);
    canvas->saved[canvas->depth++] = canvas->state;
}

void ui_restore(ui_canvas *canvas) {
    assert(canvas->depth > 0);
    canvas->state = canvas->saved[--canvas->depth];
}

static ui_rect whole_pixels(const ui_canvas *canvas, ui_rect rect) {
    ui_rect exact = ui_rect_to_pixels(canvas, rect);
    float x = roundf(exact.x), y = roundf(exact.y);
    return (ui_rect){x, y, roundf(exact.x + exact.width) - x, roundf(exact.y + exact.height) - y};
}

void ui_clip(ui_canvas *canvas, ui_rect rect) {
    canvas->state.clip = ui_intersect(canvas->state.clip, whole_pixels(canvas, rect));
}

void ui_fade(ui_canvas *canvas, float opacity) {
    canvas->state.opacity *= ui_clamp(opacity, 0, 1);
}

void ui_move(ui_canvas *canvas, float x, float y) {
    canvas->state.origin = ui_to_pixels(canvas, (ui_point){x, y});
}

void ui_zoom(ui_canvas *canvas, float factor) {
    canvas->state.scale *= fmaxf(factor, 1e-4F);
}

void ui_gradient(ui_canvas *canvas, ui_point from, ui_color from_color, ui_point to,
                 ui_color to_color) {
    ui_point span = {to.x - from.x, to.y - from.y};
    float divisor = fmaxf((span.x * span.x + span.y * span.y) * canvas->state.scale, 1e-9F);
    canvas->state.gradient_start = ui_to_pixels(canvas, from);
    canvas->state.gradient_slope = (ui_point){span.x / divisor, span.y / divisor};
    canvas->state.gradient_from = from_color;
    canvas->state.gradient_to = to_color;
}

float ui_pixel(const ui_canvas *canvas) {
    return 1 / canvas->state.scale;
}

float ui_hairline(const ui_canvas *canvas) {
    return fmaxf(roundf(1 / ui_pixel(canvas)), 1) * ui_pixel(canvas);
}

ui_rect ui_snap(const ui_canvas *canvas, ui_rect rect) {
    ui_rect pixels = whole_pixels(canvas, rect);
    ui_point corner = ui_to_units(canvas, (ui_point){pixels.x, pixels.y});
    return (ui_rect){corner.x, corner.y, pixels.width * ui_pixel(canvas),
                     pixels.height * ui_pixel(canvas)};
}

/* Returns the array, which may have moved. `room` stays short if memory is. */
static void *grow(void *array, int *room, int needed, size_t item_size) {
    void *larger = needed > *room ? realloc(array, (size_t)needed * 2 * item_size) : NULL;
    if (larger) {
        *room = needed * 2;
    }
    return larger ? larger : array;
}

static bool same_setting(const ui_batch *a, const ui_batch *b) {
    return a->texture == b->texture && a->clip.x == b->clip.x && a->clip.y == b->clip.y &&
           a->clip.width == b->clip.width && a->clip.height == b->clip.height;
}

int ui_mesh_begin(ui_canvas *canvas, ui_texture *texture, int vertices) {
    ui_draw_list *list = &canvas->list;
    ui_rect clip = canvas->state.clip;
    if (clip.width < 1 || clip.height < 1 || canvas->state.opacity == 0) {
        return -1;
    }
    int vertex_end = list->vertex_count + vertices, index_end = list->index_count + vertices * 6;
    int batch_end = list->batch_count + 1;
    list->vertices = grow(list->vertices, &canvas->vertex_room, vertex_end, sizeof(ui_vertex));
    list->indices = grow(list->indices, &canvas->index_room, index_end, sizeof(uint32_t));
    list->batches = grow(list->batches, &canvas->batch_room, batch_end, sizeof(ui_batch));
    if (vertex_end > canvas->vertex_room || index_end > canvas->index_room ||
        batch_end > canvas->batch_room) {
        return -1;
    }
    ui_batch batch = {texture,
                      {(int)clip.x, (int)clip.y, (int)clip.width, (int)clip.height},
                      list->index_count,
                      0};
    if (list->batch_count == 0 || !same_setting(&batch, &list->batches[list->batch_count - 1])) {
        list->batches[list->batch_count++] = batch;
    }
    return list->vertex_count;
}

void ui_mesh_vertex(ui_canvas *canvas, ui_point pixel, ui_color color, ui_point uv) {
    const ui_state *state = &canvas->state;
    float along = (pixel.x - state->gradient_start.x) * state->gradient_slope.x +
                  (pixel.y - state->gradient_start.y) * state->gradient_slope.y;
    ui_color tint = ui_alpha(
        ui_mix(state->gradient_from, state->gradient_to, ui_clamp(along, 0, 1)), state->opacity);
    canvas->list.vertices[canvas->list.vertex_count++] = (ui_vertex){
        {ui_clamp(pixel.x, -FARTHEST, FARTHEST), ui_clamp(pixel.y, -FARTHEST, FARTHEST)},
        {ui_clamp(color.r * tint.r, 0, 1), ui_clamp(color.g * tint.g, 0, 1),
         ui_clamp(color.b * tint.b, 0, 1), ui_clamp(color.a * tint.a, 0, 1)},
        uv};
}

void ui_mesh_triangle(ui_canvas *canvas, int a, int b, int c) {
    ui_draw_list *list = &canvas->list;
    list->indices[list->index_count++] = a;
    list->indices[list->index_count++] = b;
    list->indices[list->index_count++] = c;
    list->batches[list->batch_count - 1].index_count += 3;
}

void ui_mesh_grid(ui_canvas *canvas, int first, int columns, int rows, bool closed) {
    for (int row = 0; row < rows - !closed; row++) {
        int here = first + row * columns, next = first + (row + 1) % rows * columns;
        for (int column = 0; column + 1 < columns; column++) {
            ui_mesh_triangle(canvas, here + column, here + column + 1, next + column + 1);
            ui_mesh_triangle(canvas, here + column, next + column + 1, next + column);
        }
    }
}
