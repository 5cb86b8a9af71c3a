#include "kernels.h"

#include "../renderer.h"
#include "splash_kernel.h"
#include "vector.h"

enum {
    AHEAD = 16, /* rows */
    VECTOR = LANES * PIXEL,
    POSITION_ONE = 1 << POSITION_BITS
};

#ifdef KERNELS_wasm
#include "mix_wasm.h"
#else
/* With `pairs` a constant, the weights and sources stay in registers. */
INLINE void mix_pairs(uint8_t *out, const mixture *recipe, int count, int pairs) {
    const uint8_t *sources[MAX_TAPS];
    weights factors[MAX_TAPS / 2];
    for (int i = 0; i < pairs; i++) {
        sources[2 * i] = recipe->sources[2 * i];
        sources[2 * i + 1] = recipe->sources[2 * i + 1];
        factors[i] = weights_of(recipe->weights[2 * i], recipe->weights[2 * i + 1]);
    }
    words light = (words){0} + (uint16_t)(SUM_SIGN * recipe->light);
    const uint8_t *soon[] = {recipe->soon[0] ? recipe->soon[0] : out,
                             recipe->soon[1] ? recipe->soon[1] : out};
    ptrdiff_t last = (ptrdiff_t)count * PIXEL - VECTOR;
    for (ptrdiff_t at = 0;; at += VECTOR) {
        at = at < last ? at : last; /* the last vector overlaps the one before */
        prefetch(soon[0] + at);
        prefetch(soon[1] + at);
        sums total = weigh(load(sources[0] + at), load(sources[1] + at), factors[0]);
        for (int i = 1; i < pairs; i++) {
            sums next = weigh(load(sources[2 * i] + at), load(sources[2 * i + 1] + at), factors[i]);
            total.low += next.low;
            total.high += next.high;
        }
        store(out + at,
              narrow((sums){scale(total.low, light), scale(total.high, light)}) | OPAQUE_BLACK);
        if (at == last) {
            return;
        }
    }
}

static void mix(uint8_t *out, const mixture *recipe, int count) {
    if (LANES > 1 && count < LANES) {
        hw_kernels_plain.mix(out, recipe, count);
        return;
    }
    _Static_assert(MAX_TAPS == 12, "one case for each number of pairs");
    switch (recipe->count / 2) {
    case 1:
        mix_pairs(out, recipe, count, 1);
        break;
    case 2:
        mix_pairs(out, recipe, count, 2);
        break;
    case 3:
        mix_pairs(out, recipe, count, 3);
        break;
    case 4:
        mix_pairs(out, recipe, count, 4);
        break;
    case 5:
        mix_pairs(out, recipe, count, 5);
        break;
    default:
        mix_pairs(out, recipe, count, 6);
    }
}
#endif

INLINE pixels sample(const uint8_t *line, int64_t position, pixels offsets) {
    const uint8_t *window = line + (position >> POSITION_BITS) * PIXEL;
    pixels positions = offsets + (uint32_t)(position & (POSITION_ONE - 1));
    pixels indexes = positions >> POSITION_BITS;
    words left = (words)pick(load(window), indexes);
    words right = (words)pick(load(window + PIXEL), indexes);
    words share = fractions(positions) >> 1;
    /* Every byte of the result is in range, so borrows between the two bytes of a word cancel. */
    words low = scale((right & 0xFF) - (left & 0xFF), share);
    words high = scale((right >> 8) - (left >> 8), share);
    return (pixels)(left + low + (high << 8));
}

static void stretch(uint8_t *out, const uint8_t *line, int64_t position, int32_t step, int count) {
    pixels offsets;
    for (int lane = 0; lane < LANES; lane++) {
        offsets[lane] = (uint32_t)lane * (uint32_t)step;
    }
    /* When shrinking, the last lanes fall outside the window, and the next vector redoes them. */
    int good = step <= POSITION_ONE ? LANES : (LANES - 1) * POSITION_ONE / step + 1;
    int64_t advance = (int64_t)good * step;
    int done = 0;
    for (; done + LANES <= count; done += good, position += advance) {
        store(out + done * PIXEL, sample(line, position, offsets));
    }
    uint8_t tail[2 * VECTOR];
    for (int i = 0; done + i < count; i += good, position += advance) {
        store(tail + i * PIXEL, sample(line, position, offsets));
    }
    memcpy(out + done * PIXEL, tail, (size_t)(count - done) * PIXEL);
}

INLINE uint8_t mean_up(uint8_t a, uint8_t b) {
    return (uint8_t)((a + b + 1) >> 1);
}

INLINE uint8_t mean_down(uint8_t a, uint8_t b) {
    return (uint8_t)(mean_up(a, b) - ((a ^ b) & 1));
}

/* The compiler vectorises the next four by itself. */
static void binomial(uint8_t *restrict out, const uint8_t *const lines[4], int count) {
    const uint8_t *a = lines[0];
    const uint8_t *b = lines[1];
    const uint8_t *c = lines[2];
    const uint8_t *d = lines[3];
    for (ptrdiff_t i = 0; i < (ptrdiff_t)count * PIXEL; i++) {
        /* Means of bytes need no widening. Rounded in this pattern, their errors cancel. */
        uint8_t inner = mean_up(b[i], c[i]);
        out[i] = mean_down(mean_up(mean_down(a[i], d[i]), inner), inner);
    }
}

static void unzip(uint8_t *restrict even, uint8_t *restrict odd, const uint8_t *restrict line,
                  int count) {
    for (ptrdiff_t i = 0; i < count; i++) {
        memcpy(even + i * PIXEL, line + 2 * i * PIXEL, PIXEL);
        memcpy(odd + i * PIXEL, line + (2 * i + 1) * PIXEL, PIXEL);
    }
}

static void swap_red_blue(uint8_t *line, int count) {
    for (ptrdiff_t i = 0; i < count; i++) {
        uint32_t pixel;
        memcpy(&pixel, line + i * PIXEL, PIXEL);
        pixel = red_and_blue_swapped(pixel);
        memcpy(line + i * PIXEL, &pixel, PIXEL);
    }
}

static void fill(uint8_t *out, uint32_t pixel, int count) {
    for (ptrdiff_t i = 0; i < count; i++) {
        memcpy(out + i * PIXEL, &pixel, PIXEL);
    }
}

INLINE void transpose_square(uint8_t *out, ptrdiff_t out_stride, const uint8_t *in,
                             ptrdiff_t in_stride) {
    pixels rows[LANES];
#pragma GCC unroll 16
    for (int i = 0; i < LANES; i++) {
        rows[i] = load(in + i * in_stride);
    }
#pragma GCC unroll 4
    for (int round = 1; round < LANES; round *= 2) {
        pixels zipped[LANES];
#pragma GCC unroll 8
        for (int i = 0; i < LANES / 2; i++) {
            zip(rows[i], rows[i + LANES / 2], &zipped[2 * i], &zipped[2 * i + 1]);
        }
#pragma GCC unroll 16
        for (int i = 0; i < LANES; i++) {
            rows[i] = zipped[i];
        }
    }
#pragma GCC unroll 16
    for (int i = 0; i < LANES; i++) {
        store(out + i * out_stride, rows[i]);
    }
}

INLINE void prefetch_column(const uint8_t *top, ptrdiff_t stride) {
    for (int i = 0; i < LANES; i++) {
        prefetch(top + i * stride);
    }
}

/* Walks the larger image along its rows, and asks for the rows below meanwhile: no processor
 * foresees short runs in a large image. */
static void transpose(uint8_t *out, ptrdiff_t out_stride, const uint8_t *in, ptrdiff_t in_stride,
                      int width, int height) {
    if (LANES > 1 && (width < LANES || height < LANES)) {
        hw_kernels_plain.transpose(out, out_stride, in, in_stride, width, height);
        return;
    }
    bool follow_in = in_stride > out_stride;
    const uint8_t *large = follow_in ? in : out;
    ptrdiff_t stride = follow_in ? in_stride : out_stride;
    int rows = follow_in ? height : width;
    int run = follow_in ? width : height;
    for (int row = 0; row < rows; row += LANES) {
        int ahead = clamp_int(row + AHEAD, 0, rows - LANES);
        prefetch_column(large + ahead * stride, stride);
        for (int at = 0; at < run; at += LANES) {
            prefetch_column(large + ahead * stride + clamp_int(at + LANES, 0, run) * PIXEL - 1,
                            stride);
            ptrdiff_t x = clamp_int(follow_in ? at : row, 0, width - LANES);
            ptrdiff_t y = clamp_int(follow_in ? row : at, 0, height - LANES);
            transpose_square(out + x * out_stride + y * PIXEL, out_stride,
                             in + y * in_stride + x * PIXEL, in_stride);
        }
    }
}

const kernel_set KERNELS_TABLE = {
    KERNELS_NAME, mix,       stretch,
    binomial,     unzip,     swap_red_blue,
    fill,         transpose, SPLASH_IF_BUILT(splash),
};
