/*
 * Everything that the player sees and touches, with no window and no OpenGL. Each frame:
 *
 *     screens_handle(deck, &event);         for each event of SDL's
 *     screens_sense(deck, sample);          for each sample of a sensor
 *     screens_advance(deck, now, &error);
 *     screen_picture picture = screens_draw(deck, shape);
 *
 * The game stands still while a page, such as the title or the menu, is open.
 */
#pragma once

#include "play/script.h"
#include "scenes/scenes.h"
#include "screens/layout.h"
#include "screens/preferences.h"
#include "ui/context.h"

#define PAGE_NAMES "title|menu|settings|keys|lid|help|computer|export|load|find|registry|callsign"

typedef enum {
    PAGE_NONE = -1,
    PAGE_TITLE,
    PAGE_MENU,
    PAGE_SETTINGS,
    PAGE_KEYS,
    PAGE_LID,
    PAGE_HELP,
    PAGE_COMPUTER,
    PAGE_EXPORT,
    PAGE_LOAD,
    PAGE_FIND,
    PAGE_REGISTRY,
    PAGE_CALLSIGN,
    PAGE_RESTART,
    PAGE_TROUBLE,
    PAGE_NO_COPY,
    PAGES
} page_kind;

/* What gives the angles. */
typedef enum {
    HINGE_NONE,
    HINGE_LAPTOP,   /* over the range in the settings */
    HINGE_PHONE,    /* from shut to flat */
    HINGE_UNPROVEN, /* a phone's, which has given nothing but detents so far, and is not used */
    HINGE_DETENTS,  /* likewise, and it never will */
    HINGE_TILT      /* the whole phone, as a lid hinged at its lower edge */
} hinge_kind;

/* What a page around the game has to offer. All zero on a desktop. */
typedef struct {
    bool in_browser, lacks_full_screen;
    hinge_kind offered; /* HINGE_LAPTOP or HINGE_TILT, to be had for WISH_HINGE */
} screens_host;

typedef struct {
    session_options session;
    const char *settings_path; /* NULL keeps no settings */
    bool has_sensor;
    bool system_reduces_motion;
    page_kind page; /* to start on */
    script *script; /* optional; it plays in place of a sensor */
    double speed;   /* of the script */
} screens_options;

typedef struct {
    ui_color ground; /* of the console, where the scene does not reach */
    scene_view scene;
    bool looks_ahead;
    scene_view ahead; /* what is likely to be shown next */
    const ui_draw_list *overlay;
} screen_picture;

/* What only a window can do. */
enum {
    WISH_QUIT = 1,
    WISH_FULL_SCREEN = 2, /* on or off */
    WISH_MAP_WINDOW = 4,
    WISH_FILE_TO_SAVE = 8, /* a dialog, answered with screens_offer_file() */
    WISH_FILE_TO_OPEN = 16,
    WISH_KEYBOARD = 32, /* a field was tapped */
    WISH_HINGE = 64     /* the one on offer, on or off */
};

typedef struct screens screens;

/* What the options point to must outlive it. */
screens *screens_open(const screens_options *options, hw_error *error);
void screens_close(screens *deck); /* accepts NULL */

void screens_handle(screens *deck, const SDL_Event *event);
void screens_sense(screens *deck, hw_sample sample);
void screens_offer_file(screens *deck, const char *path); /* NULL: there is no dialog */

void screens_set_host(screens *deck, screens_host host, bool system_reduces_motion);
void screens_set_hinge(screens *deck, hinge_kind hinge);

/* A sentence for the player, on the open page or else over the world. */
void screens_tell(screens *deck, const char *text);

/* The system's Back. False on the title and on the pause menu, where it leaves the game. */
bool screens_go_back(screens *deck);

/* The open page's field, for a system that edits text itself. NULL if there is none. */
const char *screens_text(const screens *deck);
void screens_set_text(screens *deck, const char *text);

/* Stops the game's clock, as for a minimised window. */
void screens_set_hidden(screens *deck, bool hidden);
bool screens_are_paused(const screens *deck);
bool screens_show_page(const screens *deck);

/* Always SCRIPT_PLAYING if there is no script. */
script_status screens_advance(screens *deck, double now, hw_error *error);

/* Valid until the next call. */
screen_picture screens_draw(screens *deck, display_shape shape);

/* The map alone, for a second window. False if it looks as it did the last time. */
bool screens_draw_map(screens *deck, ui_context *ui, display_shape shape, screen_picture *picture);

/* Ends every transition, for a still picture. */
void screens_settle(screens *deck, display_shape shape);

unsigned screens_take_wishes(screens *deck);
bool screens_want_text(const screens *deck);
double screens_volume(const screens *deck);
session *screens_session(const screens *deck);
