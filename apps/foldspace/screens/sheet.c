#include "screens/pages.h"

#define HEADING 44.0F
#define COLUMN 380.0F
#define LEAST_COLUMN 300.0F
#define GAP 6.0F

static float padding(const screens *deck) {
    return deck->at.wide ? 24 : 12;
}

float sheet_chrome(const screens *deck) {
    return 2 * padding(deck) + HEADING + 2 * GAP;
}

ui_rect sheet_place(const screens *deck, float most_width, float most_height) {
    ui_rect room = deck->at.sheet;
    return ui_around(ui_centre(room), fminf(room.width, most_width),
                     fminf(room.height, most_height));
}

ui_rect sheet_card(screens *deck, ui_rect card, const char *title, int leaves) {
    page_stack *pages = &deck->pages;
    draw_shape(deck, card, ui_alpha(ui_rgb(0x070F1A), 0.94F), RULE);
    ui_rect box = ui_inset(card, padding(deck), padding(deck)), heading = ui_cut_top(&box, HEADING);
    ui_cut_top(&box, 2 * GAP);
    bool back = arrow_button(deck, "back", ui_cut_left(&heading, HEADING), 180);
    ui_cut_left(&heading, 14);
    pages->leaf = SDL_min(pages->leaf, leaves - 1);
    if (leaves > 1 &&
        button(deck, "leaf", ui_cut_right(&heading, 96),
               words_of("MORE %d/%d", pages->leaf + 1, leaves).text, "", LOOK_CHOSEN)) {
        pages->leaf = (pages->leaf + 1) % leaves;
    }
    ui_cut_right(&heading, GAP);
    fit_label(deck, heading, type_of(deck, TYPE_TITLE, PAPER, UI_LEFT), title);
    pages->leaving |= back;
    return box;
}

sheet sheet_begin(screens *deck, sheet_plan plan) {
    ui_rect room = deck->at.sheet;
    float frame = 2 * padding(deck), chrome = sheet_chrome(deck);
    float pitch = (plan.row_height > 0 ? plan.row_height : 46) + GAP;
    sheet page = {.columns = SDL_clamp((int)((room.width - frame) / LEAST_COLUMN), 1,
                                       SDL_max(plan.most_columns, 1))};
    float width = fminf(fmaxf((float)page.columns * COLUMN, 440) + frame, room.width);

    bool troubled = deck->pages.message.message[0] != '\0';
    const char *text = troubled ? deck->pages.message.message : plan.text ? plan.text : "";
    ui_type type = type_of(deck, TYPE_BODY, troubled ? AMBER : MUTED, UI_LEFT);
    float text_height =
        text[0] ? ui_paragraph_height(deck->ui->canvas, width - frame, type, text) + 2 * GAP : 0;
    int wanted = (plan.rows + page.columns - 1) / page.columns;
    text_height = fminf(text_height, room.height - chrome - (float)SDL_min(wanted, 2) * pitch);
    page.rows =
        SDL_clamp((int)((room.height - chrome - text_height + GAP + 0.01F) / pitch), 1, wanted);
    int leaves = (wanted + page.rows - 1) / page.rows;
    page.rows = (wanted + leaves - 1) / leaves;

    float height = chrome + text_height + (float)page.rows * pitch - GAP;
    page.area = sheet_card(deck, ui_around(ui_centre(room), width, height), plan.title, leaves);
    ui_rect words_box = ui_cut_top(&page.area, text_height);
    words_box.height -= GAP;
    if (text[0]) {
        fit_paragraph(deck, words_box, type, text);
    }
    page.next = -deck->pages.leaf * page.rows * page.columns;
    return page;
}

bool sheet_row(sheet *page, ui_rect *row) {
    int index = page->next++;
    if (index < 0 || index >= page->rows * page->columns) {
        return false;
    }
    /* Down each column, then across. */
    *row = layout_cell(page->area, page->columns, page->rows,
                       index % page->rows * page->columns + index / page->rows, GAP);
    return true;
}

bool sheet_button(screens *deck, sheet *page, const char *label, const char *value,
                  button_look look) {
    ui_rect row;
    if (!sheet_row(page, &row)) {
        return false;
    }
    focus_first(deck, label);
    bool activated = blank_button(deck, label, row, look);
    ui_rect box = ui_inset(row, 14, 0);
    ui_type type = type_of(deck, TYPE_BODY, look == LOOK_LIT ? INK : CYAN, UI_RIGHT);
    float taken = fminf(ui_text_width(deck->ui->canvas, type, value), box.width * 0.42F);
    fit_label(deck, ui_cut_right(&box, taken), type, value);
    ui_cut_right(&box, GAP);
    type = type_of(deck, TYPE_BODY,
                   look == LOOK_LIT      ? INK
                   : look == LOOK_DIMMED ? MUTED
                                         : PAPER,
                   UI_LEFT);
    type.font = look == LOOK_LIT ? UI_SANS_BOLD : UI_SANS;
    fit_label(deck, box, type, label);
    return activated;
}
