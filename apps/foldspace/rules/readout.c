#include "rules/readout.h"

#include "motion/numbers.h"
#include "rules/turn.h"

#include <math.h>

double round_to_figures(double value, int figures) {
    double unit = pow(10, floor(log10(value)) + 1 - figures);
    return round(value / unit) * unit;
}

static void read_transit(const game *state, game_readout *out) {
    const game_action *action = &state->action;
    int to = state->universe->bodies[action->destination].system;
    double whole = action->collapsing ? game_warp_seconds(state, to) : action->duration;
    out->transit.total_light_years = universe_distance(state->universe, game_system(state), to);
    out->transit.light_years = out->transit.total_light_years * smoothstep(action->elapsed / whole);
    out->transit.stability = action->quality * (action->collapsing ? 1 - out->progress : 1);
    out->transit.collapsing = action->collapsing;
}

/* The Sun's layers. Other stars borrow them, with their own surface and a core scaled by mass. */
static void read_layer(const universe_body *star, game_readout *out) {
    const double *figures = star->figures;
    double surface = figures[FIGURE_TEMPERATURE] > 0 ? figures[FIGURE_TEMPERATURE] : 5800;
    double suns = figures[FIGURE_MASS] > 0 ? figures[FIGURE_MASS] / EARTH_MASSES_IN_SUN : 1;
    double core = 15e6 * sqrt(suns);
    bool boils_throughout = suns < 0.35;
    const struct {
        const char *name;
        double top, top_k, bottom_k;
    } layers[] = {
        {"Corona", 0, 1e6, 1e6},
        {"Chromosphere", 0.15, 20000, surface},
        {"Photosphere", 0.25, surface, surface},
        {"Convection zone", 0.4, surface, core / 7.5},
        {boils_throughout ? "Convection zone" : "Radiative zone", 0.62, core / 7.5, core},
        {"Core", 0.88, core, core},
        {NULL, INFINITY, 0, 0},
    };
    int i = 0;
    while (out->dive.depth >= layers[i + 1].top) {
        i++;
    }
    double within = (out->dive.depth - layers[i].top) / (layers[i + 1].top - layers[i].top);
    out->dive.layer = layers[i].name;
    out->dive.temperature_k =
        round_to_figures(layers[i].top_k * pow(layers[i].bottom_k / layers[i].top_k, within), 2);
}

static void read_dive(const game *state, game_readout *out) {
    double depth = descent_depth(state->angle);
    out->dive.depth = depth;
    out->dive.hull_per_second = dive_damage(depth);
    out->dive.energy_per_second = dive_skim(depth);
    out->dive.hull_after_climb = fmax(state->progress.hull - dive_damage_climbing(depth), 0);
    out->dive.sample_waiting = dive_has_sample(state);
    read_layer(game_body(state), out);
}

static void read_slingshot(const game *state, game_readout *out) {
    double depth = descent_depth(state->angle);
    out->slingshot.depth = depth;
    out->slingshot.radius_rs = slingshot_radius(depth);
    out->slingshot.dilation = slingshot_dilation(depth);
    out->slingshot.gauge = state->action.gauge;
    out->slingshot.danger = state->action.seconds_inside;
}

game_readout game_read(const game *state) {
    const game_action *action = &state->action;
    game_readout out = {
        .seconds = action->elapsed,
        .progress = action->duration > 0 ? action->elapsed / action->duration : 0,
        .destination = action->destination,
        .lance = {action->charge, action->charge >= LANCE_LEAST_CHARGE},
        .pumps = action->pumps,
    };
    if (game_is_in_transit(state)) {
        read_transit(state, &out);
    } else if (state->phase == PHASE_SUN_DIVE) {
        read_dive(state, &out);
    } else if (state->phase == PHASE_BLACK_HOLE) {
        read_slingshot(state, &out);
    }
    return out;
}
