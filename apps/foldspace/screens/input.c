/* Keys, the wheel and the gamepad. Pointers and fingers go straight to the widgets. */
#include "screens/pages.h"

#include "motion/numbers.h"
#include "ui/field.h"

#include <SDL3/SDL_gamepad.h>

#define KEY_TAP_DEGREES 3.0
#define KEY_DELAY 0.12  /* a shorter press is a tap */
#define KEY_SPEED 100.0 /* degrees a second: holding the key down makes a perfect warp */
#define WHEEL_DEGREES 8.0
#define TRIGGER_SLACK 0.04

void follow_held_keys(screens *deck) {
    double seconds = fmin(deck->elapsed, deck->now - deck->key_since - KEY_DELAY);
    if (deck->raising != deck->lowering && seconds > 0) {
        put_lid(deck, lid_aim(deck) + (deck->raising ? KEY_SPEED : -KEY_SPEED) * seconds);
    }
}

static void press_bound_key(screens *deck, int action, bool repeat) {
    if (action == ACTION_RAISE || action == ACTION_LOWER) {
        if (!repeat) {
            *(action == ACTION_RAISE ? &deck->raising : &deck->lowering) = true;
            deck->key_since = deck->now;
            put_lid(deck, lid_aim(deck) + (action == ACTION_RAISE ? 1 : -1) * KEY_TAP_DEGREES);
        }
    } else if (!repeat || action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT) {
        do_action(deck, action);
    }
}

/* Escape, or the gamepad's Start. */
static void toggle_menu(screens *deck) {
    if (deck->pages.count == 0) {
        open_page(deck, PAGE_MENU, NULL);
    } else {
        leave_page(deck);
    }
}

bool screens_go_back(screens *deck) {
    if (top_page(deck) == PAGE_TITLE || (top_page(deck) == PAGE_MENU && deck->pages.count == 1)) {
        return false;
    }
    toggle_menu(deck);
    return true;
}

static void rebind(screens *deck, SDL_Keycode key) {
    if (!key_is_reserved(key) && SDL_GetKeyFromName(SDL_GetKeyName(key)) == key) {
        preferences_bind(&deck->chosen, deck->pages.rebinding, key);
        note_preferences_changed(deck);
    } else if (key != SDLK_ESCAPE) {
        return;
    }
    deck->pages.rebinding = ACTIONS;
}

static bool steers_page(SDL_Keycode key) {
    return key == SDLK_UP || key == SDLK_DOWN || key == SDLK_LEFT || key == SDLK_RIGHT;
}

static void press_key(screens *deck, const SDL_Event *event) {
    const SDL_KeyboardEvent *key = &event->key;
    deck->device = DEVICE_KEYS;
    if (deck->pages.rebinding != ACTIONS) {
        if (!key->repeat) {
            rebind(deck, key->key);
        }
    } else if (key->key == SDLK_ESCAPE || key->key == SDLK_AC_BACK) {
        if (!key->repeat) {
            toggle_menu(deck);
        }
    } else if (key->key == SDLK_F11) {
        deck->wishes |= key->repeat ? 0 : WISH_FULL_SCREEN;
    } else if (ui_handle(deck->ui, event) ||
               (key->mod & (SDL_KMOD_CTRL | SDL_KMOD_ALT | SDL_KMOD_GUI))) {
        return;
    } else if (deck->pages.count == 0) {
        for (int action = 0; action < ACTIONS; action++) {
            if (deck->chosen.keys[action] == key->key) {
                press_bound_key(deck, action, key->repeat);
            }
        }
    } else if (steers_page(key->key)) {
        ui_navigate(deck->ui, UI_GO_NEXT);
    }
}

static void press_pad_button(screens *deck, SDL_GamepadButton pressed) {
    static const struct {
        SDL_GamepadButton button;
        ui_go go;
    } steering[] = {{SDL_GAMEPAD_BUTTON_DPAD_LEFT, UI_GO_LEFT},
                    {SDL_GAMEPAD_BUTTON_DPAD_RIGHT, UI_GO_RIGHT},
                    {SDL_GAMEPAD_BUTTON_DPAD_UP, UI_GO_UP},
                    {SDL_GAMEPAD_BUTTON_DPAD_DOWN, UI_GO_DOWN},
                    {SDL_GAMEPAD_BUTTON_SOUTH, UI_GO_ACTIVATE}};
    static const struct {
        SDL_GamepadButton button;
        int action;
    } playing[] = {{SDL_GAMEPAD_BUTTON_SOUTH, ACTION_NEXT_STEP},
                   {SDL_GAMEPAD_BUTTON_WEST, VERB_BEACON},
                   {SDL_GAMEPAD_BUTTON_NORTH, VERB_MAP},
                   {SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, ACTION_PREVIOUS},
                   {SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, ACTION_NEXT},
                   {SDL_GAMEPAD_BUTTON_BACK, ACTION_ASK}};
    bool on_page = deck->pages.count > 0;
    deck->device = DEVICE_GAMEPAD;
    deck->pages.rebinding = ACTIONS;
    if (pressed == SDL_GAMEPAD_BUTTON_START || (pressed == SDL_GAMEPAD_BUTTON_EAST && on_page)) {
        toggle_menu(deck);
    } else if (pressed == SDL_GAMEPAD_BUTTON_EAST) {
        ui_focus(deck->ui, NULL);
    }
    for (size_t i = 0; i < SDL_arraysize(steering); i++) {
        if (steering[i].button == pressed && ui_navigate(deck->ui, steering[i].go)) {
            return;
        }
    }
    for (size_t i = 0; !on_page && i < SDL_arraysize(playing); i++) {
        if (playing[i].button == pressed) {
            do_action(deck, playing[i].action);
        }
    }
}

/* Let go, the lid stands at the cockpit. The right trigger shuts it and the left lays it flat. */
static void pull_trigger(screens *deck, const SDL_GamepadAxisEvent *axis) {
    double *pull = &deck->triggers[axis->axis == SDL_GAMEPAD_AXIS_RIGHT_TRIGGER];
    double share = (double)axis->value / SDL_JOYSTICK_AXIS_MAX, before = *pull;
    *pull = clamp((share - TRIGGER_SLACK) / (1 - 2 * TRIGGER_SLACK), 0, 1);
    if (*pull != before && deck->pages.count == 0) {
        deck->device = DEVICE_GAMEPAD;
        put_lid(deck, COCKPIT_ANGLE * (1 - deck->triggers[1]) +
                          (180 - COCKPIT_ANGLE) * deck->triggers[0]);
    }
}

static void handle_gamepad(screens *deck, const SDL_Event *event) {
    if (event->type == SDL_EVENT_GAMEPAD_BUTTON_DOWN) {
        press_pad_button(deck, (SDL_GamepadButton)event->gbutton.button);
    } else if (event->gaxis.axis == SDL_GAMEPAD_AXIS_LEFT_TRIGGER ||
               event->gaxis.axis == SDL_GAMEPAD_AXIS_RIGHT_TRIGGER) {
        pull_trigger(deck, &event->gaxis);
    }
}

void screens_handle(screens *deck, const SDL_Event *event) {
    size_t room = page_text_room(deck);
    if (room > 0 && ui_field_edit(page_text(deck), room, event)) {
        page_note_typing(deck);
        return;
    }
    switch (event->type) {
    case SDL_EVENT_KEY_DOWN:
        press_key(deck, event);
        return;
    case SDL_EVENT_KEY_UP:
        deck->raising &= event->key.key != deck->chosen.keys[ACTION_RAISE];
        deck->lowering &= event->key.key != deck->chosen.keys[ACTION_LOWER];
        return;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        handle_gamepad(deck, event);
        return;
    case SDL_EVENT_DROP_FILE:
        if (top_page(deck) != PAGE_LOAD) {
            open_page(deck, PAGE_LOAD, NULL);
        }
        screens_offer_file(deck, event->drop.data);
        return;
    case SDL_EVENT_FINGER_DOWN:
        deck->device = DEVICE_TOUCH;
        break;
    default:
        break;
    }
    if (!ui_handle(deck->ui, event) && event->type == SDL_EVENT_MOUSE_WHEEL &&
        deck->pages.count == 0) {
        put_lid(deck, lid_aim(deck) + event->wheel.y * WHEEL_DEGREES);
    }
}
