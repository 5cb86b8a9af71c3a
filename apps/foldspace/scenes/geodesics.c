#include "geodesics.h"

#include "geometry.h"

#include <stdbool.h>

enum {
    HALF_TURN = CROSSING_ANGLES - 1,
    MOST_STEPS = 6 * HALF_TURN
};

static const float step = PI / HALF_TURN;

typedef struct {
    float u[2 * HALF_TURN + 1];
    float sweep; /* the angle round the hole at which it is free */
    bool escapes;
} ray;

static float pull(float u) {
    return -u + 1.5f * u * u;
}

/* A fourth-order Runge-Kutta-Nystrom step. */
static void advance(float *u, float *slope) {
    float start = pull(*u);
    float middle = pull(*u + step / 2 * *slope + step * step / 8 * start);
    float end = pull(*u + step * *slope + step * step / 2 * middle);
    *u += step * *slope + step * step / 6 * (start + 2 * middle);
    *slope += step / 6 * (start + 4 * middle + end);
}

static ray trace(float radius, float angle) {
    ray path = {.sweep = MOST_STEPS * step};
    float u = 1 / radius;
    float slope = u * sqrtf(1 - u) / tanf(clampf(angle, 1e-3f, PI - 1e-3f));
    int steps = 0;
    for (; steps < MOST_STEPS && u > 0 && u < 1; steps++) {
        float before = u;
        if (steps <= 2 * HALF_TURN) {
            path.u[steps] = u;
        }
        advance(&u, &slope);
        if (u <= 0) {
            path.escapes = true;
            path.sweep = ((float)steps + before / (before - u)) * step;
        }
    }
    /* Carrying straight on keeps the table smooth where it is interpolated. */
    for (; steps <= 2 * HALF_TURN; steps++) {
        path.u[steps] = clampf(u, -2, 2);
        u += step * slope;
    }
    return path;
}

static float find_shadow_edge(float radius) {
    float caught = 0;
    float free = PI;
    for (int i = 0; i < 20; i++) {
        float middle = (caught + free) / 2;
        *(trace(radius, middle).escapes ? &free : &caught) = middle;
    }
    return free;
}

void light_paths_trace(light_paths *paths, float radius) {
    float edge = find_shadow_edge(radius);
    paths->radius = radius;
    paths->shadow_angle = edge;
    int image = 0;
    float last_angle = PI;
    float last_sweep = 0;
    for (int column = RAYS - 1; column >= 0; column--) {
        float x = 2 * ((float)column + 0.5f) / RAYS - 1;
        float angle = edge + x * x * (x < 0 ? -edge : PI - edge);
        ray path = trace(radius, angle);
        for (int row = 0; row < CROSSING_ANGLES; row++) {
            float *texel = paths->crossings[row][column];
            texel[0] = path.u[row];
            texel[1] = path.u[row + HALF_TURN];
            texel[2] = path.sweep - (PI - angle);
        }
        for (; image < IMAGE_ANGLES; image++) {
            float sweep = 2 * PI * (float)image / (IMAGE_ANGLES - 1);
            if (sweep >= path.sweep) {
                break;
            }
            paths->images[image] =
                mixf(last_angle, angle, (sweep - last_sweep) / (path.sweep - last_sweep));
        }
        last_angle = angle;
        last_sweep = path.sweep;
    }
}
