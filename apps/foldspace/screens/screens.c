#include "screens/registry.h"

#include "motion/numbers.h"

#include <stdlib.h>
#include <string.h>

#define STORE_DELAY 0.5 /* lets a slider come to rest */

static bool is_on(const screens *deck, system_switch state) {
    return state == AS_THE_SYSTEM ? deck->options.system_reduces_motion : state == TURNED_ON;
}

bool reduces_motion(const screens *deck) {
    return is_on(deck, deck->chosen.reduced_motion);
}

bool reduces_flashes(const screens *deck) {
    return is_on(deck, deck->chosen.reduced_flashes);
}

float smooth_between(float from, float to, float value) {
    return (float)smoothstep((value - from) / (to - from));
}

float since(const screens *deck, double moment, double seconds) {
    return smooth_between(0, (float)seconds, (float)fmin(deck->now - moment, seconds));
}

void note_preferences_changed(screens *deck) {
    deck->store_at = deck->now + STORE_DELAY;
}

static void store_preferences(screens *deck) {
    hw_error error;
    deck->store_at = INFINITY;
    if (deck->options.settings_path &&
        !preferences_write(deck->options.settings_path, &deck->chosen, &error)) {
        hw_error news;
        hw_fail(&news, "Settings last only until you quit. %s", error.message);
        screens_tell(deck, news.message);
    }
}

static void hear(void *context, const session *play, const game_event *event) {
    screens *deck = context;
    deck->map.stale = true;
    if (event->kind == EVENT_SAID || event->kind == EVENT_CONSULTING) {
        voice_hear(deck);
    } else if (event->kind == EVENT_BEACON) {
        deck->beacon_since = deck->now;
    } else if (event->kind == EVENT_ANDROMEDA_REACHED) {
        deck->paragraph = 0;
    } else if (event->kind == EVENT_RESTARTED) {
        deck->unread = deck->lines_heard = 0;
    }
    announce(deck, event);
    if (deck->options.session.listener) {
        deck->options.session.listener(deck->options.session.context, play, event);
    }
}

static void read_game(screens *deck) {
    deck->readout = game_read(deck->state);
    deck->objective = game_next_objective(deck->state);
    deck->lid = session_hinge(deck->play);
}

screens *screens_open(const screens_options *options, hw_error *error) {
    screens *deck = malloc(sizeof *deck);
    if (!deck) {
        hw_fail(error, "out of memory");
        return NULL;
    }
    *deck = (screens){.options = *options,
                      .chosen = preferences_default(),
                      .store_at = INFINITY,
                      .now = options->session.now,
                      .clock_offset = options->session.now,
                      .hinge = options->has_sensor ? HINGE_LAPTOP : HINGE_NONE,
                      .sensed_angle = NAN,
                      .ui = ui_create(),
                      .view_since = options->session.now,
                      .scene_since = options->session.now,
                      .subject = {NAN, NAN},
                      .subject_radius = NAN,
                      .energy_shown = NAN,
                      .beacon_since = -INFINITY,
                      .line_since = -INFINITY,
                      .lid_wanted_at = -INFINITY,
                      .pages = {.rebinding = ACTIONS}};
    session_options sitting = options->session;
    sitting.now = 0;
    sitting.listener = hear;
    sitting.context = deck;
    bool roomy = deck->ui && atlas_open(&deck->atlas, sitting.universe);
    deck->play = roomy || hw_fail(error, "out of memory") ? session_open(&sitting, error) : NULL;
    if (!deck->play) {
        screens_close(deck);
        return NULL;
    }
    deck->state = session_game(deck->play);
    read_game(deck);
    map_open(deck);
    hw_error cause = {""};
    if (options->settings_path) {
        preferences_read(options->settings_path, &deck->chosen, &cause);
    }
    apply_hinge_range(deck);
    pages_start(deck, cause.message);
    return deck;
}

void screens_close(screens *deck) {
    if (deck) {
        if (isfinite(deck->store_at)) {
            store_preferences(deck);
        }
        session_close(deck->play);
        atlas_close(&deck->atlas);
        ui_destroy(deck->ui);
        free(deck);
    }
}

bool screens_show_page(const screens *deck) {
    return deck->pages.count > 0;
}

bool screens_are_paused(const screens *deck) {
    return deck->hidden || screens_show_page(deck);
}

void screens_set_hidden(screens *deck, bool hidden) {
    deck->hidden = hidden;
    if (hidden && isfinite(deck->store_at)) { /* a hidden page may never run again */
        store_preferences(deck);
    }
}

void screens_set_host(screens *deck, screens_host host, bool system_reduces_motion) {
    deck->host = host;
    deck->options.system_reduces_motion = system_reduces_motion;
}

void screens_sense(screens *deck, hw_sample sample) {
    if (sample.event == HW_EVENT_SENSOR_LOST) {
        deck->sensed_angle = NAN;
        post_notice(deck, RED, "The hinge sensor has gone. The lid on the console still works.");
    } else if (sample.angle >= 0 && sample.angle <= 360) {
        lid_page_sense(deck, sample.angle);
        deck->sensed_angle = sample.angle;
    }
    /* In a pause the recogniser hears nothing, or closing the lid on the menu would warp. */
    deck->sample_missed = screens_are_paused(deck);
    if (deck->sample_missed) {
        deck->missed = sample;
    } else {
        sample.time -= deck->clock_offset;
        session_sense(deck->play, sample);
    }
}

script_status screens_advance(screens *deck, double now, hw_error *error) {
    double elapsed = fmax(now - deck->now, 0);
    deck->now += elapsed;
    deck->elapsed = fmin(elapsed, 0.25);
    if (deck->now >= deck->store_at) {
        store_preferences(deck);
    }
    script_status status = SCRIPT_PLAYING;
    if (screens_are_paused(deck)) {
        deck->clock_offset += elapsed;
    } else if (deck->options.script) {
        double seconds = deck->now - deck->clock_offset;
        status =
            script_play(deck->options.script, deck->play, seconds * deck->options.speed, error);
    } else {
        if (deck->sample_missed) { /* a sensor that reports only changes will not say it again */
            deck->missed.time = deck->now;
            screens_sense(deck, deck->missed);
        }
        follow_held_keys(deck);
        session_advance(deck->play, deck->now - deck->clock_offset);
    }
    read_game(deck);
    return status;
}

static view_kind choose_view(const screens *deck) {
    bool closed = deck->lid.posture == HW_POSTURE_CLOSED;
    if (deck->pages.count > 0 && deck->pages.open[0].kind == PAGE_TITLE) {
        return VIEW_TITLE;
    }
    switch (deck->state->phase) {
    case PHASE_SHIP_LOST:
        return VIEW_ENDING;
    case PHASE_ANDROMEDA:
        return closed ? VIEW_OUTER : VIEW_ENDING;
    case PHASE_DOCKED:
    case PHASE_WARPING:
    case PHASE_JUMP:
        return closed ? VIEW_OUTER : VIEW_COCKPIT;
    case PHASE_ORBIT:
    case PHASE_HOPPING:
        return deck->lid.posture == HW_POSTURE_FLAT ? VIEW_MAP : VIEW_COCKPIT;
    default:
        return VIEW_COCKPIT;
    }
}

static void begin_frame(screens *deck, display_shape shape) {
    read_game(deck);
    bool glance = shape.is_cover && deck->pages.count == 0 && choose_view(deck) == VIEW_OUTER;
    deck->at =
        (glance ? layout_plan_glance : layout_plan)(shape, (float)deck->chosen.text_size / 100);
    deck->cut_text[0] = '\0';
    deck->ui->theme = style_theme();
    deck->ui->theme.text_size *= deck->at.text;
    deck->ui->arrows_follow_layout = true;
    ui_begin(deck->ui, deck->at.screen, deck->now);
}

screen_picture screens_draw(screens *deck, display_shape shape) {
    static void (*const drawers[])(screens *) = {[VIEW_TITLE] = draw_page,
                                                 [VIEW_COCKPIT] = draw_cockpit,
                                                 [VIEW_MAP] = draw_map,
                                                 [VIEW_OUTER] = draw_outer,
                                                 [VIEW_ENDING] = draw_ending};
    begin_frame(deck, shape);
    view_kind view = choose_view(deck);
    if (view != deck->view) {
        deck->view = view;
        deck->view_since = deck->now;
        if (view == VIEW_MAP) {
            memset(deck->notices, 0, sizeof deck->notices);
            map_open(deck);
        }
    }
    aim_scene(deck, view);
    (deck->pages.count > 0 ? draw_page : drawers[view])(deck);
    /* The title is the dearest scene, and has its own textures to paint. */
    return (screen_picture){INK, deck->scene, view != VIEW_TITLE, scene_ahead(deck),
                            ui_end(deck->ui)};
}

bool screens_draw_map(screens *deck, ui_context *ui, display_shape shape, screen_picture *picture) {
    unsigned replies = registry_status_of(deck->play).replies;
    if (!deck->map.stale && !ui_needs_frame(ui) && replies == deck->map.replies) {
        return false;
    }
    deck->map.replies = replies;
    deck->map.stale = deck->now < deck->map.set_out + deck->map.seconds;
    ui_context *own = deck->ui;
    deck->ui = ui;
    deck->is_second_window = true;
    begin_frame(deck, shape);
    aim_scene(deck, VIEW_MAP);
    draw_map(deck);
    *picture = (screen_picture){INK, deck->scene, .overlay = ui_end(ui)};
    deck->is_second_window = false;
    deck->ui = own;
    return true;
}

void screens_settle(screens *deck, display_shape shape) {
    screens_draw(deck, shape);
    deck->view_since = deck->scene_since = deck->map.set_out = -INFINITY;
    deck->line_since = fmin(deck->line_since, deck->now - 1);
    deck->subject = (ui_point){NAN, NAN};
    deck->subject_radius = deck->energy_shown = deck->lesson_shown = NAN;
    screens_draw(deck, shape);
    deck->subject = (ui_point){NAN, NAN};
    deck->subject_radius = NAN;
}

unsigned screens_take_wishes(screens *deck) {
    unsigned wishes = deck->wishes;
    deck->wishes = 0;
    return wishes;
}

double screens_volume(const screens *deck) {
    bool behind_menu = deck->pages.count > 0 && top_page(deck) != PAGE_SETTINGS;
    return deck->hidden ? 0 : deck->chosen.volume / 100 * (behind_menu ? 0.7 : 1);
}

session *screens_session(const screens *deck) {
    return deck->play;
}
