/*
 * The place where a running game saves itself. Beside PATH lie PATH.previous, the save before the
 * last change; PATH.replaced-N, each game that a new game or a load took the place of; and
 * PATH.lock, which the running game holds.
 */
#pragma once

#include "save/save.h"

typedef enum {
    SAVING_OFF, /* a demo, or no path */
    SAVING_ON,
    SAVING_FAILED,    /* as on a full disk; it keeps trying */
    SAVING_ELSEWHERE, /* another running game has the save; this one goes on unsaved */
    SAVING_UNREADABLE /* damaged or newer, and left alone; this game goes on unsaved, from the
                         previous copy if that is sound */
} save_state;

/* Zeroed, it is a slot that saves nothing. */
typedef struct {
    save_state state;
    hw_error trouble; /* empty while the state is off or on */
    const universe *universe;
    char path[PATH_MAX];
    FILE *lock;
    char *on_disk; /* the file's text as this game last saw it; NULL if there was no file */

    bool in_background;   /* waiting for the disk takes as long as a frame */
    struct save_job *job; /* the write under way */
    char *waiting;        /* the newest text that came meanwhile */
} save_slot;

/* True if it found a game to resume and put it in `saved`. */
bool slot_open(save_slot *slot, const char *path, const universe *all, saved_game *saved);
void slot_close(save_slot *slot);

/* Does nothing unless the slot is on or failing. The outcome is the slot's state; in the
 * background, once slot_poll() has seen the write end. */
void slot_store(save_slot *slot, const saved_game *saved);
void slot_poll(save_slot *slot);

/* Waits until all that was stored has been written, or has failed. */
void slot_flush(save_slot *slot);

/* True if all that was stored is on the disk, or if this slot is not meant to save. */
bool slot_is_written(const save_slot *slot);

bool slot_is_at(const save_slot *slot, const char *path);

/* Copies the save to PATH.replaced-N. */
bool slot_keep_copy(save_slot *slot, hw_error *error);

/* Renames an unreadable save to PATH.unreadable-N, and turns saving on. */
bool slot_set_aside(save_slot *slot, hw_error *error);
