/* The macOS back end: ScreenCaptureKit's live picture, folded by Metal in a window above all. */
#include "macos.h"

#include "app.h"
#include "capture.h"
#include "fold/gpu/macos_metal.h"
#include "live/watcher.h"
#include "notices.h"
#include "overlay.h"
#include "stop.h"
#include "welcome.h"

#include <hingewave/sensor.h>

#include <CoreGraphics/CoreGraphics.h>
#include <math.h>
#include <stdio.h>

typedef struct {
    desktop base;
    watcher *stop_watcher;
    hw_metal *metal;
    mac_notices *notices;
    mac_overlay *overlay;
    mac_capture capture;

    bool has_display, displays_changed;
    mac_display display;

    hw_fold *fold;
    bool frame_wanted;
    desktop_timing timing;
    uint32_t presses;
} macos_desktop;

static bool in_session(void) {
    CFDictionaryRef facts = CGSessionCopyCurrentDictionary();
    if (facts) {
        CFRelease(facts);
    }
    return facts;
}

static void on_stop(void *context) {
    (void)context;
    mac_app_dismiss();
    mac_app_wake();
}

static void on_notice(void *context, mac_notice notice) {
    macos_desktop *self = context;
    if (notice == MAC_DISPLAYS_CHANGED || notice == MAC_DISPLAYS_SLEPT ||
        notice == MAC_DISPLAYS_WOKE) {
        self->displays_changed = true;
        mac_app_wake();
    }
}

static void on_refresh(void *context, double age, double period) {
    macos_desktop *self = context;
    self->timing.refreshed = hw_now() - age;
    self->timing.period = period > 0 ? period : self->timing.period;
    if (!self->frame_wanted) {
        self->frame_wanted = true;
        mac_app_wake();
    }
}

static bool note_permission(macos_desktop *self, bool granted) {
    desktop *base = &self->base;
    base->forbidden = !granted;
    base->loss = base->advice = (hw_error){0};
    if (!granted) {
        hw_fail(&base->loss, "Screen Recording is not allowed");
        hw_fail(&base->advice, "Allow Hingewave, or the terminal that runs it, in System Settings "
                               "> Privacy & Security > Screen Recording, and start it again.");
    }
    return granted;
}

static void follow_displays(macos_desktop *self) {
    if (self->displays_changed) {
        self->displays_changed = false;
        self->has_display = mac_display_find(&self->display, NULL);
        /* A filter from before a sleep may no longer work. */
        if (self->has_display && !self->base.capturing && CGPreflightScreenCaptureAccess()) {
            mac_capture_prepare(&self->capture, &self->display);
        }
    }
}

/* Unlike the events themselves, their number needs no permission. */
static uint32_t count_presses(void) {
    static const CGEventType kinds[] = {kCGEventKeyDown, kCGEventLeftMouseDown,
                                        kCGEventRightMouseDown, kCGEventOtherMouseDown};
    uint32_t count = 0;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        count += CGEventSourceCounterForEventType(kCGEventSourceStateHIDSystemState, kinds[i]);
    }
    return count;
}

static desktop_status poll_macos(desktop *base) {
    macos_desktop *self = (macos_desktop *)base;
    const mac_capture *capture = &self->capture;
    follow_displays(self);
    desktop_status status = {.lit = self->has_display && !CGDisplayIsAsleep(self->display.id)};
    if (!base->capturing) {
        return status;
    }
    note_permission(self, !capture->declined);
    if (!capture->declined) {
        base->loss = capture->failure;
    }
    uint32_t presses = count_presses();
    status.key_or_click = presses != self->presses;
    self->presses = presses;
    status.capture_lost = capture->failure.message[0] || !self->has_display ||
                          !mac_displays_alike(&self->display, &capture->display);
    status.picture_ready = capture->picture && !status.capture_lost;
    status.picture_changed = capture->changed;
    status.frame_wanted = self->frame_wanted;
    status.timing = self->timing;
    return status;
}

static void describe(macos_desktop *self) {
    desktop *base = &self->base;
    const mac_display *display = &self->display;
    snprintf(base->capture, sizeof base->capture,
             "ScreenCaptureKit, live, in the display's colours, on the GPU");
    desktop_describe(base, &display->seen, display->width, display->height,
                     hw_fold_description(self->fold));
}

static bool start_capture(desktop *base, hw_error *error) {
    macos_desktop *self = (macos_desktop *)base;
    const mac_display *display = &self->display;
    /* ScreenCaptureKit would put up the system's question, unexplained, under a closing lid. */
    if (!note_permission(self, CGPreflightScreenCaptureAccess())) {
        return hw_fail(error, "%s", base->loss.message);
    }
    if (!(self->has_display = mac_display_find(&self->display, error))) {
        return false;
    }
    void *layer = mac_overlay_show(self->overlay, display);
    if (!layer) {
        return hw_fail(error, "the built-in display has no screen yet");
    }
    mac_capture_start(&self->capture, display);
    self->presses = count_presses();
    self->frame_wanted = true;
    self->timing = (desktop_timing){hw_now(), display->seen.period, .queued = 1};

    hw_fold_options options =
        desktop_fold_options(base, display->width, display->height, panel_hinge(&display->seen));
    if ((self->fold = hw_metal_fold(self->metal, &options, layer, error))) {
        describe(self);
    }
    return self->fold;
}

static bool draw(desktop *base, hw_pose pose, hw_error *error) {
    macos_desktop *self = (macos_desktop *)base;
    mac_capture *capture = &self->capture;
    if (capture->changed && !hw_metal_set_picture(self->fold, capture->picture, error)) {
        return false;
    }
    capture->changed = self->frame_wanted = false;
    return hw_fold_draw(self->fold, pose, error);
}

static void release(desktop *base) {
    macos_desktop *self = (macos_desktop *)base;
    mac_overlay_hide(self->overlay);
    hw_fold_destroy(self->fold); /* waits for the GPU, which reads the captured pictures */
    self->fold = NULL;
    mac_capture_stop(&self->capture);
}

static void wait_macos(desktop *base, double until) {
    (void)base;
    mac_app_wait(stop_requested() ? 0 : fmin(fmax(until - hw_now(), 0), MAC_LONGEST_WAIT));
}

static void close_macos(desktop *base) {
    macos_desktop *self = (macos_desktop *)base;
    if (self->overlay) {
        mac_capture_close(&self->capture);
        mac_overlay_close(self->overlay);
        mac_notices_close(self->notices);
    }
    hw_metal_close(self->metal);
    watcher_close(self->stop_watcher);
}

static bool open_macos(desktop *base, hw_error *error) {
    macos_desktop *self = (macos_desktop *)base;
    if (base->options.renderer == HW_RENDERER_CPU) {
        return hw_fail(error, "on macOS only Metal folds the desktop; leave out --renderer cpu");
    }
    mac_app_start();
    if (!(self->metal = hw_metal_open(error)) ||
        !(self->stop_watcher = watcher_open(on_stop, NULL, error))) {
        return false;
    }
    self->notices = mac_notices_open(on_notice, self);
    self->overlay = mac_overlay_open(on_refresh, self);
    mac_capture_open(&self->capture);
    watcher_add(self->stop_watcher, stop_listen());
    self->displays_changed = true;
    follow_displays(self);
    note_permission(self, CGPreflightScreenCaptureAccess());
    return true;
}

const desktop_backend macos_backend = {
    .size = sizeof(macos_desktop),
    .in_session = in_session,
    .open = open_macos,
    .close = close_macos,
    .wait = wait_macos,
    .wake = mac_app_wake,
    .poll = poll_macos,
    .start_capture = start_capture,
    .draw = draw,
    .release = release,
    .welcome = mac_welcome,
};
