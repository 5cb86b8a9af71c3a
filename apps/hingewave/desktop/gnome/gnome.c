/* The GNOME back end. The shell's extension keeps the picture; this sends it what to draw. */
#include "gnome.h"

#include "desktop/wayland/wayland.h"
#include "frame.h"
#include "shell.h"
#include "stage.h"

#include <hingewave/sensor.h>

#include <stdio.h>
#include <string.h>

/* The extension gives up after a second of silence, and looks for key presses when it is called. */
static const double hold_seconds = 0.05;

typedef struct {
    sd_bus_slot *beginning;
    display_output panel;
    fold_shape shape;
    bool begun, ended, pressed, in_flight;
    double called, painted;
} gnome_fold;

typedef struct {
    desktop base;
    gnome_stage stage;
    gnome_fold fold;
} gnome_desktop;

/* Other desktops borrow GNOME's name in the environment and on the bus, but have no version. */
static bool in_session(void) {
    return wayland_backend.in_session() && shell_version() > 0;
}

static int on_signal(sd_bus_message *signal, void *context, sd_bus_error *unused) {
    (void)unused;
    gnome_fold *fold = context;
    if (!fold->begun) {
        return 0; /* it is about an earlier fold */
    }
    if (sd_bus_message_is_signal(signal, NULL, "Painted")) {
        fold->in_flight = false;
        fold->painted = hw_now();
    }
    fold->pressed |= sd_bus_message_is_signal(signal, NULL, "Pressed");
    fold->ended |= sd_bus_message_is_signal(signal, NULL, "Ended");
    return 0;
}

static int on_begun(sd_bus_message *reply, void *context, sd_bus_error *unused) {
    (void)unused;
    gnome_desktop *self = context;
    const sd_bus_error *refusal = sd_bus_message_get_error(reply);
    if (refusal) {
        hw_fail(&self->base.loss, "GNOME Shell refused: %s", refusal->message);
    }
    self->fold.begun = !refusal;
    self->fold.ended = refusal;
    return 0;
}

static bool check_stage(gnome_desktop *self, hw_error *error) {
    switch (self->stage.state) {
    case STAGE_ABSENT:
        shell_explain_silence(error, &self->base.advice);
        return false;
    case STAGE_FOREIGN:
        hw_fail(&self->base.advice, INSTALL_ADVICE);
        return hw_fail(error, "GNOME Shell is running the extension of another Hingewave version");
    case STAGE_NO_PANEL:
        return hw_fail(error, "%s", self->stage.no_panel.message);
    default:
        return true;
    }
}

static void close_gnome(desktop *base) {
    stage_disconnect(&((gnome_desktop *)base)->stage);
}

/* A missing extension is no failure: at login, and while locked, it is about to appear. */
static bool open_gnome(desktop *base, hw_error *error) {
    gnome_desktop *self = (gnome_desktop *)base;
    if (!stage_connect(&self->stage, error)) {
        return false;
    }
    sd_bus_match_signal(self->stage.bus, NULL, STAGE, NULL, on_signal, &self->fold);
    check_stage(self, &base->loss);
    return true;
}

static void wait_gnome(desktop *base, double until) {
    gnome_desktop *self = (gnome_desktop *)base;
    int descriptor;
    if (!stage_pending(&self->stage, &descriptor)) {
        waiter_wait(&base->sleeper, descriptor, until);
    }
}

static void tell(gnome_desktop *self, const char *method) {
    sd_bus_call_method_async(self->stage.bus, NULL, STAGE, method, NULL, NULL, "");
    sd_bus_flush(self->stage.bus);
    self->fold.called = hw_now();
}

static desktop_status poll_gnome(desktop *base) {
    gnome_desktop *self = (gnome_desktop *)base;
    gnome_fold *fold = &self->fold;
    stage_dispatch(&self->stage);
    desktop_status status = {.lit = self->stage.state == STAGE_READY};
    if (base->capturing) {
        if (hw_now() > fold->called + hold_seconds) {
            tell(self, "Hold");
        }
        status.picture_ready = fold->begun;
        /* The extension cannot know that a fold began on a layout that had just gone. */
        status.capture_lost = fold->ended ||
                              !boxes_equal(fold->panel.area, self->stage.panel.area) ||
                              panel_hinge(&fold->panel) != panel_hinge(&self->stage.panel);
        status.key_or_click = fold->pressed;
        status.frame_wanted = !fold->in_flight;
        /* The shell paints just before a refresh, so a frame sent now is seen at the next. */
        status.timing = (desktop_timing){fold->painted, self->stage.panel.period, 0};
        fold->pressed = false;
    }
    return status;
}

/* Sends the call unless `status` says that writing it failed, and frees it. */
static bool send_call(gnome_desktop *self, sd_bus_message *call, int status, hw_error *error) {
    sd_bus *bus = self->stage.bus;
    if (status >= 0) {
        status = self->fold.beginning
                     ? sd_bus_send(bus, call, NULL)
                     : sd_bus_call_async(bus, &self->fold.beginning, call, on_begun, self, 0);
    }
    status = status < 0 ? status : sd_bus_flush(bus);
    sd_bus_message_unref(call);
    self->fold.called = hw_now();
    return status >= 0 || hw_fail(error, "cannot reach GNOME Shell: %s", strerror(-status));
}

static bool start_capture(desktop *base, hw_error *error) {
    gnome_desktop *self = (gnome_desktop *)base;
    const gnome_stage *stage = &self->stage;
    if (!check_stage(self, error)) {
        return false;
    }
    snprintf(base->capture, sizeof base->capture,
             "GNOME Shell's extension, live; no picture leaves the shell");
    desktop_describe(base, &stage->panel, stage->width, stage->height, "GNOME Shell's own");

    hw_fold_options options =
        desktop_fold_options(base, stage->width, stage->height, panel_hinge(&stage->panel));
    self->fold.panel = stage->panel;
    self->fold.shape = hw_plan_shape(&options);
    self->fold.painted = hw_now();
    sd_bus_message *call = NULL;
    int status = sd_bus_message_new_method_call(stage->bus, &call, STAGE, "Begin");
    status = status < 0 ? status : frame_append_layout(call, &self->fold.shape, stage->panel.area);
    return send_call(self, call, status, error);
}

static bool draw(desktop *base, hw_pose pose, hw_error *error) {
    gnome_desktop *self = (gnome_desktop *)base;
    sd_bus_message *call = NULL;
    int status = sd_bus_message_new_method_call(self->stage.bus, &call, STAGE, "Draw");
    status = status < 0 ? status : frame_append_pose(call, &self->fold.shape, pose);
    self->fold.in_flight = true;
    return send_call(self, call, status, error);
}

static void release(desktop *base) {
    gnome_desktop *self = (gnome_desktop *)base;
    tell(self, "End");
    sd_bus_slot_unref(self->fold.beginning);
    self->fold = (gnome_fold){0};
}

const desktop_backend gnome_backend = {
    .size = sizeof(gnome_desktop),
    .in_session = in_session,
    .open = open_gnome,
    .close = close_gnome,
    .wait = wait_gnome,
    .poll = poll_gnome,
    .start_capture = start_capture,
    .draw = draw,
    .release = release,
};
