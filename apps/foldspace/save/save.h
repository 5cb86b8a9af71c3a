/* The save: JSON, keyed by ids. docs/foldspace.md has the format. */
#pragma once

#include "computer/log.h"
#include "save/journal.h"

#include <limits.h>

enum {
    SAVE_FORMAT = 1,
    SAVE_MOST_BYTES = 8 << 20
};

typedef struct {
    game_progress progress;
    ship_log log;
    journal deeds;
    struct json_t
        *foreign; /* keys and ids that this release does not know, kept for those that do */
} saved_game;

/* On failure `saved` is unchanged. Otherwise what it held is released first; it may be zeroed. */
bool save_read(const char *path, const universe *all, saved_game *saved, hw_error *error);
bool save_write(const char *path, const universe *all, const saved_game *saved, hw_error *error);
void save_release(saved_game *saved);

/* The same, to and from text. The caller frees the text; `name` is for messages. */
char *save_encode(const universe *all, const saved_game *saved);
bool save_decode(const char *name, const char *text, const universe *all, saved_game *saved,
                 hw_error *error);
bool save_write_text(const char *path, const char *text, hw_error *error);

/* Where the save lives unless --save says otherwise. Makes the folder. */
bool save_default_path(char path[PATH_MAX], hw_error *error);
