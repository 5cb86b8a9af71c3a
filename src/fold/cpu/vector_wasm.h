/* The operations that vector.h lists, for WebAssembly's 128-bit SIMD. */
#pragma once

#include <wasm_simd128.h>

#define KERNELS_NAME "WebAssembly SIMD"
#define SUM_SIGN 1

typedef struct {
    words a, b;
} weights;

INLINE pixels pick(pixels from, pixels indexes) {
    v128_t firsts = (v128_t)(indexes << 2);
    v128_t spread =
        wasm_i8x16_shuffle(firsts, firsts, 0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12);
    return (pixels)wasm_i8x16_swizzle((v128_t)from, (v128_t)((pixels)spread | 0x03020100));
}

INLINE void zip(pixels a, pixels b, pixels *low, pixels *high) {
    *low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    *high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
}

INLINE words scale(words a, words b) {
    return (words)wasm_i16x8_q15mulr_sat((v128_t)a, (v128_t)b);
}

INLINE words fractions(pixels positions) {
    return (words)wasm_i8x16_shuffle((v128_t)positions, (v128_t)positions, 1, 2, 1, 2, 5, 6, 5, 6,
                                     9, 10, 9, 10, 13, 14, 13, 14);
}

INLINE weights weights_of(int a, int b) {
    return (weights){(words){0} + (uint16_t)a, (words){0} + (uint16_t)b};
}

INLINE sums weigh(pixels a, pixels b, weights pair) {
    return (sums){((words)a & 0xFF) * pair.a + ((words)b & 0xFF) * pair.b,
                  ((words)a >> 8) * pair.a + ((words)b >> 8) * pair.b};
}

INLINE pixels narrow(sums values) {
    return (pixels)(values.low | values.high << 8);
}
