#include "import/cells.h"

#include "computer/words.h"
#include "trace/csv.h"
#include "utf8.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

enum {
    MOST_NUMBER_BYTES = 63,
    EXACT_DIGITS = 15
};

char cell_decimal_mark(const char *text) {
    return text[strcspn(text, ".,")];
}

/* As in 09-Oct, Oct-42, 2026-10-09 and 9.10.26. Octans and the like follow a space. */
static bool is_date(const char *text) {
    static const char months[] = "janfebmaraprmayjunjulaugsepoctnovdecmaioktdez";
    int numbers = 0, names = 0;
    for (const char *part = text; *part; part += strspn(part, " ")) {
        size_t length = strcspn(part, "-/.");
        bool month = false;
        for (const char *name = months; *name && length == 3; name += 3) {
            month |= strncasecmp(part, name, 3) == 0;
        }
        if (!month && (length == 0 || length > 4 || strspn(part, DIGITS) != length)) {
            return false;
        }
        names += month;
        numbers += !month;
        part += length + (part[length] != '\0');
    }
    return names == 1 ? numbers == 1 || numbers == 2 : names == 0 && numbers == 3;
}

static bool refuse(const char *text, const char *wanted, hw_error *error) {
    return hw_fail(error, "is not %s%s", wanted,
                   is_date(text) ? ": a spreadsheet has made a date of it. Import the table as "
                                   "it was downloaded"
                                 : "");
}

/* Without the spaces or apostrophes that set off thousands, and with a plain minus sign. */
static bool simplify(const char *text, char plain[MOST_NUMBER_BYTES + 1]) {
    size_t used = 0;
    for (; *text && used < MOST_NUMBER_BYTES; text++) {
        if (strncmp(text, "\xE2\x88\x92", 3) == 0) {
            plain[used++] = '-';
            text += 2;
        } else if (strncmp(text, "\xE2\x80\xAF", 3) == 0 || strncmp(text, "\xE2\x80\x99", 3) == 0) {
            text += 2;
        } else if (*text != '\'' && (*text != ' ' || strspn(text + 1, DIGITS) != 3)) {
            plain[used++] = *text;
        }
    }
    plain[used] = '\0';
    return !*text && plain[strspn(plain, DIGITS "+-.,eE")] == '\0';
}

/* The mark that sets off thousands, if the number can be read so; else 0. `rest` follows them. */
static char grouping_mark(const char *plain, const char **rest) {
    const char *digits = plain + strspn(plain, "+-");
    size_t lead = strspn(digits, DIGITS);
    char mark = digits[lead];
    if (lead < 1 || lead > 3 || digits[0] == '0' || (mark != '.' && mark != ',')) {
        return 0;
    }
    for (*rest = digits + lead; **rest == mark; *rest += 4) {
        if (strspn(*rest + 1, DIGITS) != 3) {
            return 0;
        }
    }
    return (char)(**rest == 'e' || **rest == 'E' ? '\0' : mark);
}

static bool parse(const char *text, char mark, double *number, hw_error *error) {
    char plain[MOST_NUMBER_BYTES + 1];
    if (!simplify(text, plain)) {
        return refuse(text, "a number", error);
    }
    const char *rest = NULL;
    char thousands = grouping_mark(plain, &rest);
    if (thousands && !*rest && strchr(plain, thousands) == rest - 4) {
        if (!mark) {
            return hw_fail(error, "may have a decimal mark or a thousands mark; save the table "
                                  "without thousands marks");
        }
        thousands = (char)(thousands == mark ? '\0' : thousands);
    }
    char *end = plain;
    for (const char *c = plain; *c; c++) {
        if (*c != thousands || c >= rest) {
            *end++ = (char)(*c == ',' ? '.' : *c);
        }
    }
    *end = '\0';
    *number = strtod(plain, &end);
    return (end != plain && !*end) || refuse(text, "a number", error);
}

/* Nearly every cell is a short plain decimal. Its digits and its power of ten are then exact, so
 * one division gives what strtod() would, in a fraction of the time. */
static bool parse_plain(const char *text, double *number) {
    double digits = 0, scale = 1;
    int count = 0;
    bool in_fraction = false;
    for (const char *c = text + (*text == '-'); *c; c++) {
        if (*c >= '0' && *c <= '9' && count++ < EXACT_DIGITS) {
            digits = 10 * digits + (*c - '0');
            scale *= in_fraction ? 10 : 1;
        } else if (*c == '.' && !in_fraction) {
            in_fraction = true;
        } else {
            return false;
        }
    }
    *number = (*text == '-' ? -digits : digits) / scale;
    return count > 0;
}

bool cell_number(const char *text, char mark, double *number, hw_error *error) {
    if (mark == '.' && parse_plain(text, number)) {
        return true;
    }
    if (!*text || hw_csv_is_blank(text)) {
        *number = NAN;
        return true;
    }
    if (strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0) {
        *number = tolower((unsigned char)text[0]) == 't';
        return true;
    }
    return parse(text, mark, number, error);
}

bool cell_text(const char *text, char *clean, size_t size, hw_error *error) {
    if (!hw_utf8_is_valid(text)) {
        return hw_fail(error, "is not UTF-8 (Windows-1252, perhaps); save the table as CSV UTF-8");
    }
    words_clean(clean, size, text);
    if (hw_csv_is_blank(clean)) {
        clean[0] = '\0';
    }
    return true;
}

bool cell_is_name(const char *text, hw_error *error) {
    if (strlen(text) > UNIVERSE_MAX_NAME) {
        return hw_fail(error, "is longer than %d bytes", UNIVERSE_MAX_NAME);
    }
    bool is_figure =
        text[strspn(text, DIGITS "+-.,/:eE ")] == '\0' && isdigit((unsigned char)*text);
    bool is_formula = strchr("#=+-@\"", text[0]);
    return !(is_figure || is_formula || is_date(text)) || refuse(text, "a name", error);
}
