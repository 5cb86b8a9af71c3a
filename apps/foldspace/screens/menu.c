/* The menu, and the pages that replace or carry away the saved game. */
#include "screens/pages.h"

#include <SDL3/SDL_filesystem.h>

static const char *const starts[] = {"New game", "Jump to act 2", "Jump to act 3"};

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
        if (sheet_button(deck, &page, starts[act - 1], act_names[act - 1], LOOK_PLAIN)) {
            deck->pages.act = act;
            open_page(deck, PAGE_RESTART, starts[act - 1]);
        }
    }
    link_to(deck, &page, "Export the save", PAGE_EXPORT);
    link_to(deck, &page, "Load a save", PAGE_LOAD);
    if (has_windows) {
        wish_row(deck, &page, "Quit", "", WISH_QUIT);
    }
}

const char *fate_of_this_game(const screens *deck) {
    return session_save_state(deck->play, NULL) == SAVING_ON
               ? "This replaces the present game. A copy of it is kept beside the save."
               : "This replaces the present game, which is not being saved.";
}

void draw_restart_page(screens *deck) {
    int act = SDL_clamp(deck->pages.act, 1, 3);
    sheet page = sheet_begin(deck, (sheet_plan){starts[act - 1], fate_of_this_game(deck), 2, 0, 0});
    deck->pages.leaving |= sheet_button(deck, &page, "Keep this game", "", LOOK_PLAIN);
    if (sheet_button(deck, &page, "Start again", "", LOOK_CHOSEN) &&
        session_restart(deck->play, act, &deck->pages.message)) {
        close_pages(deck);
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

void screens_offer_file(screens *deck, const char *path) {
    page_stack *pages = &deck->pages;
    if (top_page(deck) != PAGE_EXPORT && top_page(deck) != PAGE_LOAD) {
        return;
    }
    page_note_typing(deck);
    if (path) {
        SDL_strlcpy(pages->typed, path, sizeof pages->typed);
    } else {
        hw_fail(&pages->message, "This system has no file dialog. Type the file's path.");
    }
}

static void export_game(screens *deck) {
    page_stack *pages = &deck->pages;
    if (!pages->may_replace && SDL_GetPathInfo(pages->typed, NULL)) {
        pages->may_replace = true;
        hw_fail(&pages->message, "That file exists. Replace it, or type another name.");
    } else if (session_export(deck->play, pages->typed, &pages->message)) {
        pages->may_replace = false;
        hw_fail(&pages->message, "Exported to %s", pages->typed);
    }
}

void draw_file_page(screens *deck) {
    page_stack *pages = &deck->pages;
    bool exporting = top_page(deck) == PAGE_EXPORT;
    if (deck->host.in_browser) {
        (exporting ? draw_browser_export_page : draw_browser_load_page)(deck);
        return;
    }
    sheet page = sheet_begin(
        deck, exporting
                  ? (sheet_plan){"Export the save", "A copy to carry to another device.", 2, 0, 0}
                  : (sheet_plan){"Load a save", fate_of_this_game(deck), 2, 0, 0});
    ui_rect row;
    bool go = sheet_row(&page, &row) && page_field(deck, row, "The file's path");
    if (sheet_row(&page, &row)) {
        if (button(deck, "browse", layout_cell(row, 2, 1, 0, 6), "BROWSE…", "", LOOK_PLAIN)) {
            deck->wishes |= exporting ? WISH_FILE_TO_SAVE : WISH_FILE_TO_OPEN;
        }
        const char *label = !exporting ? "LOAD" : pages->may_replace ? "REPLACE" : "EXPORT";
        go |= button(deck, "go", layout_cell(row, 2, 1, 1, 6), label, "", LOOK_LIT);
    }
    if (!go) {
        return;
    }
    if (!pages->typed[0] || SDL_strcmp(pages->typed, "-") == 0) {
        hw_fail(&pages->message, "Type the file's path.");
    } else if (exporting) {
        export_game(deck);
    } else if (session_load(deck->play, pages->typed, &pages->message)) {
        close_pages(deck);
    }
}
