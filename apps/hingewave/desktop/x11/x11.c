/* The X11 back end: its parts put together, and the server's events dealt out among them. */
#include "x11.h"

#include "capture.h"
#include "desktop/renderer.h"
#include "outputs.h"
#include "overlay.h"

#include <hingewave/sensor.h>

#include <X11/extensions/XInput2.h>
#include <stdio.h>

static const double fade_seconds = 0.5; /* a compositor may show a window that long after it went */
static const double refresh_patience = 0.1; /* some drivers never report a refresh */

typedef struct {
    desktop base;
    x11_connection x;
    gl_context *gl;
    bool has_panel;
    display_output panel;
    hw_pose shown;
    double fading_until; /* a fold that was cut short may be on the screen until then */

    x11_capture capture;
    x11_overlay overlay;
    hw_hinge hinge;
} x11_desktop;

static bool in_session(void) {
    return XDisplayName(NULL)[0];
}

static bool prepare_gpu(x11_desktop *self, hw_error *error) {
    hw_renderer wanted = self->base.options.renderer;
    hw_error *refusal = wanted == HW_RENDERER_GPU ? error : &self->base.gpu_refusal;
    int depth = DefaultDepth(self->x.display, self->x.screen);
    self->gl = renderer_try_gpu(
        &self->base, gl_context_open_x11(wanted, self->x.display, depth, refusal), refusal);
    return self->gl || wanted != HW_RENDERER_GPU;
}

static void close_x11(desktop *base) {
    x11_desktop *self = (x11_desktop *)base;
    gl_context_close(self->gl);
    if (self->x.display) {
        XCloseDisplay(self->x.display);
    }
}

static bool open_x11(desktop *base, hw_error *error) {
    x11_desktop *self = (x11_desktop *)base;
    if (!x11_connect(&self->x, error)) {
        return false;
    }
    x11_watch_outputs(&self->x);
    self->has_panel = x11_find_panel(&self->x, &self->panel, NULL);
    box area = self->panel.area;
    return renderer_to_try(base, area.width, area.height) == HW_RENDERER_CPU ||
           prepare_gpu(self, error);
}

static void wait_x11(desktop *base, double until) {
    x11_desktop *self = (x11_desktop *)base;
    if (!XPending(self->x.display)) {
        waiter_wait(&base->sleeper, ConnectionNumber(self->x.display), until);
    }
}

/* Only during a fold, and which key it was is never looked at. */
static void listen_for_input(const x11_desktop *self, bool listen) {
    unsigned char bits[XIMaskLen(XI_LASTEVENT)] = {0};
    if (listen) {
        XISetMask(bits, XI_RawKeyPress);
        XISetMask(bits, XI_RawButtonPress);
        XISetMask(bits, XI_RawTouchBegin);
    }
    XISelectEvents(self->x.display, self->x.root,
                   &(XIEventMask){XIAllMasterDevices, sizeof bits, bits}, 1);
}

static desktop_status poll_x11(desktop *base) {
    x11_desktop *self = (x11_desktop *)base;
    Display *display = self->x.display;
    bool blanked = x11_is_blanked(&self->x);
    bool outputs_changed = false;
    bool pressed = false;
    for (int waiting = XPending(display); waiting > 0; waiting--) {
        XEvent event;
        XNextEvent(display, &event);
        outputs_changed |= x11_outputs_changed(&self->x, &event);
        if (event.type != GenericEvent && base->capturing) {
            x11_capture_notice(&self->capture, &event);
        } else if (event.type == GenericEvent && XGetEventData(display, &event.xcookie)) {
            pressed |= event.xcookie.extension == self->x.input_opcode;
            if (event.xcookie.extension == self->x.present_opcode) {
                x11_overlay_notice(&self->overlay, &event.xcookie);
            }
            XFreeEventData(display, &event.xcookie);
        }
    }
    if (outputs_changed) {
        self->has_panel = x11_find_panel(&self->x, &self->panel, NULL);
    }

    desktop_status status = {.lit = self->has_panel && !blanked};
    if (base->capturing) {
        const x11_overlay *overlay = &self->overlay;
        status.picture_ready = true;
        status.picture_changed = self->capture.damaged || self->capture.rearranged;
        status.capture_lost = !boxes_equal(self->panel.area, self->capture.panel) ||
                              panel_hinge(&self->panel) != self->hinge;
        status.key_or_click = pressed;
        status.frame_wanted = !overlay->in_flight || hw_now() > overlay->drawn + refresh_patience;
        status.timing =
            (desktop_timing){overlay->refreshed, self->panel.period, self->capture.composited};
    }
    return status;
}

static void describe(x11_desktop *self, bool composited) {
    desktop *base = &self->base;
    snprintf(base->capture, sizeof base->capture, "X11, live, %d-bit, %s a compositor",
             DefaultDepth(self->x.display, self->x.screen), composited ? "under" : "without");
    desktop_describe(base, &self->panel, self->panel.area.width, self->panel.area.height,
                     hw_fold_description(self->overlay.fold));
}

static bool start_capture(desktop *base, hw_error *error) {
    x11_desktop *self = (x11_desktop *)base;
    if (!self->has_panel && !x11_find_panel(&self->x, &self->panel, error)) {
        return false;
    }
    if (hw_now() < self->fading_until) {
        return hw_fail(error, "the compositor may still be showing the last one");
    }
    box area = self->panel.area;
    self->hinge = panel_hinge(&self->panel);
    hw_fold_options options =
        renderer_options(&self->base, self->gl, area.width, area.height, self->hinge);
    if (!x11_overlay_create(&self->overlay, &self->x, self->gl, area, &options, error)) {
        return false;
    }
    listen_for_input(self, true);
    bool composited = x11_has_compositor(&self->x);
    describe(self, composited);
    self->capture = (x11_capture){
        .x = &self->x, .panel = area, .overlay = self->overlay.window, .composited = composited};
    return x11_capture_start(&self->capture, error);
}

static bool draw(desktop *base, hw_pose pose, hw_error *error) {
    x11_desktop *self = (x11_desktop *)base;
    bool changed;
    if (!x11_capture_update(&self->capture, &changed, error)) {
        return false;
    }
    if ((changed || !self->overlay.mapped) &&
        !hw_fold_set_picture(self->overlay.fold, &self->capture.picture.image, error)) {
        return false;
    }
    self->shown = pose;
    return x11_overlay_draw(&self->overlay, pose, error);
}

static void release(desktop *base) {
    x11_desktop *self = (x11_desktop *)base;
    bool looks_folded = self->shown.tilt > 1 || self->shown.progress > 0.01;
    if (self->overlay.mapped && self->capture.composited && looks_folded) {
        self->fading_until = hw_now() + fade_seconds;
    }
    listen_for_input(self, false);
    x11_overlay_destroy(&self->overlay);
    x11_capture_stop(&self->capture);
    XSync(self->x.display, False);
}

const desktop_backend x11_backend = {
    .size = sizeof(x11_desktop),
    .in_session = in_session,
    .open = open_x11,
    .close = close_x11,
    .wait = wait_x11,
    .poll = poll_x11,
    .start_capture = start_capture,
    .draw = draw,
    .release = release,
};
