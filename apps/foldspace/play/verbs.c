/* Buttons. Most give a command; the rest send the on-screen lid on an errand of several moves. */
#include "play/sitting.h"

#include "rules/readout.h"

#define REOPEN_AT 0.45 /* of a transit: time to see the outer display, then the windshield */

static const struct {
    const char *name, *label;
    command_kind command;
} verbs[VERBS] = {
    [VERB_HOP] = {"hop", "HOP", COMMAND_HOP},
    [VERB_BEACON] = {"beacon", "BEACON", COMMAND_BEACON},
    [VERB_MAP] = {"map", "MAP", COMMANDS},
    [VERB_TARGET] = {"target", "SET COURSE", COMMAND_TARGET},
    [VERB_WARP] = {"warp", "WARP", COMMAND_WARP},
    [VERB_DIVE] = {"dive", "STAR DIVE", COMMAND_DIVE},
    [VERB_SLINGSHOT] = {"slingshot", "SLINGSHOT", COMMAND_SLINGSHOT},
    [VERB_CLIMB] = {"climb", "CLIMB OUT", COMMAND_LEAVE},
    [VERB_LANCE] = {"lance", "NOVA LANCE", COMMAND_CHARGE},
    [VERB_FOLD_CORE] = {"fold_core", "FOLD CORE", COMMAND_FOLD_CORE},
    [VERB_JUMP] = {"jump", "JUMP", COMMAND_JUMP},
    [VERB_REPAIR] = {"repair", "REPAIR", COMMAND_REPAIR},
    [VERB_CONTINUE] = {"continue", "CONTINUE", COMMAND_CONTINUE},
};

const char *verb_name(verb_kind verb) {
    return verbs[verb].name;
}

const char *verb_label(verb_kind verb) {
    return verbs[verb].label;
}

const char *session_why_not(const session *play, verb_kind verb, int index) {
    game_phase phase = play->state.phase;
    if (verb == VERB_MAP || (verb == VERB_CLIMB && game_is_descending(&play->state)) ||
        (verb == VERB_LANCE && phase == PHASE_WEAPON_CHARGING) ||
        (verb == VERB_JUMP && phase == PHASE_FOLD_CORE)) {
        return NULL;
    }
    return game_why_not(&play->state, (game_command){.kind = verbs[verb].command, .index = index});
}

verb_kind session_suggested_verb(const session *play) {
    game_objective objective = game_next_objective(&play->state);
    if (objective.kind == STEP_FOLD && objective.angle > CLIMB_OUT_ANGLE) {
        return VERB_CLIMB;
    }
    if (objective.kind != STEP_COMMAND) {
        return VERBS;
    }
    switch (objective.command.kind) {
    case COMMAND_TARGET:
        return lids_posture(&play->lids) == HW_POSTURE_FLAT ? VERB_TARGET : VERB_MAP;
    case COMMAND_FIRE:
        return VERB_LANCE;
    case COMMAND_PUMP:
        return VERB_JUMP;
    default:
        break;
    }
    verb_kind verb = 0;
    while (verb < VERBS && verbs[verb].command != objective.command.kind) {
        verb++;
    }
    return verb;
}

static void start_errand(session *play, verb_kind verb, move_kind move) {
    if (play->errand != verb) { /* a key that repeats must not start it again */
        session_start_move(play, move);
        play->errand = verb;
    }
}

static move_kind next_jump_move(const session *play) {
    return play->state.action.pumps < PUMPS_NEEDED ? MOVE_PUMPS : MOVE_SLAM;
}

void session_press(session *play, verb_kind verb, int index) {
    play->held = false;
    const char *reason = session_why_not(play, verb, index);
    if (reason) {
        session_tell(play, EVENT_REFUSED, 0, reason);
        return;
    }
    switch (verb) {
    case VERB_MAP:
        session_perform(play, lids_posture(&play->lids) == HW_POSTURE_FLAT ? MOVE_OPEN : MOVE_FLAT);
        break;
    case VERB_WARP:
        start_errand(play, verb, MOVE_CLOSE);
        break;
    case VERB_CLIMB:
        start_errand(play, verb, MOVE_CLIMB);
        break;
    case VERB_LANCE:
        start_errand(play, verb, MOVE_SQUEEZE);
        break;
    case VERB_JUMP:
        start_errand(play, verb, next_jump_move(play));
        break;
    default:
        /* An errand that went on would close the lid on a dive, or fire on the next world. */
        if (play->errand != VERBS && verb != VERB_TARGET) {
            session_perform(play, MOVE_OPEN);
        }
        session_command(play, (game_command){.kind = verbs[verb].command, .index = index});
    }
}

void session_run_errand(session *play) {
    const game *state = &play->state;
    game_command leave = {.kind = COMMAND_LEAVE};
    if (play->errand == VERB_CLIMB && !game_why_not(state, leave)) {
        session_command(play, leave);
    }
    if (play->errand == VERBS || play->lids.performing) {
        return;
    }
    game_readout readout = game_read(state);
    if (play->errand == VERB_JUMP && state->phase == PHASE_FOLD_CORE) {
        session_start_move(play, next_jump_move(play));
    } else if (play->errand == VERB_LANCE && state->phase == PHASE_WEAPON_CHARGING) {
        if (readout.lance.charge >= 1) {
            session_perform(play, MOVE_SNAP);
        }
    } else if (readout.destination == NOWHERE || readout.progress >= REOPEN_AT) {
        session_perform(play, MOVE_OPEN);
    }
}
