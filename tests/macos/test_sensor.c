/* The lid sensor: its reports, its timing, and the choice among HID devices. */
#include "fakes/world.h"
#include "sensor/macos_report.h"
#include "sensor/opening.h"
#include "support/eventually.h"

#include <stdio.h>

#define ANGLE(number, ...)                                                                         \
    hw_lid_report_angle(number, (uint8_t[]){__VA_ARGS__}, sizeof(uint8_t[]){__VA_ARGS__})

TEST(reports_are_read_and_bad_ones_refused) {
    assert_true(ANGLE(7, 7, 0x39, 0x30, 0, 0) == 123.45);
    assert_true(ANGLE(7, 7, 0xA0, 0x8C, 0, 0, 0xFF) == 360);
    assert_true(ANGLE(1, 1, 0x2C, 0x01) == 300);
    assert_true(ANGLE(1, 1, 0, 0) == 0);
    assert_true(isnan(ANGLE(7, 7, 0x39, 0x30, 0)));
    assert_true(isnan(ANGLE(7, 1, 0x39, 0x30, 0, 0)));
    assert_true(isnan(ANGLE(7, 7, 0xFF, 0xFF, 0xFF, 0xFF)));
    assert_true(isnan(ANGLE(7, 7, 0x39, 0x30, 0, 1)));
    assert_true(isnan(ANGLE(1, 1, 0x69, 0x01)));
    assert_true(isnan(hw_lid_report_angle(1, NULL, 0)));
}

TEST(the_fine_report_is_preferred_unless_contradicted) {
    assert_int_equal(hw_lid_report_choose(110.25, 110), 7);
    assert_int_equal(hw_lid_report_choose(110.25, NAN), 7);
    assert_int_equal(hw_lid_report_choose(0, 110), 1);
    assert_int_equal(hw_lid_report_choose(NAN, 110), 1);
    assert_int_equal(hw_lid_report_choose(NAN, NAN), 0);
}

typedef struct {
    double reads, worst_stamp, worst_delay; /* the first for each measurement */
    int missed;
} timing;

/* A lid that loses a degree with each measurement, asked by a thread that wakes up to 1 ms late. */
static timing follow(hw_paced (*judge)(hw_pace *, double, double), double refresh, double phase) {
    enum {
        SETTLED = 10,
        MEASUREMENTS = 110
    };
    timing found = {0};
    hw_pace pace = {0};
    int last = 0;
    double time = phase;
    for (int reads = 0, number; (number = (int)(time / refresh)) < MEASUREMENTS; reads++) {
        hw_paced paced = judge(&pace, time, 130 - number);
        found.reads += number >= SETTLED ? 1.0 / (MEASUREMENTS - SETTLED) : 0;
        if (paced.fresh && number >= SETTLED) {
            found.missed += number != last + 1;
            found.worst_stamp = fmax(found.worst_stamp, fabs(paced.stamp - number * refresh));
            found.worst_delay = fmax(found.worst_delay, time - number * refresh);
        }
        last = paced.fresh ? number : last;
        time = paced.next + 0.001 * fmod(reads * 0.618, 1);
    }
    return found;
}

TEST(a_moving_lid_is_read_in_step_with_the_sensor) {
    for (int i = 0; i < 50; i++) {
        double refresh = 0.096 + 0.001 * (i % 5);
        timing ours = follow(hw_lid_report_pace, refresh, 0.002 * i);
        timing plain = follow(hw_pace_answer, refresh, 0.002 * i);
        assert_int_equal(ours.missed, 0);
        assert_between(ours.worst_stamp, 0, 0.003);
        assert_between(ours.worst_delay, 0, 0.0055);
        assert_between(ours.reads, 1, plain.reads / 2);
        if (i == 2) {
            printf("%.1f reads a measurement, dated within %.1f ms; out of step %.1f and %.1f\n",
                   ours.reads, 1000 * ours.worst_stamp, plain.reads, 1000 * plain.worst_stamp);
        }
    }
}

TEST(a_sensor_with_another_rhythm_is_still_followed) {
    timing faster = follow(hw_lid_report_pace, 0.07, 0);
    assert_between(faster.missed, 0, 2);
    assert_between(faster.worst_stamp, 0, 0.025);
    timing slower = follow(hw_lid_report_pace, 0.12, 0);
    assert_int_equal(slower.missed, 0);
    assert_between(slower.worst_stamp, 0, 0.006);
}

static int plug_in(void **state) {
    (void)state;
    mac = (fake_world){
        .lid = {.present = true, .fine_report = true, .whole_report = true, .hundredths = 11025},
        .monitor = {.present = true, .fine_report = true, .whole_report = true}};
    return 0;
}

static void expect(hw_sensor *sensor, double angle, hw_event event) {
    hw_sample sample;
    eventually(hw_sensor_next(sensor, &sample) &&
               (event ? sample.event == event : sample.angle == angle));
}

static void expect_report(const char *description, double angle) {
    hw_sensor *sensor = hw_sensor_open(&(hw_sensor_options){0}, NULL);
    assert_non_null(sensor);
    assert_contains(hw_sensor_description(sensor), description);
    expect(sensor, angle, HW_EVENT_NONE);
    hw_sensor_close(sensor);
    assert_false(mac.lid.open);
}

static void expect_refusal(const char *reason) {
    assert_not_opened(NULL, reason);
    assert_false(mac.lid.open);
}

TEST(report_7_comes_before_report_1) {
    expect_report("report 7", 110.25);
    mac.lid.fine_report = false;
    mac.lid.marked_by_number = true;
    expect_report("report 1", 110);
    mac.monitor.present = mac.lid.whole_report = false;
    expect_refusal("no angle in report 7 or 1");
}

TEST(an_external_display_is_never_the_lid) {
    mac.lid.present = false;
    expect_refusal("external display");
    mac.monitor.marked_by_number = true;
    expect_refusal("external display");
    mac.monitor.present = false;
    expect_refusal("no hinge angle sensor");
}

TEST(a_seized_sensor_is_the_reason_given) {
    mac.lid.seized = true;
    expect_refusal("0xe00002c5");
}

TEST(a_lost_sensor_is_found_again) {
    hw_sensor *sensor = hw_sensor_open(&(hw_sensor_options){.source = "hid"}, NULL);
    expect(sensor, 110.25, HW_EVENT_NONE);
    mac.lid.present = false;
    expect(sensor, NAN, HW_EVENT_SENSOR_LOST);
    mac.lid.hundredths = 9000;
    mac.lid.present = true;
    expect(sensor, 90, HW_EVENT_NONE);
    hw_sensor_close(sensor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reports_are_read_and_bad_ones_refused),
        cmocka_unit_test(the_fine_report_is_preferred_unless_contradicted),
        cmocka_unit_test(a_moving_lid_is_read_in_step_with_the_sensor),
        cmocka_unit_test(a_sensor_with_another_rhythm_is_still_followed),
        cmocka_unit_test_setup(report_7_comes_before_report_1, plug_in),
        cmocka_unit_test_setup(an_external_display_is_never_the_lid, plug_in),
        cmocka_unit_test_setup(a_seized_sensor_is_the_reason_given, plug_in),
        cmocka_unit_test_setup(a_lost_sensor_is_found_again, plug_in)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
