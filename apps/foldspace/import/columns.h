/* The columns of the archive's tables that the game has a use for, and where a table has them. */
#pragma once

#include "import/planets.h"
#include "trace/csv.h"

typedef struct {
    const char *name;
    double least, most; /* where the least is above 0, a 0 stands for an empty cell */
    bool qualified;     /* by the columns NAMEerr1 and NAMElim */
    const char *in_jupiters;
    double jupiter;
} number_column;

extern const char *const text_columns[TEXTS];
extern const number_column number_columns[NUMBERS];

/* Positions in a row, or -1. */
typedef struct {
    int value, error, limit;
    const char *name;
    double unit;
} number_place;

typedef struct {
    char separator;
    int width;
    int texts[TEXTS];
    number_place numbers[NUMBERS][2]; /* in Earths, and failing that in Jupiters */
    int preferred;
    const char *twice; /* a name that two columns have, or NULL */
    int lacking;       /* how many of the needed columns it has not */
} table_header;

/* Reads the present line as a header, with the separator that finds most of the needed columns. */
table_header header_of(hw_csv *csv);

/* False if a column is missing, or there twice. */
bool header_is_usable(const table_header *header, hw_error *error);
