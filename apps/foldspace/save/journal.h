/*
 * The player's own deeds, oldest first: the outbox, and the last few that have left it.
 *
 *     under way --the action ends--> saving --the save is on disk--> unsent --> sent or refused
 *
 * A deed may leave only once the disk holds both its id and the progress that it came with.
 * Otherwise a game killed at the wrong moment would do it again, under another id.
 */
#pragma once

#include "save/deed.h"

enum {
    JOURNAL_MOST_WAITING = 1000, /* then the oldest warp makes room, or else the oldest deed */
    JOURNAL_MOST_DONE = 60
};

typedef enum {
    STAGE_UNDER_WAY,
    STAGE_SAVING,
    STAGE_UNSENT,
    STAGE_SENT,
    STAGE_REFUSED
} deed_stage;

typedef struct {
    deed done;
    deed_stage stage;
    int failures; /* since the game began, of the kind that may be this deed's own fault */
} journal_entry;

/* Zeroed, it is empty. */
typedef struct {
    journal_entry *entries;
    int count;
    unsigned changes; /* grows with each */
} journal;

void journal_release(journal *own);

/* Does nothing if the id is there already. */
void journal_add(journal *own, const deed *done, deed_stage stage);

/* Adds those of `other` whose action has ended. Unsent ones must be saved here before they go. */
void journal_merge(journal *own, const journal *other);

/* Moves every deed at one stage to the next. */
void journal_advance(journal *own, deed_stage from);
void journal_finish(journal *own, const char *id, deed_stage outcome);

/* NULL if there is none. Valid until the next change. */
journal_entry *journal_find(const journal *own, const char *id);

/* The oldest of the unsent that have failed least, so that no deed holds up the others. */
const journal_entry *journal_next(const journal *own);

int journal_count(const journal *own, deed_stage from, deed_stage to);

/* The lists "unsent", "sent" and "refused" of a save. Reading takes the deeds out of `save` and
 * leaves what it does not understand; it fails if one of the three is no list. */
void journal_write(const journal *own, struct json_t *save);
bool journal_read(journal *own, struct json_t *save, hw_error *error);
