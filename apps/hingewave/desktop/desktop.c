/* What holds for every back end. */
#include "desktop.h"

#include "system.h"

#include <stdio.h>
#include <stdlib.h>

static desktop *open_backend(const desktop_backend *backend, const desktop_options *options,
                             hw_error *error) {
    desktop *self = calloc(1, backend->size);
    if (!self) {
        hw_fail(error, "out of memory");
        return NULL;
    }
    self->backend = backend;
    self->options = *options;
    if (!waiter_open(&self->sleeper, error)) {
        free(self);
        return NULL;
    }
    if (!backend->open(self, error)) {
        desktop_close(self);
        return NULL;
    }
    return self;
}

desktop *desktop_open(const desktop_options *options, hw_error *error) {
    for (const desktop_backend *const *backend = desktop_backends; *backend; backend++) {
        if ((*backend)->in_session()) {
            return open_backend(*backend, options, error);
        }
    }
    hw_fail(error, "there is no desktop to fold: %s", desktop_absence);
    return NULL;
}

void desktop_close(desktop *self) {
    if (self) {
        desktop_release(self);
        self->backend->close(self);
        waiter_close(&self->sleeper);
        free(self);
    }
}

void desktop_wait(desktop *self, double until) {
    self->backend->wait(self, until);
}

void desktop_wake(void *self) {
    desktop *screen = self;
    if (screen->backend->wake) {
        screen->backend->wake();
    } else {
        waiter_wake(&screen->sleeper);
    }
}

desktop_status desktop_poll(desktop *self) {
    return self->backend->poll(self);
}

bool desktop_start_capture(desktop *self, hw_error *error) {
    desktop_keep_private(true);
    self->capturing = true;
    self->loss = self->advice = (hw_error){0};
    if (!self->backend->start_capture(self, error)) {
        desktop_release(self);
    }
    return self->capturing;
}

bool desktop_draw(desktop *self, hw_pose pose, hw_error *error) {
    return self->backend->draw(self, pose, error);
}

void desktop_release(desktop *self) {
    if (self->capturing) {
        self->backend->release(self);
        self->capturing = false;
        desktop_keep_private(false);
    }
}

hw_fold_options desktop_fold_options(const desktop *self, int width, int height, hw_hinge hinge) {
    hw_fold_options fold = hw_default_fold_options(width, height);
    fold.hinge = hinge;
    fold.tuning = *self->options.tuning;
    return fold;
}

void desktop_describe(desktop *self, const display_output *panel, int width, int height,
                      const char *renderer) {
    panel_describe(panel, width, height, self->overlay, sizeof self->overlay);
    snprintf(self->renderer, sizeof self->renderer, "%s", renderer);
}
