/* One frame of the splash, as splash.c hands it to the kernel in tiles. */
#pragma once

#include "../layout.h"
#include "kernels.h"

enum {
    LARGEST_CELL = 32,       /* pixels */
    SPLASH_TILE_WIDTH = 256, /* pixels at most */
    SPLASH_NODES = 64,       /* in a tile's row at most, which is three more than its cells */
    CUBIC_RUN = 4            /* pixels that are blended at once; it divides LARGEST_CELL */
};

struct splashing {
    const hw_image *picture, *frame;
    water_layout layout;
    hw_water water;
    int cell;                     /* pixels a side */
    float cubic[4][LARGEST_CELL]; /* four nodes' shares in each pixel of a cell */
    const kernel_set *kernels;
};
