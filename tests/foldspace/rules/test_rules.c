#include "bridge.h"

static game ship;

TEST(a_game_starts_at_earth) {
    game_start(&ship, cosmos());
    assert_string_equal(game_body(&ship)->id, "earth");
    assert_near(ship.progress.energy, 40, 0);
    assert_near(ship.progress.hull, 100, 0);
    assert_int_equal(game_act(&ship), 1);
    assert_int_equal(game_next_lesson(&ship)->kind, LESSON_HOP);
    assert_contains(game_next_objective(&ship).goal, "Exotic Matter from Mars");
}

TEST(a_hop_goes_round_the_surviving_bodies) {
    game_start(&ship, cosmos());
    must(&ship, COMMAND_HOP);
    game_step(&ship, 0.89);
    assert_int_equal(ship.phase, PHASE_HOPPING);
    assert_near(game_read(&ship).progress, 0.89 / 0.9, 1e-9);
    assert_cannot(&ship, COMMAND_BEACON, NOWHERE, "Wait");
    assert_true(has_event(game_step(&ship, 0.02), EVENT_HOP_ARRIVED));
    assert_string_equal(game_body(&ship)->id, "mars");
    hop_to(&ship, "neptune");
    assert_int_equal(game_next_body(&ship), body_at("sun"));
    hop_to(&ship, "sun");
    marks_add(&ship.progress.marks, body_at("mercury"), MARK_DESTROYED);
    assert_int_equal(game_next_body(&ship), body_at("venus"));
    assert_cannot(&ship, COMMAND_HOP, body_at("mercury"), "gone");
    assert_cannot(&ship, COMMAND_HOP, body_at("proxima"), "this system");
    assert_cannot(&ship, COMMAND_HOP, body_at("sun"), "already");
}

TEST(three_beacons_build_the_drive) {
    game_start(&ship, cosmos());
    hop_to(&ship, "neptune");
    assert_true(has_event(must(&ship, COMMAND_BEACON), EVENT_FOUND));
    assert_near(ship.progress.energy, 56, 0);
    assert_cannot(&ship, COMMAND_BEACON, NOWHERE, "already");
    hop_to(&ship, "sun");
    assert_cannot(&ship, COMMAND_BEACON, NOWHERE, "world");
    hop_to(&ship, "mars");
    must(&ship, COMMAND_BEACON);
    assert_cannot(&ship, COMMAND_TARGET, system_at("sirius"), "not built");
    assert_cannot(&ship, COMMAND_WARP, NOWHERE, "not built");
    hop_to(&ship, "jupiter");
    assert_true(has_event(must(&ship, COMMAND_BEACON), EVENT_DRIVE_BUILT));
    assert_int_equal(game_act(&ship), 2);
}

TEST(a_warp_needs_a_fresh_target_and_its_cost) {
    start_armed(&ship);
    assert_cannot(&ship, COMMAND_WARP, NOWHERE, "No target");
    assert_cannot(&ship, COMMAND_TARGET, system_at("sol"), "already");
    assert_cannot(&ship, COMMAND_TARGET, system_at("andromeda"), "Fold Core");
    aim(&ship, "sirius");
    ship.progress.energy = 44.9;
    assert_cannot(&ship, COMMAND_WARP, NOWHERE, "energy");
    ship.progress.energy = 45;
    must(&ship, COMMAND_WARP);
    double seconds = 2.2 + 0.9 * log10(8.6);
    game_step(&ship, seconds / 2);
    assert_near(game_read(&ship).transit.light_years, 4.3, 1e-6);
    assert_near(game_read(&ship).transit.stability, 1, 0);
    game_step(&ship, seconds / 2 + 1e-6);
    assert_string_equal(game_body(&ship)->id, "sirius");
    assert_near(ship.progress.energy, 0, 0);
    assert_cannot(&ship, COMMAND_WARP, NOWHERE, "No target");
    /* Sirius and Epsilon Eridani are 7.8 light years apart. */
    assert_near(game_warp_seconds(&ship, system_at("epsilon-eridani")), 2.2 + 0.9 * log10(7.84),
                0.01);
    assert_near(game_warp_seconds(&ship, system_at("sagittarius-a")), 5, 0);
}

static void close_badly(const char *system, double quality) {
    aim(&ship, system);
    game_apply(&ship, (game_command){COMMAND_WARP, NOWHERE, quality});
    game_step(&ship, 5);
}

TEST(a_poor_close_collapses_the_bubble) {
    start_armed(&ship);
    static const double hulls[][2] = {{100, 85}, {30, 20}, {12, 12}};
    for (int i = 0; i < 3; i++) {
        ship.progress.hull = hulls[i][0];
        close_badly("barnard", 0.449);
        assert_string_equal(game_body(&ship)->id, "sun");
        assert_near(ship.progress.hull, hulls[i][1], 0);
        assert_near(ship.progress.energy, 500 - 35 * (i + 1), 0);
    }
    close_badly("barnard", 0.45);
    assert_string_equal(game_body(&ship)->id, "barnard");
    close_badly("sagittarius-a", 0.2);
    assert_string_equal(game_body(&ship)->id, "sagittarius-a");
}

TEST(the_core_opens_with_the_lance_and_another_star) {
    start_armed(&ship);
    assert_cannot(&ship, COMMAND_TARGET, system_at("sagittarius-a"), "another star");
    aim(&ship, "wolf-359");
    must(&ship, COMMAND_WARP);
    assert_true(has_event(game_step(&ship, 5), EVENT_CORE_OPENED));
    ship.progress.story[STORY_SAMPLE] = false;
    assert_cannot(&ship, COMMAND_TARGET, system_at("sagittarius-a"), "Nova Lance");
}

TEST(the_way_home_is_free_where_there_is_no_star) {
    game_start_act(&ship, cosmos(), 3);
    ship.progress.energy = 0;
    assert_cannot(&ship, COMMAND_HOP, NOWHERE, "nothing else");
    assert_near(game_warp_cost(&ship, system_at("sirius")), 45, 0);
    warp_to(&ship, "sol");
    assert_string_equal(game_body(&ship)->id, "sun");
    ship.progress.energy = 30;
    warp_to(&ship, "alpha-centauri");
    assert_near(game_warp_cost(&ship, system_at("sol")), 30, 0);
}

static void fire(void) {
    must(&ship, COMMAND_CHARGE);
    game_move_lid(&ship, 12, false);
    game_step(&ship, 1);
    game_move_lid(&ship, 110, false);
    must(&ship, COMMAND_FIRE);
}

TEST(the_lance_charges_with_the_squeeze) {
    start_armed(&ship);
    hop_to(&ship, "saturn");
    must(&ship, COMMAND_CHARGE);
    game_move_lid(&ship, 34, false);
    game_step(&ship, 0.9);
    assert_near(game_read(&ship).lance.charge, 0.9 * 0.65, 1e-9);
    assert_cannot(&ship, COMMAND_FIRE, NOWHERE, "Too little");
    game_move_lid(&ship, 60, false);
    game_step(&ship, 1);
    assert_false(game_read(&ship).lance.ready);
    game_move_lid(&ship, 45, false);
    assert_true(has_event(game_step(&ship, 0.05), EVENT_CHARGE_READY));
    must(&ship, COMMAND_RELEASE);
    assert_int_equal(ship.phase, PHASE_ORBIT);
}

TEST(a_world_is_claimed_or_destroyed_never_both) {
    start_armed(&ship);
    assert_cannot(&ship, COMMAND_CHARGE, NOWHERE, "planet");
    hop_to(&ship, "mars");
    assert_cannot(&ship, COMMAND_CHARGE, NOWHERE, "beacon");
    hop_to(&ship, "saturn");
    fire();
    game_step(&ship, 2.39);
    assert_false(game_marked(&ship, body_at("saturn"), MARK_DESTROYED));
    assert_true(has_event(game_step(&ship, 0.02), EVENT_WORLD_DESTROYED));
    assert_near(ship.progress.energy, 500 + 2.5 * 14, 0);
    game_step(&ship, 0.9);
    assert_string_equal(game_body(&ship)->id, "uranus");
    warp_to(&ship, "sirius");
    hop_to(&ship, "sirius-b");
    assert_cannot(&ship, COMMAND_CHARGE, NOWHERE, "planet");
    assert_cannot(&ship, COMMAND_DIVE, NOWHERE, "white dwarf");
    must(&ship, COMMAND_BEACON);
}

TEST(the_beam_vanishes_into_the_black_hole) {
    game_start_act(&ship, cosmos(), 3);
    double energy = ship.progress.energy;
    fire();
    assert_true(has_event(game_step(&ship, 2.4), EVENT_BEAM_SWALLOWED));
    assert_int_equal(ship.phase, PHASE_ORBIT);
    assert_near(ship.progress.energy, energy, 0);
    assert_int_equal(game_count_worlds(&ship, MARK_DESTROYED), 0);
}

TEST(four_pumps_and_any_close_reach_andromeda) {
    game_start_act(&ship, cosmos(), 3);
    assert_cannot(&ship, COMMAND_FOLD_CORE, NOWHERE, "slingshot");
    ship.progress.story[STORY_SLINGSHOT] = true;
    ship.progress.energy = 0;
    must(&ship, COMMAND_FOLD_CORE);
    must(&ship, COMMAND_PUMP);
    assert_true(has_event(must(&ship, COMMAND_FOLD_CORE), EVENT_FOLD_CORE_CANCELLED));
    must(&ship, COMMAND_FOLD_CORE);
    for (int pump = 0; pump < 4; pump++) {
        assert_cannot(&ship, COMMAND_JUMP, NOWHERE, "four pumps");
        game_move_lid(&ship, 5, true);
        must(&ship, COMMAND_PUMP);
        game_move_lid(&ship, 6, true);
        game_move_lid(&ship, 100, false);
    }
    assert_true(has_event(game_move_lid(&ship, 0, true), EVENT_JUMP_BEGAN));
    game_step(&ship, 6.99);
    assert_int_equal(ship.phase, PHASE_JUMP);
    game_step(&ship, 0.02);
    assert_int_equal(ship.phase, PHASE_ANDROMEDA);
    must(&ship, COMMAND_CONTINUE);
    assert_int_equal(ship.phase, PHASE_DOCKED);
    warp_to(&ship, "sol");
    assert_string_equal(game_body(&ship)->id, "sun");
}

TEST(a_repair_costs_twenty) {
    game_start(&ship, cosmos());
    assert_cannot(&ship, COMMAND_REPAIR, NOWHERE, "whole");
    ship.progress.hull = 3;
    ship.progress.energy = 19.9;
    assert_cannot(&ship, COMMAND_REPAIR, NOWHERE, "20 energy");
    ship.progress.energy = 21;
    must(&ship, COMMAND_REPAIR);
    assert_near(ship.progress.hull, 100, 0);
    assert_near(ship.progress.energy, 1, 0);
}

TEST(each_lesson_comes_before_its_gesture) {
    game_start(&ship, cosmos());
    bool shown[LESSONS] = {false};
    step_until(ship.phase == PHASE_ANDROMEDA) {
        const game_lesson *lesson = game_next_lesson(&ship);
        if (lesson) {
            assert_false(ship.progress.learnt[lesson->kind]);
            shown[lesson->kind] = true;
        }
        game_follow_objective(&ship);
        for (int kind = 0; kind < LESSONS; kind++) {
            assert_true(shown[kind] || !ship.progress.learnt[kind]);
        }
    }
    for (int kind = 0; kind < LESSONS; kind++) {
        assert_true(ship.progress.learnt[kind]);
        assert_int_equal(game_lesson_about(kind)->kind, kind);
    }
}

TEST(acts_and_demos_start_where_they_say) {
    for (int act = 1; act <= 3; act++) {
        game_start_act(&ship, cosmos(), act);
        assert_int_equal(game_act(&ship), act);
        assert_int_equal(ship.phase, PHASE_ORBIT);
        assert_int_equal(game_count_worlds(&ship, MARK_DESTROYED), 0);
        assert_non_null(game_next_lesson(&ship));
    }
    static const game_phase phases[DEMOS] = {PHASE_ORBIT,      PHASE_ORBIT,    PHASE_WARPING,
                                             PHASE_WARPING,    PHASE_SUN_DIVE, PHASE_WEAPON_FIRING,
                                             PHASE_BLACK_HOLE, PHASE_ANDROMEDA};
    static const char *const bodies[DEMOS] = {"earth", "venus",  "neptune",       "neptune",
                                              "sun",   "saturn", "sagittarius-a", "andromeda"};
    for (int demo = 0; demo < DEMOS; demo++) {
        game_start_demo(&ship, cosmos(), demo);
        assert_int_equal(ship.phase, phases[demo]);
        assert_string_equal(game_body(&ship)->id, bodies[demo]);
        assert_int_equal(ship.closed, demo == DEMO_OUTER);
    }
    game_start_demo(&ship, cosmos(), DEMO_GALAXY);
    assert_int_equal(ship.progress.target, cosmos()->bodies[cosmos()->core].system);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_starts_at_earth),
        cmocka_unit_test(a_hop_goes_round_the_surviving_bodies),
        cmocka_unit_test(three_beacons_build_the_drive),
        cmocka_unit_test(a_warp_needs_a_fresh_target_and_its_cost),
        cmocka_unit_test(a_poor_close_collapses_the_bubble),
        cmocka_unit_test(the_core_opens_with_the_lance_and_another_star),
        cmocka_unit_test(the_way_home_is_free_where_there_is_no_star),
        cmocka_unit_test(the_lance_charges_with_the_squeeze),
        cmocka_unit_test(a_world_is_claimed_or_destroyed_never_both),
        cmocka_unit_test(the_beam_vanishes_into_the_black_hole),
        cmocka_unit_test(four_pumps_and_any_close_reach_andromeda),
        cmocka_unit_test(a_repair_costs_twenty),
        cmocka_unit_test(each_lesson_comes_before_its_gesture),
        cmocka_unit_test(acts_and_demos_start_where_they_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
