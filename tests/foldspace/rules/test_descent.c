#include "bridge.h"

static game ship;

static game_events hold_depth(double depth, double seconds) {
    game_move_lid(&ship, 120 - 108 * depth, false);
    return game_step(&ship, seconds);
}

static void start_dive(void) {
    game_start(&ship, cosmos());
    assert_cannot(&ship, COMMAND_DIVE, NOWHERE, "star");
    hop_to(&ship, "sun");
    must(&ship, COMMAND_DIVE);
}

TEST(the_hull_burns_with_depth) {
    start_dive();
    hold_depth(0.14, 2);
    double hull = 100 - 2 * 26 * pow(0.14, 2.2);
    assert_near(ship.progress.hull, hull, 1e-9);
    hold_depth(0.8, 1);
    assert_near(ship.progress.hull, hull - 26 * pow(0.8, 2.2) - 1.5, 1e-9);
    game_move_lid(&ship, 130, false);
    assert_int_equal(ship.phase, PHASE_SUN_DIVE);
    assert_true(has_event(game_move_lid(&ship, 131, false), EVENT_DIVE_ENDED));
}

TEST(only_the_shallows_are_skimmed) {
    static const double rates[][2] = {{0.09, 0}, {0.11, 0.385}, {0.49, 1.715}, {0.51, 0}};
    for (int i = 0; i < 4; i++) {
        start_dive();
        hold_depth(rates[i][0], 1);
        assert_near(ship.progress.energy, 40 + rates[i][1], 1e-9);
    }
}

TEST(the_sample_is_taken_once_and_only_from_the_sun) {
    start_dive();
    assert_false(has_event(hold_depth(0.969, 0.1), EVENT_SAMPLE_TAKEN));
    assert_true(has_event(hold_depth(0.971, 0.1), EVENT_SAMPLE_TAKEN));
    hold_depth(1, 0.1);
    assert_near(ship.progress.energy, 160, 0);
    assert_false(game_has_lance(&ship));

    game_start_act(&ship, cosmos(), 2);
    warp_to(&ship, "barnard");
    aim(&ship, "sol");
    must(&ship, COMMAND_DIVE);
    assert_false(has_event(hold_depth(1, 0.1), EVENT_SAMPLE_TAKEN));
    assert_cannot(&ship, COMMAND_WARP, NOWHERE, "Climb out");
    assert_near(game_read(&ship).dive.temperature_k, 6e6, 1e6);
}

TEST(a_dive_begun_wide_open_waits_for_the_fold) {
    game_start(&ship, cosmos());
    hop_to(&ship, "sun");
    game_move_lid(&ship, 0, true);
    assert_cannot(&ship, COMMAND_DIVE, NOWHERE, "Open the lid");
    game_move_lid(&ship, 150, false);
    must(&ship, COMMAND_DIVE);
    game_move_lid(&ship, 151, false);
    assert_int_equal(ship.phase, PHASE_SUN_DIVE);
    hold_depth(0.5, 0.1);
    assert_cannot(&ship, COMMAND_LEAVE, NOWHERE, "climb first");
    hold_depth(0, 0.1);
    must(&ship, COMMAND_LEAVE);
}

TEST(the_hud_names_the_layer_and_foresees_the_climb) {
    static const struct {
        double depth, kelvin;
        const char *layer;
    } layers[] = {{0.05, 1e6, "Corona"}, {0.3, 5800, "Photosphere"}, {1, 15e6, "Core"}};
    start_dive();
    for (int i = 0; i < 3; i++) {
        hold_depth(layers[i].depth, 0.1);
        assert_string_equal(game_read(&ship).dive.layer, layers[i].layer);
        assert_near(game_read(&ship).dive.temperature_k, layers[i].kelvin, 0);
    }
    double foreseen = game_read(&ship).dive.hull_after_climb;
    int step = 0;
    step_until(ship.phase != PHASE_SUN_DIVE) {
        game_move_lid(&ship, 12 + 90 * 0.001 * step++, false);
        game_step(&ship, 0.001);
    }
    assert_near(ship.progress.hull, foreseen, 0.05);
}

TEST(a_lost_ship_is_replaced_with_half_the_energy) {
    start_dive();
    assert_true(has_event(hold_depth(0.9, 1000), EVENT_SHIP_LOST));
    assert_cannot(&ship, COMMAND_HOP, NOWHERE, "backup");
    must(&ship, COMMAND_CONTINUE);
    assert_string_equal(game_body(&ship)->id, "sun");
    assert_near(ship.progress.energy, 20, 0);
    assert_near(ship.progress.hull, 100, 0);
}

static void start_slingshot(void) {
    game_start_act(&ship, cosmos(), 3);
    aim(&ship, "sol");
    must(&ship, COMMAND_SLINGSHOT);
}

TEST(a_lower_orbit_is_faster_and_slows_time) {
    start_slingshot();
    hold_depth(0, 20);
    assert_near(game_read(&ship).slingshot.radius_rs, 12, 1e-9);
    assert_near(game_read(&ship).slingshot.gauge, 0.5, 1e-9);
    assert_near(ship.progress.earth_years, 20 * (sqrt(12.0 / 11) - 1), 1e-9);
    assert_cannot(&ship, COMMAND_WARP, NOWHERE, "Escape");
    hold_depth(1, 0.6);
    assert_near(game_read(&ship).slingshot.radius_rs, 1.2, 1e-9);
    assert_near(game_read(&ship).slingshot.dilation, sqrt(6), 1e-9);
    assert_near(game_read(&ship).slingshot.gauge, 0.6, 1e-9);
    game_move_lid(&ship, 170, false);
    assert_int_equal(ship.phase, PHASE_BLACK_HOLE);
    assert_true(has_event(hold_depth(0.9, 5), EVENT_GAUGE_FULL));
    assert_false(ship.progress.story[STORY_SLINGSHOT]);
    assert_true(has_event(game_move_lid(&ship, 131, false), EVENT_SLINGSHOT_ESCAPED));
    must(&ship, COMMAND_FOLD_CORE);
}

TEST(a_second_inside_the_photon_sphere_is_fatal) {
    start_slingshot();
    hold_depth(0.98, 0.9);
    assert_near(game_read(&ship).slingshot.danger, 0.9, 1e-9);
    hold_depth(0.97, 0.1);
    hold_depth(0.98, 0.9);
    assert_true(has_event(hold_depth(0.98, 0.11), EVENT_SHIP_LOST));
    assert_false(ship.progress.story[STORY_SLINGSHOT]);
}

TEST(one_long_step_equals_many_short_ones) {
    start_dive();
    hold_depth(0.4, 60);
    game whole = ship;
    start_dive();
    for (int step = 0; step < 6000; step++) {
        hold_depth(0.4, 0.01);
    }
    assert_int_equal(ship.phase, PHASE_SHIP_LOST);
    assert_int_equal(whole.phase, PHASE_SHIP_LOST);
    assert_near(ship.progress.energy, whole.progress.energy, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hull_burns_with_depth),
        cmocka_unit_test(only_the_shallows_are_skimmed),
        cmocka_unit_test(the_sample_is_taken_once_and_only_from_the_sun),
        cmocka_unit_test(a_dive_begun_wide_open_waits_for_the_fold),
        cmocka_unit_test(the_hud_names_the_layer_and_foresees_the_climb),
        cmocka_unit_test(a_lost_ship_is_replaced_with_half_the_energy),
        cmocka_unit_test(a_lower_orbit_is_faster_and_slows_time),
        cmocka_unit_test(a_second_inside_the_photon_sphere_is_fatal),
        cmocka_unit_test(one_long_step_equals_many_short_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
