#include "bridge.h"

static watched sitting;

static const game *ship(void) {
    return session_game(sitting.play);
}

static void assert_performs(move_kind move, const char *gestures) {
    sitting.gestures[0] = '\0';
    session_perform(sitting.play, move);
    step_until(!session_hinge(sitting.play).performing) {
        let_pass(&sitting, 0.05);
    }
    let_pass(&sitting, 0.3);
    assert_string_equal(sitting.gestures, gestures);
}

/* A hand on a real lid: ten whole-degree readings a second. */
static void sense(double from, double to, double seconds) {
    lid_move hand = move_stroke(from, to, seconds);
    for (long reading = 1; reading <= lround(seconds * 10); reading++) {
        session_sense(sitting.play, hw_reading(session_time(sitting.play) + 0.1,
                                               round(move_angle(&hand, (double)reading / 10))));
    }
}

static void start_act(int act) {
    watch(&sitting, NULL, DEMO_NONE);
    assert_true(session_restart(sitting.play, act, NULL));
}

TEST(each_move_is_its_gesture_from_any_angle) {
    for (int angle = 0; angle <= 160; angle += 10) {
        static const char *const gestures[MOVES] = {[MOVE_OPEN] = "",
                                                    [MOVE_CLOSE] = "warp_close ",
                                                    [MOVE_SLAM] = "warp_close ",
                                                    [MOVE_HOP] = "hop ",
                                                    [MOVE_FLAT] = "laid_flat "};
        for (move_kind move = 0; move < MOVES; move++) {
            if (gestures[move]) {
                start_act(1);
                session_set_lid(sitting.play, angle);
                let_pass(&sitting, 2);
                assert_performs(move, gestures[move]);
                session_close(sitting.play);
            }
        }
    }
}

TEST(a_close_warps_and_a_slam_collapses) {
    start_act(2);
    press_and_wait(&sitting, VERB_TARGET, system_at("alpha-centauri"), 0);
    assert_performs(MOVE_SLAM, "warp_close ");
    let_pass(&sitting, 3);
    assert_int_equal(sitting.counts[EVENT_WARP_COLLAPSED], 1);
    press_and_wait(&sitting, VERB_TARGET, system_at("alpha-centauri"), 0);
    assert_performs(MOVE_CLOSE, "warp_close ");
    assert_near(game_read(ship()).transit.stability, 1, 0);
    session_close(sitting.play);
}

TEST(squeezes_are_off_while_the_lance_has_no_target) {
    start_act(2);
    assert_performs(MOVE_SQUEEZE, "");
    assert_performs(MOVE_OPEN, "");
    assert_true(session_restart(sitting.play, 3, NULL));
    assert_performs(MOVE_SQUEEZE, "squeeze_began ");
    let_pass(&sitting, 1);
    assert_performs(MOVE_OPEN, "squeeze_cancelled ");
    assert_int_equal(ship()->phase, PHASE_ORBIT);
    assert_performs(MOVE_SQUEEZE, "squeeze_began ");
    let_pass(&sitting, 1);
    assert_performs(MOVE_SNAP, "snap_open ");
    assert_int_equal(ship()->phase, PHASE_WEAPON_FIRING);
    session_close(sitting.play);
}

TEST(an_early_snap_fizzles_with_a_reason) {
    start_act(3);
    sense(110, 110, 1);
    sense(110, 40, 0.6);
    sense(40, 40, 0.6);
    sense(40, 130, 0.2);
    sense(130, 130, 0.5);
    assert_string_equal(sitting.gestures, "squeeze_began snap_open ");
    assert_int_equal(sitting.counts[EVENT_REFUSED], 1);
    assert_int_equal(ship()->phase, PHASE_ORBIT);
    session_close(sitting.play);
}

TEST(the_lid_that_moved_last_leads) {
    start_act(2);
    assert_true(session_set_range(sitting.play, hw_laptop_range()));
    sense(100, 100, 1);
    assert_false(session_hinge(sitting.play).on_screen);
    assert_near(session_hinge(sitting.play).angle, hw_stretch(hw_laptop_range(), 100), 1);
    press_and_wait(&sitting, VERB_TARGET, system_at("barnard"), 0);
    press_and_wait(&sitting, VERB_WARP, NOWHERE, 0);
    for (int flicker = 0; flicker < 35; flicker++) {
        sense(100, 101, 0.1);
        sense(101, flicker == 5 ? 0 : 100, 0.1);
    }
    assert_string_equal(game_body(ship())->id, "barnard");
    assert_true(session_hinge(sitting.play).on_screen);
    sense(100, 60, 0.4);
    sense(60, 100, 0.4);
    sense(100, 100, 1.5);
    assert_false(session_hinge(sitting.play).on_screen);
    assert_string_equal(game_body(ship())->id, "barnard-d");
    session_close(sitting.play);
}

TEST(neither_sleep_nor_a_lost_sensor_burns_the_ship) {
    start_act(1);
    press_and_wait(&sitting, VERB_HOP, body_at("sun"), 1);
    sense(110, 110, 0.5);
    press_and_wait(&sitting, VERB_DIVE, NOWHERE, 0);
    sense(110, 40, 1);
    double hull = ship()->progress.hull;
    session_advance(sitting.play, session_time(sitting.play) + 3600);
    assert_near(ship()->progress.hull, hull, 0.5);
    session_sense(sitting.play, hw_happening(session_time(sitting.play), HW_EVENT_SENSOR_LOST));
    let_pass(&sitting, 30);
    assert_between(ship()->progress.hull, 70, hull);
    session_close(sitting.play);
}

TEST(a_demo_holds_still_until_it_is_touched) {
    for (int demo = 0; demo < DEMOS; demo++) {
        watch(&sitting, NULL, demo);
        game before = *ship();
        sense(100, 100, 20);
        assert_int_equal(ship()->phase, before.phase);
        assert_near(game_read(ship()).seconds, game_read(&before).seconds, 0);
        assert_near(session_hinge(sitting.play).angle, before.angle, 0);
        assert_int_equal(session_hinge(sitting.play).posture == HW_POSTURE_FLAT,
                         demo == DEMO_GALAXY);
        session_perform(sitting.play, MOVE_OPEN);
        let_pass(&sitting, 0.5);
        assert_true(game_read(ship()).seconds != game_read(&before).seconds);
        session_close(sitting.play);
    }
}

static void mash(uint64_t *seed, double *sensed) {
    double choice = random_unit(seed);
    if (choice < 0.45) {
        verb_kind verb = random_below(seed, VERBS);
        int index = random_below(seed, verb == VERB_TARGET ? 10 : 20) - (verb == VERB_HOP);
        int refusals = sitting.counts[EVENT_REFUSED];
        bool live = !session_why_not(sitting.play, verb, index);
        session_press(sitting.play, verb, index);
        assert_int_equal(sitting.counts[EVENT_REFUSED], refusals + !live);
    } else if (choice < 0.6) {
        session_perform(sitting.play, random_below(seed, MOVES));
    } else if (choice < 0.7) {
        session_set_lid(sitting.play, random_between(seed, -10, 190));
    } else {
        double to = random_between(seed, 0, 180);
        sense(*sensed, to, 0.1 * (2 + random_below(seed, 10)));
        *sensed = to;
    }
    let_pass(&sitting, random_between(seed, 0, 1.5));
}

/* With keys alone: the lit button, or the arrow keys where the step is an angle. */
static void do_as_told(void) {
    game_objective objective = game_next_objective(ship());
    verb_kind verb = session_suggested_verb(sitting.play);
    if (session_hinge(sitting.play).performing) {
        return;
    }
    if (verb != VERBS) {
        assert_null(session_why_not(sitting.play, verb, objective.command.index));
        session_press(sitting.play, verb, objective.command.index);
    } else if (objective.kind == STEP_FOLD && ship()->phase != PHASE_WEAPON_CHARGING) {
        session_set_lid(sitting.play, objective.angle);
    }
}

TEST(after_any_mashing_the_keys_finish_the_game) {
    for (uint64_t number = 0; number < 45; number++) {
        uint64_t seed = number;
        double sensed = 110;
        start_act(1 + (int)(number % 3));
        for (uint64_t input = 0; input < 4 * number; input++) {
            mash(&seed, &sensed);
        }
        for (int step = 0; !ship()->progress.story[STORY_ANDROMEDA]; step++) {
            if (step == 8000) {
                fail_msg("game %d is stuck: %s", (int)number, game_next_objective(ship()).step);
            }
            do_as_told();
            let_pass(&sitting, 0.25);
        }
        session_close(sitting.play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_move_is_its_gesture_from_any_angle),
        cmocka_unit_test(a_close_warps_and_a_slam_collapses),
        cmocka_unit_test(squeezes_are_off_while_the_lance_has_no_target),
        cmocka_unit_test(an_early_snap_fizzles_with_a_reason),
        cmocka_unit_test(the_lid_that_moved_last_leads),
        cmocka_unit_test(neither_sleep_nor_a_lost_sensor_burns_the_ship),
        cmocka_unit_test(a_demo_holds_still_until_it_is_touched),
        cmocka_unit_test(after_any_mashing_the_keys_finish_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
