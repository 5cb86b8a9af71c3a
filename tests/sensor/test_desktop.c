/* From each kind of sensor to a real X server's screen, and the lid switch's two ways in. */
#include "everyday/services.h"
#include "fake_chips.h"
#include "live/x11_fixture.h"

#include <hingewave/calibration.h>

#include <linux/input.h>
#include <sys/stat.h>
#include <umockdev.h>

static int leave(void **state) {
    services_stop();
    return x11_leave(state);
}

#define DESKTOP_TEST(name) cmocka_unit_test_setup_teardown(name, fake_lid_enter, leave)

static void run_until_it_says(const char *greeting) {
    program = process_start(
        COMMAND(HINGEWAVE, "run", "--verbose", "--config", "settings.json", "--renderer", "cpu"),
        NULL);
    eventually(said(greeting));
}

static void open_desktop_without_a_hinge(void) {
    open_desktop((stage_options){.depth = 24});
    fake_lid_unplug();
}

static void await_pose(hw_pose pose, double decibels) {
    static screenshot expected;
    screenshot_fold(&flat, desk.panel, pose, &expected);
    await_screen(desk.display, &expected, decibels);
}

/* The program alone knows when the lid has rested for long enough, so the hand keeps trying. */
static bool folds_after(void (*move)(int angle), int attempt) {
    int shown = said("active");
    move(OPEN);
    usleep(600000 * (unsigned)attempt);
    move(HALF_SHUT);
    for (double until = hw_now() + 1.5; hw_now() < until && said("active") == shown;) {
        usleep(10000);
    }
    return said("active") > shown;
}

static void fold_with(void (*move)(int angle)) {
    int attempt = 2;
    eventually(folds_after(move, attempt++));
}

static void pose_on_a_lap(int angle) {
    fake_chips_pose(angle, 15);
}

TEST(two_accelerometers_fold_the_desktop) {
    open_desktop_without_a_hinge();
    fake_chips_plug(&(fake_chip){.soldered = HWDB_LID},
                    &(fake_chip){.in_base = true, .soldered = HWDB_BASE, .udev_location = "base"});
    pose_on_a_lap(OPEN);
    run_until_it_says("following the accelerometers in the lid and the base");
    fold_with(pose_on_a_lap);
    await_pose(hand_pose(), FOLD_DECIBELS - 8); /* the chips' steps are 0.06 degrees */
    pose_on_a_lap(OPEN);
    await_cleared(&flat);
    stop();
}

static bool flickers_until_idle(int angle) {
    static int turn;
    fake_lid_set(angle + turn++ % 3 - 1);
    fake_lid_await_reads(1);
    return !holds_pictures();
}

TEST(a_lid_that_flickers_half_way_or_at_its_stop_clears) {
    open_desktop((stage_options){.depth = 24});
    write_text("settings.json", "{}");
    start("cpu");
    fold_with(fake_lid_set);
    eventually(flickers_until_idle(HALF_SHUT));
    await_cleared(&flat);

    /* A lid opened against its stop springs back, and so never quite returns to where it was. */
    fold_with(fake_lid_set);
    eventually(flickers_until_idle(OPEN - 4));
    int armed = said("armed");
    for (int i = 0; i < 20; i++) {
        assert_true(flickers_until_idle(OPEN - 4));
    }
    assert_int_equal(said("armed"), armed);
    await_cleared(&flat);
    stop();
}

static void set_upower(const char *property, bool value) {
    call(&upower, "org.freedesktop.DBus.Properties.Set", upower.name, property,
         value ? "<true>" : "<false>");
}

static void start_upower(void) {
    buses_start();
    start_lid_switch();
}

TEST(the_lid_switch_folds_the_desktop_in_timed_mode) {
    open_desktop_without_a_hinge();
    start_upower();
    run_until_it_says("in timed mode, because this machine has no angle sensor");
    assert_false(holds_pictures());
    set_upower("LidIsClosed", true);
    await_pose((hw_pose){.tilt = 60, .progress = 1}, FOLD_DECIBELS);
    set_upower("LidIsClosed", false);
    await_cleared(&flat);
    stop();
}

static void name_machine(const char *modalias) {
    g_free(umockdev_testbed_add_device(fake_testbed(), "dmi", "id", NULL, "modalias", modalias,
                                       NULL, NULL));
}

TEST(doctor_says_why_the_mode_is_timed_and_knows_bad_switches) {
    start_upower();
    fake_chips_plug(&(fake_chip){.soldered = HWDB_LID}, NULL);
    name_machine("dmi:bvnAMI:bvr1:svnMEDION:pnE2215TMD60198:pvr1:");
    outcome report = hingewave("doctor");
    assert_contains(report.out,
                    "sensor: works\n  found    the lid switch in timed mode, because the "
                    "accelerometer kxcj9 needs 'hingewave calibrate'");
    assert_contains(report.out, "known to stick");
    assert_contains(report.out, "to do    Run 'hingewave calibrate'.");
    assert_refused(hingewave("probe", "--source", "angle"), 1, "calibrate");
    fake_chips_unplug();

    umockdev_testbed_set_attribute(fake_testbed(), "/sys/devices/id", "modalias",
                                   "dmi:bvnINSYDE:bvrBYT70A.YNCHENG.WIN.007:bd1:svnInsyde:pnT701:");
    assert_refused(hingewave("probe"), 1, "change at random");
    set_upower("LidIsPresent", false);
    assert_refused(hingewave("probe"), 1, "no hinge angle sensor");
}

TEST(a_lone_frozen_accelerometer_gives_way_to_the_switch_unless_it_is_named) {
    start_upower();
    fake_chips_plug(&(fake_chip){.soldered = SQUARE, .frozen = true}, NULL);
    mkdir("hingewave", 0700);
    write_text(HW_CALIBRATION_FILE, "{\"version\": 1, \"lid\": {\"sensor\": \"kxcj9///0\", "
                                    "\"matrix\": \"" SQUARE "\"}}");
    hw_sensor *sensor = hw_sensor_open(&(hw_sensor_options){0}, NULL);
    assert_contains(hw_sensor_description(sensor),
                    "timed mode, because the accelerometer kxcj9 seems frozen");
    hw_sensor_close(sensor);
    assert_contains(hingewave("probe", "--source", "accelerometer").out,
                    "from the accelerometer in the lid");
}

TEST(without_upower_a_readable_switch_is_heard_directly) {
    assert_true(umockdev_testbed_add_from_string(
        fake_testbed(),
        "P: /devices/lid/input3/event3\nN: input/event3\nE: SUBSYSTEM=input\n"
        "E: DEVNAME=/dev/input/event3\nA: dev=13:67\n\n"
        "P: /devices/lid/input3\nE: SUBSYSTEM=input\nA: capabilities/sw=1\n",
        NULL));
    int node = umockdev_testbed_get_dev_fd(fake_testbed(), "/dev/input/event3");
    program = process_start(COMMAND(HINGEWAVE, "probe", "--watch"), NULL);
    eventually(count_in_file(program.out_path, "timed mode"));
    const struct input_event events[] = {{.type = EV_SW, .code = SW_TABLET_MODE, .value = 1},
                                         {.type = EV_SW, .code = SW_LID, .value = 1},
                                         {.type = EV_SYN},
                                         {.type = EV_SW, .code = SW_LID, .value = 0}};
    assert_int_equal(write(node, events, sizeof events), sizeof events);
    eventually(count_in_file(program.out_path, "sensor\nthe lid closed\nthe lid opened\n"));
    stop();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(two_accelerometers_fold_the_desktop),
        DESKTOP_TEST(a_lid_that_flickers_half_way_or_at_its_stop_clears),
        DESKTOP_TEST(the_lid_switch_folds_the_desktop_in_timed_mode),
        DESKTOP_TEST(doctor_says_why_the_mode_is_timed_and_knows_bad_switches),
        DESKTOP_TEST(a_lone_frozen_accelerometer_gives_way_to_the_switch_unless_it_is_named),
        DESKTOP_TEST(without_upower_a_readable_switch_is_heard_directly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
