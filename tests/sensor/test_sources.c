/* The library against IIO devices under umockdev, and against its stand-ins. */
#include "fake_lid.h"
#include "opening.h"
#include "support/eventually.h"

#include <stdio.h>

static hw_sample next_other_than(hw_sensor *sensor, double angle) {
    hw_sample sample;
    eventually((sample = next_sample(sensor)).angle != angle);
    return sample;
}

static void assert_chosen(const char *source, const char *name, double angle) {
    hw_sensor *sensor = open_source(source);
    assert_string_equal(hw_sensor_name(sensor), name);
    assert_between(next_sample(sensor).angle, angle, angle);
    hw_sensor_close(sensor);
}

TEST(the_best_sensor_is_chosen_unless_another_is_named) {
    fake_lid_plug("als", 0, 7);
    assert_not_opened("auto", "no hinge angle sensor");
    fake_lid_plug("aop-sensors-las", 1, 101);
    assert_chosen(NULL, "aop-sensors-las", 101);
    fake_lid_plug("cros-ec-lid-angle", 2, 102);
    assert_chosen("auto", "cros-ec-lid-angle", 102);
    assert_not_opened("hinge", "no \"hinge\" sensor");
    fake_lid_plug("hinge", 3, 360);
    assert_chosen("auto", "hinge", 360);
    assert_chosen("aop-sensors-las", "aop-sensors-las", 101);
    assert_not_opened("trace:", "none of auto, angle, hinge");
}

TEST(the_intel_channel_is_found_by_label_then_offset_and_scaled) {
    fake_lid_plug("hinge", 0, 77);
    fake_lid_set_attribute("in_angl0_label", "screen\n");
    fake_lid_set_attribute("in_angl1_label", "hinge\n");
    fake_lid_set_attribute("in_angl_offset", "-10\n");
    fake_lid_set_attribute("in_angl_scale", "0.008726646\n");
    assert_chosen("auto", "hinge", 95.5);
}

static void assert_ignored(const char *driver, int raw) {
    fake_lid_plug(driver, 0, raw);
    hw_sensor *sensor = open_source(driver);
    fake_lid_await_reads(3);
    fake_lid_set(95);
    assert_between(next_sample(sensor).angle, 95, 95);
    hw_sensor_close(sensor);
    fake_lid_unplug();
}

TEST(values_that_mean_unknown_are_no_readings) {
    assert_ignored("cros-ec-lid-angle", 500);
    assert_ignored("aop-sensors-las", 0);
}

TEST(a_sensor_that_returns_under_another_number_is_followed) {
    fake_lid_plug("hinge", 0, 110);
    hw_sensor *sensor = open_source("auto");
    assert_between(next_sample(sensor).angle, 110, 110);
    fake_lid_unplug();
    hw_sample lost = next_other_than(sensor, 110);
    assert_int_equal(lost.event, HW_EVENT_SENSOR_LOST);

    fake_lid_plug("accel_3d", 0, 1);
    fake_lid_plug("hinge", 4, 64);
    hw_sample back = next_sample(sensor);
    assert_between(back.angle, 64, 64);
    assert_between(back.time, lost.time, hw_now());
    assert_false(hw_sensor_ended(sensor));
    hw_sensor_close(sensor);
}

TEST(a_trace_is_played_whole_and_never_early) {
    FILE *file = fopen("long.csv", "w");
    fputs("t,angle,event\n", file);
    for (int i = 0; i < 1000; i++) {
        fprintf(file, "%.4f,%d,%s\n", 50 + i * 0.0002, i % 180, i == 700 ? "lock" : "");
    }
    fclose(file);
    hw_sensor *sensor = open_source("trace:long.csv");
    double start = next_sample(sensor).time;
    for (int i = 1; i < 1000; i++) {
        hw_sample sample = next_sample(sensor);
        assert_between(sample.angle, i % 180, i % 180);
        assert_between(sample.time - start - i * 0.0002, -1e-6, 1e-6);
        assert_true(sample.time <= hw_now());
        assert_int_equal(sample.event, i == 700 ? HW_EVENT_LOCK : HW_EVENT_NONE);
    }
    eventually(hw_sensor_ended(sensor));
    hw_sensor_close(sensor);
}

TEST(closing_does_not_wait_for_a_trace) {
    write_text("slow.csv", "t,angle\n0,90\n86400,91\n");
    assert_chosen("trace:slow.csv", "trace", 90);
    assert_chosen("sweep", "sweep", 115);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LID_TEST(the_best_sensor_is_chosen_unless_another_is_named),
        LID_TEST(the_intel_channel_is_found_by_label_then_offset_and_scaled),
        LID_TEST(values_that_mean_unknown_are_no_readings),
        LID_TEST(a_sensor_that_returns_under_another_number_is_followed),
        LID_TEST(a_trace_is_played_whole_and_never_early),
        LID_TEST(closing_does_not_wait_for_a_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
