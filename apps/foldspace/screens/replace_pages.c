/* Putting another game in the place of this one, which is never lost unasked. */
#include "screens/pages.h"

#define DOUBLE_TAP_SECONDS 0.5 /* whose second half is no answer to a question */

const char *act_start_label(int act) {
    static const char *const labels[] = {"New game", "Jump to act 2", "Jump to act 3"};
    return labels[SDL_clamp(act, 1, 3) - 1];
}

const char *fate_of_this_game(const screens *deck) {
    if (session_save_state(deck->play, NULL) != SAVING_ON) {
        return "This replaces the present game, which is not being saved.";
    }
    return deck->host.in_browser
               ? "This replaces the present game. A copy of it is kept, and can be loaded."
               : "This replaces the present game. A copy of it is kept beside the save.";
}

static bool try_replacing(screens *deck) {
    page_stack *pages = &deck->pages;
    if (pages->to_load[0]) {
        if (!session_load(deck->play, pages->to_load, &pages->message)) {
            return false;
        }
        pages->typed[PAGE_LOAD][0] = '\0';
    } else if (session_restart(deck->play, SDL_clamp(pages->act, 1, 3), &pages->message)) {
        adopt_callsign(deck);
    } else {
        return false;
    }
    close_pages(deck);
    return true;
}

void replace_game(screens *deck, const char *path) {
    SDL_strlcpy(deck->pages.to_load, path, sizeof deck->pages.to_load);
    if (try_replacing(deck) || !session_lacked_copy(deck->play)) {
        return;
    }
    hw_error cause = deck->pages.message;
    open_page(deck, PAGE_NO_COPY, NULL);
    deck->pages.asked_at = deck->now;
    if (!deck->host.in_browser) { /* where a path would mean nothing */
        hw_fail(&deck->pages.message, "%s. Unless you export this game, replacing it loses it.",
                cause.message);
    }
}

void draw_restart_page(screens *deck) {
    sheet page = sheet_begin(
        deck, (sheet_plan){act_start_label(deck->pages.act), fate_of_this_game(deck), 2, 0, 0});
    deck->pages.leaving |= sheet_button(deck, &page, "Keep this game", "", LOOK_PLAIN);
    if (sheet_button(deck, &page, "Start again", "", LOOK_CHOSEN)) {
        replace_game(deck, "");
    }
}

void draw_no_copy_page(screens *deck) {
    sheet page = sheet_begin(
        deck, (sheet_plan){"No room for a copy",
                           "No copy of this game can be kept. Unless you export it, replacing it "
                           "loses it for good.",
                           3, 0, 0});
    deck->pages.leaving |= sheet_button(deck, &page, "Keep this game", "", LOOK_PLAIN);
    if (sheet_button(deck, &page, "Export the save", "", LOOK_PLAIN)) {
        open_page(deck, PAGE_EXPORT, "Export the save");
    }
    if (sheet_button(deck, &page, "Replace it with no copy", "", LOOK_CHOSEN) &&
        deck->now > deck->pages.asked_at + DOUBLE_TAP_SECONDS) {
        session_forgo_copy(deck->play, true);
        try_replacing(deck);
        session_forgo_copy(deck->play, false);
    }
}
