/* The game's one palette and type scale, and the few shapes that every screen is made of. */
#pragma once

#include "screens/deck.h"

#define INK ui_rgb(0x050A13)
#define PANEL ui_rgb(0x0F1D2E) /* behind a row or a quiet button */
#define RULE ui_rgb(0x2B445C)
#define PAPER ui_rgb(0xEAF3FB)
#define MUTED ui_rgb(0x93A9BE)
#define CYAN ui_rgb(0x62D6FF)  /* the ship and its instruments */
#define AMBER ui_rgb(0xFFB866) /* what to do next, and energy */
#define GREEN ui_rgb(0x62F0AE) /* beacons */
#define PINK ui_rgb(0xFF6FB8)  /* the Nova Lance */
#define RED ui_rgb(0xFF6B61)   /* danger */

typedef enum {
    TYPE_CAPTION, /* capitals */
    TYPE_BUTTON,
    TYPE_SMALL,
    TYPE_BODY,
    TYPE_LEAD,
    TYPE_FIGURE,
    TYPE_TITLE,
    TYPE_DISPLAY,
    TYPE_STEPS
} type_step;

typedef enum {
    LOOK_PLAIN,
    LOOK_LIT,
    LOOK_DIMMED, /* a press explains why */
    LOOK_QUIET,
    LOOK_CHOSEN
} button_look;

ui_theme style_theme(void);
ui_type type_of(const screens *deck, type_step step, ui_color color, ui_align align);
float panel_padding(const screens *deck);

/* These two shrink their text before they cut it. The second returns the height that it took. */
void fit_label(screens *deck, ui_rect box, ui_type type, const char *text);
float fit_paragraph(screens *deck, ui_rect box, ui_type type, const char *text);

/* 0 to 1 and back, for drawing the eye; steady where motion is reduced. */
float pulse(const screens *deck);

void draw_glass(screens *deck, ui_rect rect);
void draw_shape(screens *deck, ui_rect rect, ui_color fill, ui_color edge);
void draw_meter(screens *deck, ui_rect rect, float share, ui_color tint);
void draw_padlock(screens *deck, ui_point at, ui_color color);
void draw_chevron(screens *deck, ui_point at, float degrees, ui_color color);

/* A key's name in a frame, ending at `right`. Returns its width. */
float draw_keycap(screens *deck, ui_point right, const char *name, ui_color color);

/* True when activated. The first leaves the face to the caller; `hint` may be "". */
bool blank_button(screens *deck, const char *id, ui_rect rect, button_look look);
bool button(screens *deck, const char *id, ui_rect rect, const char *label, const char *hint,
            button_look look);
bool arrow_button(screens *deck, const char *id, ui_rect rect, float degrees);
