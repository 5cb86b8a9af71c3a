/* Beside the vector maths of accelerometer.h: what the library's users have no need of. */
#pragma once

#include <hingewave/accelerometer.h>

static inline hw_vector cross(hw_vector a, hw_vector b) {
    return (hw_vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline hw_vector unit(hw_vector vector) {
    return hw_scaled(vector, 1 / hw_length(vector));
}
