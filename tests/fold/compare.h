/* For holding a screenshot of any system's desktop to what it should show. */
#pragma once

#include <hingewave/fold.h>

/* Folds with the library, at the default tuning. */
void fold_as_expected(const hw_image *flat, hw_hinge hinge, hw_pose pose, const hw_image *folded);

/* Decibels between two images of one size; INFINITY if every colour is equal. */
double likeness(const hw_image *a, const hw_image *b);
