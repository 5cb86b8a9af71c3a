#include "seat_view.h"

#include "plane.h"

static const float screen_aspect = 1.6F;

/* Lengths are as in plane.h. */
static const ui_rect lid_shape = {-0.835F, -0.05F, 1.67F, 1.09F};
static const float lid_radius = 0.045F, lid_thickness = 0.018F, deck_drop = 0.045F;

static plane plane_at(ui_canvas *canvas, const seat_view *view, float tilt, float lift) {
    return (plane){
        canvas, ui_centre(view->picture), view->picture.height, view->eye_distance, false, tilt,
        lift};
}

static void draw_keys(const plane *deck) {
    /* Each digit is a key's width in quarters. */
    static const char *const rows[] = {"64444444444444", "44444444444446", "64444444444444",
                                       "7444444444447",  "944444444449",   "4445D54444"};
    const float quarter = 1.44F / 58, gap = 0.012F;
    ui_rect rest = {-0.72F, 0.075F, 1.44F, 1};
    for (int row = 0; row < 6; row++) {
        ui_rect line = ui_cut_top(&rest, row == 0 ? 0.065F : 0.092F);
        for (const char *key = rows[row]; *key; key++) {
            float quarters = *key == 'D' ? 20 : (float)(*key - '0');
            plane_fill(deck, ui_inset(ui_cut_left(&line, quarters * quarter), gap / 2, gap / 2),
                       0.01F, ui_rgb(0x171922));
        }
    }
}

static void draw_base(ui_canvas *canvas, const seat_view *view) {
    plane deck = plane_at(canvas, view, view->rest, deck_drop);
    plane_fill_shaded(&deck, lid_shape, lid_radius, ui_rgb(0x555B70), ui_rgb(0x7B8297));
    draw_keys(&deck);
    plane_fill(&deck, (ui_rect){-0.3F, 0.64F, 0.6F, 0.35F}, 0.02F, ui_alpha(UI_BLACK, 0.16F));
    float shade = ui_clamp((60 - view->angle) / 50, 0, 1);
    plane_fill_shaded(&deck, lid_shape, lid_radius, ui_alpha(UI_BLACK, 0.75F * shade),
                      ui_alpha(UI_BLACK, 0.2F * shade));
    plane_fill(&deck, (ui_rect){-0.62F, -0.05F, 1.24F, 0.085F}, 0.012F, ui_rgb(0x14161D));
}

static void draw_lid(ui_canvas *canvas, const seat_view *view) {
    plane front = plane_at(canvas, view, view->rest - view->angle, 0), back = front;
    back.lift = -lid_thickness;
    ui_point outline[UI_BOX_POINTS];
    plane_fill_slab(&front, &back, outline, plane_outline(&front, lid_shape, lid_radius, outline),
                    ui_rgb(0x8F96AB));
    if (plane_faces_eye(&front)) {
        plane_fill(&front, ui_inset(lid_shape, 0.005F, 0.005F), lid_radius - 0.005F,
                   ui_rgb(0x050507));
        plane_fill(&front, ui_around((ui_point){0, 1.018F}, 0.011F, 0.011F), 1, ui_rgb(0x272C40));
        float half = view->picture.width / view->picture.height / 2;
        ui_point corners[] = {plane_project(&front, (ui_point){-half, 1}),
                              plane_project(&front, (ui_point){half, 1}),
                              plane_project(&front, (ui_point){half, 0}),
                              plane_project(&front, (ui_point){-half, 0})};
        ui_image_quad(canvas, view->screen, corners, UI_WHITE);
    } else if (!plane_faces_eye(&back)) {
        plane_fill_shaded(&back, lid_shape, lid_radius, ui_rgb(0x596074), ui_rgb(0x8C93A8));
        plane_fill(&back, ui_around(ui_centre(lid_shape), 0.16F, 0.16F), 1,
                   ui_alpha(UI_WHITE, 0.16F));
    }
}

void seat_view_draw_anchor(ui_context *ui, ui_rect picture, float tilt) {
    ui_save(ui->canvas);
    ui_fade(ui->canvas, fminf(tilt - 1, 72 - tilt) / 10);
    float arm = fminf(picture.width, picture.height) * 0.06F;
    ui_rect frame = ui_inset(picture, -1, -1);
    for (int corner = 0; corner < 4; corner++) {
        float right = (float)(corner & 1), low = (float)(corner >> 1);
        ui_point at = ui_within(frame, right, low);
        ui_point mark[] = {
            {at.x + arm * (1 - 2 * right), at.y}, at, {at.x, at.y + arm * (1 - 2 * low)}};
        ui_path(ui->canvas, mark, 3, false, 2, ui->theme.accent);
    }
    ui_color faint = ui_alpha(ui->theme.accent, 0.45F);
    ui_dashes(ui->canvas, ui_within(frame, 0, 0), ui_within(frame, 1, 0), 1, 8, faint);
    ui_dashes(ui->canvas, ui_within(frame, 0, 0), ui_within(frame, 0, 1), 1, 8, faint);
    ui_dashes(ui->canvas, ui_within(frame, 1, 0), ui_within(frame, 1, 1), 1, 8, faint);
    ui_restore(ui->canvas);
}

ui_rect seat_view_fit(const ui_canvas *canvas, ui_rect stage) {
    float height = fmaxf(fminf(stage.width / 2.62F, stage.height / 1.85F), 5 * ui_pixel(canvas));
    ui_point centre = ui_centre(stage);
    centre.y -= 0.16F * height;
    return ui_snap(canvas, ui_around(centre, height * screen_aspect, height));
}

void seat_view_draw(ui_context *ui, ui_rect stage, const seat_view *view) {
    ui_canvas *canvas = ui->canvas;
    ui_rect picture = view->picture;
    ui_glow(canvas,
            ui_around(ui_within(picture, 0.5F, 0.55F), picture.width * 2.1F, picture.height * 2.5F),
            ui_rgb(0x34335E));
    draw_base(canvas, view);
    draw_lid(canvas, view);

    /* The near end of the laptop is too wide for the stage, so it sinks into the dark. */
    ui_rect dusk = ui_inset(stage, -2, -2);
    ui_cut_top(&dusk, picture.y + picture.height * 1.08F - dusk.y);
    ui_rect fading = ui_cut_top(&dusk, picture.height * 0.52F);
    ui_box_gradient(canvas, fading, 0, UI_CLEAR, ui->theme.background);
    ui_box(canvas, ui_inset(dusk, 0, -2), 0, ui->theme.background);
    seat_view_draw_anchor(ui, picture, view->rest - view->angle);
}
