/*
 * The CPU renderer's inner loops. kernels.c is compiled once for each instruction set, and all of
 * them give the same bytes. Counts are in pixels, and no pointer needs alignment.
 */
#pragma once

#include "../copy.h"
#include "../plan.h"

enum {
    PIXEL = 4,          /* bytes */
    MAX_LANES = 16,     /* pixels in the widest vector */
    WEIGHT_ONE = 128,   /* the sum of a mix's weights */
    LIGHT_ONE = 256,    /* leaves colours as they are: scale() divides by both */
    POSITION_BITS = 24, /* after the binary point */
};

typedef struct {
    const uint8_t *const *sources;
    const uint8_t *weights;
    int count; /* even */
    int light;
    const uint8_t *soon[2]; /* lines to bring into the cache meanwhile, or NULL */
} mixture;

typedef struct splashing splashing;

typedef struct {
    const char *name;
    /* The weighted sum of lines, dimmed and made opaque. */
    void (*mix)(uint8_t *out, const mixture *recipe, int count);
    /* Linear samples from `position` on. Reads up to MAX_LANES + 1 pixels past the last. */
    void (*stretch)(uint8_t *out, const uint8_t *line, int64_t position, int32_t step, int count);
    /* Four lines weighted 1, 3, 3, 1. */
    void (*binomial)(uint8_t *out, const uint8_t *const lines[4], int count);
    /* Sends 2 * count pixels to the two outputs in turn. */
    void (*unzip)(uint8_t *even, uint8_t *odd, const uint8_t *line, int count);
    void (*swap_red_blue)(uint8_t *line, int count);
    void (*fill)(uint8_t *out, uint32_t pixel, int count);
    /* The sizes are those of the input. */
    void (*transpose)(uint8_t *out, ptrdiff_t out_stride, const uint8_t *in, ptrdiff_t in_stride,
                      int width, int height);
    /* One tile. It works in floats, so the sets may differ by a level. */
    void (*splash)(const splashing *job, span columns, span rows);
} kernel_set;

extern const kernel_set hw_kernels_plain, hw_kernels_ssse3, hw_kernels_avx2, hw_kernels_avx512,
    hw_kernels_neon, hw_kernels_wasm;

/* The sets that this processor runs, fastest first, then NULL. */
const kernel_set *hw_usable_kernels(int index);
