#include "header.h"

#include <ctype.h>
#include <string.h>

#define ACCELERATION                                                                               \
    { "m/s^2", "m/s2", "m/s\xC2\xB2" }

enum {
    MAX_TITLE_LINES = 100 /* above the header */
};

static const struct {
    const char *name;
    const char *units[4]; /* that may follow the name in brackets */
} known_columns[COLUMNS] = {
    {"t", {"seconds", "s", "sec"}}, {"angle", {"degrees", "deg", DEGREE_SIGN}},
    {"event", {"words"}},           {"gyro", {"rad/s"}},
    {"lid_x", ACCELERATION},        {"lid_y", ACCELERATION},
    {"lid_z", ACCELERATION},        {"base_x", ACCELERATION},
    {"base_y", ACCELERATION},       {"base_z", ACCELERATION},
};

/* What follows `name` at the start of the text, or NULL. */
static const char *after_name(const char *text, const char *name) {
    for (; *name; text++, name++) {
        bool gap = *name == '_' && (*text == ' ' || *text == '-');
        if (!gap && tolower((unsigned char)*text) != (unsigned char)*name) {
            return NULL;
        }
    }
    return text;
}

bool hw_is_named(const char *text, const char *name) {
    const char *rest = after_name(text, name);
    return rest && *rest == '\0';
}

/* NULL if the heading is another column's; otherwise what follows the bracket, if it has one. */
static const char *heading_unit(const char *heading, const char *name) {
    const char *rest = after_name(heading, name);
    if (!rest || *rest == '\0') {
        return rest;
    }
    rest += *rest == ' ';
    return *rest == '(' || *rest == '[' ? rest + 1 : NULL;
}

static bool in_right_unit(const char *heading, int column) {
    const char *unit = heading_unit(heading, known_columns[column].name);
    bool right = *unit == '\0';
    for (const char *const *known = known_columns[column].units; *known; known++) {
        const char *rest = after_name(unit, *known);
        right |= rest && (*rest == ')' || *rest == ']');
    }
    return right;
}

/* How many of the line's cells have this name; `*column` is the last of them, or -1. */
static int find_column(const hw_csv *csv, const char *name, int *column) {
    int found = 0;
    *column = -1;
    for (int i = 0; i < csv->count; i++) {
        if (heading_unit(csv->cells[i], name)) {
            *column = i;
            found++;
        }
    }
    return found;
}

/* How many of our columns this separator gives the line; 0 without t. */
static int count_columns(hw_csv *csv, char separator) {
    int count = 0, column;
    if (!hw_csv_split(csv, separator) || find_column(csv, "t", &column) == 0) {
        return 0;
    }
    for (int i = 0; i < COLUMNS; i++) {
        count += find_column(csv, known_columns[i].name, &column) > 0;
    }
    return count;
}

/* The header is the first line with a column t, and shows which separator the file uses. Left
 * uncut, "t (s);angle" has such a column too. */
static bool is_header(hw_csv *csv, hw_header *header) {
    int most = 0;
    for (const char *separator = ",;\t|"; *separator && csv->line[0] != '#'; separator++) {
        int count = count_columns(csv, *separator);
        if (count > most) {
            most = count;
            header->separator = *separator;
        }
    }
    return most > 0 && hw_csv_split(csv, header->separator);
}

/* The vectors come whole, and the base's only with the lid's. */
static bool check_columns(const int *columns, hw_error *error) {
    int needed_up_to = COLUMN_LID;
    for (int i = COLUMN_LID; i < COLUMNS; i++) {
        if (columns[i] >= 0) {
            needed_up_to = i < COLUMN_BASE ? COLUMN_BASE : COLUMNS;
        }
    }
    for (int i = COLUMN_LID; i < needed_up_to; i++) {
        if (columns[i] < 0) {
            return hw_fail(error, "the header has no column %s", known_columns[i].name);
        }
    }
    return columns[COLUMN_ANGLE] >= 0 || columns[COLUMN_LID] >= 0 ||
           hw_fail(error, "the header has no column angle, nor lid_x, lid_y and lid_z");
}

const char *hw_column_name(int column) {
    return known_columns[column].name;
}

static bool take_header(hw_csv *csv, hw_header *header, hw_error *error) {
    header->width = csv->count;
    memcpy(header->line, csv->line, sizeof header->line);
    for (int i = 0; i < COLUMNS; i++) {
        const char *name = known_columns[i].name;
        int found = find_column(csv, name, &header->columns[i]);
        if (found > 1) {
            return hw_fail(error, "there are two columns named %s", name);
        }
        if (found == 1 && !in_right_unit(csv->cells[header->columns[i]], i)) {
            return hw_fail(error, "%s must be in %s", name, known_columns[i].units[0]);
        }
    }
    return check_columns(header->columns, error);
}

bool hw_header_read(hw_csv *csv, hw_header *header, hw_error *error) {
    hw_trace_status status = HW_TRACE_SAMPLE;
    while (csv->line_number <= MAX_TITLE_LINES &&
           (status = hw_csv_read_line(csv, error)) == HW_TRACE_SAMPLE) {
        if (is_header(csv, header)) {
            if (take_header(csv, header, error)) {
                return true;
            }
            hw_csv_locate(csv, error);
            return false;
        }
    }
    return status != HW_TRACE_FAILED &&
           hw_fail(error, "%s:1: a trace starts with a header that names the columns t and angle",
                   csv->name);
}
