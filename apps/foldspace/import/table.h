/* A table of planets in the archive's CSV. */
#pragma once

#include "import/planets.h"

#define TABLE_LIMITS "a table may have at most %d lines and %d MiB"

/* Adds its rows to the list, and counts those that are notes. `name` and `lines_read`, which were
 * taken from the stream before, are for messages. */
bool table_read(FILE *stream, const char *name, int lines_read, planet_list *list, int *notes,
                hw_error *error);

/* Only the columns that table_read() takes. */
void table_write(FILE *stream, const planet_list *list);
