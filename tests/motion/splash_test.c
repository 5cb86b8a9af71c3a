/* The splash's timeline. */
#include "support/testing.h"

#include <hingewave/splash.h>

static hw_splash splash;

static void start_at(double angle) {
    hw_tuning tuning = hw_default_tuning();
    hw_splash_init(&splash, &tuning);
    hw_splash_feed(&splash, hw_reading(0, angle));
}

static void read_at(double time, double angle) {
    hw_splash_feed(&splash, hw_reading(time, angle));
}

static void expect(double time, const char *name, double level, double front) {
    hw_splash_view view = hw_splash_at(&splash, time);
    assert_string_equal(hw_splash_state_name(view.state), name);
    assert_near(view.water.level, level, 1e-3);
    assert_near(view.water.front, front, 1e-3);
}

TEST(half_open_it_rises_crosses_holds_and_drains) {
    start_at(180);
    read_at(0.5, 180);
    expect(0.9, "idle", 0, 0);
    read_at(1, 90);
    expect(1, "splashing", 0, 0);
    expect(1.125, "splashing", 0.5, 0.104);
    expect(1.6, "splashing", 1, 0.5);
    expect(2.21, "holding", 1, 1);
    assert_near(hw_splash_at(&splash, 4.75).water.swell, 0.5, 1e-6);
    expect(5.99, "holding", 1, 1);
    expect(6.75, "draining", 0.5, 1);
    expect(7.51, "idle", 0, 0);
}

TEST(a_settle_drains_once_the_front_has_crossed_whether_or_not_90_is_skipped) {
    for (int skips = 0; skips <= 1; skips++) {
        start_at(0);
        read_at(1, skips ? 180 : 90);
        read_at(1.3, 180);
        hw_splash_feed(&splash, hw_happening(1.4, HW_EVENT_PANEL));
        expect(1.6, "splashing", 1, 0.5);
        expect(2.95, "draining", 0.5, 1);
    }
}

TEST(a_settle_while_holding_drains_at_once_and_leaving_the_end_undoes_one) {
    start_at(90);
    read_at(1, 180);
    read_at(1.5, 90);
    expect(4, "holding", 1, 1);
    read_at(4, 0);
    expect(4.75, "draining", 0.5, 1);
}

TEST(the_gyroscope_keeps_the_water_but_never_brings_it) {
    start_at(180);
    hw_splash_feed(&splash, hw_turning(0.5, 4));
    expect(0.9, "idle", 0, 0);
    read_at(1, 90);
    hw_splash_feed(&splash, hw_turning(5, -0.31));
    hw_splash_feed(&splash, hw_turning(8, 0.29));
    expect(9.99, "holding", 1, 1);
    hw_splash_feed(&splash, hw_turning(10.5, 4));
    expect(10.75, "draining", 0.5, 1);
}

TEST(a_trigger_while_draining_starts_a_new_front_from_the_present_level) {
    start_at(0);
    read_at(1, 180);
    double swell = hw_splash_at(&splash, 2.95).water.swell;
    read_at(2.95, 90);
    expect(2.95, "splashing", 0.5, 0);
    assert_near(hw_splash_at(&splash, 2.95).water.swell, swell, 1e-6);
    assert_near(hw_splash_at(&splash, 3.55).water.ahead, 0.5, 1e-6);
    expect(3.55, "splashing", 1, 0.5);
    expect(7.9, "holding", 1, 1);
}

TEST(flicker_at_a_dead_zones_edge_is_no_trigger) {
    start_at(175);
    for (int i = 1; i < 20; i++) {
        read_at(i * 0.1, 175 - i % 3);
    }
    expect(2, "idle", 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_open_it_rises_crosses_holds_and_drains),
        cmocka_unit_test(a_settle_drains_once_the_front_has_crossed_whether_or_not_90_is_skipped),
        cmocka_unit_test(a_settle_while_holding_drains_at_once_and_leaving_the_end_undoes_one),
        cmocka_unit_test(the_gyroscope_keeps_the_water_but_never_brings_it),
        cmocka_unit_test(a_trigger_while_draining_starts_a_new_front_from_the_present_level),
        cmocka_unit_test(flicker_at_a_dead_zones_edge_is_no_trigger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
