/* Imported systems on the map. The scene draws them all from one buffer, and a few that are worth
 * a name are chosen once for each move of the camera, so a frame's work does not grow with them. */
#include "screens/style.h"

#include <assert.h>
#include <stdlib.h>

#define LABELLED_RADII 2.0       /* of the map's, around its centre */
#define LABELLED_UP_TO_LY 9000.0 /* names would be lost on the bright galaxy */
#define SHOWN_RADII 4.5

enum {
    GRID = 8
};

static_assert(GRID * GRID == MOST_LANDMARKS, "one landmark to a square");

bool atlas_open(map_atlas *atlas, const universe *all) {
    atlas->star_count = all->system_count - all->own_systems;
    atlas->stars = calloc((size_t)atlas->star_count + 1, sizeof *atlas->stars);
    for (int i = 0; atlas->stars && i < atlas->star_count; i++) {
        const universe_system *system = &all->systems[all->own_systems + i];
        const double *at = system->position;
        atlas->stars[i] =
            (scene_star){(float)at[0], (float)at[1], (float)at[2],
                         (float)all->bodies[system->first_body].figures[FIGURE_TEMPERATURE],
                         system->body_count - 1};
    }
    return atlas->stars;
}

void atlas_close(map_atlas *atlas) {
    free(atlas->stars);
}

/* From the frame's centre, in its radii. */
static scene_place offset_in(map_frame frame, const scene_star *star) {
    double scale = 1 / frame.radius_ly;
    return (scene_place){(star->x - frame.centre.x) * scale, (star->y - frame.centre.y) * scale,
                         (star->z - frame.centre.z) * scale};
}

static bool is_within(scene_place offset, double radii) {
    return offset.x * offset.x + offset.y * offset.y + offset.z * offset.z < radii * radii;
}

static int more_notable(const void *first, const void *second) {
    const landmark *one = first, *other = second;
    return one->merit != other->merit ? other->merit - one->merit : one->system - other->system;
}

/* The best of each square of a grid: one that was visited, or else the one with most planets. */
void atlas_aim(screens *deck, map_frame frame) {
    const universe *all = deck->state->universe;
    map_atlas *atlas = &deck->atlas;
    SDL_zeroa(atlas->landmarks);
    for (int i = 0; frame.radius_ly < LABELLED_UP_TO_LY && i < atlas->star_count; i++) {
        scene_place at = offset_in(frame, &atlas->stars[i]);
        if (!is_within(at, 0.999 * LABELLED_RADII)) {
            continue;
        }
        int system = all->own_systems + i;
        int column = (int)((at.x / LABELLED_RADII + 1) * GRID / 2);
        int row = (int)((at.y / LABELLED_RADII + 1) * GRID / 2);
        bool visited = game_marked(deck->state, all->systems[system].first_body, MARK_VISITED);
        landmark next = {system, atlas->stars[i].planets + (visited ? 100 : 0)};
        landmark *best = &atlas->landmarks[row * GRID + column];
        *best = next.merit > best->merit ? next : *best;
    }
    qsort(atlas->landmarks, MOST_LANDMARKS, sizeof *atlas->landmarks, more_notable);
}

int atlas_star_near(const screens *deck, ui_point point, float reach) {
    map_frame frame = map_shown(deck);
    int nearest = NOWHERE;
    for (int i = 0; i < deck->atlas.star_count; i++) {
        if (!is_within(offset_in(frame, &deck->atlas.stars[i]), SHOWN_RADII)) {
            continue;
        }
        int system = deck->state->universe->own_systems + i;
        ui_point at = map_project(deck, place_of(deck, system));
        float distance = ui_distance(point, at);
        if (distance < reach) {
            reach = distance;
            nearest = system;
        }
    }
    return nearest;
}
