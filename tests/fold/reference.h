/* The effect's definition, followed to the letter in double precision. It shares no code with the
 * renderers but the shape of the splash's water, which has no other definition. */
#pragma once

#include <hingewave/fold.h>

typedef struct {
    int width, height;
    double *colours; /* red, green and blue for each pixel; NAN where the outline is smoothed */
} exact_frame;

/* Free the colours of these three. The first two follow `options->half`. */
exact_frame reference_fold(const hw_image *picture, const hw_fold_options *options, hw_pose pose);
exact_frame reference_splash(const hw_image *picture, const hw_fold_options *options,
                             hw_water water);
exact_frame reference_copy(const hw_image *picture);

/* The pose of a lid that has come down from `rest` to `angle`, at the default tuning. */
hw_pose reference_pose(double rest, double angle);

typedef struct {
    hw_image image;
    int x, y; /* in the picture */
    hw_hinge hinge;
} exact_part;

exact_part reference_moving_part(const hw_image *picture, const hw_fold_options *options);

static inline double *exact_at(const exact_frame *exact, int x, int y) {
    return exact->colours + 3 * ((size_t)y * (size_t)exact->width + (size_t)x);
}

/* Peak signal to noise in decibels, over rows `first` to `end`; 0 if no pixel is compared. */
double decibels(const exact_frame *exact, const hw_image *frame, int first, int end);

/* The sizes and poses in which every renderer must come within 50 dB of the test card's fold. */
typedef struct {
    int width, height;
    hw_hinge hinge;
    hw_pose pose;
} golden_case;

enum {
    GOLDEN_CASES = 9
};

extern const golden_case golden_set[GOLDEN_CASES];
