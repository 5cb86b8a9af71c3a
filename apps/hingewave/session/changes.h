/* The changes that session_next() has yet to give, where a system announces them by callback. */
#pragma once

#include "session.h"

#include <string.h>

enum {
    MOST_CHANGES = 16
};

/* Starts as zero. */
typedef struct {
    session_state newest;                /* given or not */
    session_state waiting[MOST_CHANGES]; /* the oldest first */
    int count;
} session_changes;

/* False if nothing has changed. When there is no room, it takes the place of the last. */
static inline bool changes_add(session_changes *changes, session_state state) {
    if (memcmp(&state, &changes->newest, sizeof state) == 0) {
        return false;
    }
    changes->count += changes->count < MOST_CHANGES;
    changes->waiting[changes->count - 1] = changes->newest = state;
    return true;
}

static inline bool changes_take(session_changes *changes, session_state *state) {
    if (changes->count == 0) {
        return false;
    }
    *state = changes->waiting[0];
    memmove(changes->waiting, changes->waiting + 1, (size_t)--changes->count * sizeof *state);
    return true;
}
