#include "widgets.h"

#include "motion/numbers.h"

ui_type ui_theme_type(const ui_context *ui, ui_color color, ui_align align) {
    return (ui_type){.size = ui->theme.text_size, .color = color, .align = align};
}

void ui_focus_ring(ui_context *ui, const ui_response *response, ui_rect rect, float radius) {
    if (response->focused) {
        ui_border(ui->canvas, ui_inset(rect, -4, -4), radius + 4, 2, ui->theme.text);
    }
}

void ui_card(ui_context *ui, ui_rect rect) {
    rect = ui_snap(ui->canvas, rect);
    float radius = ui->theme.radius * 1.6F;
    ui_box(ui->canvas, rect, radius, ui->theme.surface);
    ui_border(ui->canvas, rect, radius, 1, ui_alpha(ui->theme.outline, 0.55F));
}

bool ui_button(ui_context *ui, const char *id, ui_rect rect, const char *label,
               ui_button_look look) {
    const ui_theme *theme = &ui->theme;
    rect = ui_snap(ui->canvas, rect);
    ui_response response = ui_interact(ui, id, rect, look == UI_DISABLED ? 0 : UI_FOCUSABLE);
    ui_save(ui->canvas);
    if (look == UI_DISABLED) {
        response = (ui_response){0};
        ui_fade(ui->canvas, 0.4F);
    }
    bool primary = look == UI_PRIMARY;
    ui_color fill = ui_mix(primary ? theme->accent : theme->raised, UI_WHITE,
                           response.emphasis * (primary ? 0.2F : 0.07F));
    ui_box(ui->canvas, rect, theme->radius, ui_mix(fill, UI_BLACK, response.held ? 0.18F : 0));
    if (!primary) {
        ui_border(ui->canvas, rect, theme->radius, 1, theme->outline);
    }
    ui_type type = ui_theme_type(ui, primary ? theme->on_accent : theme->text, UI_CENTRE);
    type.font = primary ? UI_SANS_BOLD : UI_SANS;
    ui_label(ui->canvas, ui_inset(rect, 8, 0), type, label);
    ui_focus_ring(ui, &response, rect, theme->radius);
    ui_restore(ui->canvas);
    return response.activated;
}

bool ui_toggle(ui_context *ui, const char *id, ui_rect rect, const char *label, bool *value) {
    const ui_theme *theme = &ui->theme;
    ui_response response = ui_interact(ui, id, rect, UI_FOCUSABLE);
    *value ^= response.activated;
    float on = ui_ease(ui, response.memory, *value ? 1 : 0);
    float height = theme->text_size * 1.6F, width = height * 1.8F;
    ui_rect track =
        ui_snap(ui->canvas, ui_around(ui_centre(ui_cut_right(&rect, width)), width, height));
    ui_cut_right(&rect, 8);
    ui_label(ui->canvas, rect, ui_theme_type(ui, theme->text, UI_LEFT), label);
    ui_color fill = ui_mix(theme->outline, theme->accent, on);
    ui_box(ui->canvas, track, height / 2, ui_mix(fill, UI_WHITE, response.emphasis * 0.1F));
    ui_disc(ui->canvas, ui_within(ui_inset(track, height / 2, 0), on, 0.5F), height / 2 - 3,
            ui_mix(theme->text, theme->on_accent, on));
    ui_focus_ring(ui, &response, track, height / 2);
    return response.activated;
}

static double adjust(double value, ui_range range, const ui_response *response, ui_rect track) {
    double span = range.most - range.least;
    if (response->dragged) {
        value = range.least + span * (response->point.x - track.x) / track.width;
    }
    value += response->steps * fmax(range.step, span / 100);
    if (range.step > 0) {
        value = range.least + round((value - range.least) / range.step) * range.step;
    }
    return clamp(value, range.least, range.most);
}

bool ui_slider(ui_context *ui, const char *id, ui_rect rect, const char *label, double *value,
               ui_range range) {
    const ui_theme *theme = &ui->theme;
    ui_rect caption = ui_cut_top(&rect, label ? rect.height * 0.45F : 0);
    ui_response response = ui_interact(ui, id, rect, UI_FOCUSABLE | UI_ADJUSTABLE);
    float knob = theme->text_size * 0.55F;
    ui_rect groove = ui_snap(ui->canvas, ui_around(ui_centre(rect), rect.width, 4));
    ui_rect track = ui_inset(groove, knob, 0);
    double before = *value;
    if (response.dragged || response.steps != 0) {
        *value = adjust(*value, range, &response, track);
    }
    if (label) {
        float taken = ui_textf(ui->canvas, ui_within(caption, 1, 0.5F),
                               ui_theme_type(ui, theme->muted, UI_RIGHT), "%.*f%s", range.decimals,
                               *value, range.unit ? range.unit : "");
        ui_cut_right(&caption, taken + 8);
        ui_label(ui->canvas, caption, ui_theme_type(ui, theme->text, UI_LEFT), label);
    }
    float share = ui_clamp((float)((*value - range.least) / (range.most - range.least)), 0, 1);
    ui_point at = ui_within(track, share, 0.5F);
    ui_box(ui->canvas, groove, 2, theme->outline);
    ui_box(ui->canvas, ui_cut_left(&groove, at.x - groove.x), 2, theme->accent);
    ui_disc(ui->canvas, at, knob * (1 + 0.8F * response.emphasis), ui_alpha(theme->accent, 0.2F));
    ui_disc(ui->canvas, at, knob, theme->text);
    ui_focus_ring(ui, &response, ui_around(at, 2 * knob, 2 * knob), knob);
    return *value != before;
}
