/*
 * What a foldable phone shows: the fold, the splash or just its picture.
 *
 *     hw_phone phone;
 *     hw_phone_init(&phone, &tuning, (hw_phone_options){.mode = mode, .memory = stored});
 *     hw_phone_feed(&phone, hw_reading(time, degrees));         the hinge, as it comes
 *     hw_phone_feed(&phone, hw_turning(time, radians_a_second));     the gyroscope's magnitude
 *     hw_phone_feed(&phone, hw_happening(time, HW_EVENT_DISPLAY_OFF));   hidden; _ON when shown
 *     hw_phone_light(&phone, time, HW_PANEL_COVER);             whenever the surface changes
 *
 *     hw_phone_view view = hw_phone_at(&phone, shown_at);       after feeding, and on waking
 *     if (hw_phone_views_differ(&view, &drawn)) {
 *         ...hw_fold_draw_splash(view.water) if view.splashes, else hw_fold_draw(view.pose)
 *     }
 *     ...ask again at the next frame if view.moving, else at view.sleep_until
 *
 * The fold follows the hinge from its first movement. It clears where the lit panel is in use (the
 * inner one flat, the cover shut) and when the hinge has been still for stillSeconds, and eases
 * back in when it moves. A shut inner panel stays dark. The pose jumps only while it cannot be
 * seen: as a panel or the display comes on. The lock screen shows the wallpaper, so locking changes
 * nothing. Readings may stop while the display is off.
 *
 * Asking changes nothing, so no result depends on the frame rate. The struct holds no pointers and
 * needs no freeing; it may be copied. To change the tuning or the mode, start again with
 * hw_phone_memory_of() as the memory.
 */
#ifndef HINGEWAVE_PHONE_H
#define HINGEWAVE_PHONE_H

#include <hingewave/estimator.h>
#include <hingewave/splash.h>

typedef enum hw_panel {
    HW_PANEL_INNER, /* its moving half tilts: see hw_fold_options.half */
    HW_PANEL_COVER  /* frosts and darkens, and never tilts */
} hw_panel;

typedef enum hw_phone_mode {
    HW_MODE_AUTO, /* the fold once the sensor is known to be continuous, and the splash till then */
    HW_MODE_FOLD, /* a change of detent is played over clearSeconds */
    HW_MODE_SPLASH
} hw_phone_mode;

typedef enum hw_sensing {
    HW_SENSING_UNDECIDED, /* treated as detents */
    HW_SENSING_DETENTS,   /* twelve values in turn were all 0, 90 or 180 */
    HW_SENSING_CONTINUOUS /* any other value was seen, however late */
} hw_sensing;

/* The angles seen while a panel was lit. There are none while `most` is 0. */
typedef struct hw_angle_span {
    double least, most;
} hw_angle_span;

/* What takes several folds to learn. Store every field, and give them back in the options.
 * Zero is a phone that knows nothing; values that make no sense are forgotten. */
typedef struct hw_phone_memory {
    int detent_count;
    bool continuous;
    hw_angle_span spans[2]; /* by hw_panel; only a continuous sensor adds to them */
} hw_phone_memory;

/* Zero is the default of each. */
typedef struct hw_phone_options {
    hw_phone_mode mode;
    hw_panel panel; /* the one that is lit */
    hw_phone_memory memory;
} hw_phone_options;

typedef enum hw_phone_state {
    HW_PHONE_IDLE,
    HW_PHONE_ACTIVE,
    HW_PHONE_CLEARING
} hw_phone_state;

typedef struct hw_phone_view {
    hw_panel panel;
    double angle;  /* the estimate; 0 until the first reading */
    bool splashes; /* the effect in use is the splash, not the fold; the other's fields are zero */
    hw_phone_state state;
    hw_pose pose;
    hw_splash_state splash_state; /* the gyroscope matters only in SPLASHING and HOLDING */
    hw_water water;

    bool moving; /* the next frame may differ from this one */
    /* Unless something is fed, nothing changes until this time. It is the time asked about while
     * moving, and INFINITY when only a sample can change anything. */
    double sleep_until;
} hw_phone_view;

/* The fields are private. */
typedef struct hw_phone {
    hw_tuning tuning;
    hw_phone_options options;
    hw_estimator estimator;
    hw_splash splash;
    double now;
    double reading;               /* the last one believed; NAN until the first */
    double glide_from, glided_at; /* what is shown less the reading, dying away */
    bool display_off, unheard;    /* unheard: the last reading may be long out of date */
    double lit_at, switched_at, moved_at;
    hw_phone_state state;
    double entered, ease_from, ease_seconds;
    double parked; /* where the hinge stood when the fold cleared */
} hw_phone;

/* Starts with the display on, as if the panel had just lit up. */
void hw_phone_init(hw_phone *phone, const hw_tuning *tuning, hw_phone_options options);

/* Samples come in order of time; one that does not counts as coming with the one before.
 * HW_EVENT_PANEL has the effect of a change of panel, but leaves the choice to hw_phone_light(). */
void hw_phone_feed(hw_phone *phone, hw_sample sample);

/* Says which panel is lit. Naming the same one again does nothing. */
void hw_phone_light(hw_phone *phone, double time, hw_panel panel);

/* A time before the last sample counts as the time of that sample. */
hw_phone_view hw_phone_at(const hw_phone *phone, double time);

/* False if both give the same frame. */
bool hw_phone_views_differ(const hw_phone_view *a, const hw_phone_view *b);

/* The fold's "idle", "active" or "clearing", or the splash's state. */
const char *hw_phone_state_name(const hw_phone_view *view);

/* The pose at an angle, with no clearing and no dead zone: for a preview that a slider folds. */
hw_pose hw_phone_pose(const hw_tuning *tuning, hw_panel panel, double angle);

hw_phone_memory hw_phone_memory_of(const hw_phone *phone);

hw_sensing hw_phone_sensing(const hw_phone_memory *memory);

/* Makes the inner panel start to clear at the lowest angle at which it was seen lit. Refuses,
 * saying what the user should do, if too little has been seen. */
bool hw_phone_calibrate(const hw_phone_memory *memory, hw_tuning *tuning, hw_error *error);

#endif
