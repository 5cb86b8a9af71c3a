/* Points, rectangles and colours. y runs down; angles are degrees, clockwise from three o'clock. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    float x, y;
} ui_point;

typedef struct {
    float x, y, width, height;
} ui_rect;

/* sRGB from 0 to 1, premultiplied by alpha. */
typedef struct {
    float r, g, b, a;
} ui_color;

#define UI_DEGREE ((float)M_PI / 180)

static inline float ui_clamp(float value, float least, float most) {
    return value > most ? most : value >= least ? value : least;
}

static inline ui_point ui_offset(ui_point from, ui_point direction, float distance) {
    return (ui_point){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline ui_point ui_between(ui_point a, ui_point b, float share) {
    return ui_offset(a, (ui_point){b.x - a.x, b.y - a.y}, share);
}

static inline float ui_distance(ui_point a, ui_point b) {
    return hypotf(b.x - a.x, b.y - a.y);
}

static inline ui_point ui_polar(ui_point centre, float radius, float degrees) {
    return ui_offset(centre, (ui_point){cosf(degrees * UI_DEGREE), sinf(degrees * UI_DEGREE)},
                     radius);
}

/* Twice the area of a triangle; positive if it runs clockwise. */
static inline float ui_turn(ui_point a, ui_point b, ui_point c) {
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

/* The point at shares of a rectangle's width and height. */
static inline ui_point ui_within(ui_rect rect, float across, float down) {
    return (ui_point){rect.x + rect.width * across, rect.y + rect.height * down};
}

static inline ui_point ui_centre(ui_rect rect) {
    return ui_within(rect, 0.5F, 0.5F);
}

static inline ui_rect ui_around(ui_point centre, float width, float height) {
    return (ui_rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline ui_rect ui_inset(ui_rect rect, float x, float y) {
    return (ui_rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

static inline bool ui_contains(ui_rect rect, ui_point point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline ui_rect ui_intersect(ui_rect a, ui_rect b) {
    float x = fmaxf(a.x, b.x), y = fmaxf(a.y, b.y);
    return (ui_rect){x, y, fmaxf(0, fminf(a.x + a.width, b.x + b.width) - x),
                     fmaxf(0, fminf(a.y + a.height, b.y + b.height) - y)};
}

/* Layout: each of these takes a strip off one side of `rest` and returns the strip. */
static inline ui_rect ui_cut_top(ui_rect *rest, float height) {
    rest->y += height;
    rest->height -= height;
    return (ui_rect){rest->x, rest->y - height, rest->width, height};
}

static inline ui_rect ui_cut_bottom(ui_rect *rest, float height) {
    rest->height -= height;
    return (ui_rect){rest->x, rest->y + rest->height, rest->width, height};
}

static inline ui_rect ui_cut_left(ui_rect *rest, float width) {
    rest->x += width;
    rest->width -= width;
    return (ui_rect){rest->x - width, rest->y, width, rest->height};
}

static inline ui_rect ui_cut_right(ui_rect *rest, float width) {
    rest->width -= width;
    return (ui_rect){rest->x + rest->width, rest->y, width, rest->height};
}

/* An opaque colour from 0xRRGGBB: UI_RGB for initialisers, ui_rgb for expressions. */
#define UI_RGB(hex)                                                                                \
    { (float)((hex) >> 16) / 255, (float)((hex) >> 8 & 255) / 255, (float)((hex)&255) / 255, 1 }

static inline ui_color ui_rgb(uint32_t hex) {
    return (ui_color)UI_RGB(hex);
}

#define UI_WHITE ((ui_color){1, 1, 1, 1})
#define UI_BLACK ((ui_color){0, 0, 0, 1})
#define UI_CLEAR ((ui_color){0, 0, 0, 0})

static inline ui_color ui_alpha(ui_color color, float opacity) {
    return (ui_color){color.r * opacity, color.g * opacity, color.b * opacity, color.a * opacity};
}

/* The colour as light, which adds to what is behind it and hides nothing. */
static inline ui_color ui_light(ui_color color, float strength) {
    return (ui_color){color.r * strength, color.g * strength, color.b * strength, 0};
}

static inline ui_color ui_mix(ui_color a, ui_color b, float share) {
    return (ui_color){a.r + (b.r - a.r) * share, a.g + (b.g - a.g) * share,
                      a.b + (b.b - a.b) * share, a.a + (b.a - a.a) * share};
}
