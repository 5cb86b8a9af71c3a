/* A trace's header: which columns it has, where, and what separates them. */
#pragma once

#include "csv.h"

#define DEGREE_SIGN "\xC2\xB0"

enum {
    COLUMN_T,
    COLUMN_ANGLE,
    COLUMN_EVENT,
    COLUMN_GYRO,
    COLUMN_LID, /* x, then y and z */
    COLUMN_BASE = COLUMN_LID + 3,
    COLUMNS = COLUMN_BASE + 3
};

typedef struct {
    char line[HW_TRACE_MAX_LINE + 1]; /* files that were joined have it again */
    char separator;
    int columns[COLUMNS]; /* -1 where there is none */
    int width;
} hw_header;

/* Reads past any title lines, up to and including the header. */
bool hw_header_read(hw_csv *csv, hw_header *header, hw_error *error);

const char *hw_column_name(int column);

/* Case does not matter, and a space or a hyphen stands for an underscore. */
bool hw_is_named(const char *text, const char *name);
