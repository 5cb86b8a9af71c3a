/* Lines and cells of a CSV file as people save it: any line ending, quotes, stray spaces. */
#pragma once

#include <hingewave/trace.h>

enum {
    HW_CSV_MAX_CELLS = 1024,
    HW_CSV_MAX_LINE = 65536 /* bytes */
};

typedef struct {
    FILE *stream;
    int (*next_byte)(void *state); /* as getc(), if there is no stream; its owner reports errors */
    void *state;
    const char *name;
    size_t longest_line; /* that is allowed, up to HW_CSV_MAX_LINE */
    long line_number;
    bool after_return; /* the last line ended in CR, so an LF that follows belongs to it */
    bool ended;        /* it ended with the file, in no line ending */
    char line[HW_CSV_MAX_LINE + 1];
    char text[HW_CSV_MAX_LINE + 1]; /* the cells, each ended by a zero */
    const char *cells[HW_CSV_MAX_CELLS];
    int count; /* without the empty cells at the end */
} hw_csv;

/* HW_TRACE_SAMPLE stands for a line. */
hw_trace_status hw_csv_read_line(hw_csv *csv, hw_error *error);

/* Cuts the line into cells. False if a quote is left open or there are too many. */
bool hw_csv_split(hw_csv *csv, char separator);

/* "" beyond the row's end, and for a negative column. */
const char *hw_csv_cell(const hw_csv *csv, int column);

/* The ways in which spreadsheets and data tools write an empty cell. */
bool hw_csv_is_blank(const char *text);

/* Puts the file and the line in front of the error's message, and returns HW_TRACE_FAILED. */
hw_trace_status hw_csv_locate(const hw_csv *csv, hw_error *error);
