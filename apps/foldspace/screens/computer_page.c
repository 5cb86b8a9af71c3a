/* The conversation with the ship computer. */
#include "screens/pages.h"

static void scroll_log(screens *deck, ui_rect box, float total) {
    float *scroll = &deck->pages.scroll;
    ui_response response = ui_interact(deck->ui, "log", box, UI_FOCUSABLE | UI_ADJUSTABLE);
    if (response.pressed) {
        *response.memory = *scroll;
    }
    if (response.dragged) {
        *scroll = *response.memory + response.point.y - response.start.y;
    }
    float most = fmaxf(total - box.height, 0);
    *scroll = ui_clamp(*scroll + 60 * response.steps, 0, most);
    if (most > 0) {
        float length = box.height * box.height / total;
        ui_rect thumb = {box.x + box.width - 3,
                         box.y + (box.height - length) * (1 - *scroll / most), 3, length};
        ui_box(deck->ui->canvas, thumb, 0, response.focused ? PAPER : RULE);
    }
}

/* From the newest line upward. */
static void draw_log(screens *deck, ui_rect box) {
    ui_canvas *canvas = deck->ui->canvas;
    const ship_log *log = session_log(deck->play);
    float total = 0, foot = box.y + box.height + deck->pages.scroll;
    ui_save(canvas);
    ui_clip(canvas, box);
    for (int i = log->count - 1; i >= 0; i--) {
        const log_line *line = &log->lines[i];
        ui_color tint = line->from_commander ? AMBER : i == log->count - 1 ? PAPER : MUTED;
        ui_type type = type_of(deck, TYPE_BODY, tint, line->from_commander ? UI_RIGHT : UI_LEFT);
        bool captioned = line->voice != VOICE_OFFLINE || line->trouble;
        float height = ui_paragraph_height(canvas, box.width - 12, type, voice_words(line)) + 10 +
                       (captioned ? 16 * deck->at.text : 0);
        total += height;
        if (foot - total + height > box.y && foot - total < box.y + box.height) {
            ui_rect row = {box.x, foot - total, box.width - 12, height};
            if (captioned) {
                fit_label(deck, ui_cut_top(&row, 16 * deck->at.text),
                          type_of(deck, TYPE_CAPTION, voice_tint(line), UI_LEFT),
                          voice_caption(line).text);
            }
            ui_paragraph(canvas, row, type, voice_words(line));
        }
    }
    ui_restore(canvas);
    scroll_log(deck, box, total);
}

static void ask(screens *deck, const char *question) {
    session_ask(deck->play, question);
    deck->pages.scroll = 0;
}

void draw_computer_page(screens *deck) {
    static const struct {
        const char *label, *question;
    } ready[] = {{"WHAT NEXT?", "What next?"},
                 {"HOW BIG?", "How big is it?"},
                 {"HOW HOT?", "How hot is it?"},
                 {"HOW FAR?", "How far away is it?"}};
    ui_rect box = sheet_card(deck, sheet_place(deck, 720, 620), "Ship computer", 1);
    ui_rect field = ui_cut_bottom(&box, 46), send = ui_cut_right(&field, 64);
    ui_cut_right(&field, 6);
    ui_cut_bottom(&box, 6);
    ui_rect questions = ui_cut_bottom(&box, LEAST_CONTROL_HEIGHT);
    ui_cut_bottom(&box, 6);
    draw_log(deck, box);
    for (int i = 0; i < 4; i++) {
        if (button(deck, ready[i].label, layout_cell(questions, 4, 1, i, 6), ready[i].label, "",
                   LOOK_QUIET)) {
            ask(deck, ready[i].question);
        }
    }
    bool entered =
        page_field(deck, field, words_of("Ask about %s", game_body(deck->state)->spoken).text);
    if (button(deck, "send", send, "ASK", "", LOOK_PLAIN) || entered) {
        ask(deck, page_text(deck));
        page_text(deck)[0] = '\0';
    }
}
