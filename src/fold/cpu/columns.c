/*
 * Draws the lines of a side hinge. They are columns, so a tile of the picture is turned into rows,
 * drawn, and turned back. Tiles are wide enough for memory to stream, and small enough for the
 * cache.
 */
#include "state.h"

typedef struct {
    int level;
    span lines, pixels;
} patch;

static ptrdiff_t turned_size(patch read) {
    int lines = span_length(read.lines);
    return padded_stride(span_length(read.pixels)) * (lines < MAX_LANES ? MAX_LANES : lines);
}

/* What as many of the recipes as fit in the turned tile read of one level. Returns how many. */
static int gather(const cpu_fold *cpu, const line_recipe *recipes, int count, span part,
                  patch *read) {
    *read = (patch){0};
    for (int i = 0; i < count; i++) {
        span pixels = hw_cpu_line_reads(&recipes[i], part);
        if (span_is_empty(pixels)) {
            continue;
        }
        patch wider = {recipes[i].level, span_hull(read->lines, lines_read_by(&recipes[i])),
                       span_hull(read->pixels, pixels)};
        if (!span_is_empty(read->lines) &&
            (wider.level != read->level || turned_size(wider) > cpu->tile.turned_size)) {
            return i;
        }
        *read = wider;
    }
    return count;
}

static line_source turn(const cpu_fold *cpu, uint8_t *turned, patch read) {
    /* Anything narrower than a vector is turned a pixel at a time. */
    int lines = cpu->fold.shape.levels[read.level].lines;
    int first = clamp_int(lines - MAX_LANES, 0, read.lines.first);
    int end = clamp_int(first + MAX_LANES, read.lines.end, lines);
    int height = span_length(read.pixels);
    plane from = cpu->levels[read.level];
    line_source source = {turned, padded_stride(height), first, read.pixels.first};
    cpu->kernels->transpose(turned, source.stride,
                            from.pixels + read.pixels.first * from.stride + first * PIXEL,
                            from.stride, end - first, height);
    return source;
}

static void draw_tile(const cpu_fold *cpu, const scratch *own, line_tools *tools, int count,
                      span part) {
    for (int line = 0; line < count;) {
        patch read;
        int end = line + gather(cpu, own->recipes + line, count - line, part, &read);
        if (!span_is_empty(read.lines)) {
            tools->source = turn(cpu, own->turned, read);
        }
        for (; line < end; line++) {
            hw_cpu_draw_line(tools, &own->recipes[line], part,
                             own->drawn.pixels + line * own->drawn.stride);
        }
    }
}

void hw_cpu_draw_columns(const cpu_fold *cpu, const scratch *own, const frame_plan *plan,
                         span columns, const hw_image *frame) {
    int count = span_length(columns);
    for (int i = 0; i < count; i++) {
        hw_cpu_line_recipe(plan, columns.first + i, &own->recipes[i]);
    }
    line_tools tools = tools_for(cpu, own, frame);
    for (int row = 0; row < frame->height; row += cpu->tile.length) {
        span part = {row, clamp_int(row + cpu->tile.length, row, frame->height)};
        draw_tile(cpu, own, &tools, count, part);
        cpu->kernels->transpose(frame->pixels + row * frame->stride + columns.first * PIXEL,
                                frame->stride, own->drawn.pixels, own->drawn.stride,
                                span_length(part), count);
    }
}
