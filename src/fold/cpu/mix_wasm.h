/*
 * The mix kernel for WebAssembly, which cannot multiply bytes, and whose engines have too few
 * registers for every tap's source and weight. Each tap is added to a block of vectors in turn.
 */
#pragma once

#include "kernels.h"
#include "vector.h"

enum {
    BLOCK = 4, /* vectors */
    BLOCK_BYTES = BLOCK * sizeof(pixels)
};

/* Of whole words and of their high bytes; those of the low bytes follow from the two. */
typedef struct {
    words whole[BLOCK], high[BLOCK];
} block_sums;

INLINE void add_tap(block_sums *total, const uint8_t *source, words weight) {
#pragma clang loop unroll(full)
    for (int i = 0; i < BLOCK; i++) {
        words loaded = (words)load(source + i * sizeof(pixels));
        total->whole[i] += loaded * weight;
        total->high[i] += (loaded >> 8) * weight;
    }
}

/* Engines make five steps of scale(), so full light takes a shorter way to the same bytes. */
INLINE void store_block(uint8_t *out, const block_sums *total, words light, bool dims) {
    _Static_assert(WEIGHT_ONE == 1 << 7, "a shift divides by the weights");
    words half = (words)hw_wasm_constants.half_weight;
    pixels opaque = hw_wasm_constants.opaque;
#pragma clang loop unroll(full)
    for (int i = 0; i < BLOCK; i++) {
        words high = total->high[i];
        words low = total->whole[i] - (high << 8);
        words mixed = dims ? scale(low, light) | scale(high, light) << 8
                           : (low + half) >> 7 | (high + half) >> 7 << 8;
        store(out + i * sizeof(pixels), (pixels)mixed | opaque);
    }
}

INLINE void mix_blocks(uint8_t *out, const mixture *recipe, int count, bool dims) {
    const uint8_t *const *sources = recipe->sources;
    int taps = recipe->count - (recipe->weights[recipe->count - 1] == 0); /* less the padding */
    words factors[MAX_TAPS];
    for (int tap = 0; tap < recipe->count; tap++) {
        factors[tap] = (words){0} + recipe->weights[tap];
    }
    words light = (words){0} + (uint16_t)recipe->light;
    ptrdiff_t last = (ptrdiff_t)count * PIXEL - BLOCK_BYTES;
    for (ptrdiff_t next = 0; next < last + BLOCK_BYTES; next += BLOCK_BYTES) {
        ptrdiff_t at = next < last ? next : last; /* the last block overlaps the one before */
        block_sums total = {0};
        add_tap(&total, sources[0] + at, factors[0]);
#pragma clang loop unroll(disable)
        for (int tap = 1; tap < taps; tap++) {
            add_tap(&total, sources[tap] + at, factors[tap]);
        }
        store_block(out + at, &total, light, dims);
    }
}

static void mix(uint8_t *out, const mixture *recipe, int count) {
    if (count < BLOCK * LANES) {
        hw_kernels_plain.mix(out, recipe, count);
    } else if (recipe->light == LIGHT_ONE) {
        mix_blocks(out, recipe, count, false);
    } else {
        mix_blocks(out, recipe, count, true);
    }
}
