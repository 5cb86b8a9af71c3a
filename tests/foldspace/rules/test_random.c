/* Random play breaks no invariant, and the objectives finish the game from wherever it leads. */
#include "bridge.h"

enum {
    GAMES = 2000,
    MOVES_A_GAME = 300,
    MOST_SOLVER_STEPS = 3000,
    MOST_BODIES = 64
};

/* What must never be undone. */
typedef struct {
    uint8_t marks[MOST_BODIES];
    bool story[STORY_FLAGS];
    double earth_years;
} history;

static void check_marks(const game *ship, history *past) {
    const universe *all = ship->universe;
    for (int body = 0; body < all->body_count; body++) {
        int marks = marks_of(&ship->progress.marks, body);
        assert_int_equal(marks & past->marks[body], past->marks[body]);
        assert_true(!marks || (marks & MARK_VISITED));
        assert_true(!(marks & MARK_CLAIMED) || universe_is_world(&all->bodies[body]));
        assert_true(!(marks & MARK_DESTROYED) ||
                    (all->bodies[body].kind == BODY_PLANET && !(marks & MARK_CLAIMED)));
        past->marks[body] = (uint8_t)marks;
    }
    assert_true(ship->phase == PHASE_HOPPING ||
                !game_marked(ship, ship->progress.body, MARK_DESTROYED));
}

static void check_story(const game *ship, history *past) {
    const bool *story = ship->progress.story;
    for (int flag = 0; flag < STORY_FLAGS; flag++) {
        assert_true(story[flag] || !past->story[flag]);
        past->story[flag] = story[flag];
    }
    assert_int_equal(story[STORY_DRIVE], game_has_drive_parts(ship));
    assert_int_equal(story[STORY_OTHER_STAR], game_count_other_stars(ship) > 0);
    assert_true(story[STORY_DRIVE] || game_system(ship) == ship->universe->home);
    assert_true(game_act(ship) < 3 || game_core_is_open(ship));
    assert_true(!story[STORY_SLINGSHOT] || game_act(ship) == 3);
    assert_true(!story[STORY_ANDROMEDA] || story[STORY_SLINGSHOT]);
    assert_true(ship->progress.earth_years >= past->earth_years);
    past->earth_years = ship->progress.earth_years;
}

static void check_figures(const game *ship) {
    assert_between(ship->progress.energy, 0, MOST_ENERGY);
    assert_between(ship->progress.hull, 0, FULL_HULL);
    assert_int_equal(ship->progress.hull == 0, ship->phase == PHASE_SHIP_LOST);
    assert_true(ship->phase != (ship->closed ? PHASE_ORBIT : PHASE_DOCKED));
    game_readout now = game_read(ship);
    assert_between(now.progress, 0, 1);
    assert_between(now.transit.light_years, 0, now.transit.total_light_years);
    assert_between(now.transit.stability, 0, 1);
    assert_between(now.dive.hull_after_climb, 0, ship->progress.hull);
    assert_between(now.lance.charge, 0, 1);
    assert_between(now.slingshot.gauge, 0, 1);
    assert_between(now.slingshot.danger, 0, 1);
    assert_between(now.pumps, 0, PUMPS_NEEDED);
}

/* Does as the objective says and nothing else: each step must be allowed. */
static void solve(game ship) {
    for (int steps = 0; !ship.progress.story[STORY_ANDROMEDA]; steps++) {
        game_objective objective = game_next_objective(&ship);
        if (steps == MOST_SOLVER_STEPS) {
            fail_msg("stuck at %s: %s; %s", game_body(&ship)->id, objective.goal, objective.step);
        }
        if (objective.kind == STEP_COMMAND) {
            assert_false(has_event(game_apply(&ship, objective.command), EVENT_REFUSED));
        } else if (objective.kind == STEP_FOLD) {
            game_move_lid(&ship, objective.angle, false);
        }
        bool skimming = ship.phase == PHASE_SUN_DIVE && ship.angle > 100;
        game_step(&ship, skimming || objective.kind == STEP_WAIT ? 10 : 1);
    }
}

static void check_events(const game *ship, game_events events, int seen[EVENT_KINDS]) {
    for (int i = 0; i < events.count; i++) {
        game_event event = events.items[i];
        seen[event.kind]++;
        assert_in_range(event.body, 0, ship->universe->body_count - 1);
        assert_true(event.kind != EVENT_REFUSED || strlen(event.text) > 10);
    }
}

TEST(no_state_is_a_dead_end) {

    assert_in_range(cosmos()->body_count, 1, MOST_BODIES);
    static game acts[3];
    for (int act = 0; act < 3; act++) {
        game_start_act(&acts[act], cosmos(), act + 1);
    }
    int seen[EVENT_KINDS] = {0};
    int solved_from[PHASES] = {0};
    for (uint64_t number = 0; number < GAMES; number++) {
        uint64_t seed = number;
        game ship = acts[number % 3];
        history past = {.earth_years = 0};
        for (int move = 0; move < MOVES_A_GAME; move++) {
            game_events events = play_randomly(&ship, &seed);
            check_events(&ship, events, seen);
            check_marks(&ship, &past);
            check_story(&ship, &past);
            check_figures(&ship);
            game_objective objective = game_next_objective(&ship);
            assert_true(objective.goal[0] && objective.step[0]);
            if (!has_event(events, EVENT_REFUSED)) { /* a refusal changes nothing */
                solved_from[ship.phase]++;
                solve(ship);
            }
        }
    }
    for (int kind = 0; kind < EVENT_GESTURE; kind++) {
        if (!seen[kind]) {
            fail_msg("random play never caused %s", event_name(kind));
        }
    }
    for (int phase = 0; phase < PHASES; phase++) {
        assert_true(solved_from[phase] > 0);
    }
}

TEST(a_ruined_universe_can_be_finished_from_anywhere) {
    const universe *all = cosmos();
    for (int system = 0; system < all->system_count - 1; system++) {
        game ship;
        start_armed(&ship);
        for (int body = 0; body < all->body_count; body++) {
            if (universe_is_world(&all->bodies[body]) && !game_marked(&ship, body, MARK_CLAIMED)) {
                marks_add(&ship.progress.marks, body,
                          all->bodies[body].kind == BODY_PLANET ? MARK_DESTROYED : MARK_CLAIMED);
            }
        }
        ship.progress.body = all->systems[system].first_body;
        ship.progress.energy = 0;
        ship.progress.hull = 0.01;
        assert_null(game_fit_progress(all, &ship.progress));
        solve(ship);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_state_is_a_dead_end),
        cmocka_unit_test(a_ruined_universe_can_be_finished_from_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
