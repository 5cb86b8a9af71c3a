/* The Windows back end: its parts put together, and a frame for each refresh. */
#include "backend.h"

#include "capture.h"
#include "news.h"
#include "overlay.h"

#include <hingewave/sensor.h>

#include <stdio.h>

static const double first_picture_glance = 0.004;

typedef struct {
    desktop base;
    windows_news news;
    windows_graphics graphics;
    bool has_panel;
    windows_panel panel;

    windows_panel folded; /* the panel as the present fold found it */
    windows_overlay overlay;
    windows_capture capture;
    bool lost;
    double next_frame; /* not before the refresh that takes the last one */
    double next_look;  /* Windows signals neither a picture nor a refresh */
} windows_desktop;

static bool in_session(void) {
    return GetSystemMetrics(SM_CMONITORS) > 0;
}

/* False only if the GPU was asked for by name. */
static bool prepare_gpu(windows_desktop *self, hw_error *error) {
    hw_renderer wanted = self->base.options.renderer;
    self->base.gpu_refusal = (hw_error){0};
    return wanted == HW_RENDERER_CPU ||
           graphics_prepare(&self->graphics, &self->panel, wanted,
                            wanted == HW_RENDERER_GPU ? error : &self->base.gpu_refusal) ||
           wanted == HW_RENDERER_AUTO;
}

static void close_windows(desktop *base) {
    windows_desktop *self = (windows_desktop *)base;
    news_stop(&self->news);
    graphics_close(&self->graphics);
}

static bool open_windows(desktop *base, hw_error *error) {
    windows_desktop *self = (windows_desktop *)base;
    if (!news_start(&self->news, &base->sleeper, error)) {
        return false;
    }
    self->has_panel = windows_find_panel(&self->panel, NULL);
    return !self->has_panel || prepare_gpu(self, error);
}

static void wait_windows(desktop *base, double until) {
    const windows_desktop *self = (windows_desktop *)base;
    waiter_wait(&base->sleeper, HW_NOTHING, base->capturing ? fmin(until, self->next_look) : until);
}

static double refresh_after(const windows_desktop *self, double time) {
    double last = windows_last_refresh();
    double period = self->folded.output.period;
    return last + (floor((time - last) / period) + 1) * period;
}

static void poll_fold(windows_desktop *self, desktop_status *status) {
    overlay_answer_messages();
    double now = hw_now();
    status->frame_wanted = now >= self->next_frame;
    self->lost |= !self->has_panel || !windows_same_panel(&self->panel, &self->folded);
    if (status->frame_wanted && !self->lost) {
        self->lost = !capture_update(&self->capture, &self->base.loss);
    }
    status->capture_lost = self->lost;
    status->picture_ready = self->capture.ready && !self->lost;
    status->picture_changed = self->capture.changed;
    status->key_or_click = atomic_exchange(&self->news.pressed, false);
    status->timing = (desktop_timing){windows_last_refresh(), self->folded.output.period, 1};
    self->next_look = !status->frame_wanted        ? self->next_frame
                      : !self->capture.duplication ? INFINITY
                      : self->capture.ready        ? refresh_after(self, now)
                                                   : now + first_picture_glance;
}

static desktop_status poll_windows(desktop *base) {
    windows_desktop *self = (windows_desktop *)base;
    if (atomic_exchange(&self->news.displays_changed, false)) {
        self->has_panel = windows_find_panel(&self->panel, NULL);
        if (self->has_panel && !self->news.dark && !base->capturing) {
            prepare_gpu(self, NULL); /* now, and not when the lid is already moving */
        }
    }
    desktop_status status = {.lit = self->has_panel && !self->news.dark};
    if (base->capturing) {
        poll_fold(self, &status);
    }
    return status;
}

static void describe(windows_desktop *self) {
    desktop *base = &self->base;
    const windows_capture *capture = &self->capture;
    if (capture->duplication) {
        snprintf(base->capture, sizeof base->capture, "Desktop Duplication, %s, %s",
                 self->folded.white > 0 ? "HDR" : "8-bit",
                 self->overlay.excluded
                     ? "live"
                     : "one picture, since the overlay cannot be hidden from capture");
    } else {
        snprintf(base->capture, sizeof base->capture, "GDI, one picture%s%.200s",
                 capture->refusal.message[0] ? "; " : "", capture->refusal.message);
    }
    const display_output *output = &self->folded.output;
    desktop_describe(base, output, output->area.width, output->area.height,
                     hw_fold_description(self->overlay.fold));
}

/* A GPU may start and still be unable to fold this panel. */
static bool create_overlay(windows_desktop *self, hw_error *error) {
    const display_output *output = &self->folded.output;
    hw_fold_options options = desktop_fold_options(&self->base, output->area.width,
                                                   output->area.height, panel_hinge(output));
    if (self->graphics.gpu && self->base.options.renderer == HW_RENDERER_AUTO) {
        if (overlay_create(&self->overlay, &self->graphics, &self->folded, &options,
                           &self->base.gpu_refusal)) {
            return true;
        }
        overlay_destroy(&self->overlay);
        return overlay_create(&self->overlay, NULL, &self->folded, &options, error);
    }
    return overlay_create(&self->overlay, self->graphics.gpu ? &self->graphics : NULL,
                          &self->folded, &options, error);
}

static bool start_capture(desktop *base, hw_error *error) {
    windows_desktop *self = (windows_desktop *)base;
    /* Afresh: nothing announces a change of paper white. */
    self->has_panel = windows_find_panel(&self->panel, error);
    if (!self->has_panel || !prepare_gpu(self, error)) {
        return false;
    }
    self->folded = self->panel;
    self->lost = false;
    self->next_frame = self->next_look = 0;
    if (!create_overlay(self, error)) {
        return false;
    }
    news_listen_for_input(&self->news, true);
    self->capture = (windows_capture){.fold = self->overlay.fold, .area = self->folded.output.area};
    const windows_graphics *graphics = self->overlay.gpu ? &self->graphics : NULL;
    if (!capture_start(&self->capture, graphics, self->folded.white > 0, error)) {
        return false;
    }
    describe(self);
    return true;
}

static bool draw(desktop *base, hw_pose pose, hw_error *error) {
    windows_desktop *self = (windows_desktop *)base;
    if (!self->overlay.excluded) {
        capture_freeze(&self->capture); /* or the fold would be folded again */
    }
    self->capture.changed = false;
    self->next_frame = self->next_look = refresh_after(self, hw_now());
    return overlay_draw(&self->overlay, pose, error);
}

static void release(desktop *base) {
    windows_desktop *self = (windows_desktop *)base;
    news_listen_for_input(&self->news, false);
    capture_freeze(&self->capture);
    overlay_destroy(&self->overlay);
    capture_stop(&self->capture);
}

const desktop_backend windows_backend = {
    .size = sizeof(windows_desktop),
    .in_session = in_session,
    .open = open_windows,
    .close = close_windows,
    .wait = wait_windows,
    .poll = poll_windows,
    .start_capture = start_capture,
    .draw = draw,
    .release = release,
};
