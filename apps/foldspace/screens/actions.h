/* Everything that a key can be bound to: each verb, then these. */
#pragma once

#include "play/session.h"

#include <SDL3/SDL_keycode.h>

enum {
    ACTION_NEXT_STEP = VERBS,
    ACTION_RAISE,
    ACTION_LOWER,
    ACTION_PREVIOUS,
    ACTION_NEXT,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FIND,
    ACTION_ASK,
    ACTION_MOVE, /* plus a move_kind, up to MOVE_PUMPS */
    ACTIONS = ACTION_MOVE + MOVE_PUMPS + 1
};

typedef struct {
    const char *name; /* in the settings file */
    const char *label;
    SDL_Keycode key;
} action_facts;

action_facts action_about(int action);

/* Escape, Tab and F11 always do the same. */
bool key_is_reserved(SDL_Keycode key);
