/* Every gesture on one page, and the conversation with the ship computer. */
#include "screens/pages.h"

void draw_help_page(screens *deck) {
    sheet page =
        sheet_begin(deck, (sheet_plan){"How to play", NULL, LESSONS, 104 * deck->at.text, 2});
    focus_first(deck, "back");
    for (lesson_kind kind = 0; kind < LESSONS; kind++) {
        const game_lesson *lesson = game_lesson_about(kind);
        ui_rect row;
        if (sheet_row(&page, &row)) {
            draw_shape(deck, row, ui_rgb(0x0F1D2E), UI_CLEAR);
            row = ui_inset(row, 8, 8);
            draw_gesture(deck, ui_around(ui_centre(ui_cut_left(&row, 80)), 76, 60), kind);
            ui_cut_left(&row, 6);
            fit_label(deck, ui_cut_top(&row, 20 * deck->at.text),
                      type_of(deck, TYPE_BUTTON, AMBER, UI_LEFT), in_capitals(lesson->title).text);
            fit_paragraph(deck, row, type_of(deck, TYPE_SMALL, PAPER, UI_LEFT), lesson->text);
        }
    }
}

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
    deck->pages.typed[0] = '\0';
    deck->pages.scroll = 0;
}

void draw_computer_page(screens *deck) {
    static const struct {
        const char *label, *question;
    } ready[] = {{"WHAT NEXT?", "What next?"},
                 {"HOW BIG?", "How big is it?"},
                 {"HOW HOT?", "How hot is it?"},
                 {"HOW FAR?", "How far away is it?"}};
    ui_rect room = deck->at.sheet;
    ui_rect box = sheet_card(
        deck, ui_around(ui_centre(room), fminf(room.width, 720), fminf(room.height, 620)),
        "Ship computer", 1);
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
        ask(deck, deck->pages.typed);
    }
}
