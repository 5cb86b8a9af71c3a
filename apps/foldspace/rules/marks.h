/* What the player has done at each body, as bits: a catalogue may hold a great many bodies. */
#pragma once

#include "universe/universe.h"

#include <stdint.h>

/* A body's find is aboard exactly when it is claimed. */
enum {
    MARK_VISITED = 1,
    MARK_CLAIMED = 2,
    MARK_DESTROYED = 4,
    MARK_KINDS = 3
};

typedef struct {
    uint64_t bits[MARK_KINDS][(UNIVERSE_MAX_BODIES + 63) / 64];
} body_marks;

int marks_of(const body_marks *marks, int body);
void marks_add(body_marks *marks, int body, int added);

/* The first body after `body`, which may be NOWHERE, with any of these marks; or NOWHERE. */
int marks_next(const body_marks *marks, const universe *all, int body, int wanted);

#define FOR_EACH_MARKED(body, marks, all, wanted)                                                  \
    for (int(body) = NOWHERE; ((body) = marks_next(marks, all, body, wanted)) != NOWHERE;)
