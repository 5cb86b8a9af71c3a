/*
 * What a canvas yields and a presenter draws: triangles in pixels, from the top left corner.
 *
 * For each batch in order, a presenter uploads the texture's stale rows, sets the scissor, and
 * draws both faces of the triangles: texture (bilinear, clamped) times vertex colour, blended with
 * (ONE, ONE_MINUS_SRC_ALPHA) and no sRGB conversion. Edges are already smooth; use no
 * multisampling.
 */
#pragma once

#include "geometry.h"

#include <stddef.h>

/* Starts zeroed and serves one presenter. */
typedef struct {
    const uint8_t *pixels; /* borrowed, packed, premultiplied RGBA; NULL if only `handle` has any */
    int width, height;
    int stale_top, stale_bottom; /* rows to upload; the presenter then zeroes both */
    union {
        void *pointer;
        unsigned name;
    } handle; /* the presenter's own texture, which it makes on first sight or a change of size */
    unsigned presenter; /* which one made the handle: after a lost context there is a new one */
} ui_texture;

/* Call it whenever the pixels change. */
static inline void ui_texture_set(ui_texture *texture, const uint8_t *pixels, int width,
                                  int height) {
    *texture = (ui_texture){pixels, width, height, 0, height, texture->handle, texture->presenter};
}

typedef struct {
    ui_point position;
    ui_color color;
    ui_point uv;
} ui_vertex;

typedef struct {
    ui_texture *texture; /* NULL for plain colour, as if white */
    struct {
        int x, y, width, height;
    } clip; /* never empty, and inside the list's size */
    int first_index, index_count;
} ui_batch;

typedef struct {
    int width, height;
    ui_vertex *vertices;
    uint32_t *indices; /* counted from the start of `vertices` */
    ui_batch *batches;
    int vertex_count, index_count, batch_count;
} ui_draw_list;
