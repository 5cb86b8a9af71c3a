/* Why a command cannot be obeyed, in the player's words. */
#include "rules/turn.h"

static const char *const busy[PHASES] = {
    [PHASE_HOPPING] = "Wait for the hop to end.",
    [PHASE_WARPING] = "Wait for the warp to end.",
    [PHASE_SUN_DIVE] = "Climb out of the star first.",
    [PHASE_WEAPON_CHARGING] = "The Nova Lance is charging.",
    [PHASE_WEAPON_FIRING] = "The Nova Lance is firing.",
    [PHASE_BLACK_HOLE] = "Escape the black hole first.",
    [PHASE_FOLD_CORE] = "The Fold Core is live. Finish the jump, or cancel it.",
    [PHASE_JUMP] = "Wait for the jump to end.",
    [PHASE_ANDROMEDA] = "Close the Commander's Log first.",
    [PHASE_SHIP_LOST] = "The ship is lost. Take the backup ship.",
};

static const char *const no_drive = "The warp drive is not built yet.";

static const char *const open_first = "Open the lid first.";

static const char *unless_in_cockpit(const game *state) {
    return state->phase == PHASE_DOCKED ? open_first : busy[state->phase];
}

/* Begun with the lid nearly shut, a dive or a slingshot would be fatal before it could be seen. */
static const char *why_not_descend(const game *state) {
    return state->phase == PHASE_ORBIT && state->angle < SQUEEZED_TO ? open_first
                                                                     : unless_in_cockpit(state);
}

static const char *why_not_hop(const game *state, int body) {
    const universe *all = state->universe;
    if (busy[state->phase]) {
        return busy[state->phase];
    }
    if (body == NOWHERE) {
        return game_next_body(state) == NOWHERE ? "There is nothing else here to hop to." : NULL;
    }
    if (body < 0 || body >= all->body_count || all->bodies[body].system != game_system(state)) {
        return "A hop only reaches bodies in this system.";
    }
    if (game_marked(state, body, MARK_DESTROYED)) {
        return "That world is gone.";
    }
    return body == state->progress.body ? "The ship is already there." : NULL;
}

static const char *why_not_beacon(const game *state) {
    if (!universe_is_world(game_body(state))) {
        return "A beacon needs a world to stand on.";
    }
    if (game_marked(state, state->progress.body, MARK_CLAIMED)) {
        return "Your beacon is already here.";
    }
    return busy[state->phase];
}

const char *game_why_locked(const game *state, int system) {
    const universe *all = state->universe;
    if (system < 0 || system >= all->system_count) {
        return "There is no such system.";
    }
    if (system == game_system(state)) {
        return "The ship is already in that system.";
    }
    if (system == all->bodies[all->finale].system) {
        return "No warp reaches that far. It takes the Fold Core.";
    }
    if (!state->progress.story[STORY_DRIVE]) {
        return no_drive;
    }
    if (system != all->bodies[all->core].system || game_core_is_open(state)) {
        return NULL;
    }
    return game_has_lance(state) ? "Visit another star before the galaxy's centre."
                                 : "The way to the galaxy's centre opens with the Nova Lance.";
}

static const char *why_not_warp(const game *state) {
    const game_progress *progress = &state->progress;
    if (busy[state->phase]) {
        return busy[state->phase];
    }
    if (!progress->story[STORY_DRIVE]) {
        return no_drive;
    }
    if (progress->target == NOWHERE) {
        return "No target. Lay the lid flat and pick one on the map.";
    }
    if (progress->energy < game_warp_cost(state, progress->target)) {
        return "Not enough energy. Plant beacons, or skim a star.";
    }
    return game_why_locked(state, progress->target);
}

static const char *why_not_dive(const game *state) {
    if (game_body(state)->kind == BODY_WHITE_DWARF) {
        return "A white dwarf is too dense to dive.";
    }
    if (game_body(state)->kind == BODY_NEUTRON_STAR) {
        return "A neutron star is far too dense to dive.";
    }
    return game_body(state)->kind == BODY_STAR ? why_not_descend(state)
                                               : "A dive starts in orbit round a star.";
}

static const char *why_not_leave(const game *state) {
    if (!game_is_descending(state)) {
        return "There is nothing to climb out of.";
    }
    return descent_depth(state->angle) > 0 ? "Open the lid to climb first." : NULL;
}

static const char *why_not_charge(const game *state) {
    if (!game_has_lance(state)) {
        return "The Nova Lance needs the warp drive and a sample of the Sun's core.";
    }
    if (game_body(state)->kind != BODY_PLANET && state->progress.body != state->universe->core) {
        return "The Nova Lance only locks on to a planet.";
    }
    if (game_marked(state, state->progress.body, MARK_CLAIMED)) {
        return "This world has your beacon. The Lance will not fire on it.";
    }
    return unless_in_cockpit(state);
}

static const char *why_not_let_go(const game *state, bool firing) {
    if (state->phase != PHASE_WEAPON_CHARGING) {
        return "The Nova Lance is not charging.";
    }
    return firing && state->action.charge < LANCE_LEAST_CHARGE
               ? "Too little charge. Hold the squeeze longer."
               : NULL;
}

static const char *why_not_fold_core(const game *state) {
    if (!state->progress.story[STORY_SLINGSHOT]) {
        return "The Fold Core wakes after a slingshot round the black hole.";
    }
    if (state->progress.body == state->universe->finale) {
        return "The Fold Core only goes here. The way home is a free warp.";
    }
    return state->phase == PHASE_FOLD_CORE ? NULL : unless_in_cockpit(state);
}

static const char *why_not_prime(const game *state, bool jumping) {
    if (state->phase != PHASE_FOLD_CORE) {
        return "Start the Fold Core first.";
    }
    if (state->action.pumps < PUMPS_NEEDED) {
        return jumping ? "The Fold Core needs four pumps." : NULL;
    }
    return jumping ? NULL : "The Fold Core is full. Slam the lid shut.";
}

static const char *why_not_repair(const game *state) {
    if (busy[state->phase]) {
        return busy[state->phase];
    }
    if (state->progress.hull >= FULL_HULL) {
        return "The hull is whole.";
    }
    return state->progress.energy < REPAIR_COST ? "A repair takes 20 energy." : NULL;
}

const char *game_why_not(const game *state, game_command command) {
    game_phase phase = state->phase;
    switch (command.kind) {
    case COMMAND_HOP:
        return why_not_hop(state, command.index);
    case COMMAND_BEACON:
        return why_not_beacon(state);
    case COMMAND_TARGET:
        return game_is_in_transit(state) ? busy[phase] : game_why_locked(state, command.index);
    case COMMAND_WARP:
        return why_not_warp(state);
    case COMMAND_DIVE:
        return why_not_dive(state);
    case COMMAND_SLINGSHOT:
        return state->progress.body == state->universe->core
                   ? why_not_descend(state)
                   : "A slingshot needs the black hole at the galaxy's centre.";
    case COMMAND_LEAVE:
        return why_not_leave(state);
    case COMMAND_CHARGE:
        return why_not_charge(state);
    case COMMAND_FIRE:
    case COMMAND_RELEASE:
        return why_not_let_go(state, command.kind == COMMAND_FIRE);
    case COMMAND_FOLD_CORE:
        return why_not_fold_core(state);
    case COMMAND_PUMP:
    case COMMAND_JUMP:
        return why_not_prime(state, command.kind == COMMAND_JUMP);
    case COMMAND_REPAIR:
        return why_not_repair(state);
    case COMMAND_CONTINUE:
        return phase == PHASE_SHIP_LOST || phase == PHASE_ANDROMEDA
                   ? NULL
                   : "The ship is already under way.";
    default:
        return "The ship does not know that command.";
    }
}
