/* The demo's one page, which a window shows and a film records. */
#pragma once

#include "folded_screen.h"
#include "ui/context.h"

enum {
    DEMO_REST = 110, /* degrees: where a laptop's lid stands when it is open */
    DEMO_WIDEST = 135,
    DEMO_FLAT = 180 /* and a phone's hinge */
};

typedef enum {
    DEMO_LAPTOP,
    DEMO_BOOK,
    DEMO_FLIP
} demo_device;

typedef enum {
    DEMO_BY_HAND,
    DEMO_PLAYING,
    DEMO_REAL_LID
} demo_driver;

/* Another window's controls, around the demo's stage. */
typedef struct {
    const char *title;
    int width, height; /* units that it is designed for */
    void *context;
    ui_rect (*draw)(void *context, ui_rect page); /* returns what is left for the stage */
    bool (*tick)(void *context); /* a few times a second; true if it now looks different */
} demo_surround;

typedef struct {
    ui_context *ui;
    const demo_surround *surround; /* NULL for the demo's own sidebar */
    hw_image source;               /* the user's picture; zeroed for a sample */
    folded_screen screen, cover;
    hw_tuning tuning;
    bool interactive; /* false in a film, which has no controls */
    bool effect;      /* false shows an ordinary laptop, for comparison */
    demo_device device;
    bool splash; /* a phone's hinge has only detents */
    bool has_sensor;
    bool no_tilt; /* reduced motion */

    demo_driver driver;
    double now;                       /* seconds */
    double played_from, played_angle; /* when and where the sweep began */
    double angle;
    hw_pose pose;
    hw_splash timeline;
    hw_water water;
    bool water_moves;
    bool rechosen; /* since the page was last drawn */
} demo;

static inline bool demo_is_phone(const demo *self) {
    return self->device != DEMO_LAPTOP;
}

static inline bool demo_splashes(const demo *self) {
    return demo_is_phone(self) && self->splash;
}

static inline double demo_rest(const demo *self) {
    return demo_is_phone(self) ? DEMO_FLAT : DEMO_REST;
}

static inline double demo_sweep_seconds(const demo *self) {
    return demo_is_phone(self) ? 7.5 : 4.4;
}

/* `picture` is a path, or NULL for the sample desktop. Call demo_free() even after a failure. */
bool demo_init(demo *self, const char *picture, const hw_tuning *tuning, hw_error *error);
void demo_free(demo *self);

/* Stands a device open on the stage. In a window, a phone that splashes does so at once. */
void demo_choose(demo *self, demo_device device, bool splash);

/* Puts the hinge at an angle, whatever moves it. */
void demo_set_angle(demo *self, double angle);

/* Takes the lid from whatever was moving it. Unlike a real lid's, its fold stays while it does. */
void demo_move_by_hand(demo *self, double angle);

/* Starts one close and one opening, or stops them. */
void demo_toggle_play(demo *self);

/* Draws the page at `self->now` and acts on input. NULL on failure. */
const ui_draw_list *demo_draw(demo *self, ui_screen screen, hw_error *error);

bool demo_draw_stage(demo *self, ui_rect stage, hw_error *error);

/* The side view and the controls: a column if `rect` is tall, else a row. */
void demo_draw_sidebar(demo *self, ui_rect rect);

/* Needs ui_display_open(). Follows `source`, a sensor; if that is NULL, the machine's own, if any.
 */
bool demo_show_window(demo *page, int width, int height, const char *source, hw_error *error);

bool demo_write_film(demo *self, const char *path, int width, int height, double fps,
                     hw_error *error);
