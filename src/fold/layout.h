/* Where the hinge lies in the picture, and which part of the picture folds. */
#pragma once

#include <hingewave/fold.h>

typedef struct {
    int x, y, width, height;
} pixel_box;

typedef struct {
    int width, height;
    hw_hinge hinge;            /* an edge of the moving part */
    pixel_box moving, resting; /* without a crease, `resting` has no pixels */
} panel_layout;

/* The frame of reference of shaders/water.glsl. */
typedef struct {
    bool sideways;            /* the hinge runs down the picture */
    float middle_x, middle_y; /* of the hinge, in pixels */
    float unit;               /* pixels */
    float across, along;      /* units from the middle to the farthest edges */
} water_layout;

panel_layout hw_lay_out_panel(const hw_fold_options *options);
water_layout hw_lay_out_water(const panel_layout *panel);

static inline bool has_crease(const panel_layout *panel) {
    return panel->resting.width > 0 && panel->resting.height > 0;
}

static inline hw_image part_of(const hw_image *image, pixel_box box) {
    return (hw_image){image->pixels + box.y * image->stride + 4 * (ptrdiff_t)box.x, box.width,
                      box.height, image->stride, image->order};
}
