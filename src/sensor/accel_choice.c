/* Which of the machine's accelerometers to use, or why none will do. */
#include "accel.h"

#include <string.h>
#include <unistd.h>

static const double finest_quiet_step = 0.02; /* m/s^2; in finer steps, any chip's noise shows */
static const double least_gravity = 0.4 * HW_GRAVITY, most_gravity = 2.5 * HW_GRAVITY;

static const char calibrate[] = "Run 'hingewave calibrate'.";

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

bool hw_accel_check_alive(const hw_chip *chip, hw_sensor_search *search) {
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

bool hw_accel_choose(accel_device *device, hw_sensor_search *search) {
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
