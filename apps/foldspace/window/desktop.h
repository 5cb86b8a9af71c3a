/* What the game asks of the desktop around it, or of the page. */
#pragma once

#include "window/painter.h"

#include <SDL3/SDL_events.h>

/* The answer to a dialog. `user.data1` is the path, for the receiver to free; NULL if the system
 * has no dialog. A dialog that is cancelled sends nothing. */
#define EVENT_FILE_CHOSEN SDL_EVENT_USER

/* Once the game is open. Both outlive every other call. */
void desktop_attach(screens *deck, painter *brush);

display_shape desktop_shape(SDL_Window *window);

/* After each frame: full screen, dialogs and whatever else of `wishes` is the system's to grant. */
void desktop_grant(SDL_Window *window, unsigned wishes);

/* For what SDL cannot shake: a gamepad in a browser, or else the phone. Strengths are per cent. */
void desktop_shake(bool gamepad, int heavy, int light, int milliseconds);

/* The game must wait unseen, as while its WebGL context is lost. */
bool desktop_covers_game(void);

/* A browser does not before the player's first gesture. */
bool desktop_allows_sound(void);

bool desktop_reduces_motion(void);
