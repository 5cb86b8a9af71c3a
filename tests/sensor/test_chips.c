/* Accelerometers, and sensors that must not be chosen, under umockdev. */
#include "fake_chips.h"
#include "fake_lid.h"
#include "support/eventually.h"

#include <hingewave/trace.h>

#include <signal.h>
#include <stdatomic.h>
#include <umockdev.h>

#define NEGATED "-1, 0, 0; 0, -1, 0; 0, 0, -1"
#define SWAPPED "0, 1, 0; 1, 0, 0; 0, 0, 1"
#define SWAPPED_LID "0,-1,0; -1,0,0; 0,0,-1" /* a chip that needs SWAPPED */

static const fake_chip plain_lid = {.soldered = HWDB_LID, .label = "accel-display"};
static const fake_chip plain_base = {.in_base = true, .soldered = HWDB_BASE, .label = "accel-base"};

static void assert_pair_works(fake_chip first, fake_chip second) {
    fake_chips_plug(&first, &second);
    fake_chips_assert_probed(65, 20, "accelerometers");
    fake_chips_unplug();
}

static char *add_parent(const char *subsystem, const char *name, const char *parent,
                        const char *attribute, const char *value) {
    return umockdev_testbed_add_device(fake_testbed(), subsystem, name, parent, attribute, value,
                                       NULL, "DEVTYPE", "usb_device", NULL);
}

TEST(udev_outranks_the_kernel_on_where_a_chip_is) {
    assert_pair_works(plain_base, plain_lid);
    assert_pair_works((fake_chip){.in_base = true, .soldered = HWDB_BASE, .location = "base"},
                      (fake_chip){.soldered = HWDB_LID, .location = "lid"});
    assert_pair_works(
        (fake_chip){.in_base = true,
                    .soldered = HWDB_BASE,
                    .label = "accel-display",
                    .udev_location = "base"},
        (fake_chip){.soldered = HWDB_LID, .location = "base", .udev_location = "display"});
    char *parent =
        add_parent("i2c", "i2c-KIOX020A:00", NULL, "modalias", "acpi:KIOX020A:KIOX020A:");
    assert_pair_works((fake_chip){.in_base = true, .soldered = HWDB_BASE, .parent = parent},
                      (fake_chip){.soldered = HWDB_LID});
    g_free(parent);
}

TEST(udev_outranks_the_kernel_on_how_a_chip_is_mounted) {
    assert_pair_works(plain_base, (fake_chip){.soldered = SWAPPED_LID, .mount_matrix = SWAPPED});
    assert_pair_works(
        plain_base,
        (fake_chip){.soldered = SWAPPED_LID, .mount_matrix = NEGATED, .udev_matrix = SWAPPED});
    assert_pair_works(
        plain_base,
        (fake_chip){.soldered = SWAPPED_LID, .mount_matrix = SWAPPED, .udev_matrix = "0, 1"});
    fake_chips_plug(&plain_base,
                    &(fake_chip){.soldered = HWDB_LID, .udev_matrix = "1,0,0;0,-1,0;1,0,0"});
    assert_refused(hingewave("probe"), 1, "loses an axis");
}

TEST(a_chromebook_is_right_with_a_new_udev_an_old_one_or_none) {
    const char *const matrices[][2] = {{NEGATED, HWDB_BASE}, {NEGATED, NEGATED}, {NULL, NULL}};
    for (int i = 0; i < 3; i++) {
        fake_chip lid = {.soldered = SQUARE, .name = "cros-ec-accel", .location = "lid"},
                  base = lid;
        base.in_base = true;
        base.location = "base";
        lid.udev_matrix = matrices[i][0];
        base.udev_matrix = matrices[i][1];
        assert_pair_works(lid, base);
    }
}

TEST(an_angle_sensor_comes_first_and_doctor_names_the_spare) {
    fake_chips_plug(&plain_lid, &plain_base);
    fake_lid_plug("cros-ec-lid-angle", 0, 102);
    assert_contains(hingewave("probe").out, "102 degrees");
    assert_contains(hingewave("probe", "--source", "accelerometers").out,
                    "in the lid and the base");
    assert_contains(fake_chips_doctor().out, "spare    the accelerometers");
}

TEST(a_lone_base_accelerometer_is_refused) {
    fake_chips_plug(&plain_base, NULL);
    assert_refused(hingewave("probe"), 1, "is in the base, which does not move with the lid");
    assert_refused(hingewave("calibrate"), 1, "is in the base");
    assert_contains(hingewave("doctor").out, "refused  the only usable accelerometer, kxcj9,");
}

TEST(negatives_as_unsigned_16_bit_are_read_rightly) {
    fake_chip lid = plain_lid, base = plain_base;
    lid.unsigned_raw = base.unsigned_raw = true;
    assert_pair_works(lid, base);
    fake_chips_plug(&lid, &base);
    fake_chips_set_raw(62, 64497, 65369);
    assert_contains(hingewave("probe").out, "99.13 degrees"); /* 90 + atan(167 / 1039) */
}

TEST(a_frozen_accelerometer_is_reported_as_unusable) {
    fake_chip lid = plain_lid;
    lid.frozen = true;
    fake_chips_plug(&lid, &plain_base);
    outcome report = fake_chips_doctor();
    assert_contains(report.out,
                    "sensor: does not work\n  refused  the accelerometer kxcj9 seems frozen");
    assert_contains(report.out, "to do    Run this again");

    hw_sensor *sensor = hw_sensor_open(&(hw_sensor_options){0}, NULL);
    assert_between(next_sample(sensor).angle, 109.5, 110.5);
    fake_chips_pose(110, 30);
    eventually(next_sample(sensor).event == HW_EVENT_SENSOR_LOST);
    fake_chips_set_raw(0, -1004, 178); /* it thaws, at 110 on that slope */
    eventually(fabs(next_sample(sensor).angle - 110) < 0.5);
    hw_sensor_close(sensor);

    fake_chips_set_raw(0, 0, 0);
    assert_refused(hingewave("probe"), 1, "unusable: it reads 0.0 m/s^2");
}

TEST(an_external_displays_sensor_that_reads_0_is_not_chosen) {
    static const char *const ports[] = {"removable", "unknown", "fixed"};
    fake_lid_plug("cros-ec-lid-angle", 0, 102);
    char *hub = add_parent("usb", "1-1", NULL, "product", "Hub");
    char *display = add_parent("usb", "1-1.4", hub, "product", "Studio Display");
    g_free(umockdev_testbed_add_device(fake_testbed(), "iio", "iio:device1", display, "name",
                                       "hinge", "in_angl0_raw", "0\n", NULL, NULL));
    for (int i = 0; i < 3; i++) {
        /* A display's sensor may be fixed to a hub that is not. */
        umockdev_testbed_set_attribute(fake_testbed(), hub, "removable", ports[i]);
        umockdev_testbed_set_attribute(fake_testbed(), display, "removable",
                                       i == 1 ? "unknown" : "fixed");
        assert_contains(hingewave("probe").out,
                        i < 2 ? "102 degrees" : "0 degrees, from the Intel");
        if (i < 2) {
            assert_contains(hingewave("doctor").out,
                            "refused  the sensor \"hinge\" belongs to Studio Display");
        }
    }
    g_free(hub);
    g_free(display);
}

static void count_wake(void *count) {
    atomic_fetch_add((atomic_int *)count, 1);
}

TEST(a_resting_pair_is_read_once_a_refresh_wakes_nobody_and_returns_after_a_loss) {
    static atomic_int wakes;
    fake_chips_plug(&plain_lid, &plain_base);
    hw_sensor *sensor = hw_sensor_open(&(hw_sensor_options){NULL, count_wake, &wakes}, NULL);
    double start = next_sample(sensor).time, last = start;
    for (int i = 0; i < 15; i++) {
        fake_chips_pose(110, 0);
        last = next_sample(sensor).time;
    }
    assert_between(last - start, 15 * 0.099, INFINITY);
    assert_int_equal(wakes, 1);
    fake_chips_unplug();
    eventually(next_sample(sensor).event == HW_EVENT_SENSOR_LOST);
    fake_chips_plug(&plain_base, &plain_lid);
    eventually(fabs(next_sample(sensor).angle - 110) < 0.5);
    hw_sensor_close(sensor);
}

TEST(a_recording_keeps_the_vectors_and_replays_from_them) {
    fake_chips_plug(&plain_lid, &plain_base);
    fake_chips_pose(70, 10);
    process record = process_start(COMMAND(HINGEWAVE, "record", "-"), NULL);
    eventually(count_in_file(record.out_path, "\n") > 3);
    write_text("lid.csv", process_stop(&record, SIGINT).out);
    hw_trace trace;
    assert_true(hw_trace_load("lid.csv", &trace, NULL));
    assert_between(trace.samples[0].base.y, 1.69, 1.72);
    assert_between(trace.samples[0].lid.z, -4.92, -4.89);
    assert_between(trace.samples[0].angle, 69.9, 70.1);
    hw_trace_free(&trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LID_TEST(udev_outranks_the_kernel_on_where_a_chip_is),
        LID_TEST(udev_outranks_the_kernel_on_how_a_chip_is_mounted),
        LID_TEST(a_chromebook_is_right_with_a_new_udev_an_old_one_or_none),
        LID_TEST(an_angle_sensor_comes_first_and_doctor_names_the_spare),
        LID_TEST(a_lone_base_accelerometer_is_refused),
        LID_TEST(negatives_as_unsigned_16_bit_are_read_rightly),
        LID_TEST(a_frozen_accelerometer_is_reported_as_unusable),
        LID_TEST(an_external_displays_sensor_that_reads_0_is_not_chosen),
        LID_TEST(a_resting_pair_is_read_once_a_refresh_wakes_nobody_and_returns_after_a_loss),
        LID_TEST(a_recording_keeps_the_vectors_and_replays_from_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
