/* Settings, key bindings and the lid's range. */
#include "screens/pages.h"

#include "ui/widgets.h"

#include <SDL3/SDL_keyboard.h>

#define LID_MARGIN 2.0 /* so that both ends can be reached without straining */

static void switch_row(screens *deck, sheet *page, const char *label, system_switch *state) {
    const char *const names[SWITCH_STATES] = {
        deck->options.system_reduces_motion ? "System: on" : "System: off", "On", "Off"};
    if (sheet_button(deck, page, label, names[*state], LOOK_PLAIN)) {
        *state = (*state + 1) % SWITCH_STATES;
        note_preferences_changed(deck);
    }
}

static words range_words(hw_range range) {
    return words_of("%.0f° to %.0f°", range.shut, range.flat);
}

void draw_settings_page(screens *deck) {
    preferences *chosen = &deck->chosen;
    bool has_range = !deck->host.in_browser || deck->hinge == HINGE_LAPTOP;
    sheet page = sheet_begin(
        deck, (sheet_plan){"Settings", NULL, 4 + has_range, .most_columns = deck->at.wide ? 1 : 2});
    ui_rect row;
    if (sheet_row(&page, &row)) {
        focus_first(deck, "volume");
        draw_shape(deck, row, PANEL, UI_CLEAR);
        ui_rect box = ui_inset(row, 14, 0);
        ui_rect track = ui_cut_right(&box, box.width * 0.55F);
        fit_label(deck, box, type_of(deck, TYPE_BODY, PAPER, UI_LEFT),
                  words_of("Volume %.0f%%", chosen->volume).text);
        if (ui_slider(deck->ui, "volume", track, NULL, &chosen->volume,
                      (ui_range){0, 100, 5, 0, NULL})) {
            note_preferences_changed(deck);
        }
    }
    /* A button, since a slider would move from under the finger as it changed the layout. */
    if (sheet_button(deck, &page, "Text size", words_of("%.0f%%", chosen->text_size).text,
                     LOOK_PLAIN)) {
        chosen->text_size =
            chosen->text_size < MOST_TEXT_SIZE ? fmin(chosen->text_size + 25, MOST_TEXT_SIZE) : 100;
        note_preferences_changed(deck);
    }
    switch_row(deck, &page, "Reduced motion", &chosen->reduced_motion);
    switch_row(deck, &page, "Reduced flashes", &chosen->reduced_flashes);
    if (has_range &&
        sheet_button(deck, &page, "Lid range", range_words(chosen->lid).text, LOOK_PLAIN)) {
        open_page(deck, PAGE_LID, "Lid range");
    }
}

void draw_keys_page(screens *deck) {
    page_stack *pages = &deck->pages;
    sheet page = sheet_begin(
        deck,
        (sheet_plan){"Keys", "Choose one, then press its new key. Escape, Tab and F11 are fixed.",
                     ACTIONS + 1, LEAST_CONTROL_HEIGHT, 3});
    for (int action = 0; action < ACTIONS; action++) {
        bool waiting = pages->rebinding == action;
        if (sheet_button(deck, &page, action_about(action).label,
                         waiting ? "Press a key" : SDL_GetKeyName(deck->chosen.keys[action]),
                         waiting ? LOOK_LIT : LOOK_PLAIN)) {
            pages->rebinding = waiting ? ACTIONS : action;
        }
    }
    if (sheet_button(deck, &page, "Restore the defaults", "", LOOK_QUIET)) {
        for (int action = 0; action < ACTIONS; action++) {
            deck->chosen.keys[action] = action_about(action).key;
        }
        note_preferences_changed(deck);
    }
}

/* An end counts once two readings in a row have reached it: some sensors return a stray 0. */
void lid_page_sense(screens *deck, double angle) {
    hw_range *seen = &deck->pages.lid_seen;
    seen->shut = fmin(seen->shut, fmax(angle, deck->sensed_angle));
    seen->flat = fmax(seen->flat, fmin(angle, deck->sensed_angle));
}

static void use_range(screens *deck, hw_range range) {
    deck->chosen.lid = range;
    apply_hinge_range(deck);
    note_preferences_changed(deck);
    deck->pages.leaving = true;
}

void draw_lid_page(screens *deck) {
    hw_range seen = deck->pages.lid_seen;
    hw_range range = {round(seen.shut + LID_MARGIN), round(fmin(seen.flat, 180) - LID_MARGIN)};
    bool sensing = !isnan(deck->sensed_angle), usable = sensing && preferences_lid_is_usable(range);
    sheet page = sheet_begin(
        deck, (sheet_plan){
                  "Lid range",
                  sensing ? "Lower the lid as far as you can still see the screen, then open it as "
                            "wide as is comfortable. The game takes those as shut and flat."
                          : "No hinge sensor is reporting, so there is no range to measure.",
                  2 + sensing, 0, 0});
    if (sensing &&
        sheet_button(deck, &page, "Use this range",
                     usable ? range_words(range).text
                            : words_of("%.0f°: keep going", deck->sensed_angle).text,
                     usable ? LOOK_LIT : LOOK_DIMMED) &&
        usable) {
        use_range(deck, range);
    }
    if (sheet_button(deck, &page, "A laptop's usual range", range_words(hw_laptop_range()).text,
                     LOOK_PLAIN)) {
        use_range(deck, hw_laptop_range());
    }
    hw_range whole = {0, 180};
    if (sheet_button(deck, &page, "Shut to flat", range_words(whole).text, LOOK_PLAIN)) {
        use_range(deck, whole);
    }
}
