/*
 * What the page around the game reports, and what the game makes of it. Messages are JSON objects.
 * Those of a native shell are in ports/web/foldspace/bridge.js; those of the page itself, in
 * ports/web/foldspace/messages.d.ts. Nothing here needs a browser.
 */
#pragma once

#include "screens/screens.h"
#include "sensor/macos_report.h"

#include <hingewave/phone.h>
#include <jansson.h>

/* Rectangles are in shares of the view's width and height, so that they outlast a resize. */
typedef struct {
    ui_rect safe, crease; /* as in display_shape */
    bool half_folded;
} host_view;

typedef struct {
    screens *deck;

    bool can_tilt, can_read_lid, lacks_full_screen, reduces_motion;
    bool asked;     /* the player has taken up the offer of tilt, or of a MacBook's lid */
    hinge_kind own; /* the phone's own hinge, as a shell reports it */
    hw_phone judge; /* of whether it gives angles or only detents */
    const char *memory_path;
    double last_time;
    hw_lid_reports lid;

    host_view page, shell;
    enum {
        PANEL_UNKNOWN,
        PANEL_INNER,
        PANEL_OUTER
    } panel;
} host;

/* The file, if not NULL, keeps what takes several folds to learn about a phone's hinge. */
host host_begin(screens *deck, const char *memory_path);

/* Ignores what it does not know. `now` is on the clock of screens_advance(). */
void host_hear(host *self, const json_t *message, double now);

/* HINGE_NONE if there is nothing to offer. */
hinge_kind host_offer(const host *self);

/* A phone as a lid hinged at the lower edge of its picture: 180 lying face up, 90 upright. The
 * angles are those of DeviceOrientation and of screen.orientation. NAN if that edge points up. */
double host_tilt_angle(double beta, double gamma, double picture);

/* host_display.c */
host_view host_read_page_view(const json_t *message);
host_view host_read_shell_view(const json_t *message);
display_shape host_shape(const host *self, ui_screen screen);
