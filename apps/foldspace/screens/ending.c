/* The two screens that wait for CONTINUE: Andromeda with the Commander's Log, and the ship lost. */
#include "screens/style.h"

#include "computer/computer.h"

void ending_continue(screens *deck) {
    if (deck->state->phase == PHASE_ANDROMEDA &&
        deck->paragraph + 1 < computer_commanders_log(deck->state).count) {
        deck->paragraph++;
        deck->line_since = deck->now;
        return;
    }
    bool lost = deck->state->phase == PHASE_SHIP_LOST;
    session_press(deck->play, VERB_CONTINUE, NOWHERE);
    if (lost && deck->lid.on_screen) { /* it is still where the old ship left it */
        session_perform(deck->play, MOVE_OPEN);
    }
}

static void draw_heading(screens *deck, const char *title, const char *line, ui_color tint) {
    ui_rect room = ui_inset(deck->at.windshield, deck->at.wide ? 90 : 58, deck->at.wide ? 26 : 14);
    ui_type display = type_of(deck, TYPE_DISPLAY, PAPER, UI_CENTRE);
    display.size *= 0.62F;
    display.spacing = 0.3F;
    ui_save(deck->ui->canvas);
    ui_fade(deck->ui->canvas, since(deck, deck->view_since + 0.4, 1.5));
    fit_label(deck, ui_cut_top(&room, display.size * 1.3F), display, title);
    fit_label(deck, ui_cut_top(&room, 22), type_of(deck, TYPE_CAPTION, tint, UI_CENTRE), line);
    ui_restore(deck->ui->canvas);
}

static void draw_tally(screens *deck, ui_rect area) {
    const game *state = deck->state;
    const struct {
        const char *label;
        words figure;
        ui_color tint;
    } tally[] = {{"BEACONS", words_of("%d", game_count_worlds(state, MARK_CLAIMED)), GREEN},
                 {"BROKEN", words_of("%d", game_count_worlds(state, MARK_DESTROYED)), PINK},
                 {"WARPS", words_of("%d", state->progress.warps), CYAN},
                 {"EARTH YEARS", words_of("%.1f", state->progress.earth_years), AMBER}};
    int columns = deck->at.wide ? 2 : 4;
    for (int i = 0; i < 4; i++) {
        ui_rect cell = layout_cell(area, columns, 4 / columns, i, 4);
        fit_label(deck, ui_cut_top(&cell, cell.height * 0.6F),
                  type_of(deck, TYPE_TITLE, tally[i].tint, UI_CENTRE), tally[i].figure.text);
        fit_label(deck, ui_cut_top(&cell, 14), type_of(deck, TYPE_CAPTION, MUTED, UI_CENTRE),
                  tally[i].label);
    }
}

static void draw_story(screens *deck, const char *caption, const char *text, const char *way_on) {
    const layout *at = &deck->at;
    ui_rect box = at->desk;
    ui_rect tally = at->wide ? ui_inset(at->voice, 0, 16) : ui_cut_bottom(&box, 48);
    box = ui_inset(box, 8, at->wide ? 0 : 4);
    draw_plate(deck);
    fit_label(deck, ui_cut_top(&box, 16), type_of(deck, TYPE_CAPTION, CYAN, UI_LEFT), caption);
    ui_cut_top(&box, 10);
    ui_type type = type_of(deck, TYPE_LEAD, PAPER, UI_LEFT);
    type.font = UI_SANS;
    type.size *= at->wide ? 1.15F : 1;
    ui_save(deck->ui->canvas);
    ui_fade(deck->ui->canvas, since(deck, deck->line_since - 0.1, 0.6));
    fit_paragraph(deck, box, type, text);
    ui_restore(deck->ui->canvas);
    draw_tally(deck, tally);
    if (button(deck, "continue", at->moves, way_on, key_hint(deck, VERB_CONTINUE), LOOK_LIT)) {
        ending_continue(deck);
    }
    draw_lid(deck);
    draw_menu_button(deck);
}

void draw_ending(screens *deck) {
    const game *state = deck->state;
    if (state->phase == PHASE_SHIP_LOST) {
        game_event loss = {.kind = EVENT_SHIP_LOST, .body = state->progress.body};
        draw_heading(deck, "SHIP LOST", "THE BACKUP HAS HALF THE ENERGY", PAPER);
        draw_story(deck, "SHIP COMPUTER", computer_narrate(state, loss).text,
                   "TAKE THE BACKUP SHIP");
        return;
    }
    commanders_log log = computer_commanders_log(state);
    const universe_system *system = &state->universe->systems[game_system(state)];
    deck->paragraph = SDL_min(deck->paragraph, log.count - 1);
    draw_heading(deck, in_capitals(system->name).text,
                 words_of("%s LIGHT YEARS FROM HOME", with_commas(system->distance_ly).text).text,
                 AMBER);
    const log_line *page = session_log_page(deck->play, deck->paragraph);
    draw_story(deck,
               words_of("%s · %d/%d%s%s", in_capitals(log.title).text, deck->paragraph + 1,
                        log.count, page ? " · " : "", page ? voice_name(page) : "")
                   .text,
               page ? voice_words(page) : log.paragraphs[deck->paragraph].text,
               deck->paragraph + 1 < log.count ? "READ ON" : "PLAY ON");
}
