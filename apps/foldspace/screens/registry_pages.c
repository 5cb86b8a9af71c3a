/* The whole of the registry, a page at a time, and the name that the player goes by in it. */
#include "screens/registry.h"

static words explain(registry_status status) {
    if (status.link == REGISTRY_OFF) {
        return words_of("No registry is set up, so these are your own.");
    }
    if (!status.trouble[0]) {
        return words_of("What commanders everywhere have done.");
    }
    return words_of("Trouble: %s. Your own events are kept.", status.trouble);
}

static void draw_buttons(screens *deck, ui_rect row, long long older) {
    page_stack *pages = &deck->pages;
    focus_first(deck, "callsign");
    if (button(deck, "callsign", layout_cell(row, 3, 1, 0, 6), "CALLSIGN", "", LOOK_PLAIN)) {
        open_page(deck, PAGE_CALLSIGN, "callsign");
    }
    if (button(deck, "newest", layout_cell(row, 3, 1, 1, 6), "NEWEST", "",
               pages->before ? LOOK_PLAIN : LOOK_DIMMED)) {
        pages->before = 0;
    }
    if (button(deck, "older", layout_cell(row, 3, 1, 2, 6), "OLDER", "",
               older ? LOOK_PLAIN : LOOK_DIMMED) &&
        older) {
        pages->before = older;
    }
}

void draw_registry_page(screens *deck) {
    registry_status status = registry_status_of(deck->play);
    if (deck->pages.was_live != (status.link == REGISTRY_LIVE)) {
        deck->pages.was_live = !deck->pages.was_live;
        deck->pages.before = 0;
    }
    registry_page page = registry_events(deck->play, deck->pages.before);

    ui_rect card = sheet_place(deck, 560, 580);
    ui_rect box = sheet_card(deck, card, "Galactic Registry", 1), buttons = ui_cut_bottom(&box, 46);
    draw_registry_heading(deck, ui_cut_top(&box, 16), "LATEST FIRST");
    fit_label(deck, ui_cut_top(&box, 28), type_of(deck, TYPE_SMALL, MUTED, UI_LEFT),
              explain(status).text);
    ui_cut_bottom(&box, 8);

    int fit = SDL_clamp((int)(box.height / (28 * deck->at.text)), 1, REGISTRY_PAGE_ROWS);
    int shown = SDL_min(fit, page.count);
    for (int i = 0; i < shown; i++) {
        ui_rect line = layout_cell(box, 1, fit, i, 0);
        ui_box(deck->ui->canvas,
               ui_snap(deck->ui->canvas, (ui_rect){line.x, line.y, line.width, 1}), 0,
               ui_alpha(RULE, 0.5F));
        draw_deed(deck, line, &page.rows[i], TYPE_BODY);
    }
    if (shown == 0 && !page.loading) {
        fit_label(deck, box, type_of(deck, TYPE_BODY, MUTED, UI_CENTRE),
                  "Nothing yet. Plant a beacon.");
    }
    bool more = shown > 0 && (page.has_older || shown < page.count);
    draw_buttons(deck, buttons, more ? page.rows[shown - 1].number : 0);
}

void draw_callsign_page(screens *deck) {
    sheet page = sheet_begin(
        deck, (sheet_plan){"Your callsign",
                           "It signs what you do from now on. Anyone can read it in a registry.", 2,
                           0, 0});
    ui_rect row;
    bool chosen = sheet_row(&page, &row) && page_field(deck, row, "Callsign");
    chosen |= sheet_button(deck, &page, "Use this callsign", "", LOOK_LIT);
    if (chosen && session_set_callsign(deck->play, page_text(deck))) {
        SDL_strlcpy(deck->pages.typed[PAGE_TITLE], deck->state->progress.callsign, CALLSIGN_SIZE);
        deck->pages.leaving = true;
    } else if (chosen) {
        hw_fail(&deck->pages.message, "Type a callsign.");
    }
}
