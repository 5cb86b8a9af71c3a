/* The choice at every world: a beacon, or the Nova Lance. */
#include "rules/turn.h"

#include <math.h>

#define FIRING_SECONDS 2.4

void beacon_plant(turn *now) {
    game *state = now->state;
    game_progress *progress = &state->progress;
    const universe_body *world = game_body(state);
    marks_add(&progress->marks, progress->body, MARK_CLAIMED);
    progress->learnt[LESSON_BEACON] = true;
    turn_earn(now, world->yield);
    turn_emit_here(now, EVENT_BEACON, world->yield);
    if (world->find.id) {
        turn_emit_here(now, EVENT_FOUND, 0);
    }
    if (!progress->story[STORY_DRIVE] && game_has_drive_parts(state)) {
        progress->story[STORY_DRIVE] = true;
        turn_emit_here(now, EVENT_DRIVE_BUILT, 0);
    }
}

void lance_charge(turn *now, double seconds) {
    game *state = now->state;
    if (state->angle > SQUEEZED_TO) {
        return;
    }
    double tightness =
        (SQUEEZED_TO - fmax(state->angle, SQUEEZED_FROM)) / (SQUEEZED_TO - SQUEEZED_FROM);
    double before = state->action.charge;
    state->action.charge = fmin(before + (0.35 + 0.9 * tightness) * seconds, 1);
    if (before < LANCE_LEAST_CHARGE && state->action.charge >= LANCE_LEAST_CHARGE) {
        turn_emit_here(now, EVENT_CHARGE_READY, 0);
    }
}

void lance_fire(turn *now) {
    game *state = now->state;
    double charge = state->action.charge;
    turn_enter(now, PHASE_WEAPON_FIRING, FIRING_SECONDS);
    state->action.charge = charge;
    state->progress.learnt[LESSON_SQUEEZE] = true;
    state->progress.learnt[LESSON_SNAP] = true;
    turn_emit_here(now, EVENT_LANCE_FIRED, charge);
}

void lance_end(turn *now) {
    game *state = now->state;
    if (state->progress.body == state->universe->core) {
        turn_emit_here(now, EVENT_BEAM_SWALLOWED, 0);
        turn_settle(now);
        return;
    }
    double energy = LANCE_YIELD * game_body(state)->yield;
    marks_add(&state->progress.marks, state->progress.body, MARK_DESTROYED);
    turn_earn(now, energy);
    turn_emit_here(now, EVENT_WORLD_DESTROYED, energy);
    hop_begin(now, game_next_body(state));
}
