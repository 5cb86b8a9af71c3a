/* One or two accelerometers as a sensor: accel_choice.c picks them, and accel.c follows them. */
#pragma once

#include "chips.h"

static const double frozen_seconds = 2; /* without a change, after which a chip is suspect */

typedef struct {
    const hw_sensor_driver *driver;
    hw_chip chips[HW_HALVES];
    int count;
} accel_device;

/* Fills in the chips that `device->driver` wants. `search` may be NULL. */
bool hw_accel_choose(accel_device *device, hw_sensor_search *search);

/* Refuses a chip that should show noise and does not. It can take `frozen_seconds`. */
bool hw_accel_check_alive(const hw_chip *chip, hw_sensor_search *search);

static inline bool read_chips(const accel_device *device, hw_vector seen[HW_HALVES]) {
    seen[HW_BASE] = (hw_vector){0};
    return hw_chip_read(&device->chips[HW_LID], &seen[HW_LID]) &&
           (device->count == 1 || hw_chip_read(&device->chips[HW_BASE], &seen[HW_BASE]));
}

static inline hw_sample mounted(const accel_device *device, const hw_vector *seen, double time) {
    hw_sample sample = hw_happening(time, HW_EVENT_NONE);
    sample.lid = hw_mounted(device->chips[HW_LID].as.mount, seen[HW_LID]);
    sample.base = hw_mounted(device->chips[HW_BASE].as.mount, seen[HW_BASE]);
    return sample;
}
