/* The lid's angle from two accelerometers, or from one that has been calibrated. */
#include "accel.h"
#include "pace.h"

#include <stdlib.h>

static const double quickest_seconds = 0.02; /* six reads over I2C take several milliseconds */
static const double repeat_seconds = 0.09;
static const double partner_swing = 2.5; /* m/s^2 */

static bool find_again(void *device) {
    return hw_accel_choose(device, NULL);
}

/* A chip has frozen if it repeats itself while its partner shows that both must have moved. */
typedef struct {
    hw_vector last[HW_HALVES];
    double changed_at[HW_HALVES];
    hw_sample then[HW_HALVES]; /* both chips, when this one last changed */
} liveness;

static bool is_frozen(liveness *life, const hw_vector *seen, hw_sample sample) {
    for (int half = 0; half < HW_HALVES; half++) {
        if (hw_distance(seen[half], life->last[half]) > 0) {
            life->last[half] = seen[half];
            life->changed_at[half] = sample.time;
            life->then[half] = sample;
        }
    }
    return hw_is_present(sample.base) &&
           ((sample.time - life->changed_at[HW_LID] > frozen_seconds &&
             hw_distance(sample.base, life->then[HW_LID].base) > partner_swing) ||
            (sample.time - life->changed_at[HW_BASE] > frozen_seconds &&
             fabsf(sample.lid.x - life->then[HW_BASE].lid.x) > partner_swing));
}

typedef struct {
    hw_inclinometer meter;
    hw_pace pace;
    liveness life;
    double delivered;
    bool frozen;
} follower;

/* Returns when to read next, or NAN if the sensor is closing. */
static double pass_on(follower *self, hw_sensor *sensor, const hw_vector *seen, hw_sample sample) {
    bool was_frozen = self->frozen;
    self->frozen = is_frozen(&self->life, seen, sample);
    bool changed =
        fmax(self->life.changed_at[HW_LID], self->life.changed_at[HW_BASE]) == sample.time;
    bool due = changed || sample.time - self->delivered >= repeat_seconds;
    if (self->frozen) {
        sample = hw_happening(sample.time, HW_EVENT_SENSOR_LOST);
        due = !was_frozen;
    }
    if (due) {
        sample = hw_inclinometer_read(&self->meter, sample);
        self->delivered = sample.time;
    }
    hw_paced paced = hw_pace_answer(&self->pace, sample.time, sample.angle);
    bool urgent = (paced.urgent && !isnan(sample.angle)) || self->frozen != was_frozen;
    if (due && !hw_sensor_deliver(sensor, sample, urgent)) {
        return NAN;
    }
    return fmax(paced.next, sample.time + quickest_seconds);
}

static void run(void *context, hw_sensor *sensor) {
    const accel_device *device = context;
    follower state = {0};
    double next = 0;
    for (int failures = 0;
         failures < HW_FAILURES_WHEN_LOST && !isnan(next) && hw_sensor_sleep_until(sensor, next);) {
        double before = hw_now();
        hw_vector seen[HW_HALVES];
        failures = read_chips(device, seen) ? 0 : failures + 1;
        double time = (before + hw_now()) / 2;
        if (failures > 0) {
            next = time + HW_RETRY_SECONDS;
        } else if (device->driver == &hw_bare_chips_driver) {
            hw_sample bare = {.time = time, .angle = NAN, .lid = seen[0], .base = seen[1]};
            next = hw_sensor_deliver(sensor, bare, false) ? time + 2 * quickest_seconds : NAN;
        } else {
            next = pass_on(&state, sensor, seen, mounted(device, seen, time));
        }
    }
}

static void close_chips(void *device) {
    hw_chips_hold(false);
    free(device);
}

static void *open_chips(const hw_sensor_driver *driver, hw_sensor_search *search) {
    accel_device *device = hw_sensor_allocate(search, sizeof *device);
    if (!device) {
        return NULL;
    }
    device->driver = driver;
    hw_chips_hold(true);
    bool usable = hw_accel_choose(device, search);
    /* One of a pair is found out later, by its partner. A live chip passes at its first noise. */
    bool checks = search->thorough || (search->automatic && device->count == 1);
    for (int half = 0; usable && checks && half < device->count; half++) {
        usable = hw_accel_check_alive(&device->chips[half], search);
    }
    if (!usable) {
        close_chips(device);
        return NULL;
    }
    const hw_chip *lid = &device->chips[HW_LID];
    if (device->count == 2) {
        hw_fail(&search->description, "the accelerometers in the lid and the base (%s %s)",
                hw_chip_kind, lid->name);
        search->advice =
            lid->calibrated ? NULL : "If the angle is wrong, run 'hingewave calibrate'.";
    } else {
        hw_fail(&search->description, "the accelerometer in the lid (%s %s)", hw_chip_kind,
                lid->name);
    }
    return device;
}

void hw_bare_chips_identify(const void *device, hw_saved_mount chips[HW_HALVES]) {
    for (int half = 0; half < HW_HALVES; half++) {
        chips[half] = ((const accel_device *)device)->chips[half].as;
    }
}

#define CHIPS_DRIVER(source)                                                                       \
    {                                                                                              \
        .name = (source), .automatic = true, .open = open_chips, .run = run,                       \
        .find_again = find_again, .close = close_chips                                             \
    }

const hw_sensor_driver hw_accelerometers_driver = CHIPS_DRIVER("accelerometers");
const hw_sensor_driver hw_accelerometer_driver = CHIPS_DRIVER("accelerometer");
const hw_sensor_driver hw_bare_chips_driver = CHIPS_DRIVER("chips");
