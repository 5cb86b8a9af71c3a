/*
 * Part of kernels.c. The water is smooth, so shaders/water.glsl is run only at the corners of small
 * cells; each pixel takes a cubic blend of those and looks the picture up. Every quantity has an
 * array of its own, and the loops over them are plain enough for the compiler to vectorise.
 */
#pragma once

#include "splash.h"
#include "vector.h"

#include <math.h>

/* Good to 1e-5 over the water's few dozen turns, with no call and no branch. */
INLINE float quick_sine(float angle) {
    int halves = (int)(angle * (float)M_1_PI + 1024.5F) - 1024;
    float x = angle - (float)halves * (float)M_PI;
    float square = x * x;
    float series =
        1 + square * (-0.16666657F + square * (8.3330173e-3F +
                                               square * (-1.9806615e-4F + square * 2.6000548e-6F)));
    return (float)(1 - 2 * (halves & 1)) * x * series;
}

/* Good to 1e-5 from 0 down. */
INLINE float quick_exp(float power) {
    float x = power / 16;
    float root = 1 + x * (1 + x * (0.5F + x * (1.0F / 6 + x * (1.0F / 24))));
    root *= root;
    root *= root;
    root *= root;
    return root * root;
}

#define HW_WATER_IN_C
#define sin quick_sine
#define cos(angle) quick_sine((angle) + (float)M_PI_2)
#define exp quick_exp
#define sqrt sqrtf
#include "../../../shaders/water.glsl"

enum {
    RIGHT, /* in pixels */
    DOWN,
    GLINT, /* in levels */
    GAINS, /* three, in the picture's order */
    FIELDS = GAINS + 3
};

/* A row of the lattice, with a value for each pixel. */
typedef struct {
    float fields[FIELDS][SPLASH_TILE_WIDTH + CUBIC_RUN];
} lattice_row;

typedef struct {
    float x[SPLASH_NODES], y[SPLASH_NODES];
    float slope_x[SPLASH_NODES], slope_y[SPLASH_NODES], focus[SPLASH_NODES], foam[SPLASH_NODES];
    float depth[SPLASH_NODES];
} nodes;

INLINE surface surface_of(const nodes *row, int i) {
    return (surface){row->slope_x[i], row->slope_y[i], row->focus[i], row->foam[i], row->depth[i]};
}

INLINE void set_surface(nodes *row, int i, surface sum) {
    row->slope_x[i] = sum.slope_x;
    row->slope_y[i] = sum.slope_y;
    row->focus[i] = sum.focus;
    row->foam[i] = sum.foam;
    row->depth[i] = sum.depth;
}

/* As water_at(), but a droplet is added to a whole row or to none of it. */
INLINE void find_surface(const splashing *job, int left, int y, int count, nodes *row) {
    water_layout layout = job->layout;
    pool water = {(float)job->water.level, (float)job->water.front, (float)job->water.swell,
                  (float)job->water.ahead, layout.across,           layout.along};
    float *right = layout.sideways ? row->x : row->y, *down = layout.sideways ? row->y : row->x;
    for (int i = 0; i < count; i++) {
        right[i] = ((float)(left + i * job->cell) + 0.5F - layout.middle_x) / layout.unit;
        down[i] = ((float)y + 0.5F - layout.middle_y) / layout.unit;
    }
    ring wave = ring_of(water);
    for (int i = 0; i < count; i++) {
        set_surface(row, i, without_droplets(water, wave, row->x[i], row->y[i]));
    }
    for (int number = 0; number < DROPLETS; number++) {
        droplet drop = droplet_of(water, 1 << number);
        if (droplet_reaches(drop, within(drop.x, row->x[0], row->x[count - 1]),
                            within(drop.y, row->y[0], row->y[count - 1]))) {
            for (int i = 0; i < count; i++) {
                set_surface(row, i, with_droplet(surface_of(row, i), drop, row->x[i], row->y[i]));
            }
        }
    }
}

/* Writes a little past the last cell. */
INLINE void spread_along(const splashing *job, const float *at_nodes, int cells,
                         float *restrict at_pixels) {
    typedef float run __attribute__((vector_size(sizeof(float) * CUBIC_RUN)));
    for (int i = 0; i < cells; i++) {
        for (int step = 0; step < job->cell; step += CUBIC_RUN) {
            run sum = {0}, shares;
            for (int tap = 0; tap < 4; tap++) {
                memcpy(&shares, &job->cubic[tap][step], sizeof shares);
                sum += shares * at_nodes[i + tap];
            }
            memcpy(at_pixels + i * job->cell + step, &sum, sizeof sum);
        }
    }
}

static void find_lattice_row(const splashing *job, span columns, int y, lattice_row *out) {
    int cells = (span_length(columns) + job->cell - 1) / job->cell;
    int count = (cells + 3 + LANES - 1) / LANES * LANES;
    nodes row;
    find_surface(job, columns.first - job->cell, y, count, &row);
    float fields[FIELDS][SPLASH_NODES], unit = job->layout.unit;
    for (int i = 0; i < count; i++) {
        optics seen = optics_of(surface_of(&row, i));
        fields[RIGHT][i] = unit * seen.shift_x;
        fields[DOWN][i] = unit * seen.shift_y;
        fields[GLINT][i] = 255 * seen.glint + 0.5F;
        fields[GAINS][i] = seen.red;
        fields[GAINS + 1][i] = seen.green;
        fields[GAINS + 2][i] = seen.blue;
    }
    bool turned = !job->layout.sideways, swapped = job->picture->order == HW_BGRA;
    const int places[FIELDS] = {turned ? DOWN : RIGHT,
                                turned ? RIGHT : DOWN,
                                GLINT,
                                swapped ? GAINS + 2 : GAINS,
                                GAINS + 1,
                                swapped ? GAINS : GAINS + 2};
    for (int field = 0; field < FIELDS; field++) {
        spread_along(job, fields[field], cells, out->fields[places[field]]);
    }
}

/* Where a row of pixels lies among the lattice's. */
typedef struct {
    const lattice_row *rows[4];
    float shares[4];
} between_rows;

INLINE float field_at(between_rows at, int field, int i) {
    return at.shares[0] * at.rows[0]->fields[field][i] +
           at.shares[1] * at.rows[1]->fields[field][i] +
           at.shares[2] * at.rows[2]->fields[field][i] +
           at.shares[3] * at.rows[3]->fields[field][i];
}

/* What each pixel of a row finds in the picture: two pairs of pixels, and its place among them. */
typedef struct {
    int column[SPLASH_TILE_WIDTH], row[SPLASH_TILE_WIDTH];
    float across[SPLASH_TILE_WIDTH], down[SPLASH_TILE_WIDTH];
    uint32_t upper[2 * SPLASH_TILE_WIDTH], lower[2 * SPLASH_TILE_WIDTH];
} lookups;

INLINE void look_up(hw_image picture, between_rows at, int left, int y, int count,
                    lookups *restrict found) {
    float rightmost = (float)(picture.width - 1), lowest = (float)(picture.height - 1);
    int last_column = clamp_int(picture.width - 2, 0, picture.width);
    int last_row = clamp_int(picture.height - 2, 0, picture.height);
    for (int i = 0; i < count; i++) {
        float from_x = within((float)(left + i) + field_at(at, RIGHT, i), 0, rightmost);
        float from_y = within((float)y + field_at(at, DOWN, i), 0, lowest);
        int column = (int)from_x < last_column ? (int)from_x : last_column;
        int row = (int)from_y < last_row ? (int)from_y : last_row;
        found->column[i] = column;
        found->row[i] = row;
        found->across[i] = from_x - (float)column;
        found->down[i] = from_y - (float)row;
    }
    ptrdiff_t below = picture.height > 1 ? picture.stride : 0;
    for (int i = 0; i < count; i++) {
        const uint8_t *pixel =
            picture.pixels + found->row[i] * picture.stride + (ptrdiff_t)found->column[i] * PIXEL;
        if (picture.width > 1) {
            memcpy(&found->upper[2 * i], pixel, 2 * sizeof *found->upper);
            memcpy(&found->lower[2 * i], pixel + below, 2 * sizeof *found->lower);
        } else { /* the second of each pair has no share */
            memcpy(&found->upper[2 * i], pixel, PIXEL);
            memcpy(&found->lower[2 * i], pixel + below, PIXEL);
        }
    }
}

INLINE float colour_between(const uint32_t *pair, int channel, float share) {
    float first = (float)(int)(pair[0] >> 8 * channel & 0xFF);
    return first + share * ((float)(int)(pair[1] >> 8 * channel & 0xFF) - first);
}

INLINE uint32_t lit_channel(const lookups *found, between_rows at, int i, int channel) {
    float above = colour_between(&found->upper[2 * i], channel, found->across[i]);
    float below = colour_between(&found->lower[2 * i], channel, found->across[i]);
    float under = above + (below - above) * found->down[i];
    int lit = (int)(under * field_at(at, GAINS + channel, i) + field_at(at, GLINT, i));
    lit = lit < 0 ? 0 : lit;
    return (uint32_t)(lit > 255 ? 255 : lit) << 8 * channel;
}

static void splash_row(const splashing *job, between_rows at, span columns, int y, lookups *found) {
    const hw_image *picture = job->picture, *frame = job->frame;
    int count = span_length(columns);
    int padded = (count + LANES - 1) / LANES * LANES;
    ptrdiff_t start = (ptrdiff_t)columns.first * PIXEL;
    int soon = clamp_int(y + 8, 0, frame->height - 1);
    for (int i = 0; i < count; i += MAX_LANES) { /* no processor foresees a tile's short rows */
        prefetch(picture->pixels + soon * picture->stride + start + i * PIXEL);
        prefetch(frame->pixels + soon * frame->stride + start + i * PIXEL);
    }
    look_up(*picture, at, columns.first, y, padded, found);
    uint32_t lit[SPLASH_TILE_WIDTH];
    for (int i = 0; i < padded; i++) {
        lit[i] = lit_channel(found, at, i, 0) | lit_channel(found, at, i, 1) |
                 lit_channel(found, at, i, 2) | OPAQUE_BLACK;
    }
    if (picture->order != frame->order) {
        KERNELS_TABLE.swap_red_blue((uint8_t *)lit, count);
    }
    memcpy(frame->pixels + y * frame->stride + start, lit, (size_t)count * PIXEL);
}

static void splash(const splashing *job, span columns, span rows) {
    int cell = job->cell;
    lattice_row lattice[4] = {0}; /* the last four, in turn */
    lookups found = {0};
    for (int row = 0, top = rows.first - 3 * cell; top < rows.end; row++, top += cell) {
        find_lattice_row(job, columns, top + 2 * cell, &lattice[row % 4]);
        for (int step = 0; top >= rows.first && step < cell && top + step < rows.end; step++) {
            between_rows at;
            for (int tap = 0; tap < 4; tap++) {
                at.rows[tap] = &lattice[(row + 1 + tap) % 4];
                at.shares[tap] = job->cubic[tap][step];
            }
            splash_row(job, at, columns, top + step, &found);
        }
    }
}
