/* What buttons, keys and the gamepad ask of the game. */
#include "screens/pages.h"

#include "motion/numbers.h"

#include <SDL3/SDL_keyboard.h>

#define ZOOM_STEP 2.5

/* The lid follows a little behind, so quick steps add up from where it was last sent. */
double lid_aim(const screens *deck) {
    bool recent = deck->now - deck->lid_wanted_at < 0.3 && deck->lid.on_screen;
    return recent && !deck->lid.performing ? deck->lid_wanted : deck->lid.angle;
}

void put_lid(screens *deck, double angle) {
    deck->lid_wanted = clamp(angle, 0, 180);
    deck->lid_wanted_at = deck->now;
    session_set_lid(deck->play, deck->lid_wanted);
}

static bool shows_map(const screens *deck) {
    return deck->view == VIEW_MAP || deck->is_second_window;
}

verb_kind lit_verb(const screens *deck) {
    verb_kind verb = session_suggested_verb(deck->play);
    if (!shows_map(deck)) {
        bool roaming = deck->objective.kind == STEP_FREE && verb == VERBS;
        return verb == VERB_TARGET || roaming ? VERB_MAP : verb;
    }
    int selected = deck->map.selected;
    if (selected == deck->state->progress.target) {
        return session_why_not(deck->play, VERB_WARP, NOWHERE) ? VERB_MAP : VERB_WARP;
    }
    return session_why_not(deck->play, VERB_TARGET, selected) ? VERB_MAP : VERB_TARGET;
}

const char *key_hint(const screens *deck, int action) {
    if (deck->device != DEVICE_KEYS || deck->is_second_window) {
        return "";
    }
    SDL_Keycode key = deck->chosen.keys[action];
    return key == SDLK_RETURN ? "Enter" : SDL_GetKeyName(key);
}

static void do_verb(screens *deck, verb_kind verb) {
    if (verb == VERB_TARGET && shows_map(deck)) {
        session_press(deck->play, verb, deck->map.selected);
    } else if (verb == VERB_CONTINUE) {
        ending_continue(deck);
    } else {
        session_press(deck->play, verb == VERB_TARGET ? VERB_MAP : verb, NOWHERE);
    }
}

static void take_next_step(screens *deck) {
    verb_kind verb = lit_verb(deck);
    if (deck->view == VIEW_OUTER) {
        session_perform(deck->play, MOVE_OPEN);
    } else if (verb == VERB_HOP) {
        session_press(deck->play, verb, deck->objective.command.index);
    } else if (verb != VERBS) {
        do_verb(deck, verb);
    } else if (deck->objective.kind == STEP_FOLD) {
        post_notice(deck, AMBER, "This step takes the lid itself.");
    }
}

static void hop_along(screens *deck, int direction) {
    session_press(deck->play, VERB_HOP, game_body_along(deck->state, direction));
}

void do_action(screens *deck, int action) {
    if (action == ACTION_NEXT_STEP || (action == VERB_CONTINUE && deck->view != VIEW_ENDING)) {
        take_next_step(deck);
    } else if (action < VERBS) {
        do_verb(deck, (verb_kind)action);
    } else if (action >= ACTION_MOVE) {
        session_perform(deck->play, (move_kind)(action - ACTION_MOVE));
    } else if (action == ACTION_PREVIOUS || action == ACTION_NEXT) {
        (shows_map(deck) ? map_step : hop_along)(deck, action == ACTION_NEXT ? 1 : -1);
    } else if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT) {
        map_zoom(deck, action == ACTION_ZOOM_IN ? 1 / ZOOM_STEP : ZOOM_STEP);
    } else if (action == ACTION_FIND) {
        open_page(deck, PAGE_FIND, NULL);
    } else if (action == ACTION_ASK) {
        open_page(deck, PAGE_COMPUTER, NULL);
    }
}
