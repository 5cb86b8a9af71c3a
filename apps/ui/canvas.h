/*
 * An immediate-mode canvas: draw the whole frame each time, and get smooth-edged triangles.
 *
 *     ui_rect page = ui_canvas_begin(canvas, ui_window_screen(window));
 *     ui_box(canvas, ui_inset(page, 20, 20), 12, ui_rgb(0x202430));
 *     ui_text(canvas, ui_centre(page), (ui_type){.size = 18, .color = UI_WHITE}, "Hello");
 *     ui_present(renderer, ui_canvas_list(canvas));
 *
 * Lengths are in units of `scale` pixels. Nothing is allocated once frames stop growing; if memory
 * runs out, shapes are left out. Text is in text.h, and widgets in widgets.h and lid.h.
 */
#pragma once

#include "draw_list.h"

enum {
    UI_MAX_POINTS = 1024, /* in one polygon or path; later ones are ignored */
    UI_MAX_SAVES = 32
};

typedef struct {
    int width, height; /* pixels */
    float scale;       /* pixels to a unit */
} ui_screen;

typedef struct ui_canvas ui_canvas;

ui_canvas *ui_canvas_create(void);
void ui_canvas_destroy(ui_canvas *canvas); /* accepts NULL */

/* Empties the list and returns the whole screen in units. */
ui_rect ui_canvas_begin(ui_canvas *canvas, ui_screen screen);

/* Valid until the canvas is next drawn on. */
const ui_draw_list *ui_canvas_list(const ui_canvas *canvas);

/* Each of the five changes below lasts until the ui_restore() that matches an earlier ui_save(). */
void ui_save(ui_canvas *canvas);
void ui_restore(ui_canvas *canvas);
void ui_clip(ui_canvas *canvas, ui_rect rect);
void ui_fade(ui_canvas *canvas, float opacity);
void ui_move(ui_canvas *canvas, float x, float y);
void ui_zoom(ui_canvas *canvas, float factor); /* about the origin; text stays sharp */

/* Multiplies what is drawn, usually in white, by a linear gradient. It is worked out at each
 * vertex, so let it span the whole shape. */
void ui_gradient(ui_canvas *canvas, ui_point from, ui_color from_color, ui_point to,
                 ui_color to_color);

/* The size of a pixel in units, and the nearest rectangle of whole pixels, for crisp edges. */
float ui_pixel(const ui_canvas *canvas);
ui_rect ui_snap(const ui_canvas *canvas, ui_rect rect);

/* The width nearest to one unit that is whole pixels, and at least one. */
float ui_hairline(const ui_canvas *canvas);

/* Fills. A polygon may be concave and wind either way, but must not cross itself. */
void ui_box(ui_canvas *canvas, ui_rect rect, float radius, ui_color color);
void ui_box_gradient(ui_canvas *canvas, ui_rect rect, float radius, ui_color top, ui_color bottom);
void ui_disc(ui_canvas *canvas, ui_point centre, float radius, ui_color color);
void ui_sector(ui_canvas *canvas, ui_point centre, float radius, float from, float to,
               ui_color color);
void ui_polygon(ui_canvas *canvas, const ui_point *points, int count, ui_color color);

/* Strokes, with round ends. A border lies inside its rectangle; the others straddle their line. */
void ui_border(ui_canvas *canvas, ui_rect rect, float radius, float width, ui_color color);
void ui_line(ui_canvas *canvas, ui_point from, ui_point to, float width, ui_color color);
void ui_dashes(ui_canvas *canvas, ui_point from, ui_point to, float width, float period,
               ui_color color);
void ui_path(ui_canvas *canvas, const ui_point *points, int count, bool closed, float width,
             ui_color color);
void ui_circle(ui_canvas *canvas, ui_point centre, float radius, float width, ui_color color);
void ui_arc(ui_canvas *canvas, ui_point centre, float radius, float from, float to, float width,
            ui_color color);

/* Soft shapes: a radial gradient that fills an ellipse, and a box blurred `blur` to each side. */
void ui_glow(ui_canvas *canvas, ui_rect ellipse, ui_color color);
void ui_shadow(ui_canvas *canvas, ui_rect rect, float radius, float blur, ui_color color);

/* The texture must last until the list is presented. The second form draws it in perspective, in a
 * convex outline that lists its top left, top right, bottom right and bottom left corners. */
void ui_image(ui_canvas *canvas, ui_texture *texture, ui_rect rect, ui_color tint);
void ui_image_quad(ui_canvas *canvas, ui_texture *texture, const ui_point corners[4],
                   ui_color tint);

/* The outline of a rounded box, clockwise, for shapes that are bent before they are filled.
 * Returns the number of points. */
enum {
    UI_BOX_POINTS = 4 * 33
};
int ui_box_outline(const ui_canvas *canvas, ui_rect rect, float radius,
                   ui_point points[UI_BOX_POINTS]);
