/* One line of a frame, drawn whole or a part at a time. Every way of cutting gives the same bytes.
 */
#pragma once

#include "kernels.h"

#include <stddef.h>

enum {
    LINE_PAD = 2 * MAX_LANES /* spare pixels at each end of a scratch line */
};

typedef struct {
    uint8_t weights[MAX_TAPS];
    int indexes[MAX_TAPS]; /* rising */
    int count;             /* even */
} rounded_taps;

/* A line_plan in the kernels' whole numbers. */
typedef struct {
    int level, level_length, light;
    rounded_taps across, along;
    span shown;       /* the frame's pixels inside the outline; empty on a black line */
    int64_t position; /* of the first of them */
    int32_t step;
    float covered; /* of the first and the last */
} line_recipe;

/* Some of a level, with its lines as rows. */
typedef struct {
    const uint8_t *pixels;
    ptrdiff_t stride;
    int first_line, first_pixel;
} line_source;

typedef struct {
    const kernel_set *kernels;
    uint8_t *const *scratch; /* two lines */
    bool swap_red_blue;
    line_source source;
    const uint8_t *soon[2]; /* see mixture */
} line_tools;

void hw_cpu_line_recipe(const frame_plan *frame, int line, line_recipe *recipe);

/* What drawing `part` reads of each source line; empty if it is all black. */
span hw_cpu_line_reads(const line_recipe *recipe, span part);

/* `out` is the first pixel of `part`. */
void hw_cpu_draw_line(const line_tools *tools, const line_recipe *recipe, span part, uint8_t *out);

static inline span lines_read_by(const line_recipe *recipe) {
    return (span){recipe->across.indexes[0], recipe->across.indexes[recipe->across.count - 1] + 1};
}
