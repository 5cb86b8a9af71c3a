/* A table of planets in the archive's CSV. */
#pragma once

#include "import/planets.h"

#define TABLE_LIMITS "a table may have at most %d lines and %d MiB"

typedef struct {
    const char *name; /* for messages, as is the number of lines that were taken before */
    int lines_read;
    FILE *stream; /* or else these two, as in hw_csv */
    int (*next_byte)(void *state);
    void *state;
} table_source;

/* Adds its rows to the list, and counts those that are notes. */
bool table_read(table_source source, planet_list *list, int *notes, hw_error *error);

/* Only the columns that table_read() takes. */
void table_write(FILE *stream, const planet_list *list);
