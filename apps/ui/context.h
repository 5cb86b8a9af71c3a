/*
 * What widgets stand on: a canvas, a theme, and input from mouse, fingers and keyboard.
 *
 *     while (SDL_PollEvent(&event))
 *         if (!ui_handle(ui, &event)) ...                   an event that no widget took
 *     ui_rect page = ui_begin(ui, ui_window_screen(window), seconds);
 *     if (ui_button(ui, "go", ui_cut_top(&page, 40), "Go", UI_PRIMARY)) ...
 *     ui_present(renderer, ui_end(ui));
 *
 * Events go to the widgets of the last frame, the later drawn first, and each reports them in the
 * next. Several fingers can hold several widgets. A widget's `id` is any text that is unique in the
 * frame and the same in every frame.
 *
 * Tab and Shift+Tab move the focus. While a widget has it, Enter and Space activate it, and arrows
 * adjust it or move on. While none has, every other key is left to the caller.
 */
#pragma once

#include "text.h"

#include <SDL3/SDL_events.h>

enum {
    UI_MAX_WIDGETS = 256 /* in a frame; later ones get no input */
};

typedef struct {
    ui_color background, surface, raised, outline, text, muted, accent, on_accent;
    float text_size, radius;
} ui_theme;

typedef struct {
    ui_canvas *canvas;
    ui_theme theme; /* change it at will */
    struct ui_input *input;
    bool arrows_follow_layout; /* to the nearest widget that way, not the next one drawn */
} ui_context;

ui_context *ui_create(void);
void ui_destroy(ui_context *ui); /* accepts NULL */

/* True if a widget took the event. */
bool ui_handle(ui_context *ui, const SDL_Event *event);

/* `seconds` is any steady clock. Returns the whole screen in units. */
ui_rect ui_begin(ui_context *ui, ui_screen screen, double seconds);
const ui_draw_list *ui_end(ui_context *ui);

/* Whether another frame would look different. If not, the caller can wait for an event. */
bool ui_needs_frame(const ui_context *ui);

/* What the keys do, for a gamepad or other bindings. True if a widget took it. */
typedef enum {
    UI_GO_NEXT,
    UI_GO_PREVIOUS,
    UI_GO_LEFT,
    UI_GO_RIGHT,
    UI_GO_UP,
    UI_GO_DOWN,
    UI_GO_ACTIVATE
} ui_go;
bool ui_navigate(ui_context *ui, ui_go go);

/* Gives a widget the focus, even one first drawn in the next frame. NULL takes the focus away. */
void ui_focus(ui_context *ui, const char *id);

/* Where the last frame had a widget, in pixels; all zero if it had none with this id. */
ui_rect ui_find(const ui_context *ui, const char *id);

/* For making widgets: claims a rectangle and returns what happened to it since the last frame. */
enum {
    UI_FOCUSABLE = 1,
    UI_ADJUSTABLE = 2, /* takes Left, Right and the wheel; a press gives it the focus */
    UI_VERTICAL = 4    /* also takes Up and Down */
};

typedef struct {
    bool hovered, held;
    bool focused;   /* by keyboard, so that it should show */
    bool pressed;   /* a press began, at `start` */
    bool dragged;   /* a press began or moved, and is now at `point` */
    bool activated; /* a click, a tap, Enter or Space */
    ui_point start, point;
    float steps;    /* arrow keys and wheel notches; right and up are positive */
    float emphasis; /* eases to 1 while hovered, held or focused */
    float *memory;  /* the widget's own, NAN at first; valid in this frame */
} ui_response;

ui_response ui_interact(ui_context *ui, const char *id, ui_rect rect, unsigned abilities);

/* Moves a value towards a target in about a tenth of a second, or at once from NAN. */
float ui_ease(ui_context *ui, float *value, float target);
