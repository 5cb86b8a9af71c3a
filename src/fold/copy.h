/* Pixels that reach a frame unchanged, whichever renderer draws the rest. */
#pragma once

#include <hingewave/fold.h>

/* The two have one size and do not overlap. `to` becomes opaque, in its own pixel order. */
void hw_copy_pixels(hw_image from, hw_image to);

/* Of a pixel that was read as a little-endian word. */
static inline uint32_t red_and_blue_swapped(uint32_t pixel) {
    return (pixel & 0xFF00FF00) | (pixel >> 16 & 0xFF) | (pixel & 0xFF) << 16;
}

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "pixels are read as little-endian words"
#endif
#define OPAQUE_BLACK 0xFF000000U
