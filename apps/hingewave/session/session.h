/* What the system says about sleep, the lock, power and the user's wishes, for every back end. */
#pragma once

#include "live/watcher.h"

/* Whatever the system does not tell is false. */
typedef struct {
    bool asleep; /* or about to be */
    bool locked; /* or another user has the screen */
    bool on_battery;
    bool reduced_motion;
} session_state;

typedef struct session session;

/* Waits for nobody, and fails only for want of memory. News wakes through the watcher. */
session *session_open(watcher *waker, hw_error *error);

/* Takes the next change, if there is one; none is skipped, however brief. Once it has said
 * `asleep`, the machine is held awake until the next call. */
bool session_next(session *self, session_state *state);

/* Accepts NULL. */
void session_close(session *self);
