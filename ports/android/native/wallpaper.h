/* The wallpaper's mind: the phone model under the user's settings, and what the settings show. */
#pragma once

#include <hingewave/phone.h>

#include <stddef.h>

enum {
    KEPT_READINGS = 64
};

typedef struct {
    hw_phone_mode mode;
    double clear_start; /* from wallpaper_calibrate(); anything out of range means the default */
    bool reduced_motion;
} wallpaper_settings;

typedef struct {
    wallpaper_settings settings;
    hw_tuning tuning;
    hw_phone phone;
    hw_panel panel;
    bool lit, seen;                    /* a panel has been named; a pane is in sight */
    double angle;                      /* the last since then, or NAN */
    hw_sample readings[KEPT_READINGS]; /* a ring */
    unsigned reading_count;
    double slider;
    hw_splash slider_splash;
} wallpaper;

/* It starts unseen. */
void wallpaper_init(wallpaper *self, hw_phone_memory memory, double time);

void wallpaper_configure(wallpaper *self, wallpaper_settings settings, double time);
void wallpaper_set_seen(wallpaper *self, bool seen, double time);
void wallpaper_light(wallpaper *self, hw_panel panel, double time);
void wallpaper_hear(wallpaper *self, double time, double angle);
void wallpaper_slide(wallpaper *self, double time, double angle);

/* What to draw in a frame that is begun at `time`, on the real panel or in the slider's preview.
 * Its sleep_until is when to begin the next. */
hw_phone_view wallpaper_view(const wallpaper *self, double time, double refresh_hz, bool preview);

/* The angle to store as clear_start, or NAN if too little has been seen. */
double wallpaper_calibrate(const wallpaper *self);

/* What is known of the hinge, then its last readings as a trace. */
void wallpaper_report(const wallpaper *self, char *text, size_t size);
