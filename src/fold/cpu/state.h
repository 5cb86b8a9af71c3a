/* What the CPU renderer's files share. */
#pragma once

#include "../renderer.h"
#include "line.h"
#include "workers.h"

#include <string.h>

enum {
    CACHE_LINE = 64
};

typedef struct {
    uint8_t *pixels;
    ptrdiff_t stride;
} plane;

/* For a side hinge: how much of a frame is drawn at once. */
typedef struct {
    int lines, length;
    ptrdiff_t turned_size; /* bytes; never too few for one line */
} tile_shape;

/* One thread's own memory. */
typedef struct {
    uint8_t *lines[2];
    /* For a side hinge: a tile's lines, what they read, and what is drawn from it. */
    line_recipe *recipes;
    uint8_t *turned;
    plane drawn;
} scratch;

typedef struct {
    hw_fold fold;
    const kernel_set *kernels;
    plane levels[MAX_LEVELS]; /* in the picture's orientation */
    tile_shape tile;
    scratch scratch[MAX_WORKERS];
    workers workers;
    size_t size; /* of the one allocation, which starts with this */
} cpu_fold;

pyramid_builder hw_cpu_reduce;
void hw_cpu_draw(cpu_fold *cpu, const frame_plan *plan, const hw_image *frame);
void hw_cpu_draw_columns(const cpu_fold *cpu, const scratch *own, const frame_plan *plan,
                         span columns, const hw_image *frame);
bool hw_cpu_splash(hw_fold *fold, hw_water water, const hw_image *frame, hw_error *error);

static inline line_tools tools_for(const cpu_fold *cpu, const scratch *own, const hw_image *frame) {
    return (line_tools){.kernels = cpu->kernels,
                        .scratch = own->lines,
                        .swap_red_blue = frame->order != cpu->fold.picture.order};
}

/* An odd number of cache lines keeps a column's pixels out of each other's cache sets. */
static inline ptrdiff_t padded_stride(int width) {
    return (((width * PIXEL + CACHE_LINE - 1) / CACHE_LINE) | 1) * CACHE_LINE;
}

static inline span task_lines(span all, int each, int task) {
    int first = all.first + task * each;
    return (span){first, clamp_int(first + each, first, all.end)};
}

static inline int task_count(span all, int each) {
    return (span_length(all) + each - 1) / each;
}

/* Waking a thread costs about as much as drawing a fifth of this many pixels. */
static inline int workers_worth(int width, int height) {
    return (int)((int64_t)width * height / (1 << 19)) + 1;
}

/* Copies the ends of pixels 0 to count - 1 into `before` and `after` pixels beyond them. */
static inline void repeat_ends(uint8_t *line, int count, int before, int after) {
    uint8_t *last = line + (count - 1) * PIXEL;
    for (int i = 1; i <= before; i++) {
        memcpy(line - i * PIXEL, line, PIXEL);
    }
    for (int i = 1; i <= after; i++) {
        memcpy(last + i * PIXEL, last, PIXEL);
    }
}
