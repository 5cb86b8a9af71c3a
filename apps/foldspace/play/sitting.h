/* The inside of a session, shared by the files of this folder that make one up. */
#pragma once

#include "play/consult.h"
#include "play/lids.h"

struct session {
    game state;
    saved_game saved; /* its log is the live one; its progress, the last that was settled */
    save_slot slot;
    save_state last_save_state;
    double retry_at; /* after a failed save */
    bool lacked_copy, forgoes_copy;

    lids lids;
    verb_kind errand; /* the button whose moves are being performed, or VERBS */
    bool is_demo;
    bool held; /* a demo that nobody has touched */

    double origin; /* of the ticks, on the caller's clock; a skipped gap moves it */
    long long ticks;
    double now;

    char goal[sizeof(game_objective){0}.goal];
    session_listener *listener;
    void *context;
    services *online;

    session_consultant *consultant;
    void *consultant_context;
    log_line pages[LOG_PARAGRAPHS]; /* of the Commander's Log */
    int page_count;
};

double session_tick_time(const session *play);
void session_tell(session *play, event_kind kind, double value, const char *text);
void session_say(session *play, const char *text);
void session_narrate(session *play, game_event event);
void session_consult(session *play, const char *question, const char *offline);
void session_command(session *play, game_command command);

/* After any change: announces a new objective, and saves if the game is between actions. */
void session_note_change(session *play);

/* Saves the last progress that was settled. */
void session_store(session *play);
void session_note_deed(session *play, const game_event *event);

/* Moves the on-screen lid without calling off the errand. */
void session_start_move(session *play, move_kind move);
void session_run_errand(session *play);
