/*
 * The numbers that shape the effect.
 *
 * Start from hw_default_tuning() and change fields directly, or by the names that settings files
 * use with hw_tuning_set(), which also holds each value to its range.
 */
#ifndef HINGEWAVE_TUNING_H
#define HINGEWAVE_TUNING_H

#include <hingewave/error.h>

typedef struct hw_tuning {
    double eye_distance;  /* panel heights between the eye and the resting panel */
    double max_blur;      /* the largest blur radius, in panel heights */
    double blur_floor;    /* the radius at the hinge, as a share of that at the far edge */
    double darken_gain;   /* how fast the picture darkens with progress */
    double spring_hz;     /* how fast the estimate blends a correction in */
    double still_seconds; /* how long a half-closed lid stands before the effect clears */
    double clear_seconds; /* how long clearing takes */
    struct {
        double arm_delta;    /* degrees below rest that start the effect... */
        double arm_velocity; /* ...when closing at this many degrees a second */
        double rest_seconds; /* how long the lid stands before that angle is its rest */
        double end_angle;    /* the angle at which progress reaches 1 */
    } laptop;
    struct {
        double dead_zone; /* degrees from 0 or 180 that count as there */
        struct {
            double clear_start, clear_end; /* the angles between which progress falls to 0 */
        } inner;
        struct {
            double frost_start, frost_end; /* and between which it rises to 1 */
        } cover;
    } phone;
    struct {
        double travel_seconds;   /* for the front to cross */
        double rise_seconds;     /* for the water to rise */
        double still_seconds;    /* of quiet before it drains */
        double drain_seconds;    /* for it to drain */
        double swell_hz;         /* how fast it swells meanwhile */
        double motion_threshold; /* rad/s of the gyroscope that are not quiet */
    } splash;
} hw_tuning;

hw_tuning hw_default_tuning(void);

/* Sets a key such as "laptop.armDelta", in any case. Refuses an unknown key or a value out of
 * range. */
bool hw_tuning_set(hw_tuning *tuning, const char *key, double value, hw_error *error);

/* Refuses a tuning with any value out of range, or with a start that is not below its end. */
bool hw_tuning_check(const hw_tuning *tuning, hw_error *error);

#endif
