/* Calibration, through the library as a window drives it and through the command. */
#include "fake_chips.h"
#include "fake_lid.h"
#include "support/eventually.h"

#include <hingewave/calibration.h>

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

#define QUARTER_TURN "0,1,0; -1,0,0; 0,0,1"
#define ON_ITS_EDGE "0,0,1; 1,0,0; 0,-1,0"

static hw_calibration_view hold(hw_calibration *calibration, double angle, double tip) {
    fake_chips_pose(angle, tip);
    hw_calibration_confirm(calibration);
    hw_calibration_view view;
    eventually((view = hw_calibration_poll(calibration)).phase != HW_CALIBRATION_MEASURING);
    return view;
}

/* As a person would: "upright" is 97 degrees. */
static hw_calibration_phase calibrate(double tip) {
    hw_calibration *calibration = hw_calibration_start(NULL);
    assert_non_null(calibration);
    assert_null(hold(calibration, 97, 0).problem);
    hw_calibration_view view = hold(calibration, 130, 0);
    if (view.steps == 3) {
        view = hold(calibration, 130, tip);
    }
    hw_calibration_close(calibration);
    return view.phase;
}

TEST(one_accelerometer_with_a_matrix_90_degrees_off_works_once_calibrated) {
    const fake_chip lid = {.soldered = HWDB_LID, .udev_matrix = QUARTER_TURN};
    fake_chips_plug(&lid, NULL);
    assert_refused(hingewave("probe"), 1, "needs 'hingewave calibrate'");
    assert_int_equal(calibrate(0), HW_CALIBRATION_DONE);
    fake_chips_assert_probed(40, 0, "accelerometer");
    fake_chips_unplug();
    fake_chips_plug(&lid, NULL);
    fake_chips_assert_probed(125, 0, "accelerometer");
    assert_int_equal(hingewave("calibrate", "--forget").status, 0);
    assert_refused(hingewave("probe"), 1, "needs 'hingewave calibrate'");
}

TEST(two_accelerometers_with_matrices_90_degrees_off_are_mended) {
    fake_chips_plug(&(fake_chip){.soldered = HWDB_LID, .udev_matrix = QUARTER_TURN},
                    &(fake_chip){.in_base = true,
                                 .soldered = HWDB_BASE,
                                 .label = "accel-base",
                                 .udev_matrix = QUARTER_TURN});
    assert_refused(hingewave("probe"), 1, "a mount matrix is wrong");
    assert_int_equal(calibrate(20), HW_CALIBRATION_DONE);
    fake_chips_assert_probed(60, 25, "accelerometers");
    fake_chips_assert_probed(250, -15, "accelerometers");
}

TEST(nameless_chips_are_told_apart_even_if_the_laptop_is_tipped_the_other_way) {
    fake_chips_plug(&(fake_chip){.in_base = true, .soldered = ON_ITS_EDGE},
                    &(fake_chip){.soldered = QUARTER_TURN});
    assert_refused(hingewave("probe"), 1, "which of the two");
    assert_int_equal(calibrate(-20), HW_CALIBRATION_DONE);
    fake_chips_assert_probed(60, 25, "accelerometers");
}

TEST(a_bad_position_is_asked_for_again_and_a_lost_chip_saves_nothing) {
    fake_chips_plug(&(fake_chip){.soldered = SQUARE}, NULL);
    hw_calibration *calibration = hw_calibration_start(NULL);
    assert_contains(hold(calibration, 130, 0).problem, "not upright");
    assert_int_equal(hold(calibration, 90, 0).step, 2);
    hw_calibration_view view = hold(calibration, 90, 0);
    assert_contains(view.problem, "frozen or sits in the base");
    assert_contains(view.words, "open the lid");
    fake_chips_unplug();
    eventually(hw_calibration_poll(calibration).phase == HW_CALIBRATION_FAILED);
    hw_calibration_close(calibration);
    assert_int_not_equal(access(HW_CALIBRATION_FILE, F_OK), 0);
}

TEST(the_command_leads_through_the_steps) {
    assert_refused(hingewave("calibrate"), 1, "no accelerometer");
    fake_chips_plug(&(fake_chip){.soldered = ON_ITS_EDGE}, NULL);
    outcome abandoned = process_run(COMMAND(HINGEWAVE, "calibrate"), "/dev/null");
    assert_int_equal(abandoned.status, 1);
    assert_contains(abandoned.err, "nothing has changed");

    assert_int_equal(mkfifo("keys", 0600), 0);
    int keys = open("keys", O_RDWR | O_CLOEXEC);
    process command = process_start(COMMAND(HINGEWAVE, "calibrate"), "keys");
    for (int step = 1; step <= 2; step++) {
        eventually(count_in_file(command.out_path, "press Enter") == step);
        fake_chips_pose(45 + 45 * step, 0);
        assert_int_equal(write(keys, "\n", 1), 1);
    }
    outcome result = process_wait(&command);
    close(keys);
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "Calibrated.");
    fake_chips_assert_probed(70, 0, "accelerometer");
}

TEST(the_first_format_opens_and_a_bad_or_later_file_is_named_and_kept) {
    fake_chips_plug(&(fake_chip){.soldered = QUARTER_TURN}, NULL);
    mkdir("hingewave", 0700);
    write_text(HW_CALIBRATION_FILE, "\xEF\xBB\xBF{\"version\": 1,\r\n\"lid\": {\"sensor\": "
                                    "\"kxcj9///0\", \"matrix\": \"0, -1, 0; 1, 0, 0; 0, 0, 1\"}}");
    fake_chips_assert_probed(70, 0, "accelerometer");
    write_text(HW_CALIBRATION_FILE, "{\"version\": 1,\n\"lid\": ");
    assert_refused(hingewave("probe"), 1, "calibration.json:2");
    write_text(HW_CALIBRATION_FILE, "{\"version\": 2}");
    assert_refused(hingewave("probe"), 1, "later release");
    assert_int_equal(calibrate(0), HW_CALIBRATION_FAILED);
    assert_int_equal(count_in_file(HW_CALIBRATION_FILE, "\"version\": 2"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LID_TEST(one_accelerometer_with_a_matrix_90_degrees_off_works_once_calibrated),
        LID_TEST(two_accelerometers_with_matrices_90_degrees_off_are_mended),
        LID_TEST(nameless_chips_are_told_apart_even_if_the_laptop_is_tipped_the_other_way),
        LID_TEST(a_bad_position_is_asked_for_again_and_a_lost_chip_saves_nothing),
        LID_TEST(the_command_leads_through_the_steps),
        LID_TEST(the_first_format_opens_and_a_bad_or_later_file_is_named_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
