/* The splash is defined by shaders/water.glsl. Here it runs at every pixel, in double precision. */
#include "pictures.h"
#include "reference.h"

#include <math.h>
#include <stdlib.h>

#define HW_WATER_IN_C
#define INLINE static
#ifdef __clang__
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#define float double
#include "../../shaders/water.glsl"
#undef float

static double colour_between(const hw_image *picture, double x, double y, int channel) {
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        double column = floor(x) + corner % 2;
        double row = floor(y) + (corner > 1);
        sum += (1 - fabs(x - column)) * (1 - fabs(y - row)) *
               *channel_at(picture, (int)within(column, 0, picture->width - 1),
                           (int)within(row, 0, picture->height - 1), channel);
    }
    return sum;
}

exact_frame reference_splash(const hw_image *picture, const hw_fold_options *options,
                             hw_water water) {
    exact_part part = reference_moving_part(picture, options);
    bool sideways = part.hinge >= HW_HINGE_LEFT;
    double unit = fmin(picture->width, picture->height);
    double lines = sideways ? part.image.width : part.image.height;
    double length = sideways ? part.image.height : part.image.width;
    bool hinge_last = part.hinge == HW_HINGE_BOTTOM || part.hinge == HW_HINGE_RIGHT;
    double hinge = (sideways ? part.x : part.y) + (hinge_last ? lines : 0);
    pool state = {water.level, water.front,  water.swell,
                  water.ahead, lines / unit, length / 2 / unit};
    exact_frame exact = reference_copy(picture);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            optics seen = water_at(state, ((sideways ? x : y) + 0.5 - hinge) / unit,
                                   ((sideways ? y : x) + 0.5 - length / 2) / unit);
            double from_x = x + unit * (sideways ? seen.shift_x : seen.shift_y);
            double from_y = y + unit * (sideways ? seen.shift_y : seen.shift_x);
            const double gains[] = {seen.red, seen.green, seen.blue};
            for (int c = 0; c < 3; c++) {
                double under = colour_between(picture, from_x, from_y, c);
                exact_at(&exact, x, y)[c] = within(under * gains[c] + 255 * seen.glint, 0, 255);
            }
        }
    }
    return exact;
}
