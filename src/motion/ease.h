/* How quickly a fold comes in, on a laptop and on a phone alike. */
#pragma once

static const double shortest_ease = 0.1; /* seconds */

/* For a picture that is this many degrees behind the hinge. */
static inline double catch_up_seconds(double degrees) {
    const double degrees_a_second = 160;
    return shortest_ease + degrees / degrees_a_second;
}
