/* The operations that vector.h lists, for WebAssembly's SIMD, but those that mix_wasm.h replaces.
 */
#pragma once

#include "kernels.h"

#include <wasm_simd128.h>

#define KERNELS_NAME "WebAssembly SIMD"
#define EACH_LANE(value)                                                                           \
    { value, value, value, value }

/* Variables, because V8 builds a vector constant anew at every use, in up to four steps. */
struct {
    pixels fours, ascending, middles, half_weight, opaque;
} hw_wasm_constants = {
    .fours = EACH_LANE(0x04040404),
    .ascending = EACH_LANE(0x03020100),
    .middles = {0x02010201, 0x06050605, 0x0A090A09, 0x0E0D0E0D},
    .half_weight = EACH_LANE(0x00010001 * WEIGHT_ONE / 2),
    .opaque = EACH_LANE(OPAQUE_BLACK),
};

INLINE pixels pick(pixels from, pixels indexes) {
    pixels order = indexes * hw_wasm_constants.fours + hw_wasm_constants.ascending;
    return (pixels)wasm_i8x16_swizzle((v128_t)from, (v128_t)order);
}

INLINE void zip(pixels a, pixels b, pixels *low, pixels *high) {
    *low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    *high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
}

INLINE words scale(words a, words b) {
    return (words)wasm_i16x8_q15mulr_sat((v128_t)a, (v128_t)b);
}

INLINE words fractions(pixels positions) {
    return (words)wasm_i8x16_swizzle((v128_t)positions, (v128_t)hw_wasm_constants.middles);
}
