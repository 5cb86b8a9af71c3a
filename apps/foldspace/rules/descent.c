/* The dive and the slingshot: in both, folding the lid lowers the ship. */
#include "rules/turn.h"

#include "motion/numbers.h"

#include <math.h>

#define TOP_ANGLE 120.0
#define BOTTOM_ANGLE 12.0
#define HEAT_DAMAGE 26.0
#define HEAT_POWER 2.2
#define PLASMA_DAMAGE 1.5
#define PLASMA_DEPTH 0.15
#define CLIMB_SPEED 90.0 /* degrees a second: a brisk hand, and slower than MOVE_CLIMB */
#define SKIM_RATE 3.5    /* after repairs, under 0.5 energy a second at any depth */
#define SAMPLE_ENERGY 120.0
#define GAUGE_SECONDS_HIGH 40.0
#define GAUGE_SECONDS_LOW 6.0
#define SHIP_YEARS_A_SECOND 1.0

double descent_depth(double angle) {
    return clamp((TOP_ANGLE - angle) / (TOP_ANGLE - BOTTOM_ANGLE), 0, 1);
}

double dive_damage(double depth) {
    return HEAT_DAMAGE * pow(depth, HEAT_POWER) + (depth > PLASMA_DEPTH ? PLASMA_DAMAGE : 0);
}

/* dive_damage(), integrated over a steady climb. */
double dive_damage_climbing(double depth) {
    return (TOP_ANGLE - BOTTOM_ANGLE) / CLIMB_SPEED *
           (HEAT_DAMAGE * pow(depth, HEAT_POWER + 1) / (HEAT_POWER + 1) +
            PLASMA_DAMAGE * fmax(depth - PLASMA_DEPTH, 0));
}

double dive_skim(double depth) {
    return depth >= SKIM_FROM_DEPTH && depth <= SKIM_TO_DEPTH ? SKIM_RATE * depth : 0;
}

bool dive_has_sample(const game *state) {
    const universe *all = state->universe;
    return !state->progress.story[STORY_SAMPLE] &&
           state->progress.body == all->systems[all->home].first_body;
}

double slingshot_radius(double depth) {
    return TOP_RS + (BOTTOM_RS - TOP_RS) * depth;
}

double slingshot_dilation(double depth) {
    return 1 / sqrt(1 - 1 / slingshot_radius(depth));
}

void descent_begin(turn *now, game_phase phase) {
    turn_enter(now, phase, 0);
    turn_emit_here(now, phase == PHASE_SUN_DIVE ? EVENT_DIVE_BEGAN : EVENT_SLINGSHOT_BEGAN, 0);
    descent_follow_lid(now);
}

void descent_leave(turn *now) {
    game *state = now->state;
    game_progress *progress = &state->progress;
    if (state->phase == PHASE_SUN_DIVE) {
        progress->learnt[LESSON_DIVE] |= state->action.descended;
        turn_emit_here(now, EVENT_DIVE_ENDED, 0);
    } else if (state->action.gauge >= 1) {
        progress->learnt[LESSON_SLINGSHOT] = true;
        progress->story[STORY_SLINGSHOT] = true;
        turn_emit_here(now, EVENT_SLINGSHOT_ESCAPED, progress->earth_years);
    } else {
        turn_emit_here(now, EVENT_SLINGSHOT_ABANDONED, 0);
    }
    turn_settle(now);
}

void descent_follow_lid(turn *now) {
    game *state = now->state;
    /* A dive that starts with the lid wide open must not end at once. */
    state->action.descended |= state->angle < TOP_ANGLE;
    bool may_leave =
        state->phase == PHASE_SUN_DIVE ? state->action.descended : state->action.gauge >= 1;
    if (may_leave && state->angle > CLIMB_OUT_ANGLE) {
        descent_leave(now);
    }
}

static void lose_ship(turn *now) {
    now->state->progress.hull = 0;
    now->state->progress.ships_lost++;
    turn_enter(now, PHASE_SHIP_LOST, 0);
    turn_emit_here(now, EVENT_SHIP_LOST, 0);
}

void dive_step(turn *now, double seconds) {
    game *state = now->state;
    game_progress *progress = &state->progress;
    double depth = descent_depth(state->angle);
    if (depth > SAMPLE_DEPTH && dive_has_sample(state)) {
        progress->story[STORY_SAMPLE] = true;
        turn_earn(now, SAMPLE_ENERGY);
        turn_emit_here(now, EVENT_SAMPLE_TAKEN, SAMPLE_ENERGY);
    }
    double damage = dive_damage(depth);
    bool fatal = damage * seconds >= progress->hull;
    turn_earn(now, dive_skim(depth) * (fatal ? progress->hull / damage : seconds));
    progress->hull -= damage * seconds;
    if (fatal) {
        lose_ship(now);
    }
}

void slingshot_step(turn *now, double seconds) {
    game *state = now->state;
    game_action *action = &state->action;
    double depth = descent_depth(state->angle);
    bool inside = slingshot_radius(depth) < PHOTON_SPHERE_RS;
    bool fatal = inside && action->seconds_inside + seconds >= 1;
    double lived = fatal ? 1 - action->seconds_inside : seconds;
    action->seconds_inside = inside ? action->seconds_inside + lived : 0;
    state->progress.earth_years += (slingshot_dilation(depth) - 1) * lived * SHIP_YEARS_A_SECOND;
    if (fatal) {
        lose_ship(now);
    } else if (action->gauge < 1) {
        double rate = (1 - depth) / GAUGE_SECONDS_HIGH + depth / GAUGE_SECONDS_LOW;
        action->gauge = fmin(action->gauge + rate * seconds, 1);
        if (action->gauge >= 1) {
            turn_emit_here(now, EVENT_GAUGE_FULL, 0);
            descent_follow_lid(now);
        }
    }
}
