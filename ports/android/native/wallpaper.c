#include "wallpaper.h"

#include <stdio.h>
#include <string.h>

/* A frame is composed at the refresh after it is begun, and lit at the one after that. */
static const double frames_to_glass = 2;

/* A frame of water costs as much as three of the fold, and no hand is there to be kept up with. */
static const double front_hz = 60, swell_hz = 30;

static void restart(wallpaper *self, hw_phone_memory memory, double time) {
    self->tuning = hw_default_tuning();
    hw_tuning calibrated = self->tuning;
    calibrated.phone.inner.clear_start = self->settings.clear_start;
    if (hw_tuning_check(&calibrated, NULL)) {
        self->tuning = calibrated;
    }
    hw_phone_init(&self->phone, &self->tuning,
                  (hw_phone_options){self->settings.mode, self->panel, memory});
    if (!self->seen) {
        hw_phone_feed(&self->phone, hw_happening(time, HW_EVENT_DISPLAY_OFF));
    }
    hw_phone_feed(&self->phone, hw_reading(time, self->angle)); /* the sensor will not repeat it */
    hw_splash_init(&self->slider_splash, &self->tuning);
    wallpaper_slide(self, time, self->slider);
}

void wallpaper_init(wallpaper *self, hw_phone_memory memory, double time) {
    *self = (wallpaper){.settings.clear_start = NAN, .angle = NAN, .slider = 180};
    restart(self, memory, time);
}

void wallpaper_configure(wallpaper *self, wallpaper_settings settings, double time) {
    wallpaper_settings old = self->settings;
    self->settings = settings;
    bool uncalibrated = isnan(old.clear_start) && isnan(settings.clear_start);
    if (old.mode != settings.mode || (old.clear_start != settings.clear_start && !uncalibrated)) {
        restart(self, hw_phone_memory_of(&self->phone), time);
    }
}

void wallpaper_set_seen(wallpaper *self, bool seen, double time) {
    if (seen != self->seen) {
        self->seen = seen;
        self->angle = NAN;
        hw_phone_feed(&self->phone,
                      hw_happening(time, seen ? HW_EVENT_DISPLAY_ON : HW_EVENT_DISPLAY_OFF));
    }
}

void wallpaper_light(wallpaper *self, hw_panel panel, double time) {
    self->panel = panel;
    if (!self->lit) { /* the first is no change of panel */
        self->lit = true;
        restart(self, hw_phone_memory_of(&self->phone), time);
    }
    hw_phone_light(&self->phone, time, panel);
}

void wallpaper_hear(wallpaper *self, double time, double angle) {
    hw_sample reading = hw_reading(time, angle);
    self->angle = angle;
    self->readings[self->reading_count++ % KEPT_READINGS] = reading;
    hw_phone_feed(&self->phone, reading);
}

void wallpaper_slide(wallpaper *self, double time, double angle) {
    self->slider = angle;
    hw_splash_feed(&self->slider_splash, hw_reading(time, angle));
}

/* A hinge that has yet to show what it can do gets the fold: that is what the user came to see. */
static hw_phone_view slider_view(const wallpaper *self, double time) {
    hw_phone_memory memory = hw_phone_memory_of(&self->phone);
    hw_phone_mode mode = self->settings.mode;
    hw_phone_view view = {.sleep_until = INFINITY};
    view.splashes = mode == HW_MODE_SPLASH ||
                    (mode != HW_MODE_FOLD && hw_phone_sensing(&memory) == HW_SENSING_DETENTS);
    if (view.splashes) {
        hw_splash_view splash = hw_splash_at(&self->slider_splash, time);
        view.splash_state = splash.state;
        view.water = splash.water;
        view.sleep_until = splash.state == HW_SPLASH_IDLE ? INFINITY : time;
    } else {
        view.pose = hw_phone_pose(&self->tuning, HW_PANEL_INNER, self->slider);
    }
    return view;
}

hw_phone_view wallpaper_view(const wallpaper *self, double time, double refresh_hz, bool preview) {
    double refresh =
        1 / (refresh_hz >= 30 ? refresh_hz : 60); /* an idle panel is about to speed up */
    double lead = frames_to_glass * refresh;
    hw_phone_view view =
        preview ? slider_view(self, time + lead) : hw_phone_at(&self->phone, time + lead);
    view.sleep_until -= lead;
    if (view.splash_state != HW_SPLASH_IDLE) { /* a frame begins at the first refresh after this */
        double hz = view.splash_state == HW_SPLASH_SPLASHING ? front_hz : swell_hz;
        view.sleep_until = time + 1 / hz - 0.75 * refresh;
    }
    if (self->settings.reduced_motion) {
        view.pose.tilt = 0;
    }
    return view;
}

double wallpaper_calibrate(const wallpaper *self) {
    hw_phone_memory memory = hw_phone_memory_of(&self->phone);
    hw_tuning tuning = hw_default_tuning();
    return hw_phone_calibrate(&memory, &tuning, NULL) ? tuning.phone.inner.clear_start : NAN;
}

void wallpaper_report(const wallpaper *self, char *text, size_t size) {
    static const char *const sensings[] = {"undecided", "detents only", "continuous"};
    hw_phone_memory memory = hw_phone_memory_of(&self->phone);
    const hw_angle_span *inner = &memory.spans[HW_PANEL_INNER];
    const hw_angle_span *cover = &memory.spans[HW_PANEL_COVER];
    snprintf(text, size,
             "Readings: %s (%d detents)\nLit panel: %s\nInner panel seen at: %g to %g\n"
             "Cover seen at: %g to %g\nClears from: %g\n\nt,angle\n",
             sensings[hw_phone_sensing(&memory)], memory.detent_count,
             self->panel == HW_PANEL_INNER ? "inner" : "cover", inner->least, inner->most,
             cover->least, cover->most, self->tuning.phone.inner.clear_start);
    unsigned first = self->reading_count > KEPT_READINGS ? self->reading_count - KEPT_READINGS : 0;
    for (unsigned i = first; i < self->reading_count; i++) {
        const hw_sample *reading = &self->readings[i % KEPT_READINGS];
        size_t used = strlen(text);
        snprintf(text + used, size - used, "%.3f,%g\n",
                 reading->time - self->readings[first % KEPT_READINGS].time, reading->angle);
    }
}
