#include "screens/style.h"

#include "ui/widgets.h"

#include <string.h>

static const float least_size = 9;
static const float chamfer = 7;

ui_theme style_theme(void) {
    return (ui_theme){.background = INK,
                      .surface = ui_rgb(0x0B1522),
                      .raised = ui_rgb(0x13243A),
                      .outline = RULE,
                      .text = PAPER,
                      .muted = MUTED,
                      .accent = CYAN,
                      .on_accent = INK,
                      .text_size = 14,
                      .radius = 3};
}

ui_type type_of(const screens *deck, type_step step, ui_color color, ui_align align) {
    static const struct {
        float narrow, wide, spacing;
        ui_font font;
    } steps[TYPE_STEPS] = {
        [TYPE_CAPTION] = {10, 10.5F, 0.12F, UI_SANS_BOLD},
        [TYPE_BUTTON] = {11, 12.5F, 0.05F, UI_SANS_BOLD},
        [TYPE_SMALL] = {12, 12.5F, 0, UI_SANS},
        [TYPE_BODY] = {13, 14, 0, UI_SANS},
        [TYPE_LEAD] = {15, 17, 0, UI_SANS_BOLD},
        [TYPE_FIGURE] = {15, 17, 0, UI_SANS_BOLD},
        [TYPE_TITLE] = {19, 26, 0, UI_SANS_BOLD},
        [TYPE_DISPLAY] = {40, 64, 0.04F, UI_SANS},
    };
    /* Sentences get all of the text size. The rest is large already, or in boxes that cannot grow.
     */
    bool sentence = step == TYPE_SMALL || step == TYPE_BODY || step == TYPE_LEAD;
    float growth = sentence ? deck->at.text : fminf(deck->at.text, 1.1F);
    return (ui_type){.size = (deck->at.wide ? steps[step].wide : steps[step].narrow) * growth,
                     .color = color,
                     .font = steps[step].font,
                     .align = align,
                     .spacing = steps[step].spacing,
                     .leading = 1.35F};
}

float panel_padding(const screens *deck) {
    return deck->at.wide ? 14 : 8;
}

/* In halves of a unit, so that text which changes does not fill the glyph cache with sizes. */
static float size_to_fit(screens *deck, ui_type type, float width, const char *text) {
    float needed = ui_text_width(deck->ui->canvas, type, text);
    return needed > width ? floorf(2 * type.size * width / needed) / 2 : type.size;
}

void fit_label(screens *deck, ui_rect box, ui_type type, const char *text) {
    float size = size_to_fit(deck, type, box.width, text);
    if (size < least_size) {
        type.spacing = 0;
        size = size_to_fit(deck, type, box.width, text);
    }
    if (size < least_size) {
        SDL_utf8strlcpy(deck->cut_text, text, sizeof deck->cut_text);
    }
    type.size = fmaxf(size, least_size);
    ui_label(deck->ui->canvas, box, type, text);
}

float fit_paragraph(screens *deck, ui_rect box, ui_type type, const char *text) {
    ui_canvas *canvas = deck->ui->canvas;
    while (ui_paragraph_height(canvas, box.width, type, text) > box.height + 0.5F) {
        if (type.size <= least_size + 0.5F) {
            SDL_utf8strlcpy(deck->cut_text, text, sizeof deck->cut_text);
            float line = type.size * type.leading;
            box.height = floorf(box.height / line) * line;
            ui_save(canvas);
            ui_clip(canvas, box);
            ui_paragraph(canvas, box, type, text);
            ui_restore(canvas);
            return box.height;
        }
        type.size -= 0.5F;
    }
    return ui_paragraph(canvas, box, type, text);
}

float pulse(const screens *deck) {
    bool steady = reduces_motion(deck) || deck->is_second_window;
    return steady ? 0.7F : 0.5F + 0.5F * (float)sin(deck->now * 3.5);
}

/* Two corners are cut off: the ship's own shape, and far fewer triangles than round ones. */
static void outline(ui_rect rect, ui_point points[6]) {
    float cut = fminf(chamfer, rect.height / 4);
    float right = rect.x + rect.width, bottom = rect.y + rect.height;
    points[0] = (ui_point){rect.x + cut, rect.y};
    points[1] = (ui_point){right, rect.y};
    points[2] = (ui_point){right, bottom - cut};
    points[3] = (ui_point){right - cut, bottom};
    points[4] = (ui_point){rect.x, bottom};
    points[5] = (ui_point){rect.x, rect.y + cut};
}

void draw_shape(screens *deck, ui_rect rect, ui_color fill, ui_color edge) {
    ui_canvas *canvas = deck->ui->canvas;
    ui_point points[6];
    rect = ui_snap(canvas, rect);
    if (fill.a > 0) {
        outline(rect, points);
        ui_polygon(canvas, points, 6, fill);
    }
    if (edge.a > 0) {
        float width = ui_hairline(canvas);
        outline(ui_inset(rect, width / 2, width / 2), points);
        ui_path(canvas, points, 6, true, width, edge);
    }
}

void draw_glass(screens *deck, ui_rect rect) {
    draw_shape(deck, rect, ui_alpha(ui_rgb(0x08121F), 0.84F), UI_CLEAR);
}

void draw_meter(screens *deck, ui_rect rect, float share, ui_color tint) {
    ui_canvas *canvas = deck->ui->canvas;
    rect = ui_snap(canvas, rect);
    ui_box(canvas, ui_cut_left(&rect, rect.width * ui_clamp(share, 0, 1)), 0, tint);
    ui_box(canvas, rect, 0, ui_alpha(RULE, 0.8F));
}

void draw_padlock(screens *deck, ui_point at, ui_color color) {
    ui_arc(deck->ui->canvas, (ui_point){at.x, at.y - 2}, 2.6F, 170, 370, 1.3F, color);
    ui_box(deck->ui->canvas, (ui_rect){at.x - 4, at.y - 1, 8, 6}, 0, color);
}

void draw_chevron(screens *deck, ui_point at, float degrees, ui_color color) {
    ui_point points[] = {ui_polar(at, 6, degrees - 115), ui_polar(at, 3.5F, degrees),
                         ui_polar(at, 6, degrees + 115)};
    ui_path(deck->ui->canvas, points, 3, false, 1.8F, color);
}

float draw_keycap(screens *deck, ui_point right, const char *name, ui_color color) {
    if (!name[0]) {
        return 0;
    }
    ui_type type = type_of(deck, TYPE_CAPTION, color, UI_CENTRE);
    type.spacing = 0;
    float width = ui_text_width(deck->ui->canvas, type, name) + 12;
    ui_point centre = {right.x - width / 2, right.y};
    ui_rect frame = ui_snap(deck->ui->canvas, ui_around(centre, width, type.size + 8));
    ui_box(deck->ui->canvas, frame, 0, ui_alpha(color, 0.18F));
    ui_text(deck->ui->canvas, centre, type, name);
    return width;
}

bool blank_button(screens *deck, const char *id, ui_rect rect, button_look look) {
    ui_response response = ui_interact(deck->ui, id, rect, UI_FOCUSABLE);
    ui_color fill = ui_rgb(0x162B42), edge = UI_CLEAR;
    if (look == LOOK_LIT) {
        fill = ui_mix(AMBER, PAPER, 0.22F * pulse(deck));
    } else if (look == LOOK_CHOSEN) {
        edge = CYAN;
    } else if (look != LOOK_PLAIN) {
        fill = look == LOOK_QUIET ? PANEL : deck->ui->theme.surface;
    }
    fill = ui_mix(fill, look == LOOK_LIT ? PAPER : CYAN, 0.16F * response.emphasis);
    draw_shape(deck, rect, ui_mix(fill, INK, response.held ? 0.3F : 0), edge);
    if (response.focused) {
        draw_shape(deck, ui_inset(rect, -2, -2), UI_CLEAR, PAPER);
        draw_shape(deck, ui_inset(rect, -3, -3), UI_CLEAR, PAPER);
    }
    return response.activated;
}

static ui_color face_colour(button_look look) {
    switch (look) {
    case LOOK_LIT:
        return INK;
    case LOOK_DIMMED:
        return ui_rgb(0x5A7189);
    case LOOK_QUIET:
        return MUTED;
    default:
        return PAPER;
    }
}

bool button(screens *deck, const char *id, ui_rect rect, const char *label, const char *hint,
            button_look look) {
    bool activated = blank_button(deck, id, rect, look);
    ui_type type = type_of(deck, TYPE_BUTTON, face_colour(look), UI_CENTRE);
    ui_rect face = ui_inset(rect, 4, 4);
    const char *space = strchr(label, ' ');
    bool breaks = space && size_to_fit(deck, type, face.width, label) < type.size - 1.5F;
    if (hint[0] && deck->at.wide && (!breaks || face.height > 44)) {
        ui_type small = type_of(deck, TYPE_CAPTION, ui_alpha(type.color, 0.62F), UI_CENTRE);
        small.font = UI_SANS;
        small.spacing = 0;
        face = ui_around(ui_centre(face), face.width, fminf(face.height, breaks ? 46 : 36));
        fit_label(deck, ui_cut_bottom(&face, 15), small, hint);
    }
    if (breaks) {
        type.size = fminf(type.size, face.height * 0.4F);
        face = ui_around(ui_centre(face), face.width, type.size * 2.5F);
        fit_label(deck, ui_cut_top(&face, face.height / 2), type,
                  words_of("%.*s", (int)(space - label), label).text);
        label = space + 1;
    }
    fit_label(deck, face, type, label);
    return activated;
}

bool arrow_button(screens *deck, const char *id, ui_rect rect, float degrees) {
    bool activated = blank_button(deck, id, rect, LOOK_PLAIN);
    draw_chevron(deck, ui_centre(rect), degrees, PAPER);
    return activated;
}
