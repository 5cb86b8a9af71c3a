/* Every gesture on one page. */
#include "screens/pages.h"

void draw_help_page(screens *deck) {
    sheet page =
        sheet_begin(deck, (sheet_plan){"How to play", NULL, LESSONS, 104 * deck->at.text, 2});
    focus_first(deck, "back");
    for (lesson_kind kind = 0; kind < LESSONS; kind++) {
        const game_lesson *lesson = game_lesson_about(kind);
        ui_rect row;
        if (sheet_row(&page, &row)) {
            draw_shape(deck, row, PANEL, UI_CLEAR);
            row = ui_inset(row, 8, 8);
            draw_gesture(deck, ui_around(ui_centre(ui_cut_left(&row, 80)), 76, 60), kind);
            ui_cut_left(&row, 6);
            fit_label(deck, ui_cut_top(&row, 20 * deck->at.text),
                      type_of(deck, TYPE_BUTTON, AMBER, UI_LEFT), in_capitals(lesson->title).text);
            fit_paragraph(deck, row, type_of(deck, TYPE_SMALL, PAPER, UI_LEFT), lesson->text);
        }
    }
}
