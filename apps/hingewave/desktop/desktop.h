/*
 * A desktop shows its own picture, folded, on the built-in panel.
 *
 * A back end reports and obeys; the fold loop decides. It is given poses, never pixels, so its
 * pictures may stay on the GPU or inside the compositor. One fold is
 *
 *     desktop_start_capture, desktop_poll until picture_ready, desktop_draw..., desktop_release
 *
 * Every call but desktop_wake comes from one thread.
 */
#pragma once

#include "panel.h"
#include "waiter.h"

#include <hingewave/fold.h>

typedef struct desktop desktop;

typedef struct {
    const hw_tuning *tuning; /* borrowed; it may change between folds, so read it for each */
    hw_renderer renderer;
} desktop_options;

typedef struct {
    double refreshed; /* any recent refresh of the panel, on hw_now()'s clock */
    double period;
    int queued; /* refreshes that a finished frame spends in a compositor */
} desktop_timing;

typedef struct {
    bool lit; /* the built-in panel is on and shows the session */
    bool locked;

    /* The rest is reported only between desktop_start_capture and desktop_release. */
    bool picture_ready;
    bool picture_changed; /* since the last frame */
    bool capture_lost;
    bool key_or_click; /* since the last poll */
    bool frame_wanted; /* the display has taken the last frame */
    desktop_timing timing;
} desktop_status;

typedef struct {
    size_t size; /* of its own state, which starts as zero but for the `desktop` in it */
    bool (*in_session)(void);
    bool (*open)(desktop *self, hw_error *error);
    void (*close)(desktop *self); /* also after a failure to open */
    void (*wait)(desktop *self, double until);
    void (*wake)(void); /* only if `wait` does not sleep on the desktop's waiter */
    desktop_status (*poll)(desktop *self);
    bool (*start_capture)(desktop *self, hw_error *error);
    bool (*draw)(desktop *self, hw_pose pose, hw_error *error);
    void (*release)(desktop *self);

    /* Optional. Before the fold loop starts, for a user who may have no terminal: explains what is
     * missing, and asks for it. False, having said why, if there is no use in going on. */
    bool (*welcome)(desktop *self, const char *source);
} desktop_backend;

/* The first member of a back end's own state. */
struct desktop {
    const desktop_backend *backend;
    desktop_options options;
    waiter sleeper;
    bool capturing;
    bool forbidden; /* the user has not allowed capture; `loss` and `advice` say so */
    /* For a person to read, as of the last capture. */
    char capture[256], overlay[256], renderer[256];
    hw_error gpu_refusal; /* empty unless a GPU was wanted and is not used */
    hw_error loss;        /* why the capture was lost, where that is worth telling */
    hw_error advice;      /* what to do about the last failure, where the back end knows */
};

/* The back end for this session. On NULL the error says why and what to do. */
desktop *desktop_open(const desktop_options *options, hw_error *error);

/* Releases first. Accepts NULL. */
void desktop_close(desktop *self);

/* Sleeps until there may be news, a wake, a request to stop, or the time, which may be INFINITY. */
void desktop_wait(desktop *self, double until);

/* Ends the present or the next wait, from any thread. Fits hw_sensor_options.wake. */
void desktop_wake(void *self);

desktop_status desktop_poll(desktop *self);

/* Shows nothing yet. Until the release, the process leaves no core dump. */
bool desktop_start_capture(desktop *self, hw_error *error);

/* Folds the newest picture. The first frame brings the overlay up. */
bool desktop_draw(desktop *self, hw_pose pose, hw_error *error);

/* Takes the overlay down, stops capturing and wipes every picture. Harmless at any time. */
void desktop_release(desktop *self);

/* For back ends: a fold of this size as the user wants it now. */
hw_fold_options desktop_fold_options(const desktop *self, int width, int height, hw_hinge hinge);

/* For back ends: fills in `overlay` and `renderer`. The size is in pixels. */
void desktop_describe(desktop *self, const display_output *panel, int width, int height,
                      const char *renderer);
