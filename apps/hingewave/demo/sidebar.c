#include "demo.h"

#include "ui/lid.h"
#include "ui/widgets.h"

static void draw_title(const demo *self, ui_rect *rest) {
    const ui_theme *theme = &self->ui->theme;
    ui_label(self->ui->canvas, ui_cut_top(rest, 30),
             (ui_type){.size = 24, .color = theme->text, .font = UI_SANS_BOLD}, "Hingewave");
    ui_label(self->ui->canvas, ui_cut_top(rest, 24), (ui_type){.size = 13, .color = theme->muted},
             demo_is_phone(self) ? "A live wallpaper for foldables."
                                 : "The lid turns. The picture stays.");
}

static bool shows_fold(const demo *self) {
    return demo_is_phone(self) ? !self->splash : self->effect;
}

/* The plane that holds the picture, and the angle that the lid has swept from it. */
static void draw_held_picture(const demo *self, ui_lid_place place) {
    ui_canvas *canvas = self->ui->canvas;
    ui_color accent = self->ui->theme.accent;
    float angle = (float)self->angle, rest = angle + (float)self->pose.tilt;
    ui_save(canvas);
    ui_fade(canvas, shows_fold(self) ? (float)self->pose.tilt / 6 : 0);
    ui_sector(canvas, place.hinge, place.length, 180 + angle, 180 + rest, ui_alpha(accent, 0.09F));
    ui_dashes(canvas, ui_lid_point(place, rest, 1), place.hinge, 1.6F, 8, accent);
    ui_restore(canvas);
}

static void draw_side_view(demo *self, ui_rect rect) {
    bool wide = demo_is_phone(self) || (self->driver == DEMO_REAL_LID && self->angle > DEMO_WIDEST);
    ui_lid_options options = {.most = wide ? DEMO_FLAT : DEMO_WIDEST,
                              .plain = demo_is_phone(self),
                              .dimness = shows_fold(self) ? (float)self->pose.progress : 0};
    draw_held_picture(self, ui_lid_fit(rect, options));
    double angle = self->angle;
    if (ui_lid(self->ui, "lid", rect, &angle, options)) {
        demo_move_by_hand(self, angle);
    }
}

static void draw_figure(const demo *self, ui_rect cell, const char *name, double value,
                        const char *unit) {
    const ui_theme *theme = &self->ui->theme;
    ui_textf(self->ui->canvas, ui_within(cell, 0.5F, 0.3F),
             (ui_type){.size = 22, .color = theme->text, .align = UI_CENTRE}, "%.0f%s", value,
             unit);
    ui_text(self->ui->canvas, ui_within(cell, 0.5F, 0.85F),
            (ui_type){.size = 10, .color = theme->muted, .align = UI_CENTRE, .spacing = 0.12F},
            name);
}

static void draw_lid_and_figures(demo *self, ui_rect rect) {
    float height = fminf(rect.height, rect.width * 0.68F + 76);
    rect = ui_around(ui_centre(rect), rect.width, height);
    ui_rect row = ui_cut_bottom(&rect, 48);
    ui_cut_bottom(&rect, 22);
    draw_side_view(self, ui_inset(rect, -8, 0));
    float third = row.width / 3;
    draw_figure(self, ui_cut_left(&row, third), demo_is_phone(self) ? "HINGE" : "LID", self->angle,
                "°");
    if (demo_splashes(self)) {
        draw_figure(self, ui_cut_left(&row, third), "FRONT", self->water.front * 100, "%");
        draw_figure(self, row, "WATER", self->water.level * 100, "%");
    } else {
        bool cover = demo_is_phone(self) && self->angle < 90;
        hw_pose shown =
            cover ? hw_phone_pose(&self->tuning, HW_PANEL_COVER, self->angle) : self->pose;
        draw_figure(self, ui_cut_left(&row, third), "TILT", self->pose.tilt, "°");
        draw_figure(self, row, cover ? "COVER FROST" : "PROGRESS", shown.progress * 100, "%");
    }
}

/* Shows a tuning value as a percentage of its default. */
static void draw_tuning_slider(ui_context *ui, ui_rect rect, const char *label, double *value,
                               double usual) {
    double percent = *value / usual * 100;
    if (ui_slider(ui, label, rect, label, &percent, (ui_range){0, 200, 5, 0, "%"})) {
        *value = percent / 100 * usual;
    }
}

static void draw_sensor_row(demo *self, ui_rect rect) {
    bool following = self->driver == DEMO_REAL_LID;
    if (!self->has_sensor) {
        ui_label(self->ui->canvas, rect, ui_theme_type(self->ui, self->ui->theme.muted, UI_LEFT),
                 "No lid sensor was found.");
    } else if (ui_toggle(self->ui, "follow", rect, "Follow the real lid", &following)) {
        demo_move_by_hand(self, self->angle);
        self->driver = following ? DEMO_REAL_LID : DEMO_BY_HAND;
    }
}

static const float controls_height = 246;

static void draw_controls(demo *self, ui_rect rect) {
    ui_context *ui = self->ui;
    hw_tuning usual = hw_default_tuning();
    draw_tuning_slider(ui, ui_cut_top(&rect, 52), "Frost", &self->tuning.max_blur, usual.max_blur);
    draw_tuning_slider(ui, ui_cut_top(&rect, 52), "Darkening", &self->tuning.darken_gain,
                       usual.darken_gain);
    bool splash = self->splash;
    if (!demo_is_phone(self)) {
        ui_toggle(ui, "effect", ui_cut_top(&rect, 40), "Fold effect", &self->effect);
    } else if (ui_toggle(ui, "splash", ui_cut_top(&rect, 40), "Splash", &splash)) {
        demo_choose(self, self->device, splash);
    }
    draw_sensor_row(self, ui_cut_top(&rect, 40));
    if (ui_button(ui, "play", ui_cut_bottom(&rect, 44),
                  self->driver == DEMO_PLAYING ? "Stop" : "Close and open", UI_PRIMARY)) {
        demo_toggle_play(self);
    }
}

void demo_draw_sidebar(demo *self, ui_rect rect) {
    ui_canvas *canvas = self->ui->canvas;
    bool column = rect.height > rect.width * 1.2F;
    rect = ui_snap(canvas, rect);
    ui_rect edge = rect;
    ui_box(canvas, rect, 0, self->ui->theme.surface);
    ui_box(canvas, ui_snap(canvas, column ? ui_cut_left(&edge, 1) : ui_cut_top(&edge, 1)), 0,
           self->ui->theme.raised);
    rect = ui_inset(rect, 28, 26);
    ui_rect controls = {0};
    if (self->interactive && column) {
        controls = ui_cut_bottom(&rect, controls_height);
        ui_cut_bottom(&rect, 20);
    } else if (self->interactive) {
        controls = ui_cut_right(&rect, rect.width * 0.45F);
        controls = ui_around(ui_centre(controls), controls.width, controls_height);
        ui_cut_right(&rect, 28);
    }
    draw_title(self, &rect);
    ui_cut_top(&rect, 6);
    draw_lid_and_figures(self, rect);
    if (self->interactive) {
        draw_controls(self, controls);
    }
}
