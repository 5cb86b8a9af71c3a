/* The map's camera, and which system is selected. */
#include "screens/style.h"

#include "motion/numbers.h"

#define NEIGHBOURHOOD_LY 12.5
#define LEAST_RADIUS_LY 3.0
#define MOST_RADIUS_LY 4e6

scene_place place_of(const screens *deck, int system) {
    const double *position = deck->state->universe->systems[system].position;
    return (scene_place){position[0], position[1], position[2]};
}

ui_point map_project(const screens *deck, scene_place place) {
    scene_point pixel = scene_map_project(&deck->scene, place);
    return (ui_point){pixel.x / deck->at.screen.scale, pixel.y / deck->at.screen.scale};
}

static scene_place between(scene_place a, scene_place b, double share) {
    return (scene_place){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share,
                         a.z + (b.z - a.z) * share};
}

/* The scale changes evenly, and the centre keeps pace with it, so nothing leaves the view. */
map_frame map_shown(const screens *deck) {
    const map_camera *map = &deck->map;
    double share = reduces_motion(deck) ? 1 : since(deck, map->set_out, map->seconds);
    double from = map->from.radius_ly, to = map->to.radius_ly,
           radius = from * pow(to / from, share);
    if (fabs(log(to / from)) > 0.1) {
        share = (radius - from) / (to - from);
    }
    return (map_frame){between(map->from.centre, map->to.centre, share), radius};
}

static void fly(screens *deck, map_frame from, map_frame to) {
    deck->map.from = from;
    deck->map.to = to;
    deck->map.set_out = deck->now - deck->elapsed;
    deck->map.seconds = 0.3 + 0.17 * fabs(log(to.radius_ly / from.radius_ly));
    deck->map.stale = true;
    atlas_aim(deck, to);
}

static map_frame framing(const screens *deck, int system) {
    const universe *all = deck->state->universe;
    int here = game_system(deck->state);
    if (fmax(all->systems[here].distance_ly, all->systems[system].distance_ly) < NEIGHBOURHOOD_LY) {
        return (map_frame){place_of(deck, all->home), NEIGHBOURHOOD_LY * 0.66};
    }
    int other = system == here ? all->home : here;
    return (map_frame){between(place_of(deck, other), place_of(deck, system), 0.6),
                       fmax(universe_distance(all, other, system) * 0.8, NEIGHBOURHOOD_LY)};
}

void map_select(screens *deck, int system) {
    deck->map.selected = system;
    fly(deck, map_shown(deck), framing(deck, system));
}

void map_open(screens *deck) {
    const game *state = deck->state;
    const game_command *advised = &deck->objective.command;
    int system = state->progress.target == NOWHERE ? game_system(state) : state->progress.target;
    if (deck->objective.kind == STEP_COMMAND && advised->kind == COMMAND_TARGET) {
        system = advised->index;
    }
    deck->map.selected = system;
    /* Until the first warp it opens on the whole galaxy, to show how far there is to go. */
    double radius = state->progress.warps == 0 ? 30000 : LEAST_RADIUS_LY;
    fly(deck, (map_frame){place_of(deck, game_system(state)), radius}, framing(deck, system));
}

void map_step(screens *deck, int direction) {
    int count = deck->state->universe->system_count;
    map_select(deck, (deck->map.selected + direction + count) % count);
}

void map_pick(screens *deck, int system) {
    map_select(deck, system);
    if (system != deck->state->progress.target &&
        !session_why_not(deck->play, VERB_TARGET, system)) {
        session_press(deck->play, VERB_TARGET, system);
    }
}

/* About the selected system, which stays where it is on the screen. */
void map_zoom(screens *deck, double factor) {
    map_frame aim = deck->map.to;
    double radius = clamp(aim.radius_ly * factor, LEAST_RADIUS_LY, MOST_RADIUS_LY);
    scene_place anchor = place_of(deck, deck->map.selected);
    fly(deck, map_shown(deck),
        (map_frame){between(anchor, aim.centre, radius / aim.radius_ly), radius});
}

bool system_is_locked(const screens *deck, int system) {
    return system != game_system(deck->state) && game_why_locked(deck->state, system);
}
