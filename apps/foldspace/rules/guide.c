/* The goal comes from the story; the step from the goal, unless the ship is in mid-action. */
#include "rules/guide.h"

#include "rules/turn.h"

#include <math.h>

#define TOUR_STARS 4 /* suggested before the Sun's core; the story needs only one */
#define OPEN_ANGLE 110.0
#define CLIMB_ANGLE 140.0
#define SKIM_ANGLE 104.0 /* just above the depth at which the plasma bites */
#define SAMPLE_ANGLE 13.0
#define SQUEEZE_ANGLE 25.0
#define SLINGSHOT_ANGLE 30.0
#define HULL_FOR_SAMPLE 70.0
#define HULL_FOR_SKIM 20.0

typedef struct {
    const game *state;
    const universe *all;
    game_objective objective;
    bool short_of_energy;
} plan;

#define set_goal(p, ...) snprintf((p)->objective.goal, sizeof(p)->objective.goal, __VA_ARGS__)
#define set_step(p, ...) snprintf((p)->objective.step, sizeof(p)->objective.step, __VA_ARGS__)

static void order(plan *p, command_kind kind, int index, const char *words, const char *name) {
    p->objective.kind = STEP_COMMAND;
    p->objective.command = (game_command){kind, index, 1};
    set_step(p, "%s%s", words, name);
}

static void fold(plan *p, double angle, const char *words) {
    p->objective.kind = STEP_FOLD;
    p->objective.angle = angle;
    set_step(p, "%s", words);
}

static void hold(plan *p, const char *words, const char *name) {
    p->objective.kind = STEP_WAIT;
    set_step(p, "%s%s", words, name);
}

/* True if the ship is there. If not, the step is the hop. */
static bool reach_body(plan *p, int body) {
    if (p->state->progress.body != body) {
        order(p, COMMAND_HOP, body, "Hop to ", p->all->bodies[body].spoken);
    }
    return p->state->progress.body == body;
}

static void claim(plan *p, int world) {
    if (reach_body(p, world)) {
        order(p, COMMAND_BEACON, NOWHERE, "Plant a beacon on ", p->all->bodies[world].spoken);
    }
}

/* The next one in this system that is neither claimed nor destroyed, starting where the ship is. */
static int untouched_world(const plan *p, bool planets_only) {
    const universe_system *system = &p->all->systems[game_system(p->state)];
    int place = p->state->progress.body - system->first_body;
    for (int ahead = 0; ahead < system->body_count; ahead++) {
        int index = system->first_body + (place + ahead) % system->body_count;
        const universe_body *body = &p->all->bodies[index];
        if ((planets_only ? body->kind == BODY_PLANET && index != p->all->start
                          : universe_is_world(body)) &&
            !game_marked(p->state, index, MARK_CLAIMED | MARK_DESTROYED)) {
            return index;
        }
    }
    return NOWHERE;
}

static bool should_repair(const game *state, double least_hull) {
    return state->progress.hull < least_hull && state->progress.energy >= REPAIR_COST;
}

static void dive(plan *p, int star) {
    if (!reach_body(p, star)) {
        return;
    }
    bool sampling = dive_has_sample(p->state);
    if (should_repair(p->state, sampling ? HULL_FOR_SAMPLE : HULL_FOR_SKIM)) {
        order(p, COMMAND_REPAIR, NOWHERE, "Repair the hull", "");
    } else {
        order(p, COMMAND_DIVE, NOWHERE, "Press STAR DIVE", sampling ? "" : " to skim");
    }
}

static void warp(plan *p, int system) {
    const char *name = p->all->systems[system].spoken;
    if (p->state->progress.target == system) {
        order(p, COMMAND_WARP, NOWHERE, "Close the lid smoothly to warp to ", name);
    } else {
        order(p, COMMAND_TARGET, system, "Lay the lid flat and pick ", name);
    }
}

static void travel(plan *p, int system) {
    double lack = game_warp_cost(p->state, system) - p->state->progress.energy;
    if (lack <= 0) {
        warp(p, system);
        return;
    }
    int world = untouched_world(p, false);
    int star = first_star(p->all, game_system(p->state));
    if (world != NOWHERE) {
        claim(p, world);
    } else if (star != NOWHERE) {
        dive(p, star);
    } else {
        warp(p, p->all->home);
    }
    p->short_of_energy = true;
    set_goal(p, "Gather %.0f more energy for the warp to %s", ceil(lack),
             p->all->systems[system].spoken);
}

static bool is_new_star(const plan *p, int system) {
    return system != NOWHERE && is_other_star(p->all, system) &&
           !game_marked(p->state, p->all->systems[system].first_body, MARK_VISITED);
}

/* The player's own pick if it is one, or else the cheapest of the story's. */
static int next_new_star(const plan *p) {
    if (is_new_star(p, p->state->progress.target)) {
        return p->state->progress.target;
    }
    int best = NOWHERE;
    for (int system = 0; system < p->all->own_systems; system++) {
        if (is_new_star(p, system) &&
            (best == NOWHERE || p->all->systems[system].cost < p->all->systems[best].cost)) {
            best = system;
        }
    }
    return best;
}

static void plan_drive(plan *p) {
    int wanted = NOWHERE;
    int found = 0;
    for (int part = 0; part < DRIVE_PARTS; part++) {
        int world = p->all->parts[part];
        if (game_marked(p->state, world, MARK_CLAIMED)) {
            found++;
        } else if (wanted == NOWHERE || world == p->state->progress.body) {
            wanted = world;
        }
    }
    const universe_body *world = &p->all->bodies[wanted];
    set_goal(p, "Recover the %s from %s (part %d of %d)", world->find.name, world->name, found + 1,
             DRIVE_PARTS);
    claim(p, wanted);
}

/* False once there is no more touring to suggest. */
static bool plan_tour(plan *p) {
    const game *state = p->state;
    int here = game_system(state);
    int world = here == p->all->home ? NOWHERE : untouched_world(p, false);
    if (world != NOWHERE && state->progress.target == NOWHERE) {
        set_goal(p, "Explore %s", p->all->systems[here].spoken);
        claim(p, world);
        return true;
    }
    int visited = game_count_other_stars(state);
    int star = next_new_star(p);
    bool going_home = state->progress.target == p->all->home ||
                      (here == p->all->home && visited > 0 && state->progress.target == NOWHERE);
    if (visited >= TOUR_STARS || star == NOWHERE || going_home) {
        return false;
    }
    set_goal(p, "Visit the nearby stars (%d of %d)%s", visited, TOUR_STARS,
             visited > 0 ? ", or head home to dive" : "");
    travel(p, star);
    return true;
}

static void aim_at_sample(plan *p) {
    set_goal(p, "Take a sample from the core of %s",
             p->all->bodies[p->all->systems[p->all->home].first_body].spoken);
}

static void plan_core(plan *p) {
    const universe_body *core = &p->all->bodies[p->all->core];
    const game_progress *progress = &p->state->progress;
    int planet = untouched_world(p, true);
    if (progress->body == p->all->core) {
        set_goal(p, "Slingshot round %s", core->name);
        order(p, COMMAND_SLINGSHOT, NOWHERE, "Press SLINGSHOT", "");
    } else if (progress->learnt[LESSON_SNAP] || progress->target != NOWHERE || planet == NOWHERE) {
        set_goal(p, "Warp to %s", core->name);
        travel(p, core->system);
    } else {
        set_goal(p, "Try the Nova Lance, or spare every world and pick %s", core->name);
        if (reach_body(p, planet)) {
            order(p, COMMAND_CHARGE, NOWHERE, "Squeeze the lid to aim at ",
                  p->all->bodies[planet].spoken);
        }
    }
}

static void plan_story(plan *p) {
    const bool *story = p->state->progress.story;
    if (story[STORY_ANDROMEDA]) {
        set_goal(p, "Play on, wherever you like");
        set_step(p, "Lay the lid flat for the map");
        p->objective.kind = STEP_FREE;
    } else if (story[STORY_SLINGSHOT]) {
        set_goal(p, "Fold space to %s", p->all->bodies[p->all->finale].spoken);
        order(p, COMMAND_FOLD_CORE, NOWHERE, "Press FOLD CORE", "");
    } else if (game_core_is_open(p->state)) {
        plan_core(p);
    } else if (!story[STORY_DRIVE]) {
        plan_drive(p);
    } else if (story[STORY_SAMPLE]) {
        set_goal(p, "Visit another star");
        travel(p, next_new_star(p));
    } else if (!plan_tour(p)) {
        aim_at_sample(p);
        if (game_system(p->state) == p->all->home) {
            dive(p, p->all->systems[p->all->home].first_body);
        } else {
            travel(p, p->all->home);
        }
    }
}

static void step_in_dive(plan *p) {
    if (dive_has_sample(p->state)) {
        aim_at_sample(p);
        fold(p, SAMPLE_ANGLE, "Fold the lid almost shut, then open it at once");
    } else if (p->short_of_energy && !should_repair(p->state, HULL_FOR_SKIM)) {
        fold(p, SKIM_ANGLE, "Hold a shallow dive, and watch the hull");
    } else if (descent_depth(p->state->angle) > 0) {
        fold(p, CLIMB_ANGLE, "Open the lid wide to climb out");
    } else {
        order(p, COMMAND_LEAVE, NOWHERE, "Climb out", "");
    }
}

static void step_in_action(plan *p) {
    const game_action *action = &p->state->action;
    switch (p->state->phase) {
    case PHASE_ORBIT:
        if (p->objective.kind == STEP_COMMAND && game_why_not(p->state, p->objective.command)) {
            fold(p, OPEN_ANGLE, "Open the lid"); /* a descent does not start from a squeeze */
        }
        break;
    case PHASE_DOCKED:
        fold(p, OPEN_ANGLE, "Open the lid");
        break;
    case PHASE_SUN_DIVE:
        step_in_dive(p);
        break;
    case PHASE_WEAPON_CHARGING:
        if (action->charge >= LANCE_LEAST_CHARGE) {
            order(p, COMMAND_FIRE, NOWHERE, "Snap the lid open to fire", "");
        } else {
            fold(p, SQUEEZE_ANGLE, "Hold the squeeze");
        }
        break;
    case PHASE_WEAPON_FIRING:
        hold(p, "Firing on ", game_body(p->state)->name);
        break;
    case PHASE_BLACK_HOLE:
        if (action->gauge < 1) {
            fold(p, SLINGSHOT_ANGLE, "Fold low to fill the gauge, but stay outside 1.5 rs");
        } else {
            fold(p, CLIMB_ANGLE, "Open the lid wide to escape");
        }
        break;
    case PHASE_FOLD_CORE:
        if (action->pumps < PUMPS_NEEDED) {
            order(p, COMMAND_PUMP, NOWHERE, "Pump the lid four times", "");
        } else {
            order(p, COMMAND_JUMP, NOWHERE, "Slam the lid shut", "");
        }
        break;
    case PHASE_ANDROMEDA:
        order(p, COMMAND_CONTINUE, NOWHERE, "Read the Commander's Log", "");
        break;
    case PHASE_SHIP_LOST:
        order(p, COMMAND_CONTINUE, NOWHERE, "Take the backup ship", "");
        break;
    default:
        hold(p, "On the way to ", p->all->bodies[action->destination].spoken);
    }
}

game_objective game_next_objective(const game *state) {
    plan p = {.state = state, .all = state->universe};
    if (state->phase == PHASE_WARPING) { /* the cost is paid, and must not look like a debt */
        int system = p.all->bodies[state->action.destination].system;
        set_goal(&p, "Warp to %s", p.all->systems[system].spoken);
    } else {
        plan_story(&p);
    }
    step_in_action(&p);
    return p.objective;
}

void game_follow_objective(game *state) {
    game_objective objective = game_next_objective(state);
    if (objective.kind == STEP_COMMAND) {
        game_apply(state, objective.command);
    } else if (objective.kind == STEP_FOLD) {
        game_move_lid(state, objective.angle, false);
    } else if (objective.kind == STEP_WAIT) {
        game_move_lid(state, OPEN_ANGLE, false);
    }
    game_step(state, 0.1);
}
