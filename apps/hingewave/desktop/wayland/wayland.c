/* The Wayland back end: a layer-shell overlay, and one picture from wlr-screencopy or from KWin. */
#include "wayland.h"

#include "activity.h"
#include "desktop/renderer.h"
#include "kwin.h"
#include "lockers.h"
#include "overlay.h"
#include "screencopy.h"

#include <hingewave/sensor.h>

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

/* Neither a compositor's return nor a panel's power is announced, so both are asked about. */
static const double asking_seconds = 0.25; /* at most this often */
static const double absent_seconds = 1;    /* and this often while either is missing */
static const double locker_seconds = 0.08; /* between looks for a locker, during a fold */

typedef struct {
    desktop base;
    int events; /* an epoll set */
    double asked;

    wayland_connection link;
    gl_context *gl;
    bool has_panel;
    wayland_output panel;
    screencopy power;

    wayland_output folded; /* the panel as it was when the fold began */
    screencopy copy;
    kwin_capture kwin;
    wayland_picture picture;
    wayland_overlay overlay;
    wayland_activity activity;
    double sought_locker; /* when last, in this fold */
} wayland_desktop;

static bool in_session(void) {
    const char *display = getenv("WAYLAND_DISPLAY");
    const char *type = getenv("XDG_SESSION_TYPE");
    return (display && display[0]) || (type && strcmp(type, "wayland") == 0);
}

static void release(desktop *base) {
    wayland_desktop *self = (wayland_desktop *)base;
    screencopy_cancel(&self->copy);
    kwin_cancel(&self->kwin);
    wayland_activity_stop(&self->activity);
    wayland_overlay_destroy(&self->overlay);
    wayland_picture_destroy(&self->picture);
    if (self->link.display) {
        wl_display_flush(self->link.display);
    }
}

static void leave_compositor(wayland_desktop *self) {
    release(&self->base);
    screencopy_cancel(&self->power);
    gl_context_close(self->gl);
    wayland_disconnect(&self->link);
    self->gl = NULL;
    self->has_panel = self->power.refused = false;
}

static bool join_compositor(wayland_desktop *self, hw_error *error) {
    if (!wayland_connect(&self->link, error)) {
        return false;
    }
    struct wl_display *display = self->link.display;
    epoll_ctl(self->events, EPOLL_CTL_ADD, wl_display_get_fd(display),
              &(struct epoll_event){.events = EPOLLIN});
    hw_renderer wanted = self->base.options.renderer;
    hw_error *refusal = wanted == HW_RENDERER_GPU ? error : &self->base.gpu_refusal;
    wayland_output panel = {0};
    wayland_outputs unasked = self->link.outputs; /* so that they still count as changed */
    wayland_find_panel(&unasked, &panel, NULL);
    if (renderer_to_try(&self->base, panel.width, panel.height) != HW_RENDERER_CPU) {
        self->gl = renderer_try_gpu(&self->base, gl_context_open_wayland(wanted, display, refusal),
                                    refusal);
    }
    if (!self->gl && wanted == HW_RENDERER_GPU) {
        leave_compositor(self);
    }
    return self->link.display;
}

static void close_wayland(desktop *base) {
    wayland_desktop *self = (wayland_desktop *)base;
    leave_compositor(self);
    close(self->events);
}

static bool open_wayland(desktop *base, hw_error *error) {
    wayland_desktop *self = (wayland_desktop *)base;
    self->events = epoll_create1(EPOLL_CLOEXEC);
    return self->events >= 0 ? join_compositor(self, error)
                             : hw_fail(error, "cannot wait for events: %s", strerror(errno));
}

/* Whether something was read on the way, by EGL or in a release, that no poll has seen. */
static bool has_news(const wayland_desktop *self) {
    return self->link.display && (wl_display_dispatch_pending(self->link.display) != 0 ||
                                  wayland_outputs_changed(&self->link.outputs));
}

static void wait_wayland(desktop *base, double until) {
    wayland_desktop *self = (wayland_desktop *)base;
    if (!self->link.display || (self->has_panel && self->power.refused)) {
        until = fmin(until, hw_now() + absent_seconds);
    }
    if (!has_news(self)) {
        waiter_wait(&base->sleeper, self->events, until);
    }
}

/* wlr-output-power-management would say this outright, but to one client only: holding it would
 * keep the user's own idle script from switching the panel off. */
static void ask_about_power(wayland_desktop *self) {
    if (self->link.screencopy && self->has_panel && !self->power.frame) {
        screencopy_ask(&self->power, &self->link, self->panel.output, NULL);
        wl_display_flush(self->link.display);
        self->asked = hw_now();
    }
}

static void follow_compositor(wayland_desktop *self) {
    bool may_ask = hw_now() > self->asked + asking_seconds;
    if (!self->link.display && may_ask) {
        self->asked = hw_now();
        join_compositor(self, NULL);
    }
    if (self->link.display && !wayland_dispatch(&self->link)) {
        leave_compositor(self);
    }
    if (self->link.display && wayland_outputs_changed(&self->link.outputs)) {
        self->has_panel = wayland_find_panel(&self->link.outputs, &self->panel, NULL);
        may_ask = true;
    }
    if (may_ask && (self->base.capturing || self->power.refused)) {
        ask_about_power(self);
    }
}

static void describe(wayland_desktop *self) {
    desktop *base = &self->base;
    const hw_image *image = &self->picture.image;
    bool sideways = self->overlay.transform % 2;
    snprintf(base->capture, sizeof base->capture, "Wayland, one picture from %s, %d bits a colour",
             self->link.screencopy ? "wlr-screencopy" : "KWin's ScreenShot2",
             self->picture.format->colours[0].bits);
    desktop_describe(base, &self->folded.seen, sideways ? image->height : image->width,
                     sideways ? image->width : image->height,
                     hw_fold_description(self->overlay.fold));
}

/* Screencopy's picture lies as the panel is built, and is folded and handed back that way. KWin's
 * is upright. */
static int picture_transform(const wayland_desktop *self) {
    return self->link.screencopy ? self->folded.transform : WL_OUTPUT_TRANSFORM_NORMAL;
}

static hw_image part_to_fold(const wayland_desktop *self) {
    box area = self->folded.seen.area;
    return wayland_picture_covered(&self->picture, area.width, area.height,
                                   picture_transform(self));
}

/* As soon as the picture's size is known, so that this work overlaps the compositor's. */
static void prepare_fold(wayland_desktop *self) {
    display_output as_built = {.mounted = self->folded.seen.mounted};
    hw_hinge hinge = panel_hinge(self->link.screencopy ? &as_built : &self->folded.seen);
    hw_image part = part_to_fold(self);
    hw_fold_options options =
        renderer_options(&self->base, self->gl, part.width, part.height, hinge);
    if (wayland_overlay_prepare(&self->overlay, self->gl, &options, picture_transform(self),
                                &self->picture.failure)) {
        describe(self);
    }
}

static bool panel_is_as_it_was(const wayland_desktop *self) {
    const wayland_output *now = &self->panel;
    const wayland_output *then = &self->folded;
    return self->has_panel && now->id == then->id && now->transform == then->transform &&
           now->width == then->width && now->height == then->height &&
           now->seen.area.width == then->seen.area.width;
}

/* Before the first frame, and at once when the layers change: a locker that locks with a layer may
 * land beneath the overlay, but asks for that layer before it draws. */
static void look_for_locker(wayland_desktop *self) {
    wayland_overlay *overlay = &self->overlay;
    if (self->picture.ready &&
        (overlay->configured || hw_now() > self->sought_locker + locker_seconds)) {
        overlay->configured = false;
        self->sought_locker = hw_now();
        const char *locker = wayland_running_locker();
        if (locker) {
            hw_fail(&self->picture.failure, "%s has locked the session", locker);
        }
    }
}

static desktop_status poll_wayland(desktop *base) {
    wayland_desktop *self = (wayland_desktop *)base;
    const wayland_picture *picture = &self->picture;
    wayland_overlay *overlay = &self->overlay;
    follow_compositor(self);
    desktop_status status = {.lit = self->has_panel && !self->power.refused};
    if (!base->capturing) {
        return status;
    }
    kwin_advance(&self->kwin);
    look_for_locker(self);
    if (picture->format && !overlay->fold && !picture->failure.message[0]) {
        prepare_fold(self);
    }
    base->loss = picture->failure;
    base->advice = picture->advice;
    status.capture_lost = picture->failure.message[0] || !overlay->surface || overlay->lost ||
                          !panel_is_as_it_was(self) || wayland_pacing_is_ignored(&overlay->pacing);
    status.picture_ready =
        !status.capture_lost && picture->ready && overlay->width > 0 && overlay->height > 0;
    status.picture_changed = overlay->shown && wayland_pacing_is_due(&overlay->pacing);
    status.key_or_click = self->activity.noticed;
    self->activity.noticed = false;
    status.frame_wanted = wayland_overlay_wants_frame(overlay);
    status.timing = overlay->pacing.timing;
    return status;
}

static bool start_capture(desktop *base, hw_error *error) {
    wayland_desktop *self = (wayland_desktop *)base;
    follow_compositor(self);
    if (!self->link.display) {
        return hw_fail(error, "the Wayland compositor has gone");
    }
    if (!self->has_panel && !wayland_find_panel(&self->link.outputs, &self->panel, error)) {
        return false;
    }
    self->has_panel = true;
    self->folded = self->panel;
    self->sought_locker = -INFINITY;
    if (self->link.screencopy) {
        screencopy_ask(&self->copy, &self->link, self->panel.output, &self->picture);
    } else {
        kwin_ask(&self->kwin, self->panel.seen.name, self->events, &self->picture);
    }
    /* KWin takes any name that it does not know for an ordinary window, and zooms that in. */
    wayland_overlay_open(&self->overlay, &self->link, &self->panel,
                         self->link.screencopy ? "hingewave" : "utility");
    wayland_activity_watch(&self->activity, &self->link);
    wl_display_flush(self->link.display);
    return true;
}

static bool draw(desktop *base, hw_pose pose, hw_error *error) {
    wayland_desktop *self = (wayland_desktop *)base;
    wayland_overlay *overlay = &self->overlay;
    hw_image part = part_to_fold(self);
    return (overlay->shown || hw_fold_set_picture(overlay->fold, &part, error)) &&
           wayland_overlay_draw(overlay, pose, error);
}

const desktop_backend wayland_backend = {
    .size = sizeof(wayland_desktop),
    .in_session = in_session,
    .open = open_wayland,
    .close = close_wayland,
    .wait = wait_wayland,
    .poll = poll_wayland,
    .start_capture = start_capture,
    .draw = draw,
    .release = release,
};
