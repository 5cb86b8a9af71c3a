#include "lid.h"

#include "motion/numbers.h"
#include "widgets.h"

/* In lid lengths. */
static const float lid_thickness = 0.03F, base_thickness = 0.058F, dial_radius = 1.1F,
                   margin = 1.19F;

static float widest(ui_lid_options options) {
    return options.most > 0 ? options.most : 180;
}

ui_lid_place ui_lid_fit(ui_rect rect, ui_lid_options options) {
    float behind =
        fmaxf(-cosf(widest(options) * UI_DEGREE) * dial_radius, 0) + margin - dial_radius;
    float below = 0.13F;
    float length = fmaxf(fminf(rect.width / (margin + behind), rect.height / (margin + below)), 1);
    ui_point centre = ui_centre(rect);
    return (ui_lid_place){
        {centre.x + (margin - behind) * length / 2, centre.y + (margin - below) * length / 2},
        length};
}

ui_point ui_lid_point(ui_lid_place place, float angle, float share) {
    return ui_polar(place.hinge, place.length * share, 180 + angle);
}

/* From -90 to 270, so that a pointer below the desk is past the nearer end. */
static float pointer_angle(ui_lid_place place, ui_point pointer) {
    return 90 + atan2f(pointer.x - place.hinge.x, place.hinge.y - pointer.y) / UI_DEGREE;
}

static double follow(ui_lid_place place, const ui_response *response, double angle,
                     ui_lid_options options) {
    float *grip = response->memory;
    if (response->pressed) {
        /* Grabbed near the lid it moves from where it is; elsewhere it comes to the pointer. */
        float miss = (float)angle - pointer_angle(place, response->start);
        *grip = fabsf(miss) < 12 ? miss : 0;
    }
    if (response->dragged) {
        angle = pointer_angle(place, response->point) + *grip;
    }
    angle += response->steps * (options.step > 0 ? options.step : 3);
    return clamp(angle, 0, widest(options));
}

static void draw_dial(ui_context *ui, ui_lid_place place, float most, int step) {
    for (int angle = 0; angle <= (int)most; angle += step) {
        bool major = angle % 45 == 0;
        float reach = major ? 0.028F : 0.011F;
        ui_line(ui->canvas, ui_lid_point(place, (float)angle, dial_radius - reach),
                ui_lid_point(place, (float)angle, dial_radius + reach), 1.2F,
                ui_alpha(ui->theme.muted, major ? 0.8F : 0.4F));
    }
}

static void draw_base(ui_context *ui, ui_lid_place place, ui_color metal, bool plain) {
    float length = place.length, thickness = base_thickness * length;
    ui_rect base = {place.hinge.x - length * 1.015F, place.hinge.y + length * lid_thickness * 0.7F,
                    length * 1.045F, thickness};
    if (plain) {
        ui_box(ui->canvas, base, thickness * 0.42F, ui_mix(metal, UI_BLACK, 0.25F));
        return;
    }
    ui_glow(ui->canvas, ui_around(ui_within(base, 0.5F, 1.25F), length * 1.5F, thickness * 1.6F),
            ui_alpha(UI_BLACK, 0.7F));
    for (int foot = 0; foot < 2; foot++) {
        ui_point at = ui_within(base, foot ? 0.88F : 0.12F, 1);
        ui_box(ui->canvas, ui_around(at, length * 0.08F, thickness * 0.45F), thickness,
               ui->theme.outline);
    }
    ui_box_gradient(ui->canvas, base, thickness * 0.42F, metal, ui_mix(metal, UI_BLACK, 0.45F));
    for (int port = 0; port < 2; port++) {
        ui_point at = ui_within(base, 0.86F - 0.08F * (float)port, 0.45F);
        ui_box(ui->canvas, ui_around(at, length * 0.045F, thickness * 0.27F), thickness,
               ui_alpha(UI_BLACK, 0.6F));
    }
}

static void draw_lid(ui_context *ui, ui_lid_place place, float angle, float brightness,
                     ui_color metal) {
    float thickness = lid_thickness * place.length;
    ui_lid_place screen = {ui_polar(place.hinge, thickness * 0.5F, 90 + angle), place.length};
    ui_line(ui->canvas, place.hinge, ui_lid_point(place, angle, 1), thickness, metal);
    ui_line(ui->canvas, ui_lid_point(screen, angle, 0.08F), ui_lid_point(screen, angle, 0.97F),
            thickness * 0.45F, ui_mix(ui->theme.outline, ui->theme.accent, brightness));
    ui_disc(ui->canvas, place.hinge, thickness * 1.05F, ui_mix(metal, UI_BLACK, 0.2F));
    ui_disc(ui->canvas, place.hinge, thickness * 0.42F, ui->theme.surface);
}

bool ui_lid(ui_context *ui, const char *id, ui_rect rect, double *angle, ui_lid_options options) {
    ui_lid_place place = ui_lid_fit(rect, options);
    ui_response response = ui_interact(
        ui, id, rect, UI_ADJUSTABLE | UI_VERTICAL | (options.unfocusable ? 0 : UI_FOCUSABLE));
    bool moved = response.dragged || response.steps != 0;
    if (moved) {
        *angle = follow(place, &response, *angle, options);
    }
    float shown = ui_clamp((float)*angle, 0, widest(options));
    ui_color metal = ui_mix(ui->theme.muted, ui->theme.text, 0.55F);
    draw_dial(ui, place, widest(options), options.plain ? 15 : 5);
    draw_base(ui, place, metal, options.plain);
    draw_lid(ui, place, shown, 1 - ui_clamp(options.dimness, 0, 1), metal);

    ui_point handle = ui_lid_point(place, shown, dial_radius);
    float radius = fmaxf(place.length * 0.045F, 4);
    ui_disc(ui->canvas, handle, radius * (1.55F + 0.45F * response.emphasis),
            ui_alpha(ui->theme.accent, 0.22F));
    ui_disc(ui->canvas, handle, radius, ui->theme.accent);
    ui_focus_ring(ui, &response, ui_around(handle, 3 * radius, 3 * radius), 1.5F * radius);
    return moved;
}
