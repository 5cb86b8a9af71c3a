#include "input.h"
#include "mesh.h"
#include "text_hash.h"

#include <stdlib.h>
#include <string.h>

static const ui_theme default_theme = {
    .background = UI_RGB(0x0F1118),
    .surface = UI_RGB(0x181B25),
    .raised = UI_RGB(0x272B39),
    .outline = UI_RGB(0x363B4D),
    .text = UI_RGB(0xECEEF5),
    .muted = UI_RGB(0x949BB0),
    .accent = UI_RGB(0xFFB074),
    .on_accent = UI_RGB(0x24140A),
    .text_size = 14,
    .radius = 10,
};

ui_context *ui_create(void) {
    ui_context *ui = malloc(sizeof *ui);
    if (!ui) {
        return NULL;
    }
    *ui = (ui_context){ui_canvas_create(), default_theme, calloc(1, sizeof(ui_input)), false};
    if (!ui->canvas || !ui->input) {
        ui_destroy(ui);
        return NULL;
    }
    ui->input->mouse = ui_nowhere;
    return ui;
}

void ui_destroy(ui_context *ui) {
    if (ui) {
        ui_canvas_destroy(ui->canvas);
        free(ui->input);
        free(ui);
    }
}

ui_rect ui_begin(ui_context *ui, ui_screen screen, double seconds) {
    ui_input *input = ui->input;
    /* After a rest, easing starts as if one frame had passed. */
    float elapsed =
        ui_clamp((float)(seconds - input->seconds), 0, input->changing ? 0.05F : 0.016F);
    input->ease_share = 1 - expf(-elapsed * 24);
    input->seconds = seconds;
    input->changing = input->focus_is_new = false;
    input->drawn_count = 0;
    return ui_canvas_begin(ui->canvas, screen);
}

const ui_draw_list *ui_end(ui_context *ui) {
    ui_input *input = ui->input;
    memcpy(input->known, input->drawn, input->drawn_count * sizeof *input->drawn);
    input->known_count = input->drawn_count;
    if (!input->focus_is_new && !ui_known_widget(input, input->focus)) {
        input->focus = 0;
    }
    return ui_canvas_list(ui->canvas);
}

bool ui_needs_frame(const ui_context *ui) {
    return ui->input->changing;
}

void ui_focus(ui_context *ui, const char *id) {
    ui->input->focus = id ? text_hash64(id) : 0;
    ui->input->focus_is_new = ui->input->changing = true;
}

ui_widget *ui_known_widget(ui_input *input, uint64_t id) {
    for (int i = 0; i < input->known_count; i++) {
        if (input->known[i].id == id) {
            return &input->known[i];
        }
    }
    return NULL;
}

ui_rect ui_find(const ui_context *ui, const char *id) {
    const ui_widget *widget = ui_known_widget(ui->input, text_hash64(id));
    return widget ? widget->pixels : (ui_rect){0};
}

ui_widget *ui_widget_at(ui_input *input, ui_point pixel) {
    for (int i = input->known_count - 1; i >= 0; i--) {
        if (ui_contains(input->known[i].pixels, pixel)) {
            return &input->known[i];
        }
    }
    return NULL;
}

float ui_ease(ui_context *ui, float *value, float target) {
    if (fabsf(target - *value) > 0.01F) {
        *value += (target - *value) * ui->input->ease_share;
        ui->input->changing = true;
    } else {
        *value = target;
    }
    return *value;
}

ui_response ui_interact(ui_context *ui, const char *id, ui_rect rect, unsigned abilities) {
    ui_input *input = ui->input;
    if (input->drawn_count == UI_MAX_WIDGETS) {
        input->spare_memory = NAN;
        return (ui_response){.memory = &input->spare_memory};
    }
    const ui_widget *known = ui_known_widget(input, text_hash64(id));
    ui_widget *widget = &input->drawn[input->drawn_count++];
    *widget = known ? *known : (ui_widget){.id = text_hash64(id), .memory = NAN};
    widget->pixels = ui_intersect(ui_rect_to_pixels(ui->canvas, rect), ui->canvas->state.clip);
    widget->abilities = abilities;

    ui_response response = widget->pending;
    response.hovered = known && ui_widget_at(input, input->mouse) == known;
    response.focused = input->focus == widget->id && input->focus_shown;
    ui_ease(ui, &response.emphasis, response.hovered || response.held || response.focused ? 1 : 0);
    widget->pending = (ui_response){.held = response.held,
                                    .start = response.start,
                                    .point = response.point,
                                    .emphasis = response.emphasis};
    /* What was drawn before this widget has not seen its effect yet. */
    input->changing |= response.dragged || response.activated || response.steps != 0;
    response.start = ui_to_units(ui->canvas, response.start);
    response.point = ui_to_units(ui->canvas, response.point);
    response.memory = &widget->memory;
    return response;
}
