/* Numbers and names, as spreadsheets leave them. A message starts with what follows the cell. */
#pragma once

#include <hingewave/error.h>

#include <stddef.h>

/* The decimal mark of a number that is known to be under 1000, or 0 if it shows none. */
char cell_decimal_mark(const char *text);

/* NAN for an empty cell. `mark` is the table's decimal mark, or 0: it decides what 1,234 means. */
bool cell_number(const char *text, char mark, double *number, hw_error *error);

/* One clean line, cut to fit; empty for an empty cell. */
bool cell_text(const char *text, char *clean, size_t size, hw_error *error);

/* False if the text cannot be a star's or a planet's name. */
bool cell_is_name(const char *text, hw_error *error);
