/* Which picture of space goes behind the screen, and where its subject stands. */
#include "screens/pages.h"

#define BEACON_FLIGHT 1.1
#define ANDROMEDA_RISE 5.0
#define PULSAR_KELVIN 30000.0F

static scene_body body_seen(const screens *deck, int index) {
    static const scene_body_kind kinds[BODY_KINDS] = {[BODY_STAR] = SCENE_STAR,
                                                      [BODY_PLANET] = SCENE_PLANET,
                                                      [BODY_WHITE_DWARF] = SCENE_WHITE_DWARF,
                                                      [BODY_NEUTRON_STAR] = SCENE_NEUTRON_STAR,
                                                      [BODY_BLACK_HOLE] = SCENE_STAR,
                                                      [BODY_GALAXY] = SCENE_STAR};
    const game *state = deck->state;
    if (index == NOWHERE || game_marked(state, index, MARK_DESTROYED)) {
        return (scene_body){0};
    }
    const universe_body *body = &state->universe->bodies[index];
    float landed = index == state->progress.body
                       ? (float)fmin((deck->now - deck->beacon_since) / BEACON_FLIGHT + 0.01, 1)
                       : 1;
    return (scene_body){.id = body->id,
                        .kind = kinds[body->kind],
                        .radius_earths = (float)body->figures[FIGURE_RADIUS],
                        .temperature = (float)body->figures[FIGURE_TEMPERATURE],
                        .beacon = game_marked(state, index, MARK_CLAIMED) ? landed : 0};
}

static void show_body(const screens *deck, scene_view *view, int index) {
    const universe *all = deck->state->universe;
    const universe_body *body = &all->bodies[index];
    view->kind = body->kind == BODY_BLACK_HOLE ? SCENE_BLACK_HOLE
                 : body->kind == BODY_GALAXY   ? SCENE_ANDROMEDA
                                               : SCENE_ORBIT;
    view->body = body_seen(deck, index);
    const universe_body *star = &all->bodies[all->systems[body->system].first_body];
    view->star_temperature =
        star->kind == BODY_NEUTRON_STAR ? PULSAR_KELVIN : (float)star->figures[FIGURE_TEMPERATURE];
}

static void show_phase(const screens *deck, scene_view *view) {
    const game_readout *readout = &deck->readout;
    float progress = (float)readout->progress;
    switch (deck->state->phase) {
    case PHASE_HOPPING:
        view->hop.to = body_seen(deck, readout->destination);
        view->hop.progress = fmaxf(progress, 1e-3F);
        break;
    case PHASE_WARPING:
    case PHASE_JUMP:
        view->kind = deck->state->phase == PHASE_JUMP ? SCENE_JUMP : SCENE_WARP;
        view->warp.progress = readout->transit.collapsing ? fminf(progress, 0.5F) : progress;
        view->warp.stability = (float)readout->transit.stability;
        view->warp.collapse = readout->transit.collapsing ? fmaxf(2 * progress - 1, 0) : 0;
        break;
    case PHASE_SUN_DIVE:
        view->kind = SCENE_DIVE;
        view->depth = (float)readout->dive.depth;
        break;
    case PHASE_WEAPON_CHARGING:
        view->lance.charge = (float)readout->lance.charge;
        break;
    case PHASE_WEAPON_FIRING:
        view->lance.fired = fmaxf(progress * SCENE_LANCE_END, 1e-3F);
        break;
    case PHASE_BLACK_HOLE:
        view->orbit_rs = (float)readout->slingshot.radius_rs;
        break;
    case PHASE_ANDROMEDA: /* it rises from the fold as the lid opens, but takes its time */
        view->rise = deck->view == VIEW_OUTER
                         ? 0
                         : (float)fmin((deck->now - deck->view_since) / ANDROMEDA_RISE,
                                       fmin(deck->lid.angle / 90, 1));
        break;
    case PHASE_SHIP_LOST:
        view->kind = SCENE_SHIP_LOST;
        break;
    default:
        break;
    }
}

static scene_point in_pixels(const screens *deck, ui_point point) {
    return (scene_point){point.x * deck->at.screen.scale, point.y * deck->at.screen.scale};
}

static void place(const screens *deck, scene_view *view, ui_point centre, float radius) {
    view->centre = in_pixels(deck, centre);
    view->radius = radius * deck->at.screen.scale;
}

static void stand_in_fold(screens *deck, scene_view *view) {
    const layout *at = &deck->at;
    bool crowded = !at->wide && deck->view == VIEW_COCKPIT && deck->stage.height > 0;
    ui_rect stage = crowded ? deck->stage : at->stage;
    float radius = fminf(stage.width * (at->wide ? 0.3F : 0.32F), stage.height * 0.43F);
    ui_point centre = ui_within(stage, 0.5F, 0.47F);
    if (deck->view == VIEW_ENDING) { /* under its heading */
        centre.y += stage.height * 0.09F;
        radius *= 0.92F;
    }
    ui_ease(deck->ui, &deck->subject.x, centre.x);
    ui_ease(deck->ui, &deck->subject.y, centre.y);
    ui_ease(deck->ui, &deck->subject_radius, radius);
    /* Towards flat the world falls away, as if the map were seen from further off. */
    bool leaving = deck->state->phase == PHASE_ORBIT && !reduces_motion(deck);
    float away = leaving ? smooth_between(155, 178, (float)deck->lid.angle) : 0;
    place(deck, view, deck->subject, deck->subject_radius * (1 - 0.8F * away));
}

static void show_sunrise(const screens *deck, scene_view *view) {
    ui_rect page = deck->at.page;
    float radius = fmaxf(page.width * 0.62F, page.height * 0.5F);
    show_body(deck, view, deck->state->universe->start);
    view->kind = SCENE_TITLE;
    view->body.beacon = 0;
    place(deck, view, (ui_point){page.width * 0.42F, page.height * 0.7F + radius}, radius);
}

static void show_map(const screens *deck, scene_view *view) {
    ui_rect stage = deck->at.stage;
    map_frame frame = map_shown(deck);
    view->kind = SCENE_MAP;
    view->map.centre = frame.centre;
    view->map.stars = deck->atlas.stars;
    view->map.star_count = deck->atlas.star_count;
    view->map.radius_ly = frame.radius_ly;
    /* From here the nearest stars are best spread out. */
    view->map.tilt = 31;
    view->yaw = 70 + deck->map.yaw;
    place(deck, view, ui_centre(stage), fminf(stage.width * 0.34F, stage.height * 0.47F));
}

static void show_outer(const screens *deck, scene_view *view) {
    ui_rect room = deck->at.windshield;
    view->hologram = view->pitch = 0;
    view->brightness = view->kind == SCENE_WARP || view->kind == SCENE_JUMP ? 0.42F : 0.3F;
    place(deck, view, ui_within(room, 0.5F, 0.55F), fminf(room.width, room.height) * 0.42F);
}

static void fade_in(screens *deck, scene_view *view) {
    /* A dive begins and ends with the picture of the star in orbit. */
    scene_kind kind = view->kind == SCENE_DIVE ? SCENE_ORBIT : view->kind;
    if (kind != deck->scene_shown) {
        deck->scene_shown = kind;
        deck->scene_since = deck->now;
    }
    view->brightness *= 0.15F + 0.85F * since(deck, fmax(deck->scene_since, deck->view_since), 0.4);
    if (deck->pages.count > 0 && top_page(deck) != PAGE_TITLE) {
        view->brightness *= 0.5F;
    }
}

/* Nothing is drawn where the console would hide it. */
static void stop_at_console(const screens *deck, scene_view *view) {
    scene_point corner = in_pixels(deck, (ui_point){deck->at.plate.x, deck->at.plate.y});
    if (corner.x > 0) {
        view->width = (int)roundf(corner.x);
    } else {
        view->rows_below = view->height - (int)roundf(corner.y);
        view->height -= view->rows_below;
    }
}

void aim_scene(screens *deck, view_kind shown) {
    const layout *at = &deck->at;
    scene_view *view = &deck->scene;
    *view = scene_view_default(SCENE_ORBIT, at->screen.width, at->screen.height);
    view->time = deck->now - deck->options.session.now;
    view->reduced_motion = reduces_motion(deck);
    view->reduced_flashes = reduces_flashes(deck);
    view->crease[0] = in_pixels(deck, at->fold[0]);
    view->crease[1] = in_pixels(deck, at->fold[1]);
    if (shown == VIEW_TITLE) {
        show_sunrise(deck, view);
    } else if (shown == VIEW_MAP) {
        show_map(deck, view);
    } else {
        /* The camera turns with the screen, so the world seems to stay where it is. */
        view->pitch =
            (float)(COCKPIT_ANGLE - deck->lid.angle) * (view->reduced_motion ? 0.1F : 0.4F);
        show_body(deck, view, deck->state->progress.body);
        show_phase(deck, view);
        if (deck->pages.count == 0) {
            stop_at_console(deck, view);
        }
        if (shown == VIEW_OUTER) {
            show_outer(deck, view);
        } else {
            stand_in_fold(deck, view);
        }
    }
    if (!deck->is_second_window) {
        fade_in(deck, view);
    }
}

scene_view scene_ahead(const screens *deck) {
    const game_command *advised = &deck->objective.command;
    int body = deck->readout.destination;
    if (body == NOWHERE) {
        bool hop = deck->objective.kind == STEP_COMMAND && advised->kind == COMMAND_HOP;
        /* Which of the two comes next depends on whether the lid or the button is used. */
        body =
            hop && fmod(deck->scene.time, 1) < 0.5 ? advised->index : game_next_body(deck->state);
    }
    scene_view view = deck->scene;
    view.hop.progress = 0;
    if (body != NOWHERE) {
        show_body(deck, &view, body);
    }
    return view;
}
