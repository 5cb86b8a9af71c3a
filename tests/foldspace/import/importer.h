/* What the tests of importing share. They run in a scratch folder, which is the user's home. */
#pragma once

#include "bridge.h"
#include "import/import.h"

/* Invented stars, one of each kind that the game treats differently. */
extern const char small_table[];

const char *catalogue_path(void);

/* These must succeed. The universe lasts until the next of either. */
const universe *import_text(const char *table);
const universe *import_file(const char *path);
extern import_report last_report;

/* The import must fail with this message. There must be a catalogue already. */
void assert_changes_nothing(const char *path, const char *message);

const universe_body *body_of(const universe *all, const char *id);
