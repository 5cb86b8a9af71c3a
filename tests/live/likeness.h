/* What a screenshot of any desktop should look like. Images are RGBA. */
#pragma once

#include "fold/compare.h"

/* Has `take` fill `shot` until that is within `decibels` of `expected`. On a failure both are
 * saved under /tmp. */
void await_likeness(void (*take)(const void *source, const hw_image *shot), const void *source,
                    const hw_image *expected, double decibels);
