/* desktop.h in a browser: messages to and from the page. It is plain C, and builds anywhere. */
#include "window/desktop.h"

#include "cli.h"
#include "program.h"
#include "user_file.h"
#include "window/host.h"
#include "window/web_page.h"

#define SDL_MAIN_USE_CALLBACKS
#define SDL_MAIN_NOIMPL
#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_main.h>
#include <hingewave/sensor.h>
#include <stdlib.h>
#include <string.h>

static const char export_path[] = "/tmp/foldspace-save.json";

/* The browser's standard layout, less the triggers, which host.c reads. */
static const char gamepad_mapping[] =
    "default,Standard Gamepad,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b8,"
    "start:b9,dpup:b12,dpdown:b13,dpleft:b14,dpright:b15,";

static struct {
    void (*post)(const char *message);
    host around;
    painter *brush;
    bool gestured, covered, playing;
    char *field; /* as the page was last told it */
} page;

/* Takes the message. */
static void post(json_t *message) {
    char *text = json_dumps(message, JSON_COMPACT);
    json_decref(message);
    if (text) {
        page.post(text);
    }
    free(text);
}

static void post_type(const char *type) {
    post(json_pack("{ss}", "type", type));
}

void page_connect(void (*poster)(const char *message)) {
    page.post = poster;
    SDL_SetHint(SDL_HINT_GAMECONTROLLERCONFIG, gamepad_mapping);
}

void program_alert(const char *title, const char *message) {
    (void)title;
    post(json_pack("{ss ss}", "type", "failure", "text", message));
}

screens *page_screens(void) {
    return page.around.deck;
}

static void follow_context(bool lost) {
    hw_error error;
    painter_unload(page.brush);
    if (!lost && !painter_load(page.brush, &error)) {
        painter_unload(page.brush);
        cli_failure(&error);
    }
}

void page_receive(const char *text) {
    json_t *message = json_loads(text, 0, NULL);
    const char *type = "";
    json_unpack(message, "{ss}", "type", &type);
    if (strcmp(type, "context") == 0) {
        follow_context(json_is_true(json_object_get(message, "lost")));
    } else if (strcmp(type, "curtain") == 0) {
        page.covered = json_is_true(json_object_get(message, "down"));
    } else if (strcmp(type, "back") == 0 && !screens_go_back(page.around.deck)) {
        post_type("leave");
    }
    host_hear(&page.around, message, hw_now());
    if (strcmp(type, "report") == 0) {
        post(json_pack("{ss sf}", "type", "lidPause", "seconds", page.around.lid.pause));
    }
    json_decref(message);
}

void page_step(bool gesture) {
    page.gestured |= gesture;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        SDL_AppEvent(NULL, &event);
    }
    SDL_AppIterate(NULL);
}

void desktop_attach(screens *deck, painter *brush) {
    static char path[PATH_MAX];
    page.around = host_begin(
        deck, user_file_path(USER_DATA, "foldspace/hinge.json", path, NULL) ? path : NULL);
    page.brush = brush;
}

display_shape desktop_shape(SDL_Window *window) {
    return host_shape(&page.around, ui_window_screen(window));
}

static void export_save(screens *deck) {
    hw_error error;
    if (session_export(screens_session(deck), export_path, &error)) {
        post(json_pack("{ss ss}", "type", "export", "path", export_path));
    } else {
        screens_tell(deck, error.message);
    }
}

static void follow_field(const char *text) {
    if (text && page.field ? strcmp(text, page.field) != 0 : text != page.field) {
        free(page.field);
        page.field = text ? strdup(text) : NULL;
        post(json_pack("{ss ss?}", "type", "field", "text", text));
    }
}

void desktop_grant(SDL_Window *window, unsigned wishes) {
    (void)window;
    follow_field(screens_text(page.around.deck));
    if (page.playing == screens_are_paused(page.around.deck)) {
        page.playing = !page.playing;
        post(json_pack("{ss sb}", "type", "playing", "on", page.playing));
    }
    if (wishes & WISH_KEYBOARD) {
        post_type("keyboard");
    }
    if (wishes & WISH_FULL_SCREEN) {
        post_type("fullScreen");
    }
    if (wishes & WISH_FILE_TO_OPEN) {
        post_type("chooseFile");
    }
    if (wishes & WISH_FILE_TO_SAVE) {
        export_save(page.around.deck);
    }
    if (wishes & WISH_HINGE) {
        post(json_pack("{ss sb}", "type", host_offer(&page.around) == HINGE_TILT ? "tilt" : "lid",
                       "on", !page.around.asked));
    }
}

void desktop_shake(bool gamepad, int heavy, int light, int milliseconds) {
    post(json_pack("{ss sb sf sf si}", "type", "shake", "gamepad", gamepad, "heavy", heavy / 100.0,
                   "light", light / 100.0, "milliseconds", milliseconds));
}

bool desktop_covers_game(void) {
    return page.covered || !page.brush->overlay;
}

bool desktop_allows_sound(void) {
    return page.gestured;
}

/* The page says so in a message, and again when it changes. */
bool desktop_reduces_motion(void) {
    return false;
}
