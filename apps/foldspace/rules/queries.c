#include "rules/turn.h"

bool game_is_settled(const game *state) {
    return state->phase == PHASE_DOCKED || state->phase == PHASE_ORBIT ||
           state->phase == PHASE_ANDROMEDA || state->phase == PHASE_SHIP_LOST;
}

bool game_is_descending(const game *state) {
    return state->phase == PHASE_SUN_DIVE || state->phase == PHASE_BLACK_HOLE;
}

bool game_is_in_transit(const game *state) {
    return state->phase == PHASE_WARPING || state->phase == PHASE_JUMP;
}

const universe_body *game_body(const game *state) {
    return &state->universe->bodies[state->progress.body];
}

int game_system(const game *state) {
    return game_body(state)->system;
}

bool game_marked(const game *state, int body, int mark) {
    return marks_of(&state->progress.marks, body) & mark;
}

int game_count_worlds(const game *state, int mark) {
    int count = 0;
    FOR_EACH_MARKED (body, &state->progress.marks, state->universe, mark) {
        count += universe_is_world(&state->universe->bodies[body]);
    }
    return count;
}

int game_count_other_stars(const game *state) {
    const universe *all = state->universe;
    int count = 0;
    FOR_EACH_MARKED (body, &state->progress.marks, all, MARK_VISITED) {
        int system = all->bodies[body].system;
        count += body == all->systems[system].first_body && is_other_star(all, system);
    }
    return count;
}

bool game_has_drive_parts(const game *state) {
    for (int part = 0; part < DRIVE_PARTS; part++) {
        if (!game_marked(state, state->universe->parts[part], MARK_CLAIMED)) {
            return false;
        }
    }
    return true;
}

int game_act(const game *state) {
    if (game_marked(state, state->universe->core, MARK_VISITED)) {
        return 3;
    }
    return state->progress.story[STORY_DRIVE] ? 2 : 1;
}

bool game_has_lance(const game *state) {
    return state->progress.story[STORY_DRIVE] && state->progress.story[STORY_SAMPLE];
}

bool game_core_is_open(const game *state) {
    return game_has_lance(state) && state->progress.story[STORY_OTHER_STAR];
}

const char *game_phase_name(game_phase phase) {
    static const char *const names[PHASES] = {
        "docked",        "orbit",      "hopping",   "warping", "sun_dive",  "weapon_charging",
        "weapon_firing", "black_hole", "fold_core", "jump",    "andromeda", "ship_lost"};
    return names[phase];
}
