#include "csv.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <strings.h>

hw_trace_status hw_csv_locate(const hw_csv *csv, hw_error *error) {
    if (error) {
        hw_fail(error, "%s:%ld: %s", csv->name, csv->line_number, error->message);
    }
    return HW_TRACE_FAILED;
}

static int next_byte(const hw_csv *csv) {
    return csv->stream ? getc(csv->stream) : csv->next_byte(csv->state);
}

hw_trace_status hw_csv_read_line(hw_csv *csv, hw_error *error) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    int c = next_byte(csv);
    if (c == '\n' && csv->after_return) {
        c = next_byte(csv);
    }
    csv->line_number++;
    size_t length = 0;
    for (; c != EOF && c != '\n' && c != '\r'; c = next_byte(csv)) {
        if (c == '\0') {
            hw_fail(error, "this is not UTF-8 text (UTF-16, perhaps); save it as CSV in UTF-8");
            return hw_csv_locate(csv, error);
        }
        if (length == csv->longest_line) {
            hw_fail(error, "the line is longer than %zu bytes", csv->longest_line);
            return hw_csv_locate(csv, error);
        }
        csv->line[length++] = (char)c;
        if (length == 3 && memcmp(csv->line, byte_order_mark, 3) == 0) {
            length = 0;
        }
    }
    csv->line[length] = '\0';
    csv->after_return = c == '\r';
    csv->ended = c == EOF;
    if (c == EOF && csv->stream && ferror(csv->stream)) {
        hw_fail(error, "%s: %s", csv->name, strerror(errno));
        return HW_TRACE_FAILED;
    }
    return c == EOF && length == 0 ? HW_TRACE_END : HW_TRACE_SAMPLE;
}

/* How many bytes the space at `text` takes, a no-break space included; 0 if there is none. */
static int space_width(const char *text) {
    if (text[0] == '\xC2' && text[1] == '\xA0') {
        return 2;
    }
    return text[0] == ' ' || text[0] == '\t';
}

/* Copies one cell without its quotes and outer spaces. Returns where it ends, or NULL. */
static const char *copy_cell(const char *from, char separator, char **to) {
    char *start = *to, *next = start, *end = start;
    bool quoted = false;
    while (*from && (quoted || *from != separator)) {
        int space = space_width(from);
        if (space > 0) {
            *next = ' ';
            next += next > start;
            from += space;
        } else if (*from == '"' && quoted && from[1] == '"') {
            *next++ = '"';
            end = next;
            from += 2;
        } else if (*from == '"' && (quoted || next == start)) {
            quoted = !quoted;
            from++;
        } else {
            *next++ = *from++;
            end = next;
        }
    }
    *end = '\0';
    *to = end + 1;
    return quoted ? NULL : from;
}

bool hw_csv_split(hw_csv *csv, char separator) {
    const char *from = csv->line;
    char *to = csv->text;
    csv->count = 0;
    for (int column = 0; column < HW_CSV_MAX_CELLS; column++) {
        csv->cells[column] = to;
        from = copy_cell(from, separator, &to);
        if (!from) {
            return false;
        }
        if (*csv->cells[column]) {
            csv->count = column + 1;
        }
        if (*from++ == '\0') {
            return true;
        }
    }
    return false;
}

const char *hw_csv_cell(const hw_csv *csv, int column) {
    return column >= 0 && column < csv->count ? csv->cells[column] : "";
}

bool hw_csv_is_blank(const char *text) {
    static const char *const blanks[] = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-"};
    for (size_t i = 0; !isdigit((unsigned char)*text) && i < sizeof blanks / sizeof *blanks; i++) {
        if (strcasecmp(text, blanks[i]) == 0) {
            return true;
        }
    }
    return false;
}
