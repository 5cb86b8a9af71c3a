/* The lid's angle from two accelerometers, or from one that has been calibrated. */
#include "chips.h"
#include "pace.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const double quickest_seconds = 0.02; /* six reads over I2C take several milliseconds */
static const double repeat_seconds = 0.09;
static const double frozen_seconds = 2;
static const double finest_quiet_step = 0.02; /* m/s^2; in finer steps, any chip's noise shows */
static const double partner_swing = 2.5;      /* m/s^2 */
static const double least_gravity = 0.4 * HW_GRAVITY, most_gravity = 2.5 * HW_GRAVITY;

static const char calibrate[] = "Run 'hingewave calibrate'.";

typedef struct {
    const hw_sensor_driver *driver;
    hw_chip chips[HW_HALVES];
    int count;
} accel_device;

bool hw_chip_check_gravity(const hw_chip *chip, double length, const char *advice,
                           hw_sensor_search *search) {
    if (isnan(length)) {
        return hw_sensor_refuse(search, advice, "the accelerometer %s cannot be read", chip->name);
    }
    return (length >= least_gravity && length <= most_gravity) ||
           hw_sensor_refuse(
               search, advice,
               "the accelerometer %s is unusable: it reads %.1f m/s^2 for gravity's 9.8",
               chip->name, length);
}

static void apply_calibration(hw_chip *chips, int count, hw_sensor_search *search) {
    hw_saved_mount saved[HW_HALVES];
    hw_error error;
    if (count > 0 && !hw_mounts_load(saved, &error)) {
        hw_sensor_refuse(search, "Run 'hingewave calibrate --forget', then 'hingewave calibrate'.",
                         "%s", error.message);
    }
    for (hw_chip *chip = chips; chip < chips + count; chip++) {
        for (int half = 0; half < HW_HALVES; half++) {
            if (strcmp(saved[half].id, chip->as.id) == 0) {
                chip->as = saved[half];
                chip->half = half;
                chip->placed = chip->calibrated = true;
            }
        }
    }
}

/* Of the chips in one half, the one that is best vouched for; or NULL. */
static const hw_chip *best_in(int half, const hw_chip *chips, int count, const hw_chip *taken) {
    const hw_chip *best = NULL;
    for (const hw_chip *chip = chips; chip < chips + count; chip++) {
        bool fits = chip->half == half || (taken && !chip->placed);
        if (chip != taken && fits &&
            (!best || chip->calibrated + chip->placed > best->calibrated + best->placed)) {
            best = chip;
        }
    }
    return best;
}

static bool read_chips(const accel_device *device, hw_vector seen[HW_HALVES]) {
    seen[HW_BASE] = (hw_vector){0};
    return hw_chip_read(&device->chips[HW_LID], &seen[HW_LID]) &&
           (device->count == 1 || hw_chip_read(&device->chips[HW_BASE], &seen[HW_BASE]));
}

static hw_sample mounted(const accel_device *device, const hw_vector *seen, double time) {
    hw_sample sample = hw_happening(time, HW_EVENT_NONE);
    sample.lid = hw_mounted(device->chips[HW_LID].as.mount, seen[HW_LID]);
    sample.base = hw_mounted(device->chips[HW_BASE].as.mount, seen[HW_BASE]);
    return sample;
}

static bool check_pair(const accel_device *device, hw_sensor_search *search) {
    const hw_chip *lid = &device->chips[HW_LID], *base = &device->chips[HW_BASE];
    if (!base->placed) {
        return hw_sensor_refuse(search, calibrate,
                                "nothing says which of the two accelerometers is in the lid");
    }
    if (!hw_mount_is_rigid(lid->as.mount) || !hw_mount_is_rigid(base->as.mount)) {
        return hw_sensor_refuse(search, calibrate, "an accelerometer's mount matrix loses an axis");
    }
    hw_vector seen[HW_HALVES];
    if (!read_chips(device, seen)) {
        return false;
    }
    hw_sample sample = mounted(device, seen, 0);
    return hw_agree_on_hinge(sample.lid, sample.base) ||
           hw_sensor_refuse(search, calibrate,
                            "the accelerometers disagree on where the hinge is, so a mount matrix "
                            "is wrong");
}

static bool check_alive(const hw_chip *chip, hw_sensor_search *search) {
    hw_vector first, later;
    if (chip->holds_still_values || chip->scale[0] > finest_quiet_step ||
        !hw_chip_read(chip, &first)) {
        return true;
    }
    for (double until = hw_now() + frozen_seconds; hw_now() < until; usleep(50000)) {
        if (hw_chip_read(chip, &later) && hw_distance(first, later) > 0) {
            return true;
        }
    }
    return hw_sensor_refuse(search,
                            "Run this again while moving the laptop. If it says the same, restart "
                            "the laptop, or use --source lid-switch.",
                            "the accelerometer %s seems frozen: nothing changed in %g seconds",
                            chip->name, frozen_seconds);
}

static bool choose(accel_device *device, hw_sensor_search *search) {
    hw_chip chips[HW_MAX_CHIPS];
    int count = hw_chips_find(chips, search);
    apply_calibration(chips, count, search);
    const hw_chip *lid = best_in(HW_LID, chips, count, NULL);
    if (!lid) {
        return count > 0 &&
               hw_sensor_refuse(search, NULL,
                                "the only usable accelerometer, %s, is in the base, which does not "
                                "move with the lid",
                                chips[0].name);
    }
    const hw_chip *base = best_in(HW_BASE, chips, count, lid);
    device->count = base && device->driver != &hw_accelerometer_driver ? 2 : 1;
    device->chips[HW_LID] = *lid;
    device->chips[HW_BASE] = device->count == 2 ? *base : (hw_chip){0};
    if (device->driver == &hw_bare_chips_driver) {
        return true;
    }
    if (device->driver == &hw_accelerometers_driver) {
        return base && check_pair(device, search);
    }
    /* Beside a base's chip it is a last resort, and the pair has said all that there is to say. */
    if (base && search && (search->automatic ? !lid->calibrated : search->thorough)) {
        return false;
    }
    /* A mount matrix is made for turning the screen, and is often wrong in the sign of z, which
     * would make opening look like closing. */
    return lid->calibrated ||
           hw_sensor_refuse(search, calibrate, "the accelerometer %s needs 'hingewave calibrate'",
                            lid->name);
}

static bool find_again(void *device) {
    return choose(device, NULL);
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
    bool usable = choose(device, search);
    /* One of a pair is found out later, by its partner. A live chip passes at its first noise. */
    bool checks = search->thorough || (search->automatic && device->count == 1);
    for (int half = 0; usable && checks && half < device->count; half++) {
        usable = check_alive(&device->chips[half], search);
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
