#include "length.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

enum {
    SHORTEST_ROW = 2,
    BLOCK_BYTES = 1 << 14
};

/* A line that starts with a digit is no comment and no blank row, so this never counts too many. */
static bool has_too_many_rows(FILE *stream) {
    char block[BLOCK_BYTES], previous = '\n';
    long rows = 0;
    for (size_t size;
         rows <= HW_TRACE_MAX_ROWS && (size = fread(block, 1, sizeof block, stream));) {
        rows += previous == '\n' && isdigit((unsigned char)block[0]);
        const char *last = block + size - 1;
        for (const char *at = block; (at = memchr(at, '\n', (size_t)(last - at)));) {
            rows += isdigit((unsigned char)*++at) != 0;
        }
        previous = *last;
    }
    return rows > HW_TRACE_MAX_ROWS;
}

bool hw_trace_check_length(const hw_csv *csv, hw_error *error) {
    FILE *stream = csv->stream;
    fpos_t start;
    if (stream == stdin || fgetpos(stream, &start) != 0) {
        return true;
    }
    bool large =
        fseek(stream, (long)SHORTEST_ROW * HW_TRACE_MAX_ROWS, SEEK_CUR) == 0 && getc(stream) != EOF;
    if (large && fsetpos(stream, &start) == 0 && has_too_many_rows(stream)) {
        return hw_fail(error, "%s: " TOO_MANY_ROWS, csv->name, HW_TRACE_MAX_ROWS);
    }
    return fsetpos(stream, &start) == 0 || hw_fail(error, "%s: %s", csv->name, strerror(errno));
}
