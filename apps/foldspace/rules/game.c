#include "rules/turn.h"

#include "motion/numbers.h"

#include <assert.h>
#include <math.h>

#define START_ENERGY 40.0
#define START_ANGLE 110.0

void turn_emit(turn *now, event_kind kind, int body, double value) {
    assert(now->events.count < MAX_EVENTS);
    now->events.items[now->events.count++] = (game_event){kind, body, value, NULL};
}

void turn_emit_here(turn *now, event_kind kind, double value) {
    turn_emit(now, kind, now->state->progress.body, value);
}

void turn_enter(turn *now, game_phase phase, double duration) {
    now->state->phase = phase;
    now->state->action = (game_action){.duration = duration, .destination = NOWHERE};
}

void turn_settle(turn *now) {
    turn_enter(now, now->state->closed ? PHASE_DOCKED : PHASE_ORBIT, 0);
}

void turn_earn(turn *now, double energy) {
    now->state->progress.energy = fmin(now->state->progress.energy + energy, MOST_ENERGY);
}

/* Field by field, and in place: the progress is too large to pile copies on a small stack. */
void game_resume(game *state, const universe *all, const game_progress *progress) {
    state->universe = all;
    state->angle = START_ANGLE;
    state->closed = false;
    state->progress = *progress;
    turn_enter(&(turn){.state = state}, progress->hull > 0 ? PHASE_ORBIT : PHASE_SHIP_LOST, 0);
}

void game_start(game *state, const universe *all) {
    game_progress fresh = {
        .body = all->start, .target = NOWHERE, .energy = START_ENERGY, .hull = FULL_HULL};
    marks_add(&fresh.marks, all->start, MARK_VISITED);
    game_resume(state, all, &fresh);
}

static void toggle_fold_core(turn *now) {
    if (now->state->phase == PHASE_FOLD_CORE) {
        turn_settle(now);
        turn_emit_here(now, EVENT_FOLD_CORE_CANCELLED, 0);
    } else {
        turn_enter(now, PHASE_FOLD_CORE, 0);
        turn_emit_here(now, EVENT_FOLD_CORE_BEGAN, 0);
    }
}

static void carry_on(turn *now) {
    game_progress *progress = &now->state->progress;
    bool lost = now->state->phase == PHASE_SHIP_LOST;
    if (lost) {
        progress->energy /= 2;
        progress->hull = FULL_HULL;
    }
    turn_settle(now);
    turn_emit_here(now, lost ? EVENT_RESPAWNED : EVENT_PLAYING_ON, 0);
}

static void obey(turn *now, game_command command) {
    game *state = now->state;
    game_progress *progress = &state->progress;
    switch (command.kind) {
    case COMMAND_HOP:
        progress->learnt[LESSON_HOP] = true;
        hop_begin(now, command.index == NOWHERE ? game_next_body(state) : command.index);
        break;
    case COMMAND_BEACON:
        beacon_plant(now);
        break;
    case COMMAND_TARGET:
        progress->learnt[LESSON_MAP] = true;
        progress->target = command.index;
        turn_emit(now, EVENT_TARGET_PICKED, state->universe->systems[command.index].first_body,
                  game_warp_cost(state, command.index));
        break;
    case COMMAND_WARP:
        warp_begin(now, clamp(command.quality, 0, 1));
        break;
    case COMMAND_DIVE:
        descent_begin(now, PHASE_SUN_DIVE);
        break;
    case COMMAND_SLINGSHOT:
        descent_begin(now, PHASE_BLACK_HOLE);
        break;
    case COMMAND_LEAVE:
        descent_leave(now);
        break;
    case COMMAND_CHARGE:
        turn_enter(now, PHASE_WEAPON_CHARGING, 0);
        turn_emit_here(now, EVENT_CHARGE_BEGAN, 0);
        break;
    case COMMAND_FIRE:
        lance_fire(now);
        break;
    case COMMAND_RELEASE:
        turn_emit_here(now, EVENT_CHARGE_LOST, state->action.charge);
        turn_settle(now);
        break;
    case COMMAND_FOLD_CORE:
        toggle_fold_core(now);
        break;
    case COMMAND_PUMP:
        turn_emit_here(now, EVENT_PUMPED, ++state->action.pumps);
        progress->learnt[LESSON_PUMP] |= state->action.pumps == PUMPS_NEEDED;
        break;
    case COMMAND_JUMP:
        jump_begin(now);
        break;
    case COMMAND_REPAIR:
        progress->energy -= REPAIR_COST;
        progress->hull = FULL_HULL;
        turn_emit_here(now, EVENT_REPAIRED, 0);
        break;
    default:
        carry_on(now);
    }
}

/* The Lance and the way to the core each open when the second of two things is done. */
static void announce_unlocks(turn *now, bool had_lance, bool had_core) {
    if (!had_lance && game_has_lance(now->state)) {
        turn_emit_here(now, EVENT_LANCE_UNLOCKED, 0);
    }
    if (!had_core && game_core_is_open(now->state)) {
        turn_emit_here(now, EVENT_CORE_OPENED, 0);
    }
}

game_events game_apply(game *state, game_command command) {
    turn now = {.state = state};
    const char *reason = game_why_not(state, command);
    if (reason) {
        turn_emit_here(&now, EVENT_REFUSED, 0);
        now.events.items[0].text = reason;
        return now.events;
    }
    bool had_lance = game_has_lance(state);
    bool had_core = game_core_is_open(state);
    obey(&now, command);
    announce_unlocks(&now, had_lance, had_core);
    return now.events;
}

game_events game_move_lid(game *state, double angle, bool closed) {
    turn now = {.state = state};
    bool changed = closed != state->closed;
    state->closed = closed;
    if (isfinite(angle)) {
        state->angle = clamp(angle, 0, 180);
    }
    if (game_is_descending(state)) {
        descent_follow_lid(&now);
    } else if (changed && (state->phase == PHASE_ORBIT || state->phase == PHASE_DOCKED)) {
        turn_settle(&now);
        turn_emit_here(&now, closed ? EVENT_DOCKED : EVENT_UNDOCKED, 0);
    } else if (changed && closed && !game_why_not(state, (game_command){.kind = COMMAND_JUMP})) {
        jump_begin(&now);
    }
    return now.events;
}

game_events game_step(game *state, double seconds) {
    static void (*const endings[PHASES])(turn *) = {[PHASE_HOPPING] = hop_end,
                                                    [PHASE_WARPING] = warp_end,
                                                    [PHASE_WEAPON_FIRING] = lance_end,
                                                    [PHASE_JUMP] = jump_end};
    static void (*const steps[PHASES])(turn *, double) = {[PHASE_SUN_DIVE] = dive_step,
                                                          [PHASE_WEAPON_CHARGING] = lance_charge,
                                                          [PHASE_BLACK_HOLE] = slingshot_step};
    turn now = {.state = state};
    if (!isfinite(seconds) || seconds <= 0) {
        return now.events;
    }
    bool had_lance = game_has_lance(state);
    bool had_core = game_core_is_open(state);
    game_action *action = &state->action;
    while (endings[state->phase] && action->elapsed + seconds >= action->duration) {
        seconds = fmax(seconds - (action->duration - action->elapsed), 0);
        endings[state->phase](&now);
    }
    action->elapsed += seconds;
    if (steps[state->phase]) {
        steps[state->phase](&now, seconds);
    }
    announce_unlocks(&now, had_lance, had_core);
    return now.events;
}
