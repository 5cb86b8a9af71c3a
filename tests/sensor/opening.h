/* Opening a sensor, on any system. A NULL source is "auto". */
#pragma once

#include "support/testing.h"

#include <hingewave/sensor.h>

static inline hw_sensor *open_source(const char *source) {
    hw_error error;
    hw_sensor *sensor = hw_sensor_open(&(hw_sensor_options){.source = source}, &error);
    if (!sensor) {
        fail_msg("%s", error.message);
    }
    return sensor;
}

static inline void assert_not_opened(const char *source, const char *part) {
    hw_error error;
    assert_null(hw_sensor_open(&(hw_sensor_options){.source = source}, &error));
    assert_contains(error.message, part);
}
