#include "bridge.h"
#include "computer/computer.h"

/* A model of a newcomer, who reads everything, follows the objectives and makes no mistake. */
#define WORDS_A_SECOND 3.0
#define SECONDS_TO_ACT 5.0
#define SECONDS_TO_LOOK 15.0  /* at each new body */
#define SECONDS_TO_LEARN 15.0 /* each gesture, once its lesson is read */

static double reading_time(const char *text) {
    int words = text[0] != '\0';
    for (; *text; text++) {
        words += *text == ' ';
    }
    return words / WORDS_A_SECOND;
}

static double time_taken_by(const game *ship, game_events events) {
    double seconds = 0;
    for (int i = 0; i < events.count; i++) {
        game_event event = events.items[i];
        bool arrival = event.kind == EVENT_HOP_ARRIVED || event.kind == EVENT_WARP_ARRIVED;
        seconds += reading_time(computer_narrate(ship, event).text) +
                   (arrival ? event.value * SECONDS_TO_LOOK : 0);
    }
    return seconds;
}

TEST(a_first_run_takes_about_twenty_minutes) {
    game ship;
    game_start(&ship, cosmos());
    double seconds = reading_time(computer_greet(&ship).text);
    double skimming = 0;
    bool taught[LESSONS] = {false};
    step_until(ship.phase == PHASE_ANDROMEDA) {
        const game_lesson *lesson = game_next_lesson(&ship);
        if (lesson && !taught[lesson->kind]) {
            taught[lesson->kind] = true;
            seconds += reading_time(lesson->text) + SECONDS_TO_LEARN;
        }
        game_objective objective = game_next_objective(&ship);
        if (objective.kind == STEP_COMMAND) {
            seconds += SECONDS_TO_ACT + time_taken_by(&ship, game_apply(&ship, objective.command));
        } else {
            game_move_lid(&ship, objective.kind == STEP_FOLD ? objective.angle : 110, false);
        }
        skimming += strstr(objective.step, "shallow") ? 0.1 : 0;
        seconds += 0.1 + time_taken_by(&ship, game_step(&ship, 0.1));
    }
    commanders_log log = computer_commanders_log(&ship);
    for (int i = 0; i < log.count; i++) {
        seconds += reading_time(log.paragraphs[i].text);
    }
    print_message("%.1f minutes, %d worlds visited\n", seconds / 60,
                  game_count_worlds(&ship, MARK_VISITED));
    assert_between(seconds / 60, 17, 23);
    assert_near(skimming, 0, 0);
}

/* Energy a second, after the repairs that it makes necessary, with no time spent on buttons. */
static double best_skimming(void) {
    double best = 0;
    for (int angle = 60; angle < 120; angle++) {
        game ship;
        start_armed(&ship);
        must(&ship, COMMAND_DIVE);
        game_move_lid(&ship, angle, false);
        game_step(&ship, 1);
        double wear = (FULL_HULL - ship.progress.hull) / FULL_HULL;
        best = fmax(best, ship.progress.energy - 500 - wear * REPAIR_COST);
    }
    return best;
}

TEST(skimming_pays_less_than_exploring) {
    const universe *all = cosmos();
    double skimming = best_skimming();
    double earned = 0;
    double seconds = 0;
    for (int body = 0; body < all->body_count; body++) {
        if (universe_is_world(&all->bodies[body])) {
            double visit = 2 * SECONDS_TO_ACT + 0.9;
            assert_true(all->bodies[body].yield / visit > 1.5 * skimming);
            earned += all->bodies[body].yield;
            seconds += visit;
        }
    }
    print_message("skimming %.2f energy a second, beacons %.2f\n", skimming, earned / seconds);
    assert_between(skimming, 0.4, earned / seconds / 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_run_takes_about_twenty_minutes),
        cmocka_unit_test(skimming_pays_less_than_exploring),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
