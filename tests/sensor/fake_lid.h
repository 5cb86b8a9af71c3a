/* IIO devices under umockdev, with the attributes that the kernel's drivers give them. */
#pragma once

#include <hingewave/sensor.h>

/* cmocka set-up and tear-down: a scratch folder, and a machine without any device. */
int fake_lid_enter(void **state);
int fake_lid_leave(void **state);
#define LID_TEST(name) cmocka_unit_test_setup_teardown(name, fake_lid_enter, fake_lid_leave)

/* For adding devices of other kinds. */
void *fake_testbed(void);

/* Adds iio:deviceNUMBER for a driver. The calls below are about the device added last. */
void fake_lid_plug(const char *driver, int number, int raw);
void fake_lid_unplug(void);

/* Adds a DRM connector, such as "card0-eDP-1", with a display on it. */
void fake_lid_plug_display(const char *name);

void fake_lid_set(int raw);
void fake_lid_set_attribute(const char *name, const char *text);

/* Returns once the angle has been read this many more times. */
void fake_lid_await_reads(int count);

/* Waits for it. */
hw_sample next_sample(hw_sensor *sensor);
