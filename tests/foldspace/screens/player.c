#include "player.h"

#include <SDL3/SDL_init.h>

#define FRAME (1.0 / 30)

struct player player;

static void hear(void *context, const session *play, const game_event *event) {
    (void)context;
    (void)play;
    player.counts[event->kind]++;
    gamepads_cue(&player.pads, event);
}

void player_sit(page_kind page, demo_kind demo) {
    player = (struct player){.shape = {.screen = {1280, 720, 1}}, .now = 1000};
    screens_options options = {.session = {.universe = cosmos(),
                                           .save_path = "save.json",
                                           .demo = demo,
                                           .now = player.now,
                                           .listener = hear},
                               .settings_path = "settings.json",
                               .page = page};
    player.deck = screens_open(&options, NULL);
    assert_non_null(player.deck);
    player_wait(2 * FRAME);
}

void player_leave(void) {
    screens_close(player.deck);
    player.deck = NULL;
}

int player_tear_down(void **state) {
    player_leave();
    SDL_Quit();
    return scratch_leave(state);
}

void player_wait(double seconds) {
    for (long frames = lround(fmax(seconds / FRAME, 1)); frames > 0; frames--) {
        for (SDL_Event event; SDL_WasInit(SDL_INIT_EVENTS) && SDL_PollEvent(&event);) {
            gamepads_handle(&player.pads, &event);
            screens_handle(player.deck, &event);
        }
        player.now += FRAME;
        screens_advance(player.deck, player.now, NULL);
        screens_draw(player.deck, player.shape);
    }
}

void player_key(SDL_Keycode key, bool down) {
    SDL_EventType type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP;
    screens_handle(player.deck, &(SDL_Event){.key = {.type = type, .key = key, .down = down}});
}

void player_press(SDL_Keycode key) {
    player_key(key, true);
    player_key(key, false);
    player_wait(2 * FRAME);
}

void player_type(const char *text) {
    assert_true(screens_want_text(player.deck));
    screens_handle(player.deck, &(SDL_Event){.text = {.type = SDL_EVENT_TEXT_INPUT, .text = text}});
    player_wait(FRAME);
}

static void finger(SDL_EventType type, ui_point at) {
    SDL_TouchFingerEvent touch = {.type = type,
                                  .touchID = 1,
                                  .fingerID = 1,
                                  .x = at.x / (float)player.shape.screen.width,
                                  .y = at.y / (float)player.shape.screen.height};
    screens_handle(player.deck, &(SDL_Event){.tfinger = touch});
    player_wait(FRAME);
}

void player_touch(ui_point from, ui_point to) {
    finger(SDL_EVENT_FINGER_DOWN, from);
    finger(SDL_EVENT_FINGER_MOTION, to);
    finger(SDL_EVENT_FINGER_UP, to);
    player_wait(FRAME);
}

ui_point player_pixel(ui_point units) {
    return ui_offset((ui_point){0, 0}, units, player.deck->at.screen.scale);
}

static bool tap_if_there(const char *id) {
    ui_rect place = ui_find(player.deck->ui, id);
    if (place.width > 0) {
        player_touch(ui_centre(place), ui_centre(place));
    }
    return place.width > 0;
}

void player_tap(const char *id) {
    for (int leaf = 0; !tap_if_there(id); leaf++) {
        if (leaf == ACTIONS || !tap_if_there("leaf")) {
            fail_msg("there is no \"%s\" on the screen", id);
        }
    }
}

void player_move_hinge(double to, double seconds) {
    double from = isnan(player.deck->sensed_angle) ? to : player.deck->sensed_angle;
    lid_move stroke = move_stroke(from, to, seconds);
    for (long reading = 1; reading <= lround(seconds * 10); reading++) {
        player_wait(0.1);
        double angle = round(move_angle(&stroke, (double)reading / 10));
        screens_sense(player.deck, hw_reading(player.now, angle));
    }
}

const game *player_game(void) {
    return player.deck->state;
}

void assert_no_text_is_cut(void) {
    static const ui_screen usual[] = {{390, 844, 1}, {844, 390, 1}, {1280, 720, 1}, {1024, 768, 1}};
    for (size_t i = 0; i < 2 * SDL_arraysize(usual); i++) {
        player.shape.screen = usual[i / 2];
        player.deck->chosen.text_size = i % 2 ? MOST_TEXT_SIZE : 100;
        screens_draw(player.deck, player.shape);
        if (player.deck->cut_text[0]) {
            fail_msg("\"%s\" is cut at %d by %d, text %g", player.deck->cut_text,
                     usual[i / 2].width, usual[i / 2].height, player.deck->chosen.text_size);
        }
    }
}
