#include "phone_view.h"

#include "plane.h"

/* Lengths are as in plane.h, with half the inner panel as the screen. */
static const float book_length = 1.9F, flip_length = 0.88F;
static const float rim = 0.042F, metal_rim = 0.011F, screen_radius = 0.075F, thickness = 0.06F;
static const float most_enlarged = 1.6F;

ui_rect phone_view_fit(const ui_canvas *canvas, ui_rect stage, bool book) {
    float length = book ? book_length : flip_length;
    float along = (length + 2 * rim) * most_enlarged * 1.06F, across = 2.5F;
    float size = book ? fminf(stage.width / across, stage.height / along)
                      : fminf(stage.width / along, stage.height / across);
    size = ui_pixel(canvas) * fmaxf(floorf(size / ui_pixel(canvas)), 5);
    ui_rect screen = ui_snap(canvas, ui_around(ui_centre(stage), book ? 2 * size : length * size,
                                               book ? length * size : 2 * size));
    *(book ? &screen.width : &screen.height) = 2 * size;
    return screen;
}

ui_rect phone_view_moving_half(const phone_view *view) {
    ui_rect rest = view->screen;
    return view->book ? ui_cut_left(&rest, rest.width / 2) : ui_cut_top(&rest, rest.height / 2);
}

static float length_of(const phone_view *view) {
    ui_rect half = phone_view_moving_half(view);
    return view->book ? half.height / half.width : half.width / half.height;
}

/* Once the half is too dark to anchor anything, the eye backs off to keep it on the stage. */
static plane moving_plane(ui_canvas *canvas, const phone_view *view, float lift) {
    ui_rect half = phone_view_moving_half(view);
    float tilt = 180 - view->angle;
    float nearest = (1 + rim) * sinf(fminf(tilt, 90) * UI_DEGREE);
    float eye = fmaxf(view->eye_distance, nearest * most_enlarged / (most_enlarged - 1));
    return (plane){canvas,
                   ui_centre(half),
                   view->book ? half.width : half.height,
                   eye + 3 * fmaxf(tilt - 90, 0) / 90,
                   view->book,
                   tilt,
                   lift};
}

bool phone_view_shows_cover(const phone_view *view) {
    plane back = moving_plane(NULL, view, -thickness);
    return !plane_faces_eye(&back);
}

/* A half and a margin round it, square at the hinge, from one end of the hinge to the other.
 * `side` is 1, or -1 for the half at rest. */
static int half_outline(const plane *on, const phone_view *view, float side, float margin,
                        ui_point points[UI_BOX_POINTS]) {
    float end = length_of(view) / 2 + margin;
    ui_point box[UI_BOX_POINTS];
    int all =
        plane_outline(on, (ui_rect){-end, -1, 2 * end, 2 + margin}, screen_radius + margin, box);
    int count = 0;
    points[count++] = (ui_point){end, 0};
    for (int i = 0; i < all; i++) {
        if (box[i].y > 0) {
            points[count++] = (ui_point){box[i].x, side * box[i].y};
        }
    }
    points[count++] = (ui_point){-end, 0};
    return count;
}

/* The black between a screen and the metal, which also rounds the screen's corners. */
static void draw_bezel(const plane *on, const phone_view *view, float side) {
    ui_point ring[2 * UI_BOX_POINTS], inside[UI_BOX_POINTS];
    int count = half_outline(on, view, side, rim - metal_rim, ring);
    for (int i = half_outline(on, view, side, -0.004F, inside); i > 0; i--) {
        ring[count++] = inside[i - 1];
    }
    for (int i = 0; i < count; i++) {
        ring[i] = plane_project(on, ring[i]);
    }
    ui_polygon(on->canvas, ring, count, ui_rgb(0x050507));
}

/* The picture's left or top edge lies at `first` from the hinge, and its other edge at `last`. */
static void draw_picture(const plane *on, const phone_view *view, ui_texture *picture, float first,
                         float last) {
    float end = length_of(view) / 2;
    ui_point near = plane_project(on, (ui_point){end, first});
    ui_point far = plane_project(on, (ui_point){-end, last});
    ui_point corners[] = {plane_project(on, (ui_point){-end, first}), view->book ? far : near,
                          plane_project(on, (ui_point){end, last}), view->book ? near : far};
    ui_image_quad(on->canvas, picture, corners, UI_WHITE);
}

static void draw_body(const plane *front, const phone_view *view, float side) {
    plane back = *front;
    back.lift = -thickness;
    ui_point outline[UI_BOX_POINTS];
    plane_fill_slab(front, &back, outline, half_outline(front, view, side, rim, outline),
                    ui_rgb(side > 0 ? 0x8F96AB : 0x7B8297));
}

/* The whole inner picture is laid on the half's plane, and cut off at the crease. */
static void draw_inner_half(const plane *on, const phone_view *view, float side) {
    ui_rect shown = phone_view_moving_half(view);
    if (view->book) {
        shown = ui_inset(shown, -on->size / 2, -2 * on->size);
        shown.x += on->size * (side > 0 ? -0.5F : 1.5F);
    } else {
        shown = ui_inset(shown, -2 * on->size, -on->size / 2);
        shown.y += on->size * (side > 0 ? -0.5F : 1.5F);
    }
    ui_save(on->canvas);
    ui_clip(on->canvas, shown);
    draw_picture(on, view, view->inner, 1, -1);
    ui_restore(on->canvas);
    draw_bezel(on, view, side);
}

static void draw_cover(const plane *back, const phone_view *view) {
    float length = length_of(view);
    draw_picture(back, view, view->cover, 0, 1);
    draw_bezel(back, view, 1);
    plane_fill(back, (ui_rect){-length / 2 - rim / 2, -0.012F, length + rim, 0.036F}, 0,
               ui_rgb(0x050507));
    plane_fill_shaded(back, (ui_rect){-length / 2 - rim, -0.04F, length + 2 * rim, 0.04F}, 0.018F,
                      ui_rgb(0x555B70), ui_rgb(0xA5ACC0));
}

void phone_view_draw(ui_context *ui, const phone_view *view) {
    plane front = moving_plane(ui->canvas, view, 0), resting = front;
    resting.tilt = 0;
    ui_glow(ui->canvas, ui_around(ui_centre(view->screen), front.size * 5, front.size * 5),
            ui_rgb(0x34335E));
    draw_body(&resting, view, -1);
    draw_inner_half(&resting, view, -1);
    draw_body(&front, view, 1);
    if (plane_faces_eye(&front)) {
        draw_inner_half(&front, view, 1);
    } else if (phone_view_shows_cover(view)) {
        plane back = moving_plane(ui->canvas, view, -thickness);
        draw_cover(&back, view);
    }
}
