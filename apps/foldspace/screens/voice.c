/* The ship computer on the console. Lines that come together are shown one after another. */
#include "screens/pages.h"

#include <string.h>

#define LETTERS_A_SECOND 20.0

void voice_hear(screens *deck) {
    int added = session_log(deck->play)->added;
    if (added == deck->lines_heard) { /* an awaited line has come */
        return;
    }
    deck->lines_heard = added;
    if (deck->line_since == deck->now) {
        deck->unread++;
    } else {
        deck->unread = 0;
        deck->line_since = deck->now;
    }
}

const char *voice_words(const log_line *line) {
    return line->voice == VOICE_AWAITED ? "One moment, Commander…" : line->text;
}

const char *voice_name(const log_line *line) {
    static const char *const names[] = {
        [VOICE_OFFLINE] = "OFFLINE", [VOICE_AWAITED] = "CALLING", [VOICE_ONLINE] = "ONLINE"};
    return names[line->voice];
}

words voice_caption(const log_line *line) {
    return line->trouble
               ? words_of("%s · %s", voice_name(line), in_capitals(line->trouble).text)
               : words_of("%s%s", voice_name(line), line->voice == VOICE_AWAITED ? "" : " VOICE");
}

ui_color voice_tint(const log_line *line) {
    if (line->voice == VOICE_ONLINE) {
        return GREEN;
    }
    return line->trouble ? AMBER : MUTED;
}

static log_line shown_line(screens *deck) {
    const universe *all = deck->state->universe;
    if (deck->state->phase == PHASE_WARPING) { /* the last line is about the place left behind */
        log_line ahead = {.voice = VOICE_OFFLINE};
        SDL_utf8strlcpy(ahead.text,
                        all->systems[all->bodies[deck->readout.destination].system].description,
                        sizeof ahead.text);
        return ahead;
    }
    const ship_log *log = session_log(deck->play);
    deck->unread = SDL_min(deck->unread, log->count - 1);
    log_line line = log->lines[log->count - 1 - deck->unread];
    if (line.voice == VOICE_AWAITED) { /* its time to be read has not begun */
        deck->line_since = nextafter(deck->now, -INFINITY);
    } else if (deck->unread > 0 &&
               deck->now > deck->line_since + 0.5 + (double)strlen(line.text) / LETTERS_A_SECOND) {
        deck->unread--;
        deck->line_since = deck->now;
    }
    return line;
}

computer_line voice_line(screens *deck) {
    log_line line = shown_line(deck);
    computer_line shown;
    SDL_strlcpy(shown.text, voice_words(&line), sizeof shown.text);
    return shown;
}

static void draw_line(screens *deck, ui_rect box, const log_line *line) {
    bool awaited = line->voice == VOICE_AWAITED;
    ui_save(deck->ui->canvas);
    ui_fade(deck->ui->canvas,
            awaited ? pulse(deck) / 2 + 0.3F : since(deck, deck->line_since - 0.1, 0.45));
    fit_paragraph(deck, box, type_of(deck, TYPE_BODY, PAPER, UI_LEFT), voice_words(line));
    ui_restore(deck->ui->canvas);
}

void draw_voice(screens *deck) {
    ui_rect box = deck->at.voice, ask;
    log_line line = shown_line(deck);
    ui_type caption = type_of(deck, TYPE_CAPTION, voice_tint(&line), UI_RIGHT);
    if (deck->at.wide) {
        ui_rect heading = ui_cut_top(&box, 14);
        if (line.trouble) {
            caption.align = UI_LEFT;
        } else {
            fit_label(deck, ui_cut_left(&heading, heading.width / 2),
                      type_of(deck, TYPE_CAPTION, CYAN, UI_LEFT), "SHIP COMPUTER");
        }
        fit_label(deck, heading, caption, voice_caption(&line).text);
        ui_cut_top(&box, 6);
        ask = ui_cut_bottom(&box, LEAST_CONTROL_HEIGHT);
        ui_cut_bottom(&box, 4);
    } else {
        ask = ui_cut_right(&box, 48);
        ask.height = fminf(ask.height, 80);
        ui_cut_right(&box, 6);
        ui_box(deck->ui->canvas, ui_snap(deck->ui->canvas, ui_cut_left(&box, 2)), 0, CYAN);
        ui_cut_left(&box, 8);
    }
    draw_line(deck, box, &line);
    if (button(deck, "ask", ask, deck->at.wide ? "ASK A QUESTION" : "ASK",
               key_hint(deck, ACTION_ASK), LOOK_QUIET)) {
        do_action(deck, ACTION_ASK);
    }
    if (!deck->at.wide && session_has_consultant(deck->play)) {
        ui_cut_bottom(&ask, ui_clamp(ask.height / 2 - 26, 0, 6));
        caption.align = UI_CENTRE;
        caption.spacing = 0;
        fit_label(deck, ui_inset(ui_cut_bottom(&ask, 16), 2, 2), caption, voice_name(&line));
    }
}
