/* Exporting and loading a save where there are no paths to type. */
#include "screens/pages.h"

#include <SDL3/SDL_filesystem.h>
#include <SDL3/SDL_time.h>

void draw_browser_export_page(screens *deck) {
    sheet page = sheet_begin(
        deck, (sheet_plan){"Export the save",
                           "A copy to keep, or to carry to another device. Clearing this site's "
                           "data erases the game that is stored here.",
                           1, 0, 0});
    if (sheet_button(deck, &page, "Download a copy", "", LOOK_LIT)) {
        deck->wishes |= WISH_FILE_TO_SAVE;
    }
}

static const char *const kept_kinds[] = {"replaced", "unreadable"}; /* as save/slot.h names them */

static words kept_path(const screens *deck, size_t kind, int number) {
    return words_of("%s.%s-%d", deck->options.session.save_path, kept_kinds[kind], number);
}

static int count_kept(const screens *deck, size_t kind) {
    int count = 0;
    while (deck->options.session.save_path &&
           SDL_GetPathInfo(kept_path(deck, kind, count + 1).text, NULL)) {
        count++;
    }
    return count;
}

static void load_row(screens *deck, sheet *page, const char *label, const char *value,
                     button_look look, const char *path) {
    if (sheet_button(deck, page, label, value, look)) {
        replace_game(deck, path);
    }
}

static words when_kept(const char *path) {
    SDL_PathInfo file;
    SDL_DateTime at;
    if (!SDL_GetPathInfo(path, &file) || !SDL_TimeToDateTime(file.modify_time, &at, true)) {
        return (words){""};
    }
    return words_of("%d-%02d-%02d %02d:%02d", at.year, at.month, at.day, at.hour, at.minute);
}

/* The copies beside the save are listed, since nothing else in a browser can reach them. */
void draw_browser_load_page(screens *deck) {
    const char *chosen = SDL_strrchr(page_text(deck), '/');
    int kept[] = {count_kept(deck, 0), count_kept(deck, 1)};
    sheet page = sheet_begin(deck, (sheet_plan){"Load a save", fate_of_this_game(deck),
                                                1 + (chosen != NULL) + kept[0] + kept[1], 0, 2});
    if (chosen) {
        load_row(deck, &page, "Load this file", chosen + 1, LOOK_LIT, page_text(deck));
    }
    if (sheet_button(deck, &page, "Choose a file…", "", LOOK_PLAIN)) {
        deck->wishes |= WISH_FILE_TO_OPEN;
    }
    for (size_t kind = 0; kind < SDL_arraysize(kept); kind++) {
        for (int number = kept[kind]; number > 0; number--) {
            words label = words_of("%s %d", kind ? "Renamed save" : "Earlier game", number);
            words path = kept_path(deck, kind, number);
            load_row(deck, &page, label.text, when_kept(path.text).text, LOOK_PLAIN, path.text);
        }
    }
}
