#include "fake_chips.h"

#include "fake_lid.h"
#include "motion/posed_laptop.h"
#include "support/eventually.h"

#include <stdio.h>
#include <umockdev.h>

static const double scale = 0.009582;

static struct {
    fake_chip is;
    char path[128];
} chips[2];
static int count, poses;

static void set_raw(int chip, const int raw[3]) {
    for (int i = 0; i < 3; i++) {
        char name[32], text[32];
        snprintf(name, sizeof name, "in_accel_%c_raw", 'x' + i);
        snprintf(text, sizeof text, "%d\n", chips[chip].is.unsigned_raw ? raw[i] & 0xFFFF : raw[i]);
        umockdev_testbed_set_attribute(fake_testbed(), chips[chip].path, name, text);
    }
}

void fake_chips_set_raw(int x, int y, int z) {
    set_raw(0, (int[]){x, y, z});
}

static void pose_chip(int chip, double angle, double tip) {
    hw_sample still = posed_laptop(0, angle, tip, 0);
    hw_mount soldered;
    assert_true(hw_mount_parse(chips[chip].is.soldered, &soldered));
    hw_vector own = hw_mounted(soldered, chips[chip].is.in_base ? still.base : still.lid);
    set_raw(chip, (int[]){(int)lround(own.x / scale) + poses % 3 - 1, (int)lround(own.y / scale),
                          (int)lround(own.z / scale)});
}

void fake_chips_pose(double angle, double tip) {
    poses++;
    for (int chip = 0; chip < count; chip++) {
        if (!chips[chip].is.frozen) {
            pose_chip(chip, angle, tip);
        }
    }
}

static void plug(const fake_chip *chip) {
    static int number; /* as after a suspend, it is never the same twice */
    char name[32];
    snprintf(name, sizeof name, "iio:device%d", 100 + number++);
    char *path = umockdev_testbed_add_device(fake_testbed(), "iio", name, chip->parent, NULL, NULL);
    chips[count].is = *chip;
    snprintf(chips[count].path, sizeof chips[count].path, "%s", path);
    const char *const attributes[][2] = {{"name", chip->name ? chip->name : "kxcj9"},
                                         {"in_accel_scale", "0.009582\n"},
                                         {"label", chip->label},
                                         {"location", chip->location},
                                         {"in_accel_mount_matrix", chip->mount_matrix}};
    for (size_t i = 0; i < sizeof attributes / sizeof *attributes; i++) {
        if (attributes[i][1]) {
            umockdev_testbed_set_attribute(fake_testbed(), path, attributes[i][0],
                                           attributes[i][1]);
        }
    }
    if (chip->udev_location) {
        umockdev_testbed_set_property(fake_testbed(), path, "ACCEL_LOCATION", chip->udev_location);
    }
    if (chip->udev_matrix) {
        umockdev_testbed_set_property(fake_testbed(), path, "ACCEL_MOUNT_MATRIX",
                                      chip->udev_matrix);
    }
    g_free(path);
    pose_chip(count++, 110, 0);
}

void fake_chips_plug(const fake_chip *first, const fake_chip *second_or_null) {
    count = 0;
    plug(first);
    if (second_or_null) {
        plug(second_or_null);
    }
}

void fake_chips_unplug(void) {
    while (count > 0) {
        umockdev_testbed_remove_device(fake_testbed(), chips[--count].path);
    }
}

void fake_chips_assert_probed(double angle, double tip, const char *source) {
    fake_chips_pose(angle, tip);
    process probe = process_start(COMMAND(HINGEWAVE, "probe", "--json"), NULL);
    eventually((fake_chips_pose(angle, tip),
                count_in_file(probe.out_path, "\n") + count_in_file(probe.err_path, "\n")));
    outcome probed = process_wait(&probe);
    char named[64];
    snprintf(named, sizeof named, "\"source\": \"%s\"", source);
    assert_contains(probed.out, named);
    assert_between(strtod(strchr(probed.out, ':') + 1, NULL), angle - 0.5, angle + 0.5);
}

outcome fake_chips_doctor(void) {
    process doctor = process_start(COMMAND(HINGEWAVE, "doctor"), NULL);
    eventually((fake_chips_pose(110, 0), count_in_file(doctor.out_path, "'hingewave run'")));
    return process_wait(&doctor);
}
