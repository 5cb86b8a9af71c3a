#include "compare.h"

#include "pictures.h"

#include <math.h>
#include <stdlib.h>

void fold_as_expected(const hw_image *flat, hw_hinge hinge, hw_pose pose, const hw_image *folded) {
    hw_fold_options options = hw_default_fold_options(flat->width, flat->height);
    options.hinge = hinge;
    hw_fold *fold = hw_fold_create(&options, NULL);
    if (!fold || !hw_fold_set_picture(fold, flat, NULL) ||
        !hw_fold_render(fold, pose, folded, NULL)) {
        abort();
    }
    hw_fold_destroy(fold);
}

double likeness(const hw_image *a, const hw_image *b) {
    double squares = 0;
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            for (int channel = 0; channel < 3; channel++) {
                int difference = *channel_at(a, x, y, channel) - *channel_at(b, x, y, channel);
                squares += difference * difference;
            }
        }
    }
    return squares > 0 ? 10 * log10(255.0 * 255 * 3 * a->width * a->height / squares) : INFINITY;
}
