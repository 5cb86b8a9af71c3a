/*
 * A vector of LANES pixels. C's operators work on it; each instruction set adds what they lack:
 *
 *   pick(v, i)           pixel i[k] of v in lane k; any pixel where i[k] is past the vector
 *   zip(a, b, &lo, &hi)  a0 b0 a1 b1 ...
 *   scale(a, b)          a * b / 32768, rounded
 *   fractions(p)         bits 8 to 23 of each lane, in both its halves
 *   weights_of(wa, wb)   two weights, made ready for weigh()
 *   weigh(a, b, w)       SUM_SIGN * (a * wa + b * wb) for each byte, in some order
 *   narrow(sums)         those 16-bit values as pixels again
 */
#pragma once

#include <stdint.h>
#include <string.h>

#if defined(KERNELS_avx512)
#define LANES 16
#elif defined(KERNELS_avx2)
#define LANES 8
#elif defined(KERNELS_ssse3) || defined(KERNELS_neon) || defined(KERNELS_wasm)
#define LANES 4
#else
#define LANES 1
#endif

#define INLINE static inline __attribute__((always_inline))

typedef uint32_t pixels __attribute__((vector_size(4 * LANES)));
typedef uint16_t words __attribute__((vector_size(4 * LANES)));

typedef struct {
    words low, high;
} sums;

INLINE pixels load(const uint8_t *bytes) {
    pixels loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

INLINE void store(uint8_t *bytes, pixels stored) {
    memcpy(bytes, &stored, sizeof stored);
}

INLINE void prefetch(const uint8_t *bytes) {
    __builtin_prefetch(bytes, 0, 2);
}

#if defined(KERNELS_neon)
#include "vector_neon.h"
#elif defined(KERNELS_wasm)
#include "vector_wasm.h"
#elif LANES > 1
#include "vector_x86.h"
#else
#include "vector_plain.h"
#endif
