/* The crease and the safe area, from Viewport Segments, Device Posture or a shell. */
#include "window/host.h"

#include "motion/numbers.h"

#define ELONGATED 1.6F /* a flip phone's panel is over 2, and a book's under 1.3 */

/* Four numbers that go across, down, across and down, as shares of the view. */
static ui_rect read_shares(const json_t *message, const json_t *numbers) {
    float shares[4];
    for (size_t i = 0; i < 4; i++) {
        double whole = json_number_value(json_object_get(message, i % 2 ? "height" : "width"));
        double share = whole > 0 ? json_number_value(json_array_get(numbers, i)) / whole : 0;
        shares[i] = (float)clamp(share, 0, 1);
    }
    return (ui_rect){shares[0], shares[1], shares[2], shares[3]};
}

static ui_rect read_safe(const json_t *message) {
    ui_rect insets = read_shares(message, json_object_get(message, "insets"));
    return (ui_rect){insets.x, insets.y, 1 - insets.x - insets.width, 1 - insets.y - insets.height};
}

host_view host_read_shell_view(const json_t *message) {
    return (host_view){read_safe(message), read_shares(message, json_object_get(message, "crease")),
                       false};
}

host_view host_read_page_view(const json_t *message) {
    const json_t *segments = json_object_get(message, "segments");
    host_view view = {.safe = read_safe(message),
                      .half_folded = json_is_true(json_object_get(message, "folded"))};
    if (json_array_size(segments) >= 2) {
        ui_rect first = read_shares(message, json_array_get(segments, 0));
        ui_rect second = read_shares(message, json_array_get(segments, 1));
        float right = first.x + first.width, bottom = first.y + first.height;
        view.crease = second.x - first.x > second.y - first.y
                          ? (ui_rect){right, 0, fmaxf(second.x - right, 0), 1}
                          : (ui_rect){0, bottom, 1, fmaxf(second.y - bottom, 0)};
    }
    return view;
}

/* For a browser that says that the device is half folded, but not where. */
static ui_rect likely_crease(ui_screen screen) {
    float aspect = (float)screen.width / (float)screen.height;
    bool upright = aspect > ELONGATED || (aspect < 1 && aspect > 1 / ELONGATED);
    return upright ? (ui_rect){0.5F, 0, 0, 1} : (ui_rect){0, 0.5F, 1, 0};
}

static ui_rect in_pixels(ui_rect shares, ui_screen screen) {
    float width = (float)screen.width, height = (float)screen.height;
    return (ui_rect){shares.x * width, shares.y * height, shares.width * width,
                     shares.height * height};
}

static bool is_there(ui_rect crease) {
    return crease.width > 0 || crease.height > 0;
}

display_shape host_shape(const host *self, ui_screen screen) {
    ui_rect crease = self->page.crease;
    if (self->panel == PANEL_OUTER) {
        crease = (ui_rect){0};
    } else if (!is_there(crease)) {
        crease = is_there(self->shell.crease) || !self->page.half_folded ? self->shell.crease
                                                                         : likely_crease(screen);
    }
    return (display_shape){screen,
                           in_pixels(ui_intersect(self->page.safe, self->shell.safe), screen),
                           in_pixels(crease, screen), self->panel == PANEL_OUTER};
}
