#include "layout.h"

/* The middle line of an odd size moves, so that the moving half is never empty. */
panel_layout hw_lay_out_panel(const hw_fold_options *options) {
    int width = options->width;
    int height = options->height;
    int narrow = width / 2;
    int wide = width - narrow;
    int low = height / 2;
    int tall = height - low;
    const panel_layout layouts[] = {
        [HW_WHOLE_PANEL] = {width, height, options->hinge, {0, 0, width, height}, {0, 0, 0, 0}},
        [HW_LEFT_HALF] =
            {width, height, HW_HINGE_RIGHT, {0, 0, wide, height}, {wide, 0, narrow, height}},
        [HW_TOP_HALF] =
            {width, height, HW_HINGE_BOTTOM, {0, 0, width, tall}, {0, tall, width, low}},
        [HW_RIGHT_HALF] =
            {width, height, HW_HINGE_LEFT, {narrow, 0, wide, height}, {0, 0, narrow, height}},
        [HW_BOTTOM_HALF] = {width, height, HW_HINGE_TOP, {0, low, width, tall}, {0, 0, width, low}},
    };
    return layouts[options->half];
}

water_layout hw_lay_out_water(const panel_layout *panel) {
    pixel_box box = panel->moving;
    bool sideways = panel->hinge == HW_HINGE_LEFT || panel->hinge == HW_HINGE_RIGHT;
    int hinge_x = box.x + (panel->hinge == HW_HINGE_RIGHT ? box.width : 0);
    int hinge_y = box.y + (panel->hinge == HW_HINGE_BOTTOM ? box.height : 0);
    float unit = (float)(panel->width < panel->height ? panel->width : panel->height);
    return (water_layout){.sideways = sideways,
                          .middle_x = sideways ? (float)hinge_x : (float)box.width / 2,
                          .middle_y = sideways ? (float)box.height / 2 : (float)hinge_y,
                          .unit = unit,
                          .across = (float)(sideways ? box.width : box.height) / unit,
                          .along = (float)(sideways ? box.height : box.width) / 2 / unit};
}
