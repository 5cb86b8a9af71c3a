/* What the CPU renderer's files share. */
#pragma once

#include "../renderer.h"
#include "kernels.h"
#include "workers.h"

#include <string.h>

enum {
    LINE_PAD = 2 * MAX_LANES, /* spare pixels at each end of a scratch line */
    STRIP = 16,               /* columns that are turned into rows at once */
};

typedef struct {
    uint8_t *pixels;
    ptrdiff_t stride;
} plane;

typedef struct {
    plane columns;
    int level, first; /* level is -1 while it holds nothing */
} turned_strip;

/* One thread's own memory. */
typedef struct {
    _Alignas(64) uint8_t *lines[2];
    /* For a side hinge: the strip being drawn, and the two strips that its taps last read. */
    plane drawn;
    turned_strip turned[2];
} scratch;

typedef struct {
    hw_fold fold;
    const kernel_set *kernels;
    plane levels[MAX_LEVELS]; /* in the picture's orientation */
    scratch scratch[MAX_WORKERS];
    workers workers;
    size_t size; /* of the one allocation, which starts with this */
} cpu_fold;

pyramid_builder hw_cpu_reduce;
void hw_cpu_draw(cpu_fold *cpu, const frame_plan *plan, const hw_image *frame);
bool hw_cpu_splash(hw_fold *fold, hw_water water, const hw_image *frame, hw_error *error);

void hw_cpu_draw_line(const cpu_fold *cpu, scratch *own, const line_plan *plan,
                      hw_pixel_order order, uint8_t *out);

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
