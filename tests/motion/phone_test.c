/* The phone's fold, and what it learns about its hinge. */
#include "support/testing.h"

#include <hingewave/phone.h>

static hw_phone phone;

static void start(hw_phone_mode mode, hw_panel panel, bool continuous) {
    hw_tuning tuning = hw_default_tuning();
    hw_phone_init(&phone, &tuning, (hw_phone_options){mode, panel, {.continuous = continuous}});
}

static void read_at(double time, double angle) {
    hw_phone_feed(&phone, hw_reading(time, angle));
}

static void happen(double time, hw_event event) {
    hw_phone_feed(&phone, hw_happening(time, event));
}

/* In steps of 5 degrees at 100 degrees a second. Returns when it arrives. */
static double sweep(double time, int from, int to) {
    while (from != to) {
        from += to > from ? 5 : -5;
        time += 0.05;
        read_at(time, from);
    }
    return time;
}

static hw_phone_view at(double time) {
    return hw_phone_at(&phone, time);
}

static void assert_asleep_and_plain(double time) {
    hw_phone_view view = at(time);
    assert_string_equal(hw_phone_state_name(&view), "idle");
    assert_true(!view.moving && view.sleep_until == INFINITY);
    assert_false(hw_phone_views_differ(&view, &(hw_phone_view){.panel = view.panel}));
}

static hw_sensing sensing(void) {
    hw_phone_memory memory = hw_phone_memory_of(&phone);
    return hw_phone_sensing(&memory);
}

TEST(poses_follow_the_mapping) {
    static const double rows[][4] = {/* angle, inner tilt, inner progress, cover progress */
                                     {0, 180, 1, 0},
                                     {6, 174, 1, 0},
                                     {11, 169, 1, 0.15625},
                                     {16, 164, 1, 0.5},
                                     {26, 154, 1, 1},
                                     {100, 80, 1, 1},
                                     {118.5, 61.5, 0.84375, 1},
                                     {137, 43, 0.5, 1},
                                     {174, 6, 0, 1},
                                     {180, 0, 0, 1},
                                     {270, 0, 0, 1}};
    hw_tuning tuning = hw_default_tuning();
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        hw_pose inner = hw_phone_pose(&tuning, HW_PANEL_INNER, rows[i][0]);
        hw_pose cover = hw_phone_pose(&tuning, HW_PANEL_COVER, rows[i][0]);
        assert_near(inner.tilt, rows[i][1], 1e-6);
        assert_near(inner.progress, rows[i][2], 1e-6);
        assert_near(cover.progress, rows[i][3], 1e-6);
        assert_true(cover.tilt == 0);
    }
}

TEST(left_half_open_it_sleeps_then_clears_and_eases_back_in) {
    start(HW_MODE_AUTO, HW_PANEL_INNER, false);
    read_at(0, 180);
    assert_asleep_and_plain(1);
    double stopped = sweep(1, 180, 135);
    hw_phone_view held = at(stopped + 1.6);
    assert_true(!held.splashes && !held.moving && held.pose.tilt == 45);
    assert_between(held.sleep_until - stopped, 1.9, 2);
    assert_true(at(held.sleep_until).moving);
    assert_between(at(held.sleep_until + 0.3).pose.tilt, 22, 23);
    assert_asleep_and_plain(held.sleep_until + 0.61);

    stopped = sweep(10, 135, 125);
    assert_between(at(stopped + 0.05).pose.tilt, 0.1, 10);
    assert_between(at(stopped + 1).pose.tilt, 54.5, 55.5);
}

TEST(flicker_in_and_around_the_dead_zone_draws_nothing) {
    start(HW_MODE_AUTO, HW_PANEL_INNER, true);
    for (int i = 0; i < 200; i++) {
        read_at(i * 0.02, 175 - i % 3);
        assert_asleep_and_plain(i * 0.02);
    }
}

TEST(a_shut_inner_panel_stays_dark_and_opens_from_there) {
    start(HW_MODE_AUTO, HW_PANEL_INNER, true);
    read_at(0, 180);
    sweep(1, 180, 0);
    assert_true(at(60).pose.progress == 1 && at(60).sleep_until == INFINITY);
    assert_true(at(sweep(60, 0, 20)).pose.progress == 1);
    assert_asleep_and_plain(sweep(60.2, 20, 175) + 0.3);
}

TEST(a_panel_that_is_lit_against_the_hinges_word_clears) {
    for (int cover = 0; cover <= 1; cover++) {
        start(HW_MODE_FOLD, (hw_panel)!cover, true);
        read_at(0, 180 * cover);
        hw_phone_light(&phone, 5, (hw_panel)cover);
        assert_true(at(5).panel == (hw_panel)cover && at(5).pose.progress == 1);
        assert_asleep_and_plain(7.7);
    }
}

TEST(the_cover_frosts_as_it_opens_and_the_inner_panel_takes_over_dark) {
    start(HW_MODE_AUTO, HW_PANEL_COVER, true);
    read_at(0, 0);
    double time = sweep(1, 0, 30);
    assert_true(at(time).pose.progress > 0.9 && at(time).pose.tilt == 0);
    happen(time, HW_EVENT_DISPLAY_OFF);
    assert_asleep_and_plain(time);
    hw_phone_light(&phone, time + 0.1, HW_PANEL_INNER);
    happen(time + 0.3, HW_EVENT_DISPLAY_ON);
    assert_true(at(time + 0.3).pose.progress == 1);
    time = sweep(time + 0.3, 65, 135);
    assert_between(at(time).pose.tilt, 40, 50);
}

TEST(coming_back_to_a_half_open_phone_shows_no_fold) {
    start(HW_MODE_AUTO, HW_PANEL_INNER, true);
    read_at(0, 180);
    happen(5, HW_EVENT_DISPLAY_OFF);
    happen(60, HW_EVENT_DISPLAY_ON);
    read_at(60.01, 110);
    assert_asleep_and_plain(60.02);
}

TEST(a_lost_sensor_leaves_the_picture_plain) {
    start(HW_MODE_AUTO, HW_PANEL_INNER, true);
    read_at(0, 180);
    happen(sweep(1, 180, 5), HW_EVENT_SENSOR_LOST);
    assert_asleep_and_plain(2.8);
}

TEST(mode_fold_plays_each_detent_over_clear_seconds) {
    start(HW_MODE_FOLD, HW_PANEL_INNER, false);
    read_at(0, 180);
    read_at(1, 90);
    assert_true(at(1).pose.tilt == 0);
    assert_near(at(1.3).pose.tilt, 45, 1e-4);
    assert_true(at(1.61).pose.tilt == 90 && !at(1.61).moving);
    read_at(2, 0);
    read_at(9, 180);
    assert_near(at(9.3).pose.tilt, 90, 1e-4);
    assert_asleep_and_plain(10);
}

TEST(twelve_detents_decide_across_restarts_and_one_other_value_overrules) {
    hw_tuning tuning = hw_default_tuning();
    hw_phone_memory stored = {0};
    for (int fold = 0; fold < 11; fold++) {
        hw_phone_init(&phone, &tuning, (hw_phone_options){.memory = stored});
        read_at(0, 90 * (fold % 3));
        read_at(1, 90 * (fold % 3));
        read_at(2, 500);
        assert_true(sensing() == HW_SENSING_UNDECIDED && at(2).splashes);
        read_at(3, 90 * ((fold + 1) % 3));
        stored = hw_phone_memory_of(&phone);
        assert_int_equal(stored.detent_count, fold + 2);
    }
    assert_true(sensing() == HW_SENSING_DETENTS && at(3).splashes);
    read_at(9, 175);
    assert_true(sensing() == HW_SENSING_CONTINUOUS && !at(9).splashes);
}

TEST(water_drains_before_auto_turns_to_the_fold) {
    start(HW_MODE_AUTO, HW_PANEL_INNER, false);
    read_at(0, 180);
    read_at(1, 90);
    read_at(2.5, 95);
    assert_true(sensing() == HW_SENSING_CONTINUOUS && at(2.5).water.level == 1);
    double time = sweep(2.5, 95, 110);
    assert_between(at(time).water.level, 0.01, 0.99);
    double dry = 2.51 + phone.tuning.splash.drain_seconds;
    assert_asleep_and_plain(dry);
    assert_between(at(sweep(dry, 110, 120) + 1).pose.tilt, 59.5, 60.5);
}

TEST(a_first_finer_value_eases_the_fold_in_from_a_dry_picture) {
    start(HW_MODE_AUTO, HW_PANEL_INNER, false);
    read_at(0, 90);
    read_at(1, 100);
    assert_true(!at(1).splashes && at(1).pose.tilt == 0);
    assert_between(at(2).pose.tilt, 79.5, 80.5);
}

TEST(with_no_sensor_auto_splashes_at_a_change_of_panel_even_if_shown_late) {
    start(HW_MODE_AUTO, HW_PANEL_COVER, false);
    hw_phone_light(&phone, 0, HW_PANEL_COVER);
    assert_asleep_and_plain(0.5);
    happen(1, HW_EVENT_DISPLAY_OFF);
    hw_phone_light(&phone, 1.1, HW_PANEL_INNER);
    assert_asleep_and_plain(1.2);
    happen(1.4, HW_EVENT_DISPLAY_ON);
    assert_true(at(2).moving && at(2).water.level == 1);
    assert_near(at(2).water.front, 0.5, 1e-6);
    assert_asleep_and_plain(8);
}

TEST(mode_splash_splashes_on_a_continuous_hinge_but_not_for_a_failed_read) {
    start(HW_MODE_SPLASH, HW_PANEL_INNER, true);
    read_at(0, 180);
    read_at(0.5, 0);
    read_at(0.52, 180);
    assert_asleep_and_plain(1);
    hw_phone_view view = at(sweep(1, 180, 100));
    assert_true(view.water.level == 1 && view.pose.tilt == 0);
}

TEST(calibration_takes_the_lowest_angle_at_which_the_inner_panel_was_lit) {
    hw_tuning tuning = hw_default_tuning();
    hw_error error;
    start(HW_MODE_AUTO, HW_PANEL_COVER, false);
    read_at(0, 0);
    double time = sweep(1, 0, 40);
    hw_phone_memory memory = hw_phone_memory_of(&phone);
    assert_false(hw_phone_calibrate(&memory, &tuning, &error));
    assert_contains(error.message, "close and open");
    hw_phone_light(&phone, time, HW_PANEL_INNER);
    happen(sweep(time, 40, 180), HW_EVENT_DISPLAY_OFF);
    sweep(10, 180, 10);
    memory = hw_phone_memory_of(&phone);
    assert_true(memory.spans[HW_PANEL_COVER].most == 40);
    assert_true(hw_phone_calibrate(&memory, &tuning, NULL) && hw_tuning_check(&tuning, NULL));
    assert_true(tuning.phone.inner.clear_start == 45);
    assert_false(hw_phone_calibrate(&(hw_phone_memory){.detent_count = 12}, &tuning, &error));
    assert_contains(error.message, "only 0, 90 and 180");
}

TEST(a_damaged_memory_is_forgotten) {
    hw_tuning tuning = hw_default_tuning();
    hw_phone_init(&phone, &tuning, (hw_phone_options){.memory = {-7, true, {{NAN, 180}, {9, 3}}}});
    hw_phone_memory memory = hw_phone_memory_of(&phone);
    assert_true(memory.detent_count == 0 && memory.spans[0].most == 0 && memory.spans[1].most == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(poses_follow_the_mapping),
        cmocka_unit_test(left_half_open_it_sleeps_then_clears_and_eases_back_in),
        cmocka_unit_test(flicker_in_and_around_the_dead_zone_draws_nothing),
        cmocka_unit_test(a_shut_inner_panel_stays_dark_and_opens_from_there),
        cmocka_unit_test(a_panel_that_is_lit_against_the_hinges_word_clears),
        cmocka_unit_test(the_cover_frosts_as_it_opens_and_the_inner_panel_takes_over_dark),
        cmocka_unit_test(coming_back_to_a_half_open_phone_shows_no_fold),
        cmocka_unit_test(a_lost_sensor_leaves_the_picture_plain),
        cmocka_unit_test(mode_fold_plays_each_detent_over_clear_seconds),
        cmocka_unit_test(twelve_detents_decide_across_restarts_and_one_other_value_overrules),
        cmocka_unit_test(water_drains_before_auto_turns_to_the_fold),
        cmocka_unit_test(a_first_finer_value_eases_the_fold_in_from_a_dry_picture),
        cmocka_unit_test(with_no_sensor_auto_splashes_at_a_change_of_panel_even_if_shown_late),
        cmocka_unit_test(mode_splash_splashes_on_a_continuous_hinge_but_not_for_a_failed_read),
        cmocka_unit_test(calibration_takes_the_lowest_angle_at_which_the_inner_panel_was_lit),
        cmocka_unit_test(a_damaged_memory_is_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
