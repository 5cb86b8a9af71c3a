/* A player at the screens, on a simulated clock, whose keys and fingers are SDL's events. */
#pragma once

#include "bridge.h"
#include "screens/pages.h"
#include "window/gamepads.h"

extern struct player {
    screens *deck;
    display_shape shape;
    double now;
    int counts[EVENT_KINDS];
    gamepads pads;
} player;

/* With "save.json" and "settings.json" in the working folder, at 1280 by 720. */
void player_sit(page_kind page, demo_kind demo);
void player_leave(void);

/* cmocka's tear-down for a SCRATCH_TEST that sits. */
int player_tear_down(void **state);
#define PLAYER_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, player_tear_down)

/* Thirty frames a second, with the events that SDL has. */
void player_wait(double seconds);

void player_key(SDL_Keycode key, bool down);
void player_press(SDL_Keycode key);
void player_type(const char *text);

/* In pixels. */
void player_touch(ui_point from, ui_point to);
ui_point player_pixel(ui_point units);

/* Taps the widget with this id, on whichever leaf of the page it is. */
void player_tap(const char *id);

/* Moves a sensor's lid in one stroke, at 10 whole-degree readings a second. */
void player_move_hinge(double to, double seconds);

const game *player_game(void);

/* Draws the screen on four usual displays, at the least and the largest text size. */
void assert_no_text_is_cut(void);
