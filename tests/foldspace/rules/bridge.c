#include "bridge.h"

#include <stdlib.h>

const universe *cosmos(void) {
    static universe *all;
    hw_error error;
    if (!all) {
        all = universe_load(NULL, &error);
        if (!all) {
            fail_msg("%s", error.message);
        }
    }
    return all;
}

int body_at(const char *id) {
    int body = universe_body_by_id(cosmos(), id);
    assert_int_not_equal(body, NOWHERE);
    return body;
}

int system_at(const char *id) {
    int system = universe_system_by_id(cosmos(), id);
    assert_int_not_equal(system, NOWHERE);
    return system;
}

static game_events obeyed(game *ship, command_kind kind, int index) {
    game_events events = game_apply(ship, (game_command){kind, index, 1});
    if (has_event(events, EVENT_REFUSED)) {
        fail_msg("refused: %s", events.items[0].text);
    }
    return events;
}

game_events must(game *ship, command_kind kind) {
    return obeyed(ship, kind, NOWHERE);
}

void aim(game *ship, const char *system) {
    obeyed(ship, COMMAND_TARGET, system_at(system));
}

void hop_to(game *ship, const char *body) {
    obeyed(ship, COMMAND_HOP, body_at(body));
    game_step(ship, 1);
}

void warp_to(game *ship, const char *system) {
    aim(ship, system);
    must(ship, COMMAND_WARP);
    game_step(ship, 5);
}

void assert_same_progress(const game_progress *one, const game_progress *other) {
    assert_string_equal(one->callsign, other->callsign);
    assert_int_equal(one->body, other->body);
    assert_int_equal(one->target, other->target);
    assert_near(one->energy, other->energy, 0);
    assert_near(one->hull, other->hull, 0);
    assert_near(one->earth_years, other->earth_years, 0);
    assert_int_equal(one->warps, other->warps);
    assert_int_equal(one->collapses, other->collapses);
    assert_int_equal(one->ships_lost, other->ships_lost);
    assert_memory_equal(one->story, other->story, sizeof one->story);
    assert_memory_equal(one->learnt, other->learnt, sizeof one->learnt);
    assert_memory_equal(&one->marks, &other->marks, sizeof one->marks);
}

void assert_cannot(game *ship, command_kind kind, int index, const char *part) {
    game before = *ship;
    game_events events = game_apply(ship, (game_command){kind, index, 1});
    assert_int_equal(events.count, 1);
    assert_int_equal(events.items[0].kind, EVENT_REFUSED);
    assert_contains(events.items[0].text, part);
    assert_int_equal(ship->phase, before.phase);
    assert_same_progress(&ship->progress, &before.progress);
}

bool has_event(game_events events, event_kind kind) {
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].kind == kind) {
            return true;
        }
    }
    return false;
}

void start_armed(game *ship) {
    game_start_act(ship, cosmos(), 2);
    hop_to(ship, "sun");
    ship->progress.story[STORY_SAMPLE] = true;
    ship->progress.energy = 500;
}

game_events play_randomly(game *ship, uint64_t *seed) {
    double choice = random_unit(seed);
    game_objective objective = game_next_objective(ship);
    if (choice < 0.25 && objective.kind == STEP_COMMAND) {
        return game_apply(ship, objective.command);
    }
    if (choice < 0.4) {
        double angle = choice < 0.25 && objective.kind == STEP_FOLD
                           ? objective.angle
                           : random_between(seed, -20, 200);
        return game_move_lid(ship, angle, angle < 12);
    }
    if (choice < 0.65) {
        return game_step(ship, random_between(seed, 0, choice < 0.42 ? 100 : 3));
    }
    game_command command = {random_below(seed, COMMANDS), NOWHERE, random_between(seed, 0, 1.2)};
    if (command.kind == COMMAND_TARGET) {
        command.index = random_below(seed, ship->universe->system_count + 2) - 1;
    } else if (random_unit(seed) < 0.5) {
        command.index = random_below(seed, ship->universe->body_count + 3) - 2;
    }
    return game_apply(ship, command);
}

static void count_event(void *context, const session *play __attribute__((unused)),
                        const game_event *event) {
    watched *sitting = context;
    sitting->counts[event->kind]++;
    if (event->kind == EVENT_GESTURE) {
        size_t used = strlen(sitting->gestures);
        snprintf(sitting->gestures + used, sizeof sitting->gestures - used, "%s ", event->text);
    }
}

void watch(watched *sitting, const char *save_path, demo_kind demo) {
    *sitting = (watched){.play = NULL};
    sitting->play = session_open(
        &(session_options){cosmos(), save_path, demo, 0, count_event, sitting, true, NULL}, NULL);
    assert_non_null(sitting->play);
}

void let_pass(watched *sitting, double seconds) {
    for (long step = 0; step < lround(seconds * 20); step++) {
        session_advance(sitting->play, session_time(sitting->play) + 0.05);
    }
}

void press_and_wait(watched *sitting, verb_kind verb, int index, double seconds) {
    session_press(sitting->play, verb, index);
    let_pass(sitting, seconds);
}

const log_line *last_line(const session *play) {
    return &session_log(play)->lines[session_log(play)->count - 1];
}

const char *play_lines(const char *lines) {
    write_text("lines.script", lines);
    outcome result = foldspace("--headless", "--script", "lines.script", "--save", "save.json");
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    return result.out;
}

void write_copy(const char *path, const char *from_path) {
    write_edited(path, from_path, "", "");
}

void write_edited(const char *path, const char *from_path, const char *old,
                  const char *replacement) {
    char *text = read_whole(from_path, NULL);
    const char *place = strstr(text, old);
    FILE *file = place ? fopen(path, "wb") : NULL;
    if (file) {
        fprintf(file, "%.*s%s%s", (int)(place - text), text, replacement, place + strlen(old));
        fclose(file);
    } else {
        fail_msg("%s has no %s", from_path, old);
    }
    free(text);
}
