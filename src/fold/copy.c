#include "copy.h"

#include <string.h>

void hw_copy_pixels(hw_image from, hw_image to) {
    bool swaps = from.order != to.order;
    for (int y = 0; y < from.height; y++) {
        const uint8_t *in = from.pixels + y * from.stride;
        uint8_t *out = to.pixels + y * to.stride;
        for (ptrdiff_t x = 0; x < from.width; x++) {
            uint32_t pixel;
            memcpy(&pixel, in + 4 * x, sizeof pixel);
            pixel = (swaps ? red_and_blue_swapped(pixel) : pixel) | OPAQUE_BLACK;
            memcpy(out + 4 * x, &pixel, sizeof pixel);
        }
    }
}
