/* What the map draws over the galaxy: range rings, the course, and a marker for each system. */
#include "screens/registry.h"

enum {
    MOST_MARKERS = 48,
    RING_POINTS = 56
};

#define PICK_REACH 30.0F
#define NEAR_REACH 12.0F /* within which a marker is meant, rather than an unnamed star */
#define LANDMARK_SPACING 46.0F
#define ROOM_FOR_A_NAME 17000.0F /* square units of the stage */

typedef struct {
    int system;
    ui_point at;
    bool pinned; /* to the edge, for being out of view */
    bool minor;  /* a landmark among the imported systems */
    ui_rect label, flag;
} marker;

typedef struct {
    marker items[MOST_MARKERS];
    int count;
} markers;

static marker locate(const screens *deck, int system) {
    ui_rect field = ui_inset(deck->at.stage, 14, 14);
    ui_point at = map_project(deck, place_of(deck, system)), centre = ui_centre(field);
    float out =
        2 * fmaxf(fabsf(at.x - centre.x) / field.width, fabsf(at.y - centre.y) / field.height);
    return (marker){
        .system = system, .at = ui_between(centre, at, fminf(1 / out, 1)), .pinned = out > 1};
}

static bool stands_clear(const markers *all, ui_point at, float spacing) {
    bool clear = true;
    for (int other = 0; other < all->count; other++) {
        clear &= ui_distance(all->items[other].at, at) > spacing;
    }
    return clear;
}

/* Those that matter most come first, and one that would land on another is left out. */
static markers gather(const screens *deck) {
    const game *state = deck->state;
    const int first[] = {deck->map.selected, game_system(state), state->universe->home,
                         state->progress.target};
    markers found = {.count = 0};
    for (int i = -4; i < state->universe->own_systems && found.count < MOST_MARKERS; i++) {
        int system = i < 0 ? first[i + 4] : i;
        if (system == NOWHERE) {
            continue;
        }
        marker next = locate(deck, system);
        if (stands_clear(&found, next.at, 13)) {
            found.items[found.count++] = next;
        }
    }
    return found;
}

/* Names the outer ring, in `caption`, and returns the place for that. */
static ui_point draw_rings(screens *deck, words *caption) {
    const double radius = deck->scene.map.radius_ly;
    double spacing = pow(10, floor(log10(radius / 1.5)));
    spacing *= radius / spacing > 7.5 ? 5 : radius / spacing > 3 ? 2 : 1;
    scene_place here = place_of(deck, game_system(deck->state));
    ui_point label = {0, 0};
    for (int ring = 1; ring <= 2; ring++) {
        ui_point points[RING_POINTS];
        for (int i = 0; i < RING_POINTS; i++) {
            double turn = 2 * M_PI * (i + 0.5) / RING_POINTS, reach = spacing * ring;
            points[i] = map_project(deck, (scene_place){here.x - reach * cos(turn),
                                                        here.y - reach * sin(turn), here.z});
        }
        ui_path(deck->ui->canvas, points, RING_POINTS, true, 1, ui_alpha(CYAN, 0.22F));
        label = points[0];
        for (int i = 1; i < RING_POINTS; i++) {
            label = points[i].y > label.y ? points[i] : label;
        }
    }
    *caption = words_of("%s ly", with_commas(spacing * 2).text);
    return (ui_point){label.x, label.y + 9};
}

static bool overlap(ui_rect a, ui_rect b) {
    ui_rect both = ui_intersect(a, b);
    return both.width > 0 && both.height > 0;
}

/* True if it covers no label and no marker, other than those of `own`, which may be NULL. */
static bool is_clear(const markers *all, const marker *own, ui_rect room) {
    bool clear = true;
    for (const marker *other = all->items; other < all->items + all->count; other++) {
        clear &= !overlap(room, other->flag);
        clear &= other == own ||
                 (!overlap(room, other->label) && !overlap(room, ui_around(other->at, 14, 14)));
    }
    return clear;
}

static void draw_ring_caption(screens *deck, const markers *all, ui_point at, const char *text) {
    ui_type type = type_of(deck, TYPE_SMALL, ui_alpha(CYAN, 0.6F), UI_CENTRE);
    ui_rect room = ui_around(at, ui_text_width(deck->ui->canvas, type, text) + 4, type.size);
    if (ui_contains(ui_inset(deck->at.stage, 30, 8), at) && is_clear(all, NULL, room)) {
        ui_text(deck->ui->canvas, at, type, text);
    }
}

/* Beside the marker, on the first side that is free. Empty if none is. */
static ui_rect find_room(const screens *deck, const markers *all, const marker *own, float width,
                         float height) {
    static const ui_point sides[] = {{1, 0},  {-1, 0}, {0, -1}, {0, 1},
                                     {1, -1}, {-1, 1}, {1, 1},  {-1, -1}};
    for (size_t side = 0; side < SDL_arraysize(sides); side++) {
        float gap = side < 4 ? 15 : 8;
        ui_rect room = ui_around((ui_point){own->at.x + sides[side].x * (width / 2 + gap),
                                            own->at.y + sides[side].y * (height / 2 + gap - 3)},
                                 width, height);
        ui_rect inside = ui_intersect(room, deck->at.stage);
        if (inside.width * inside.height > 0.99F * width * height && is_clear(all, own, room)) {
            return room;
        }
    }
    return (ui_rect){0};
}

static void draw_label(screens *deck, markers *all, marker *own) {
    ui_canvas *canvas = deck->ui->canvas;
    const char *name = deck->state->universe->systems[own->system].name;
    bool here = own->system == game_system(deck->state),
         locked = system_is_locked(deck, own->system);
    bool selected = own->system == deck->map.selected;
    ui_type type = type_of(deck, TYPE_SMALL,
                           here                                       ? CYAN
                           : (own->pinned || own->minor) && !selected ? MUTED
                                                                      : PAPER,
                           UI_LEFT);
    type.font = selected ? UI_SANS_BOLD : UI_SANS;
    locked &= !own->minor;
    bool bare = here || own->minor; /* of a cost to show */
    words cost =
        bare || locked ? words_of("%s", "") : with_commas(game_warp_cost(deck->state, own->system));
    float width = ui_text_width(canvas, type, name);
    float extra = locked ? 14 : bare ? 0 : ui_text_width(canvas, type, cost.text) + 6;
    own->label = find_room(deck, all, own, width + extra + 10, type.size + 7);
    if (own->label.width == 0) {
        return;
    }
    ui_box(canvas, ui_snap(canvas, own->label), 0,
           ui_alpha(INK, deck->atlas.star_count > 0 ? 0.82F : 0.6F));
    ui_point at = {own->label.x + 5, ui_centre(own->label).y};
    ui_text(canvas, at, type, name);
    type.color = AMBER;
    ui_text(canvas, (ui_point){at.x + width + 6, at.y}, type, cost.text);
    if (locked) {
        draw_padlock(deck, (ui_point){at.x + width + 10, at.y}, MUTED);
    }
}

static void draw_marker(screens *deck, marker *own) {
    ui_canvas *canvas = deck->ui->canvas;
    const universe *all = deck->state->universe;
    int here = game_system(deck->state);
    ui_color tint = body_colour(&all->bodies[all->systems[own->system].first_body]);
    if (own->pinned) {
        ui_point centre = ui_centre(deck->at.stage);
        draw_chevron(deck, own->at, atan2f(own->at.y - centre.y, own->at.x - centre.x) / UI_DEGREE,
                     tint);
    } else if (own->minor) {
        ui_circle(canvas, own->at, 5, 1, ui_alpha(tint, 0.8F));
    } else {
        scene_place foot = place_of(deck, own->system);
        foot.z = place_of(deck, here).z;
        ui_line(canvas, own->at, map_project(deck, foot), 1, ui_alpha(CYAN, 0.2F));
        ui_disc(canvas, own->at, 8, ui_light(tint, 0.22F));
        ui_disc(canvas, own->at, 4, tint);
    }
    own->flag = own->pinned ? own->flag : draw_beacon_flag(deck, own->system, own->at);
    if (own->system == deck->map.selected) {
        for (int quarter = 0; quarter < 4; quarter++) {
            float from = 20 + 90 * (float)quarter;
            ui_arc(canvas, own->at, 12 + 1.5F * pulse(deck), from, from + 50, 1.8F, AMBER);
        }
    } else if (own->system == here) {
        ui_circle(canvas, own->at, 10, 1.5F, CYAN);
    }
}

/* In the room that the others have left, and only where there is some for the name too. */
static void draw_landmarks(screens *deck, markers *all) {
    int most = (int)(deck->at.stage.width * deck->at.stage.height / ROOM_FOR_A_NAME);
    most = SDL_min(most, MOST_MARKERS);
    const landmark *landmarks = deck->atlas.landmarks;
    for (int i = 0; i < MOST_LANDMARKS && landmarks[i].merit > 0 && all->count < most; i++) {
        marker *next = &all->items[all->count];
        *next = locate(deck, landmarks[i].system);
        next->minor = true;
        if (next->pinned || !stands_clear(all, next->at, LANDMARK_SPACING) ||
            !is_clear(all, NULL, ui_around(next->at, 14, 14))) {
            continue;
        }
        draw_label(deck, all, next);
        if (next->label.width > 0) {
            draw_marker(deck, next);
            all->count++;
        }
    }
}

/* A drag turns the map, the wheel zooms it, and a tap picks the nearest system. */
static void take_input(screens *deck, const markers *all) {
    ui_response response = ui_interact(deck->ui, "chart", deck->at.stage, UI_ADJUSTABLE);
    if (response.pressed) {
        *response.memory = deck->map.yaw;
    }
    bool turning = ui_distance(response.start, response.point) > 8;
    if (response.dragged && turning) {
        deck->map.yaw = *response.memory + 0.3F * (response.point.x - response.start.x);
        deck->map.stale = true;
    }
    if (response.steps != 0) {
        map_zoom(deck, pow(1.6, -response.steps));
    }
    float nearest = PICK_REACH;
    int picked = NOWHERE;
    for (const marker *each = all->items; each < all->items + all->count; each++) {
        float distance = fminf(ui_distance(each->at, response.point),
                               ui_contains(each->label, response.point) ? 10 : INFINITY);
        if (distance < nearest) {
            nearest = distance;
            picked = each->system;
        }
    }
    if (!response.activated || turning) {
        return;
    }
    int star = nearest > NEAR_REACH ? atlas_star_near(deck, response.point, NEAR_REACH) : NOWHERE;
    if (star != NOWHERE || picked != NOWHERE) {
        map_pick(deck, star != NOWHERE ? star : picked);
    }
}

void draw_chart(screens *deck) {
    ui_point ship = locate(deck, game_system(deck->state)).at;
    int target = deck->state->progress.target;
    markers all = gather(deck);
    words caption;
    ui_point caption_at = draw_rings(deck, &caption);
    if (target != NOWHERE) {
        ui_line(deck->ui->canvas, ship, locate(deck, target).at, 2, AMBER);
    }
    if (deck->map.selected != target) {
        ui_dashes(deck->ui->canvas, ship, all.items[0].at, 1.2F, 12, ui_alpha(AMBER, 0.8F));
    }
    for (int i = 0; i < all.count; i++) {
        draw_marker(deck, &all.items[i]);
    }
    for (int i = 0; i < all.count; i++) {
        draw_label(deck, &all, &all.items[i]);
    }
    draw_landmarks(deck, &all);
    draw_ring_caption(deck, &all, caption_at, caption.text);
    take_input(deck, &all);
}
