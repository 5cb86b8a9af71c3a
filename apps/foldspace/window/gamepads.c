#include "window/gamepads.h"

#include "window/desktop.h"

#include <SDL3/SDL_gamepad.h>

void gamepads_handle(gamepads *pads, const SDL_Event *event) {
    switch (event->type) {
    case SDL_EVENT_GAMEPAD_ADDED:
        SDL_OpenGamepad(event->gdevice.which);
        break;
    case SDL_EVENT_GAMEPAD_REMOVED:
        SDL_CloseGamepad(SDL_GetGamepadFromID(event->gdevice.which));
        break;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
        pads->in_use = event->gbutton.which;
        break;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        if (event->gaxis.value > SDL_JOYSTICK_AXIS_MAX / 4) {
            pads->in_use = event->gaxis.which;
        }
        break;
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_FINGER_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
        pads->in_use = 0; /* so that it does not rattle on the desk */
        break;
    default:
        break;
    }
}

void gamepads_cue(const gamepads *pads, const game_event *event) {
    static const struct {
        Uint16 heavy, light; /* per cent */
        Uint32 milliseconds;
    } shakes[EVENT_KINDS] = {
        [EVENT_GESTURE] = {0, 35, 60},          [EVENT_HOP_BEGAN] = {20, 30, 180},
        [EVENT_BEACON] = {0, 50, 120},          [EVENT_WARP_BEGAN] = {55, 30, 700},
        [EVENT_WARP_COLLAPSED] = {90, 60, 450}, [EVENT_SAMPLE_TAKEN] = {60, 80, 300},
        [EVENT_CHARGE_READY] = {0, 70, 150},    [EVENT_LANCE_FIRED] = {100, 100, 1100},
        [EVENT_GAUGE_FULL] = {30, 70, 250},     [EVENT_PUMPED] = {60, 20, 160},
        [EVENT_JUMP_BEGAN] = {100, 60, 1500},   [EVENT_SHIP_LOST] = {100, 40, 900}};
    SDL_Gamepad *pad = pads->in_use ? SDL_GetGamepadFromID(pads->in_use) : NULL;
    int heavy = shakes[event->kind].heavy, light = shakes[event->kind].light;
    int milliseconds = (int)shakes[event->kind].milliseconds;
    if (milliseconds > 0 &&
        !(pad && SDL_RumbleGamepad(pad, heavy * 655, light * 655, milliseconds))) {
        desktop_shake(pad != NULL, heavy, light, milliseconds);
    }
}
