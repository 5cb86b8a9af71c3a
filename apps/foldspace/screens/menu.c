/* The menu, and the question of what to do without a save. */
#include "screens/pages.h"

static void link_to(screens *deck, sheet *page, const char *label, page_kind kind) {
    if (sheet_button(deck, page, label, "", LOOK_PLAIN)) {
        open_page(deck, kind, label);
    }
}

static void wish_row(screens *deck, sheet *page, const char *label, const char *key,
                     unsigned wish) {
    if (sheet_button(deck, page, label, deck->device == DEVICE_KEYS ? key : "", LOOK_PLAIN)) {
        deck->wishes |= wish;
    }
}

void draw_menu_page(screens *deck) {
    static const char *const act_names[] = {"", "Warp", "The Core"};
    bool unsaved = session_save_state(deck->play, NULL) > SAVING_ON;
    bool on_title = deck->view == VIEW_TITLE;
    bool has_windows = !deck->host.in_browser, map_window = has_windows && deck->at.wide;
    bool full_screen = !deck->host.lacks_full_screen, offer = deck->host.offered != HINGE_NONE;
    int rows = 10 + unsaved + offer + full_screen + map_window + has_windows;
    sheet page = sheet_begin(
        deck, (sheet_plan){on_title ? "Menu" : "Paused", NULL, rows, .most_columns = 2});
    if (sheet_button(deck, &page, on_title ? "Back to the title" : "Resume", "", LOOK_LIT)) {
        deck->pages.leaving = true;
    }
    if (unsaved && sheet_button(deck, &page, "The game is not being saved", "Why?", LOOK_CHOSEN)) {
        open_page(deck, PAGE_TROUBLE, NULL);
    }
    link_to(deck, &page, "How to play", PAGE_HELP);
    if (offer && sheet_button(deck, &page, hinge_offer_label(deck),
                              deck->hinge == deck->host.offered ? "On" : "Off", LOOK_PLAIN)) {
        deck->wishes |= WISH_HINGE;
    }
    link_to(deck, &page, "Settings", PAGE_SETTINGS);
    link_to(deck, &page, "Keys", PAGE_KEYS);
    link_to(deck, &page, "Galactic Registry", PAGE_REGISTRY);
    if (full_screen) {
        wish_row(deck, &page, "Full screen", "F11", WISH_FULL_SCREEN);
    }
    if (map_window) {
        wish_row(deck, &page, "Map in a second window", "", WISH_MAP_WINDOW);
    }
    for (int act = 1; act <= 3; act++) {
        if (sheet_button(deck, &page, act_start_label(act), act_names[act - 1], LOOK_PLAIN)) {
            deck->pages.act = act;
            open_page(deck, PAGE_RESTART, act_start_label(act));
        }
    }
    link_to(deck, &page, "Export the save", PAGE_EXPORT);
    link_to(deck, &page, "Load a save", PAGE_LOAD);
    if (has_windows) {
        wish_row(deck, &page, "Quit", "", WISH_QUIT);
    }
}

void draw_trouble_page(screens *deck) {
    const char *why;
    save_state state = session_save_state(deck->play, &why);
    bool unreadable = state == SAVING_UNREADABLE;
    if (deck->host.in_browser && state == SAVING_FAILED) {
        why = "This browser will not store the game: its storage is full, or blocked for this site";
    }
    char text[sizeof(hw_error) + 64];
    snprintf(text, sizeof text, "%s.%s", why,
             unreadable ? "" : "\nYou can still export from the menu.");
    sheet page =
        sheet_begin(deck, (sheet_plan){unreadable ? "The save cannot be read" : "Not saving", text,
                                       1 + unreadable, 0, 0});
    deck->pages.leaving |= state <= SAVING_ON;
    deck->pages.leaving |= sheet_button(deck, &page, "Play without saving", "", LOOK_PLAIN);
    if (unreadable && sheet_button(deck, &page, "Rename it, and save afresh", "", LOOK_PLAIN)) {
        session_set_save_aside(deck->play, &deck->pages.message);
    }
}
