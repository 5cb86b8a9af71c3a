#include "screens/registry.h"

#include <time.h>

#define LEAST_STAGE 200.0F /* above which the world can spare a line */

enum {
    MOST_ROWS = 5
};

static words age_of(const deed *done) {
    long long minutes = ((long long)time(NULL) - done->time) / 60, hours = minutes / 60;
    return done->time == 0 ? words_of("%s", "")
           : minutes < 1   ? words_of("now")
           : hours < 1     ? words_of("%lld min", minutes)
           : hours < 48    ? words_of("%lld h", hours)
                           : words_of("%lld d", hours / 24);
}

static void draw_deed_sign(screens *deck, ui_point at, deed_kind kind) {
    ui_canvas *canvas = deck->ui->canvas;
    switch (kind) {
    case DEED_BEACON:
        ui_line(canvas, (ui_point){at.x - 3, at.y - 5}, (ui_point){at.x - 3, at.y + 5}, 1.2F,
                GREEN);
        ui_polygon(
            canvas,
            (ui_point[]){{at.x - 3, at.y - 5.5F}, {at.x + 5, at.y - 2.5F}, {at.x - 3, at.y + 1}}, 3,
            GREEN);
        break;
    case DEED_DESTROYED:
        for (int ray = 0; ray < 6; ray++) {
            float turn = 30 + 60 * (float)ray;
            ui_line(canvas, ui_polar(at, 2.4F, turn), ui_polar(at, 5, turn), 1.4F, PINK);
        }
        break;
    case DEED_WARP:
        draw_chevron(deck, (ui_point){at.x - 2.5F, at.y}, 0, ui_alpha(CYAN, 0.5F));
        draw_chevron(deck, (ui_point){at.x + 2, at.y}, 0, CYAN);
        break;
    default:
        ui_circle(canvas, at, 4.6F, 1.1F, AMBER);
        ui_disc(canvas, at, 2, AMBER);
    }
}

void draw_deed(screens *deck, ui_rect line, const registry_row *row, type_step step) {
    ui_canvas *canvas = deck->ui->canvas;
    draw_deed_sign(deck, ui_centre(ui_cut_left(&line, 12)), row->done.kind);
    ui_cut_left(&line, 8);
    ui_type age = type_of(deck, TYPE_SMALL, row->refused ? RED : MUTED, UI_RIGHT);
    age.size *= 0.88F;
    ui_cut_right(&line, 6 + ui_text(canvas, ui_within(line, 1, 0.5F), age,
                                    row->refused ? "refused" : age_of(&row->done).text));

    ui_type who = type_of(deck, step, row->own ? CYAN : PAPER, UI_LEFT);
    ui_type what = type_of(deck, step, ui_rgb(0xBCCCDB), UI_LEFT);
    who.font = UI_SANS_BOLD;
    words sentence = words_of(" %s %s", deed_verb(row->done.kind), row->done.place);
    float name = ui_text_width(canvas, who, row->done.callsign);
    float rest = ui_text_width(canvas, what, sentence.text);
    /* Both shrink a little before either is cut, and neither can push the other out. */
    float scale = floorf(20 * ui_clamp((line.width - 2) / (name + rest), 0.85F, 1)) / 20;
    who.size *= scale;
    what.size *= scale;
    name = fminf(ui_text_width(canvas, who, row->done.callsign) + 0.5F,
                 fmaxf(line.width - rest * scale - 1, line.width * 0.4F));
    ui_label(canvas, ui_cut_left(&line, name), who, row->done.callsign);
    ui_label(canvas, line, what, sentence.text);
}

static words state_of(const screens *deck) {
    registry_status status = registry_status_of(deck->play);
    if (status.link == REGISTRY_OFF || status.link == REGISTRY_CONNECTING) {
        return words_of(status.link == REGISTRY_OFF ? "OFFLINE" : "CALLING");
    }
    if (status.trouble[0] && status.unsent > 0) {
        return words_of("%d TO SEND", status.unsent);
    }
    return words_of(status.link == REGISTRY_LIVE ? "LIVE" : "NO SIGNAL");
}

void draw_registry_heading(screens *deck, ui_rect box, const char *title) {
    registry_status status = registry_status_of(deck->play);
    ui_color tint = status.trouble[0] ? AMBER : status.link == REGISTRY_LIVE ? GREEN : MUTED;
    ui_cut_right(&box,
                 5 + ui_text(deck->ui->canvas, ui_within(box, 1, 0.5F),
                             type_of(deck, TYPE_CAPTION, tint, UI_RIGHT), state_of(deck).text));
    ui_disc(deck->ui->canvas, ui_centre(ui_cut_right(&box, 6)), 2.5F, tint);
    ui_cut_right(&box, 6);
    ui_label(deck->ui->canvas, box, type_of(deck, TYPE_CAPTION, CYAN, UI_LEFT), title);
}

/* A wide screen has room for a list; a narrow one, for the latest alone. */
ui_rect draw_deeds(screens *deck, ui_rect *column, const char *title, const registry_page *page) {
    bool wide = deck->at.wide;
    float line = 21 * deck->at.text, heading = wide ? 22 : 0;
    ui_point padding = wide ? (ui_point){panel_padding(deck), 10} : (ui_point){12, 2};
    float room = column->height - heading - 2 * padding.y - deck->at.gap;
    int rows = SDL_min(SDL_min(page->count, (int)(room / line)), wide ? MOST_ROWS : 1);
    if (rows <= 0) {
        return (ui_rect){0};
    }
    ui_rect panel = ui_cut_top(column, heading + (float)rows * line + 2 * padding.y);
    draw_glass(deck, panel);
    ui_rect box = ui_inset(panel, padding.x, padding.y);
    if (wide) {
        draw_registry_heading(deck, ui_cut_top(&box, heading), title);
    }
    for (int i = 0; i < rows; i++) {
        draw_deed(deck, ui_cut_top(&box, line), &page->rows[i], TYPE_SMALL);
    }
    return panel;
}

void draw_feed(screens *deck, ui_rect *column) {
    bool busy = deck->state->phase != PHASE_ORBIT && deck->state->phase != PHASE_HOPPING;
    if (busy || (!deck->at.wide && column->height < LEAST_STAGE)) {
        return;
    }
    registry_page page = registry_events(deck->play, 0);
    ui_rect panel = draw_deeds(deck, column, "GALACTIC REGISTRY", &page);
    if (panel.height >= LEAST_CONTROL_HEIGHT &&
        ui_interact(deck->ui, "registry", panel, 0).activated) {
        open_page(deck, PAGE_REGISTRY, NULL);
    }
}
