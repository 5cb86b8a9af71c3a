/*
 * When water covers the picture, for a hinge that reports only 0, 90 and 180. phone.h does this
 * for you; use it directly only for a splash without a phone. fold.h draws the water.
 *
 *     hw_splash splash;
 *     hw_splash_init(&splash, &tuning);
 *     hw_splash_feed(&splash, sample);                          for every reading and event
 *     hw_splash_view view = hw_splash_at(&splash, shown_at);    for every frame
 *
 *            trigger               the front has crossed
 *     IDLE  -------->  SPLASHING  ---------------------->  HOLDING
 *      ^                   ^                                  |  settled, or quiet for
 *      |       dry         | trigger                          v  splash.stillSeconds
 *      +-------------------+------------------------------  DRAINING
 *
 * A trigger is a change of detent or HW_EVENT_PANEL; reaching 0 or 180 also settles. Any angle
 * outside the dead zones counts as 90. Triggers, and a gyro at or over splash.motionThreshold, end
 * the quiet. With the display off the state is IDLE.
 *
 * Asking changes nothing, so no result depends on the frame rate. The struct holds no pointers and
 * needs no freeing; it may be copied.
 */
#ifndef HINGEWAVE_SPLASH_H
#define HINGEWAVE_SPLASH_H

#include <hingewave/pose.h>
#include <hingewave/sample.h>
#include <hingewave/tuning.h>

typedef enum hw_splash_state {
    HW_SPLASH_IDLE,
    HW_SPLASH_SPLASHING,
    HW_SPLASH_HOLDING,
    HW_SPLASH_DRAINING
} hw_splash_state;

typedef struct hw_splash_view {
    hw_splash_state state;
    hw_water water; /* zero in IDLE, and moving in every other state */
} hw_splash_view;

/* The fields are private. */
typedef struct hw_splash {
    hw_tuning tuning;
    double now;
    double detent; /* NAN until the first reading */
    bool display_off;
    double wetted, launched; /* when the water came, and when its last front left */
    double launch_level;
    double stirred; /* the last trigger or movement */
    double settled; /* INFINITY while it has not */
} hw_splash;

void hw_splash_init(hw_splash *splash, const hw_tuning *tuning);

/* Samples come in order of time; one that does not counts as coming with the one before. */
void hw_splash_feed(hw_splash *splash, hw_sample sample);

/* A time before the last sample counts as the time of that sample. */
hw_splash_view hw_splash_at(const hw_splash *splash, double time);

/* "idle", "splashing", "holding" or "draining". */
const char *hw_splash_state_name(hw_splash_state state);

#endif
