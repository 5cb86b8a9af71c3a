#include <hingewave/tuning.h>

#include "tuning_defaults.h"

#include <math.h>
#include <stddef.h>
#include <strings.h>

typedef struct {
    const char *name;
    size_t offset;
    double initial, least, most;
} tuning_key;

#define FIELD(name) offsetof(hw_tuning, name)

static const tuning_key keys[] = {
    {"eyeDistance", FIELD(eye_distance), DEFAULT_eyeDistance, 1.1, 20},
    {"maxBlur", FIELD(max_blur), DEFAULT_maxBlur, 0, 0.25},
    {"blurFloor", FIELD(blur_floor), DEFAULT_blurFloor, 0, 1},
    {"darkenGain", FIELD(darken_gain), DEFAULT_darkenGain, 0, 10},
    {"springHz", FIELD(spring_hz), DEFAULT_springHz, 1, 30},
    {"stillSeconds", FIELD(still_seconds), DEFAULT_stillSeconds, 0.2, 30},
    {"clearSeconds", FIELD(clear_seconds), DEFAULT_clearSeconds, 0.05, 5},
    {"laptop.armDelta", FIELD(laptop.arm_delta), DEFAULT_laptop_armDelta, 3, 45},
    {"laptop.armVelocity", FIELD(laptop.arm_velocity), DEFAULT_laptop_armVelocity, 0, 200},
    {"laptop.restSeconds", FIELD(laptop.rest_seconds), DEFAULT_laptop_restSeconds, 0.1, 5},
    {"laptop.endAngle", FIELD(laptop.end_angle), DEFAULT_laptop_endAngle, 0, 45},
    {"phone.deadZone", FIELD(phone.dead_zone), DEFAULT_phone_deadZone, 0, 30},
    {"phone.inner.clearStart", FIELD(phone.inner.clear_start), DEFAULT_phone_inner_clearStart, 0,
     180},
    {"phone.inner.clearEnd", FIELD(phone.inner.clear_end), DEFAULT_phone_inner_clearEnd, 0, 180},
    {"phone.cover.frostStart", FIELD(phone.cover.frost_start), DEFAULT_phone_cover_frostStart, 0,
     180},
    {"phone.cover.frostEnd", FIELD(phone.cover.frost_end), DEFAULT_phone_cover_frostEnd, 0, 180},
    {"splash.travelSeconds", FIELD(splash.travel_seconds), DEFAULT_splash_travelSeconds, 0.2, 10},
    {"splash.riseSeconds", FIELD(splash.rise_seconds), DEFAULT_splash_riseSeconds, 0.05, 5},
    {"splash.stillSeconds", FIELD(splash.still_seconds), DEFAULT_splash_stillSeconds, 0.2, 60},
    {"splash.drainSeconds", FIELD(splash.drain_seconds), DEFAULT_splash_drainSeconds, 0.05, 10},
    {"splash.swellHz", FIELD(splash.swell_hz), DEFAULT_splash_swellHz, 0, 3},
    {"splash.motionThreshold", FIELD(splash.motion_threshold), DEFAULT_splash_motionThreshold, 0.01,
     20},
};
static const tuning_key *const keys_end = keys + sizeof keys / sizeof *keys;

static double *field(hw_tuning *tuning, const tuning_key *key) {
    return (double *)((char *)tuning + key->offset);
}

static bool in_range(const tuning_key *key, double value, hw_error *error) {
    if (isnan(value)) {
        return hw_fail(error, "%s must be a number, without quotes", key->name);
    }
    return (value >= key->least && value <= key->most) ||
           hw_fail(error, "%s must be from %g to %g, not %g", key->name, key->least, key->most,
                   value);
}

hw_tuning hw_default_tuning(void) {
    hw_tuning tuning = {0};
    for (const tuning_key *key = keys; key < keys_end; key++) {
        *field(&tuning, key) = key->initial;
    }
    return tuning;
}

bool hw_tuning_set(hw_tuning *tuning, const char *key, double value, hw_error *error) {
    for (const tuning_key *known = keys; known < keys_end; known++) {
        if (strcasecmp(known->name, key) == 0) {
            if (!in_range(known, value, error)) {
                return false;
            }
            *field(tuning, known) = value;
            return true;
        }
    }
    return hw_fail(error, "unknown key \"%s\"", key);
}

static bool in_order(const char *start_name, double start, const char *end_name, double end,
                     hw_error *error) {
    return start < end ||
           hw_fail(error, "%s (%g) must be below %s (%g)", start_name, start, end_name, end);
}

bool hw_tuning_check(const hw_tuning *tuning, hw_error *error) {
    hw_tuning copy = *tuning;
    for (const tuning_key *key = keys; key < keys_end; key++) {
        if (!in_range(key, *field(&copy, key), error)) {
            return false;
        }
    }
    return in_order("phone.inner.clearStart", tuning->phone.inner.clear_start,
                    "phone.inner.clearEnd", tuning->phone.inner.clear_end, error) &&
           in_order("phone.cover.frostStart", tuning->phone.cover.frost_start,
                    "phone.cover.frostEnd", tuning->phone.cover.frost_end, error);
}
