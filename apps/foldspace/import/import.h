/*
 * Tables from the NASA Exoplanet Archive, kept in the player's catalogue and added to the universe.
 * docs/universe.md describes both files.
 *
 *     import_table(table, catalogue, all, &report, &error);     once: foldspace --import
 *     catalogue_load(catalogue, all, &error);                   at every start
 *
 * Both add the catalogue's systems to a universe that has only its own, nearest first, and leave it
 * as it was if they fail.
 */
#pragma once

#include "universe/universe.h"

#include <limits.h>

enum {
    CATALOGUE_FORMAT = 1,
    IMPORT_MOST_LINES = 1000000,
    IMPORT_MOST_BYTES = 1 << 30
};

typedef struct {
    int planets, fresh; /* in the table, and those of them that the catalogue lacked */
    int notes;          /* rows with neither a planet nor a place, such as a total */
    int familiar;       /* planets of the catalogue left out: the universe has their system */
    int unplaced;       /* and those left out for want of a distance or a place in the sky */
} import_report;

/* Nothing is created. */
bool catalogue_default_path(char path[PATH_MAX], hw_error *error);

/* A catalogue that does not exist is an empty one. */
bool catalogue_load(const char *path, universe *all, hw_error *error);

/* `table` may be gzipped, and may be "-". The catalogue is replaced whole or not at all. */
bool import_table(const char *table, const char *catalogue, universe *all, import_report *report,
                  hw_error *error);

void import_print_report(const import_report *report, const universe *all, FILE *stream);
