/*
 * One sitting at the game. It joins the hinge, the buttons, the rules, the ship computer and the
 * save, and knows nothing of windows. Each frame:
 *
 *     session_sense(play, sample);              for each sample of a sensor
 *     session_press(play, VERB_BEACON, NOWHERE);    and the like, for each key or tap
 *     session_advance(play, now);
 *     draw(session_game(play), session_hinge(play), session_log(play));
 *
 * There are two lids, the sensor's and the on-screen one, and one recogniser. It follows whichever
 * moved last, so buttons work on a laptop too. The game runs in fixed ticks: nothing depends on the
 * frame rate. A gap of over a second between calls, as when a laptop sleeps, is not played.
 */
#pragma once

#include "computer/log.h"
#include "play/moves.h"
#include "rules/game.h"
#include "rules/guide.h"
#include "rules/presets.h"
#include "save/slot.h"
#include "services/services.h"

#include <hingewave/gestures.h>

typedef struct session session;

/* Called for every event, in order. It must not change the session; `text` lasts for the call. */
typedef void session_listener(void *context, const session *play, const game_event *event);

typedef struct {
    const universe *universe; /* must outlive the session */
    const char *save_path;    /* NULL plays a new game and saves nothing */
    demo_kind demo; /* or DEMO_NONE. Never reads or writes the save; waits for the first input */
    double now;     /* on the clock that samples and session_advance() will use */
    session_listener *listener; /* optional */
    void *context;
    bool saves_at_once; /* otherwise a thread writes, so that no frame waits for the disk */
    const services_config *online; /* NULL for no network */
} session_options;

/* Resumes the save, if there is one. Trouble with it is no failure: see session_save_state(). */
session *session_open(const session_options *options, hw_error *error);
void session_close(session *play);

void session_advance(session *play, double now);
double session_time(const session *play);
double session_seconds_played(const session *play);

/* Sends EVENT_MARK. */
void session_mark(session *play, const char *word);

/* ---- The hinge ---- */

/* A sample as the sensor gives it. The session advances to its time first. */
void session_sense(session *play, hw_sample sample);

/* The sensor's range, such as hw_laptop_range(); 0 to 180 until set. False if it is no range. */
bool session_set_range(session *play, hw_range range);

/* Before another sensor takes over: a jump from one's angle to the other's is no gesture. */
void session_forget_sensor(session *play);

/* Puts the on-screen lid at 0 to 180: a drag, the wheel, a held key, a gamepad's trigger. */
void session_set_lid(session *play, double angle);
void session_perform(session *play, move_kind move);

typedef struct {
    double angle, speed; /* stretched degrees, and those a second; negative while closing */
    hw_posture posture;
    bool on_screen;  /* the on-screen lid leads, not the sensor */
    bool performing; /* it is moving by itself */
} session_lid;

session_lid session_hinge(const session *play);

/* ---- Keys and console buttons ---- */

typedef enum {
    VERB_HOP, /* `index`: a body, or NOWHERE for the next */
    VERB_BEACON,
    VERB_MAP,    /* lays the lid flat, or lifts it */
    VERB_TARGET, /* `index`: a system */
    VERB_WARP,   /* closes the lid, and opens it on arrival */
    VERB_DIVE,
    VERB_SLINGSHOT,
    VERB_CLIMB, /* out of a dive or a slingshot */
    VERB_LANCE, /* squeezes, waits for the charge, snaps */
    VERB_FOLD_CORE,
    VERB_JUMP, /* pumps, slams, opens on arrival */
    VERB_REPAIR,
    VERB_CONTINUE,
    VERBS
} verb_kind;

/* `index` matters only where noted above. A refusal comes as EVENT_REFUSED. */
void session_press(session *play, verb_kind verb, int index);

/* NULL if the button is live; otherwise a sentence for the player. */
const char *session_why_not(const session *play, verb_kind verb, int index);

/* The button that does the objective's step, or VERBS if none does. */
verb_kind session_suggested_verb(const session *play);

/* Such as "fold_core", for scripts and key bindings; and "FOLD CORE", for the console. */
const char *verb_name(verb_kind verb);
const char *verb_label(verb_kind verb);

/* The question and its answer go into the log. */
void session_ask(session *play, const char *question);

/* Trimmed and cut to fit. False, changing nothing, if that leaves it empty. */
bool session_set_callsign(session *play, const char *callsign);

const game *session_game(const session *play);
const ship_log *session_log(const session *play);
services *session_services(const session *play);

/* ---- The outbox of the Galactic Registry ---- */

const journal *session_deeds(const session *play);

/* NULL if none is ready, and always in a demo. Valid until the session changes. */
const deed *session_next_to_send(session *play);

/* STAGE_SENT or STAGE_REFUSED; or STAGE_UNSENT, which lets the others go first. */
void session_note_sending(session *play, const char *id, deed_stage outcome);

/* ---- The menu and the save ---- */

/* A new game at act 1, 2 or 3; the callsign stays. The game that this or session_load() replaces
 * is kept beside the save. Both fail, changing nothing, if it cannot be kept. */
bool session_restart(session *play, int act, hw_error *error);
bool session_load(session *play, const char *path, hw_error *error);

/* Whether the last of those two failed for that reason; and the player's leave to go on even so. */
bool session_lacked_copy(const session *play);
void session_forgo_copy(session *play, bool forgo);

bool session_export(const session *play, const char *path, hw_error *error);

/* `why`, if not NULL, gets a line for the player if the game is not being saved, else "". */
save_state session_save_state(const session *play, const char **why);

/* For SAVING_UNREADABLE, when the player asks: renames that file and saves in its place. */
bool session_set_save_aside(session *play, hw_error *error);
