/* The three kinds of sensor, in their order, against fakes. */
#include "fake_chips.h"
#include "fake_displays.h"
#include "fake_hinge.h"
#include "sensor/opening.h"
#include "support/scratch.h"
#include "tray/first_run.h"

#include <hingewave/calibration.h>

#include <objbase.h>

static hw_sensor *sensor;

static int set_up(void **state) {
    fake_hinge_install(110);
    fake_chip_install(110);
    fake_displays_install((fake_displays_state){.has_lid = true});
    return scratch_enter(state);
}

static void close_sensor(void) {
    hw_sensor_close(sensor);
    sensor = NULL;
    assert_null(fake_hinge.handler);
    assert_null(fake_chip.sink);
}

static int tear_down(void **state) {
    close_sensor();
    fake_restore();
    return scratch_leave(state);
}

static void open_sensor(const char *expected) {
    close_sensor();
    sensor = open_source(NULL);
    assert_string_equal(hw_sensor_name(sensor), expected);
}

static hw_sample next(void) {
    hw_sample sample;
    eventually(hw_sensor_next(sensor, &sample));
    return sample;
}

static bool has_read(double angle, hw_event event) {
    for (hw_sample sample; hw_sensor_next(sensor, &sample);) {
        if (fabs(sample.angle - angle) < 0.5 || (event && sample.event == event)) {
            return true;
        }
    }
    return false;
}

TEST(the_hinge_sensor_comes_first_and_dates_its_readings) {
    open_sensor("hinge");
    double opened = hw_now();
    hw_sample first = next();
    assert_between(first.angle, 110, 110);
    assert_between(first.time, opened - 60, hw_now());
    assert_between(fake_hinge.threshold, 0.25, 0.25);
    eventually(hw_now() > first.time + 0.1);
    fake_hinge_raise(fake_hinge.handler, 97.5, 0.05);
    double raised = hw_now();
    hw_sample second = next();
    assert_between(second.angle, 97.5, 97.5);
    assert_between(second.time, first.time, raised - 0.049);
    fake_hinge_raise(fake_hinge.handler, 720, 0);
    fake_hinge_raise(fake_hinge.handler, 90, 0.09);
    hw_sample third = next();
    assert_between(third.angle, 90, 90);
    assert_true(third.time > second.time);
}

TEST(an_event_after_closing_is_harmless) {
    open_sensor("hinge");
    next();
    IUnknown *handler = fake_hinge.handler;
    IUnknown_AddRef(handler);
    close_sensor();
    fake_hinge_raise(handler, 50, 0);
    assert_int_equal(IUnknown_Release(handler), 0);
}

TEST(a_hinge_sensor_that_fails_is_lost_and_found) {
    open_sensor("hinge");
    next();
    fake_hinge.reading_failure = E_FAIL;
    assert_int_equal(next().event, HW_EVENT_SENSOR_LOST);
    fake_hinge.reading_failure = S_OK;
    assert_between(next().angle, 110, 110);
}

TEST(a_hinge_sensor_that_does_not_work_is_refused) {
    fake_hinge.reading_failure = E_FAIL;
    assert_not_opened("hinge", "gives no angle");
    fake_hinge.cancelled = 0;
    fake_hinge.never_answers = true;
    assert_not_opened("hinge", "has no \"hinge\" sensor");
    assert_int_equal(fake_hinge.cancelled, 1);
    fake_hinge.activation = REGDB_E_CLASSNOTREG;
    assert_not_opened("hinge", "has no \"hinge\" sensor");
}

static hw_calibration_phase hold(hw_calibration *calibration, double angle) {
    fake_chip_move(angle);
    hw_calibration_confirm(calibration);
    hw_calibration_view view;
    eventually((view = hw_calibration_poll(calibration)).phase != HW_CALIBRATION_MEASURING);
    return view.phase;
}

TEST(an_accelerometer_is_followed_once_calibrated_and_after_it_returns) {
    fake_hinge.absent = true;
    open_sensor("lid-switch");
    assert_contains(hw_sensor_description(sensor), "Accéléromètre needs 'hingewave calibrate'");
    close_sensor();
    hw_calibration *calibration = hw_calibration_start(NULL);
    assert_non_null(calibration);
    assert_int_equal(hold(calibration, 95), HW_CALIBRATION_WAITING);
    assert_int_equal(hold(calibration, 130), HW_CALIBRATION_DONE);
    hw_calibration_close(calibration);

    fake_chip.gives_floats = true;
    open_sensor("accelerometer");
    assert_int_equal(fake_chip.interval, 32);
    assert_between(fake_chip.sensitivity, 0.001, 0.01);
    eventually(has_read(130, HW_EVENT_NONE));
    fake_chip_move(60);
    eventually(has_read(60, HW_EVENT_NONE));
    fake_chip_unplug();
    eventually(has_read(NAN, HW_EVENT_SENSOR_LOST));
    fake_chip.angle = 100;
    fake_chip.absent = false;
    eventually(has_read(100, HW_EVENT_NONE));
}

TEST(an_unusable_accelerometer_is_refused_with_the_reason) {
    fake_chip.strength = 0;
    assert_not_opened("accelerometer", "is unusable");
    fake_chip.state = SENSOR_STATE_NO_DATA;
    assert_not_opened("accelerometer", "cannot be read");
    fake_chip.state = SENSOR_STATE_ACCESS_DENIED;
    assert_not_opened("accelerometer", "Windows forbids");
    fake_chip.plugged_in = true;
    assert_not_opened("accelerometer", "not built in");
}

TEST(the_lid_switch_comes_last_and_reports_only_changes) {
    fake_hinge.absent = fake_chip.absent = true;
    open_sensor("lid-switch");
    assert_true(hw_sensor_is_timed(sensor));
    HWND listener = fake_listener(L"Hingewave lid switch");
    const DWORD states[] = {1, 1, 0, 0, 1};
    for (size_t i = 0; i < ARRAYSIZE(states); i++) {
        fake_power_setting(listener, &GUID_LIDSWITCH_STATE_CHANGE, states[i]);
        fake_power_setting(listener, &GUID_SESSION_DISPLAY_STATUS, !states[i]);
    }
    assert_int_equal(next().event, HW_EVENT_LID_CLOSED);
    assert_int_equal(next().event, HW_EVENT_LID_OPENED);
    assert_false(hw_sensor_next(sensor, &(hw_sample){0}));
    fake_displays.has_lid = false;
    assert_not_opened("auto", "no hinge angle sensor");
}

TEST(calibration_is_offered_once_and_only_with_an_accelerometer) {
    fake_chip.absent = true;
    assert_false(first_run_wants_calibration());
    fake_chip.absent = false;
    assert_true(first_run_wants_calibration());
    assert_false(first_run_wants_calibration());
}

#define SENSOR_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    CoInitializeEx(NULL, COINIT_APARTMENTTHREADED); /* as SDL leaves a game's thread */
    const struct CMUnitTest tests[] = {
        SENSOR_TEST(the_hinge_sensor_comes_first_and_dates_its_readings),
        SENSOR_TEST(an_event_after_closing_is_harmless),
        SENSOR_TEST(a_hinge_sensor_that_fails_is_lost_and_found),
        SENSOR_TEST(a_hinge_sensor_that_does_not_work_is_refused),
        SENSOR_TEST(an_accelerometer_is_followed_once_calibrated_and_after_it_returns),
        SENSOR_TEST(an_unusable_accelerometer_is_refused_with_the_reason),
        SENSOR_TEST(the_lid_switch_comes_last_and_reports_only_changes),
        SENSOR_TEST(calibration_is_offered_once_and_only_with_an_accelerometer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
