/* The inside of the screens, shared by their files. */
#pragma once

#include "play/consult.h"
#include "rules/readout.h"
#include "screens/labels.h"
#include "screens/screens.h"
#include "universe/search.h"

enum {
    MOST_NOTICES = 3,
    MOST_LANDMARKS = 64,
    MOST_OPEN_PAGES = 6
};

typedef enum {
    VIEW_TITLE,
    VIEW_COCKPIT,
    VIEW_MAP,
    VIEW_OUTER,
    VIEW_ENDING /* Andromeda, or the ship lost */
} view_kind;

typedef enum {
    DEVICE_KEYS, /* and the mouse */
    DEVICE_TOUCH,
    DEVICE_GAMEPAD
} device_kind;

typedef struct {
    char text[160];
    ui_color tint;
    double since, until;
} notice;

typedef struct {
    scene_place centre;
    double radius_ly;
} map_frame;

typedef struct {
    int selected; /* a system */
    map_frame from, to;
    double set_out, seconds;
    float yaw;
    bool stale;       /* in the second window */
    unsigned replies; /* of the registry, when that was last drawn */
} map_camera;

typedef struct {
    int system;
    int merit; /* 0 for none */
} landmark;

typedef struct {
    scene_star *stars; /* of the imported systems, in their order */
    int star_count;
    landmark landmarks[MOST_LANDMARKS]; /* the most notable first */
    char query[UNIVERSE_MAX_NAME + 1];
    search_result found;
} map_atlas;

typedef struct {
    struct {
        page_kind kind;
        const char *opener; /* the widget that gets the focus back */
    } open[MOST_OPEN_PAGES];
    int count;
    bool arrived; /* the top one has not been drawn yet */
    bool fresh;   /* it is being drawn for the first time, and nothing has the focus */
    bool leaving; /* its back button was pressed */
    int leaf;     /* of a page that has more rows than room */
    float scroll;
    long long before;            /* where the registry's list starts; 0 at the newest */
    bool was_live;               /* the numbers of its rows were the server's */
    char typed[PAGES][PATH_MAX]; /* each page's field, which outlasts the page */
    bool may_replace;            /* the typed file, which exists */
    hw_error message;
    int act;                /* that PAGE_RESTART asks about */
    char to_load[PATH_MAX]; /* in place of the game that PAGE_NO_COPY asks about; "" for that act */
    double asked_at;        /* by that page */
    int rebinding;          /* the action that waits for a key, or ACTIONS */
    hw_range lid_seen;
} page_stack;

struct screens {
    screens_options options;
    session *play;
    preferences chosen;
    double store_at; /* when changed settings are written; INFINITY if there are none */
    unsigned wishes;

    double now, elapsed; /* real time */
    double clock_offset; /* real time less this is the game's */
    bool hidden;
    screens_host host;
    hinge_kind hinge;
    double sensed_angle; /* as the sensor gave it, or NAN */
    bool sample_missed;
    hw_sample missed; /* the last of a pause */

    /* The frame being drawn. */
    ui_context *ui;
    layout at;
    const game *state;
    game_readout readout;
    game_objective objective;
    session_lid lid;
    scene_view scene;
    bool is_second_window;
    char cut_text[64]; /* the start of one that had too little room, or "" */

    view_kind view;
    double view_since, scene_since;
    scene_kind scene_shown;
    ui_point subject; /* eased */
    float subject_radius, energy_shown, lesson_shown;
    ui_rect stage; /* what the panels have left of the layout's */
    double beacon_since;
    notice notices[MOST_NOTICES];
    int unread; /* lines of the log that the voice has yet to show */
    int lines_heard;
    double line_since;
    int paragraph; /* of the Commander's Log */
    map_camera map;
    map_atlas atlas;
    page_stack pages;

    device_kind device;
    bool raising, lowering, probe_held;
    double key_since;
    double lid_wanted, lid_wanted_at;
    double triggers[2]; /* left and right, 0 to 1 */
};

/* screens.c */
bool reduces_motion(const screens *deck);
bool reduces_flashes(const screens *deck);
void note_preferences_changed(screens *deck);

/* 0 to 1 over so many seconds from a moment, gently at both ends. */
float since(const screens *deck, double moment, double seconds);
float smooth_between(float from, float to, float value);

/* commands.c: what buttons, keys and the gamepad do. */
void do_action(screens *deck, int action);
void put_lid(screens *deck, double angle);
double lid_aim(const screens *deck);
verb_kind lit_verb(const screens *deck);
const char *key_hint(const screens *deck, int action); /* "" unless keys are in use */

/* hinge.c */
void apply_hinge_range(screens *deck);
const char *hinge_sentence(const screens *deck);
const char *hinge_offer_label(const screens *deck);

/* input.c */
void follow_held_keys(screens *deck);

/* sight.c: fills deck->scene. */
void aim_scene(screens *deck, view_kind shown);
scene_view scene_ahead(const screens *deck);

/* hud.c */
void draw_status(screens *deck);
void draw_menu_button(screens *deck);
float draw_objective(screens *deck); /* returns its lower edge */
void draw_cockpit(screens *deck);

/* notices.c */
void post_notice(screens *deck, ui_color tint, const char *format, ...) HW_PRINTF(3, 4);
void announce(screens *deck, const game_event *event);
void draw_notices(screens *deck, ui_rect room);

/* card.c and lesson.c: each takes its room off the column. */
void draw_card(screens *deck, ui_rect *column);
void draw_lesson(screens *deck, ui_rect *column, const game_lesson *lesson);
void draw_gesture(screens *deck, ui_rect box, lesson_kind kind);

/* console.c, bodies.c, probe.c, lid_panel.c and voice.c */
void draw_plate(screens *deck);
void draw_console(screens *deck);
bool verb_button(screens *deck, ui_rect rect, verb_kind verb);
void draw_bodies(screens *deck);
ui_color body_colour(const universe_body *body);
float body_dot_radius(const universe_body *body);
void draw_probe(screens *deck);
void draw_probe_shape(screens *deck, ui_point at, float size, float heading, ui_color tint);
void draw_lid(screens *deck);
void draw_lid_moves(screens *deck);
void voice_hear(screens *deck);
computer_line voice_line(screens *deck);
void draw_voice(screens *deck);

/* A line of the ship computer's as it is shown, and which voice spoke it. */
const char *voice_words(const log_line *line);
const char *voice_name(const log_line *line);
words voice_caption(const log_line *line);
ui_color voice_tint(const log_line *line);

/* map.c, chart.c and map_panel.c */
scene_place place_of(const screens *deck, int system);
ui_point map_project(const screens *deck, scene_place place);
void map_open(screens *deck);
void map_select(screens *deck, int system);
void map_step(screens *deck, int direction);
void map_pick(screens *deck, int system);
void map_zoom(screens *deck, double factor);
map_frame map_shown(const screens *deck);
void draw_chart(screens *deck);
void draw_map(screens *deck);
bool system_is_locked(const screens *deck, int system);
words distance_to(const screens *deck, int system);

/* A system's cost or a padlock, at the right of a box. Returns the width that it took. */
float draw_passage(screens *deck, ui_rect box, int system, float text_size);

/* atlas.c */
bool atlas_open(map_atlas *atlas, const universe *all); /* false if memory has run out */
void atlas_close(map_atlas *atlas);
void atlas_aim(screens *deck, map_frame frame);
int atlas_star_near(const screens *deck, ui_point point, float reach); /* a system, or NOWHERE */

/* outer.c and ending.c */
void draw_outer(screens *deck);
void draw_ending(screens *deck);
void ending_continue(screens *deck);
