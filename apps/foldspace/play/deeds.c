/* The session's part in the Galactic Registry: it notes deeds, and says when they are safe to send.
 */
#include "play/sitting.h"

void session_note_deed(session *play, const game_event *event) {
    deed done;
    if (deed_from_event(&done, &play->state, event)) {
        journal_add(&play->saved.deeds, &done, STAGE_UNDER_WAY);
    }
}

const journal *session_deeds(const session *play) {
    return &play->saved.deeds;
}

const deed *session_next_to_send(session *play) {
    slot_poll(&play->slot);
    if (slot_is_written(&play->slot)) {
        journal_advance(&play->saved.deeds, STAGE_SAVING);
    }
    const journal_entry *next = play->is_demo ? NULL : journal_next(&play->saved.deeds);
    return next ? &next->done : NULL;
}

void session_note_sending(session *play, const char *id, deed_stage outcome) {
    journal *own = &play->saved.deeds;
    journal_entry *entry = journal_find(own, id);
    if (outcome == STAGE_UNSENT) {
        if (entry) {
            entry->failures++;
        }
        return;
    }
    journal_finish(own, id, outcome);
    /* One save serves a whole run of them: at worst, some are sent again and ignored. */
    const journal_entry *next = journal_next(own);
    if (!next || next->failures > 0) {
        session_store(play);
    }
}
