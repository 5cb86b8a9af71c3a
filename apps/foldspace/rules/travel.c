/* The hop, the warp and the jump. */
#include "rules/turn.h"

#include <math.h>

#define HOP_SECONDS 0.9
#define JUMP_SECONDS 7.0
#define COLLAPSE_AT 0.6 /* of the way there */
#define COLLAPSE_DAMAGE 15.0
#define COLLAPSE_LEAST_HULL 20.0

int first_star(const universe *all, int system) {
    const universe_system *within = &all->systems[system];
    for (int body = within->first_body; body < within->first_body + within->body_count; body++) {
        if (all->bodies[body].kind == BODY_STAR) {
            return body;
        }
    }
    return NOWHERE;
}

bool is_other_star(const universe *all, int system) {
    return system != all->home && system != all->bodies[all->core].system &&
           system != all->bodies[all->finale].system;
}

int game_body_along(const game *state, int direction) {
    const universe_system *system = &state->universe->systems[game_system(state)];
    int place = state->progress.body - system->first_body;
    for (int ahead = 1; ahead < system->body_count; ahead++) {
        int body = system->first_body +
                   (place + direction * ahead + system->body_count) % system->body_count;
        if (!game_marked(state, body, MARK_DESTROYED)) {
            return body;
        }
    }
    return NOWHERE;
}

int game_next_body(const game *state) {
    return game_body_along(state, 1);
}

double game_warp_cost(const game *state, int system) {
    const universe *all = state->universe;
    bool marooned = first_star(all, game_system(state)) == NOWHERE;
    return system == all->home && marooned ? 0 : all->systems[system].cost;
}

double game_warp_seconds(const game *state, int system) {
    double light_years = universe_distance(state->universe, game_system(state), system);
    return fmin(5, 2.2 + 0.9 * log10(fmax(light_years, 0.1)));
}

static void arrive(turn *now, event_kind kind) {
    game *state = now->state;
    int body = state->action.destination;
    turn_emit(now, kind, body, !game_marked(state, body, MARK_VISITED));
    state->progress.body = body;
    marks_add(&state->progress.marks, body, MARK_VISITED);
    turn_settle(now);
}

void hop_begin(turn *now, int body) {
    turn_enter(now, PHASE_HOPPING, HOP_SECONDS);
    now->state->action.destination = body;
    turn_emit(now, EVENT_HOP_BEGAN, body, 0);
}

void hop_end(turn *now) {
    arrive(now, EVENT_HOP_ARRIVED);
}

void warp_begin(turn *now, double quality) {
    game *state = now->state;
    int system = state->progress.target;
    int body = state->universe->systems[system].first_body;
    bool collapsing = quality < LEAST_WARP_QUALITY && body != state->universe->core;
    state->progress.energy -= game_warp_cost(state, system);
    state->progress.target = NOWHERE;
    turn_enter(now, PHASE_WARPING,
               game_warp_seconds(state, system) * (collapsing ? COLLAPSE_AT : 1));
    state->action.destination = body;
    state->action.quality = quality;
    state->action.collapsing = collapsing;
    turn_emit(now, EVENT_WARP_BEGAN, body, quality);
}

void warp_end(turn *now) {
    game *state = now->state;
    game_progress *progress = &state->progress;
    if (state->action.collapsing) {
        progress->hull =
            fmax(progress->hull - COLLAPSE_DAMAGE, fmin(progress->hull, COLLAPSE_LEAST_HULL));
        progress->collapses++;
        turn_emit_here(now, EVENT_WARP_COLLAPSED, state->action.quality);
        turn_settle(now);
        return;
    }
    arrive(now, EVENT_WARP_ARRIVED);
    progress->warps++;
    progress->learnt[LESSON_WARP] = true;
    progress->story[STORY_OTHER_STAR] |= is_other_star(state->universe, game_system(state));
}

void jump_begin(turn *now) {
    game *state = now->state;
    turn_enter(now, PHASE_JUMP, JUMP_SECONDS);
    state->action.destination = state->universe->finale;
    state->action.quality = 1;
    state->progress.target = NOWHERE;
    state->progress.learnt[LESSON_SLAM] = true;
    turn_emit(now, EVENT_JUMP_BEGAN, state->universe->finale, 0);
}

void jump_end(turn *now) {
    arrive(now, EVENT_ANDROMEDA_REACHED);
    now->state->progress.story[STORY_ANDROMEDA] = true;
    turn_enter(now, PHASE_ANDROMEDA, 0);
}
