/*
 * A second voice for the ship computer. Each line that it is asked for enters the log at once, in
 * the offline voice's words, so that the order and the save never depend on it. Screens hide those
 * words while the line is VOICE_AWAITED.
 */
#pragma once

#include "computer/brief.h"
#include "play/session.h"

/* Returns NULL if session_answer() will follow, or else a few lasting words on why not. */
typedef const char *session_consultant(void *context, const computer_brief *brief, int ticket);

void session_set_consultant(session *play, session_consultant *consultant, void *context);
bool session_has_consultant(const session *play);

/* With no `text` the offline words stand, and `trouble`, which must last, may say why. Tickets are
 * void after EVENT_RESTARTED. */
void session_answer(session *play, int ticket, const char *text, const char *trouble);

/* Asks for the Commander's Log, once for each arrival at Andromeda. */
void session_consult_on_log(session *play);

/* That page of it as the consultant left it, or NULL if there is no consultant. */
const log_line *session_log_page(const session *play, int page);
