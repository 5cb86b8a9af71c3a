/* Exporting and loading a save by its path. */
#include "screens/pages.h"

#include <SDL3/SDL_filesystem.h>

void screens_offer_file(screens *deck, const char *path) {
    page_stack *pages = &deck->pages;
    if (top_page(deck) != PAGE_EXPORT && top_page(deck) != PAGE_LOAD) {
        return;
    }
    page_note_typing(deck);
    if (path) {
        SDL_strlcpy(page_text(deck), path, PATH_MAX);
    } else {
        hw_fail(&pages->message, "This system has no file dialog. Type the file's path.");
    }
}

static void export_game(screens *deck) {
    page_stack *pages = &deck->pages;
    if (!pages->may_replace && SDL_GetPathInfo(page_text(deck), NULL)) {
        pages->may_replace = true;
        hw_fail(&pages->message, "That file exists. Replace it, or type another name.");
    } else if (session_export(deck->play, page_text(deck), &pages->message)) {
        pages->may_replace = false;
        hw_fail(&pages->message, "Exported to %s", page_text(deck));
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
    if (!page_text(deck)[0] || SDL_strcmp(page_text(deck), "-") == 0) {
        hw_fail(&pages->message, "Type the file's path.");
    } else if (exporting) {
        export_game(deck);
    } else {
        replace_game(deck, page_text(deck));
    }
}
