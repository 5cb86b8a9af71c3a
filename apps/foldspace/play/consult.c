#include "play/consult.h"

#include "computer/words.h"
#include "play/sitting.h"

/* A ticket is a line's number in the log, or below 0 for a page. */
static log_line *line_of(session *play, int ticket) {
    ship_log *log = &play->saved.log;
    int index = ticket - (log->added - log->count);
    if (ticket < 0) {
        return -ticket <= play->page_count ? &play->pages[-ticket - 1] : NULL;
    }
    return index >= 0 && index < log->count ? &log->lines[index] : NULL;
}

void session_set_consultant(session *play, session_consultant *consultant, void *context) {
    play->consultant = consultant;
    play->consultant_context = context;
}

bool session_has_consultant(const session *play) {
    return play->consultant != NULL;
}

static bool settle(session *play, int ticket, const char *text, const char *trouble) {
    log_line *line = line_of(play, ticket);
    if (!line || line->voice != VOICE_AWAITED) {
        return false;
    }
    line->voice = text ? VOICE_ONLINE : VOICE_OFFLINE;
    line->trouble = trouble;
    if (text) {
        words_clean(line->text, sizeof line->text, text);
    } else if (trouble) {
        session_tell(play, EVENT_VOICE_FAILED, 0, trouble);
    }
    session_tell(play, ticket < 0 ? EVENT_PAGE_WRITTEN : EVENT_SAID, text != NULL, line->text);
    return true;
}

void session_answer(session *play, int ticket, const char *text, const char *trouble) {
    if (settle(play, ticket, text, trouble) && text && ticket >= 0) {
        session_note_change(play);
    }
}

static void consult(session *play, brief_kind kind, const char *question, int ticket) {
    log_line *line = line_of(play, ticket);
    computer_brief brief = brief_write(kind, &play->state, question, line->text);
    line->voice = VOICE_AWAITED;
    if (ticket >= 0) {
        session_tell(play, EVENT_CONSULTING, 0, NULL);
    }
    const char *trouble = play->consultant(play->consultant_context, &brief, ticket);
    if (trouble) {
        settle(play, ticket, NULL, trouble);
    }
}

void session_consult(session *play, const char *question, const char *offline) {
    if (!play->consultant) {
        session_say(play, offline);
        return;
    }
    log_add(&play->saved.log, false, offline);
    consult(play, question ? BRIEF_QUESTION : BRIEF_ARRIVAL, question, play->saved.log.added - 1);
}

void session_narrate(session *play, game_event event) {
    computer_line offline = computer_narrate(&play->state, event);
    if (event.kind == EVENT_HOP_ARRIVED || event.kind == EVENT_WARP_ARRIVED) {
        session_consult(play, NULL, offline.text);
    } else {
        session_say(play, offline.text);
    }
}

void session_consult_on_log(session *play) {
    if (play->state.phase != PHASE_ANDROMEDA) {
        play->page_count = 0;
    } else if (play->page_count == 0) {
        commanders_log log = computer_commanders_log(&play->state);
        play->page_count = log.count;
        for (int page = 0; page < log.count; page++) {
            words_clean(play->pages[page].text, LOG_LINE_SIZE, log.paragraphs[page].text);
            consult(play, BRIEF_PAGE, NULL, -page - 1);
        }
    }
}

const log_line *session_log_page(const session *play, int page) {
    static const log_line about_to_be_asked = {.voice = VOICE_AWAITED};
    if (!play->consultant) {
        return NULL;
    }
    return page < play->page_count ? &play->pages[page] : &about_to_be_asked;
}
