/* What the player types, and what the menu does to the whole game. */
#include "play/sitting.h"

#include "computer/words.h"

#include <string.h>

void session_ask(session *play, const char *question) {
    computer_line asked;
    words_clean(asked.text, sizeof asked.text, question);
    services_hide_keys(play->online, asked.text);
    if (asked.text[0]) {
        log_add(&play->saved.log, true, asked.text);
        session_consult(play, asked.text, computer_answer(&play->state, asked.text).text);
        session_note_change(play);
    }
}

bool session_set_callsign(session *play, const char *callsign) {
    char clean[CALLSIGN_SIZE] = "";
    words_clean(clean, sizeof clean, callsign);
    services_hide_keys(play->online, clean);
    if (!clean[0]) {
        return false;
    }
    memcpy(play->state.progress.callsign, clean, sizeof clean);
    session_note_change(play);
    return true;
}

/* What has been done stays done: deeds outlive the game that they were part of. */
static void replace_saved(session *play, saved_game *next) {
    journal all = {.changes = play->saved.deeds.changes + 1};
    journal_merge(&all, &play->saved.deeds);
    journal_merge(&all, &next->deeds);
    journal_release(&next->deeds);
    save_release(&play->saved);
    play->saved = *next;
    play->saved.deeds = all;
}

static void begin_again(session *play) {
    play->page_count = 0;
    play->held = false;
    if (play->lids.on_screen) {
        play->errand = VERBS;
        play->lids.performing = false;
        play->lids.wanted = COCKPIT_ANGLE;
    }
    session_tell(play, EVENT_RESTARTED, game_act(&play->state), NULL);
    if (play->saved.log.count == 0) {
        session_say(play, computer_greet(&play->state).text);
    }
    session_note_change(play);
}

static bool keep_copy(session *play, hw_error *error) {
    play->lacked_copy = !slot_keep_copy(&play->slot, error) && !play->forgoes_copy;
    return !play->lacked_copy;
}

bool session_lacked_copy(const session *play) {
    return play->lacked_copy;
}

void session_forgo_copy(session *play, bool forgo) {
    play->forgoes_copy = forgo;
}

bool session_restart(session *play, int act, hw_error *error) {
    if (!keep_copy(play, error)) {
        return false;
    }
    char callsign[CALLSIGN_SIZE];
    memcpy(callsign, play->state.progress.callsign, sizeof callsign);
    game_start_act(&play->state, play->state.universe, act);
    memcpy(play->state.progress.callsign, callsign, sizeof callsign);
    replace_saved(play, &(saved_game){.progress = play->state.progress});
    begin_again(play);
    return true;
}

bool session_load(session *play, const char *path, hw_error *error) {
    saved_game loaded = {.foreign = NULL};
    play->lacked_copy = false;
    if (!save_read(path, play->state.universe, &loaded, error) || !keep_copy(play, error)) {
        save_release(&loaded);
        return false;
    }
    replace_saved(play, &loaded);
    game_resume(&play->state, play->state.universe, &loaded.progress);
    begin_again(play);
    return true;
}

bool session_export(const session *play, const char *path, hw_error *error) {
    if (slot_is_at(&play->slot, path)) {
        return hw_fail(error, "%s: that is the save itself; export to another file", path);
    }
    return save_write(path, play->state.universe, &play->saved, error);
}

save_state session_save_state(const session *play, const char **why) {
    if (why) {
        *why = play->slot.trouble.message;
    }
    return play->slot.state;
}

bool session_set_save_aside(session *play, hw_error *error) {
    if (!slot_set_aside(&play->slot, error)) {
        return false;
    }
    session_store(play);
    return true;
}
