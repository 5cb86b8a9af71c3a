/* Vectors, rotations and easing. In view space x is right, y up and z toward the viewer. */
#pragma once

#include "motion/numbers.h"
#include "motion/vectors.h"

#include <stdint.h>

#define PI ((float)M_PI)
#define DEGREE (PI / 180)

/* The library's own maths, under the shaders' names and in their precision. */
typedef hw_vector vec3;

typedef struct {
    vec3 x, y, z; /* columns */
} mat3;

static inline float clampf(float value, float least, float most) {
    return (float)clamp(value, least, most);
}

static inline float mixf(float from, float to, float part) {
    return (float)mix(from, to, part);
}

/* Smoothly from 0 at `start` to 1 at `end`, which may be the smaller. */
static inline float ease(float start, float end, float value) {
    return (float)smoothstep((value - start) / (end - start));
}

static inline float dot(vec3 a, vec3 b) {
    return (float)hw_dot(a, b);
}

static inline vec3 plus(vec3 a, vec3 b) {
    return hw_added(a, b, 1);
}

static inline vec3 minus(vec3 a, vec3 b) {
    return hw_added(a, b, -1);
}

/* With z as the pole. */
static inline vec3 direction_at(float longitude, float latitude) {
    return (vec3){cosf(latitude) * cosf(longitude), cosf(latitude) * sinf(longitude),
                  sinf(latitude)};
}

static inline vec3 turned(mat3 m, vec3 v) {
    return hw_added(hw_added(hw_scaled(m.x, v.x), m.y, v.y), m.z, v.z);
}

static inline mat3 product(mat3 a, mat3 b) {
    return (mat3){turned(a, b.x), turned(a, b.y), turned(a, b.z)};
}

static inline mat3 reversed(mat3 m) {
    return (mat3){{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}

static inline mat3 about_x(float angle) {
    return (mat3){{1, 0, 0}, {0, cosf(angle), sinf(angle)}, {0, -sinf(angle), cosf(angle)}};
}

static inline mat3 about_y(float angle) {
    return (mat3){{cosf(angle), 0, -sinf(angle)}, {0, 1, 0}, {sinf(angle), 0, cosf(angle)}};
}

static inline mat3 about_z(float angle) {
    return (mat3){{cosf(angle), sinf(angle), 0}, {-sinf(angle), cosf(angle), 0}, {0, 0, 1}};
}

/* The next of a repeatable series, from 0 up to 1. */
static inline float scatter(uint32_t *state) {
    *state = *state * 747796405U + 2891336453U;
    uint32_t mixed = (*state ^ *state >> 15) * 2246822519U;
    return (float)(mixed >> 8) * 0x1p-24f;
}
