#include "screens/pages.h"

#include "screens/registry.h"
#include "ui/field.h"

#include <SDL3/SDL_filesystem.h>

enum {
    QUESTION_BYTES = 200
};

page_kind top_page(const screens *deck) {
    return deck->pages.count > 0 ? deck->pages.open[deck->pages.count - 1].kind : PAGE_NONE;
}

static void arrive(screens *deck) {
    page_stack *pages = &deck->pages;
    pages->arrived = true;
    pages->leaf = 0;
    pages->scroll = 0;
    pages->before = 0;
    pages->message.message[0] = '\0';
    pages->may_replace = false;
    pages->rebinding = ACTIONS;
    pages->lid_seen = (hw_range){deck->sensed_angle, deck->sensed_angle};
}

char *page_text(screens *deck) {
    return deck->pages.typed[deck->pages.open[deck->pages.count - 1].kind];
}

static void suggest_text(screens *deck) {
    page_kind kind = top_page(deck);
    char *text = page_text(deck);
    if (kind == PAGE_TITLE || kind == PAGE_CALLSIGN) {
        SDL_strlcpy(text, deck->state->progress.callsign, CALLSIGN_SIZE);
    } else if (kind == PAGE_FIND) {
        text[0] = '\0';
    } else if ((kind == PAGE_EXPORT || kind == PAGE_LOAD) && !deck->host.in_browser && !text[0]) {
        const char *home = SDL_GetUserFolder(SDL_FOLDER_HOME);
        snprintf(text, PATH_MAX, "%sfoldspace-save.json", home ? home : "");
    }
}

void open_page(screens *deck, page_kind kind, const char *opener) {
    page_stack *pages = &deck->pages;
    if (pages->count < MOST_OPEN_PAGES) {
        pages->open[pages->count].kind = kind;
        pages->open[pages->count++].opener = opener;
        deck->raising = deck->lowering = deck->probe_held = false;
        arrive(deck);
        suggest_text(deck);
    }
}

void close_pages(screens *deck) {
    deck->pages.count = 0;
    deck->pages.rebinding = ACTIONS;
    ui_focus(deck->ui, NULL);
}

void leave_page(screens *deck) {
    page_stack *pages = &deck->pages;
    if (top_page(deck) == PAGE_TITLE) {
        open_page(deck, PAGE_MENU, NULL);
    } else if (pages->count > 1) {
        const char *opener = pages->open[--pages->count].opener;
        arrive(deck);
        if (opener) {
            pages->arrived = false;
            ui_focus(deck->ui, opener);
        }
    } else {
        close_pages(deck);
    }
}

void pages_start(screens *deck, const char *settings_trouble) {
    if (deck->options.page != PAGE_NONE) {
        open_page(deck, deck->options.page, NULL);
    }
    if (deck->options.script) {
        return;
    }
    if (session_save_state(deck->play, NULL) > SAVING_ON) {
        open_page(deck, PAGE_TROUBLE, NULL);
    } else if (settings_trouble[0]) {
        open_page(deck, PAGE_SETTINGS, NULL);
        hw_fail(&deck->pages.message, "These are the defaults; your file is left as it is. %s",
                settings_trouble);
    }
}

void focus_first(screens *deck, const char *id) {
    if (deck->pages.fresh) {
        deck->pages.fresh = false;
        ui_focus(deck->ui, id);
    }
}

size_t page_text_room(const screens *deck) {
    switch (top_page(deck)) {
    case PAGE_TITLE:
    case PAGE_CALLSIGN:
        return CALLSIGN_SIZE;
    case PAGE_COMPUTER:
        return QUESTION_BYTES;
    case PAGE_FIND:
        return sizeof deck->atlas.query;
    case PAGE_EXPORT:
    case PAGE_LOAD:
        return deck->host.in_browser ? 0 : PATH_MAX;
    default:
        return 0;
    }
}

bool screens_want_text(const screens *deck) {
    return page_text_room(deck) > 0;
}

const char *screens_text(const screens *deck) {
    return screens_want_text(deck) ? deck->pages.typed[top_page(deck)] : NULL;
}

void screens_set_text(screens *deck, const char *text) {
    if (screens_want_text(deck)) {
        SDL_utf8strlcpy(page_text(deck), text, page_text_room(deck));
        page_note_typing(deck);
    }
}

void screens_tell(screens *deck, const char *text) {
    if (deck->pages.count > 0) {
        hw_fail(&deck->pages.message, "%s", text);
    } else {
        post_notice(deck, PAPER, "%s", text);
    }
}

void page_note_typing(screens *deck) {
    deck->pages.may_replace = false;
    deck->pages.message.message[0] = '\0';
    ui_focus(deck->ui, "field");
}

bool page_field(screens *deck, ui_rect rect, const char *placeholder) {
    focus_first(deck, "field");
    bool lit = reduces_motion(deck) || fmod(deck->scene.time, 1.1) < 0.7;
    ui_field_news news = ui_field(deck->ui, "field", rect, page_text(deck), placeholder, lit);
    deck->wishes |= news == UI_FIELD_TAPPED ? WISH_KEYBOARD : 0;
    return news == UI_FIELD_ENTERED;
}

void draw_page(screens *deck) {
    static void (*const drawers[PAGES])(screens *) = {
        [PAGE_TITLE] = draw_title_page,       [PAGE_MENU] = draw_menu_page,
        [PAGE_SETTINGS] = draw_settings_page, [PAGE_KEYS] = draw_keys_page,
        [PAGE_LID] = draw_lid_page,           [PAGE_HELP] = draw_help_page,
        [PAGE_COMPUTER] = draw_computer_page, [PAGE_EXPORT] = draw_file_page,
        [PAGE_LOAD] = draw_file_page,         [PAGE_RESTART] = draw_restart_page,
        [PAGE_TROUBLE] = draw_trouble_page,   [PAGE_FIND] = draw_find_page,
        [PAGE_REGISTRY] = draw_registry_page, [PAGE_CALLSIGN] = draw_callsign_page,
        [PAGE_NO_COPY] = draw_no_copy_page};
    deck->pages.fresh = deck->pages.arrived;
    deck->pages.arrived = false;
    drawers[deck->pages.open[deck->pages.count - 1].kind](deck);
    if (deck->pages.leaving) {
        deck->pages.leaving = false;
        leave_page(deck);
    }
}
