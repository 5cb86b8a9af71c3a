#include "import/table.h"

#include "import/cells.h"
#include "import/columns.h"
#include "import/import.h"
#include "trace/header.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TITLE_LINES = 100 /* above the header, not counting comments */
};

typedef struct {
    hw_csv csv;
    table_header header;
    char mark; /* decimal; 0 until a row has shown it */
    long bytes;
    int notes;
} reader;

/* A spreadsheet may quote a comment. Its own #REF! and #NAME? are none. */
static bool is_comment(const char *line) {
    line += strspn(line, "\" ");
    if (line[0] != '#') {
        return false;
    }
    size_t letters = strspn(line + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return letters < 3 || (line[1 + letters] != '!' && line[1 + letters] != '?');
}

static bool locate(const reader *in, hw_error *error) {
    hw_csv_locate(&in->csv, error);
    return false;
}

/* The next one that is neither a comment nor empty. */
static hw_trace_status next_line(reader *in, hw_error *error) {
    hw_trace_status status;
    while ((status = hw_csv_read_line(&in->csv, error)) == HW_TRACE_SAMPLE) {
        const char *line = in->csv.line;
        in->bytes += (long)strlen(line) + 1;
        if (in->csv.line_number > IMPORT_MOST_LINES || in->bytes > IMPORT_MOST_BYTES) {
            hw_fail(error, TABLE_LIMITS, IMPORT_MOST_LINES, IMPORT_MOST_BYTES >> 20);
            return hw_csv_locate(&in->csv, error);
        }
        if (line[strspn(line, ",;\t| \"")] && !is_comment(line)) {
            break;
        }
    }
    return status;
}

/* The first line with every needed column. The line that comes nearest gets the complaint. */
static bool read_header(reader *in, hw_error *error) {
    long nearest = 1;
    in->header = header_of(&in->csv);
    for (int titles = 0; titles <= MOST_TITLE_LINES && in->header.lacking > 0; titles++) {
        hw_trace_status status = next_line(in, error);
        if (status == HW_TRACE_FAILED) {
            return false;
        }
        table_header header = header_of(&in->csv);
        if (status == HW_TRACE_SAMPLE && header.lacking < in->header.lacking) {
            in->header = header;
            nearest = in->csv.line_number;
        }
    }
    in->csv.line_number = nearest;
    return header_is_usable(&in->header, error) || locate(in, error);
}

static bool blame(const char *column, const char *ending, const char *cell, hw_error *error) {
    return error && hw_fail(error, "%s%s \"%.60s\" %s", column, ending, cell, error->message);
}

static bool read_cell(const reader *in, int position, const char *column, const char *ending,
                      double *number, hw_error *error) {
    const char *cell = hw_csv_cell(&in->csv, position);
    return cell_number(cell, in->mark, number, error) || blame(column, ending, cell, error);
}

static bool read_measure(const reader *in, const number_column *column, const number_place *place,
                         measure *number, hw_error *error) {
    double value, spread = NAN, limit = NAN;
    if (!read_cell(in, place->value, place->name, "", &value, error)) {
        return false;
    }
    if (isnan(value) || (value == 0 && column->least > 0)) {
        return true;
    }
    value *= place->unit;
    if (!(value >= column->least && value <= column->most)) {
        const char *cell = hw_csv_cell(&in->csv, place->value);
        hw_fail(error, "is not from %g to %g%s", column->least / place->unit,
                column->most / place->unit,
                strchr(cell, '.') != strrchr(cell, '.')
                    ? ": a spreadsheet has taken its decimal point for a thousands mark. Import "
                      "the table as it was downloaded"
                    : "");
        return blame(place->name, "", cell, error);
    }
    if (column->qualified && (!read_cell(in, place->error, place->name, "err1", &spread, error) ||
                              !read_cell(in, place->limit, place->name, "lim", &limit, error))) {
        return false;
    }
    number->value = value;
    number->error = isnan(spread) ? 0 : (float)fmin(fabs(spread * place->unit), column->most);
    number->limit = (int8_t)((limit > 0) - (limit < 0));
    return true;
}

/* An angle has no thousands, so its mark is the decimal one. */
static void learn_mark(reader *in) {
    for (planet_number angle = NUMBER_RA; angle <= NUMBER_DEC; angle++) {
        char mark = cell_decimal_mark(hw_csv_cell(&in->csv, in->header.numbers[angle][0].value));
        in->mark = (char)(mark ? mark : in->mark);
    }
}

static bool read_numbers(reader *in, planet *row, hw_error *error) {
    double preferred;
    learn_mark(in);
    if (!read_cell(in, in->header.preferred, "default_flag", "", &preferred, error)) {
        return false;
    }
    for (planet_number i = 0; i < NUMBERS; i++) {
        measure *number = &row->numbers[i];
        *number = (measure){.value = NAN, .preferred = preferred == 1};
        for (int unit = 0; unit < 2 && !is_known(*number); unit++) {
            if (!read_measure(in, &number_columns[i], &in->header.numbers[i][unit], number,
                              error)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_texts(const reader *in, planet *row, hw_error *error) {
    for (planet_text i = 0; i < TEXTS; i++) {
        const char *cell = hw_csv_cell(&in->csv, in->header.texts[i]);
        char *text = row->texts[i];
        if (!cell_text(cell, text, TEXT_SIZE, error) ||
            (i <= TEXT_FIRST_NAME && text[0] && !cell_is_name(text, error))) {
            return blame(text_columns[i], "", cell, error);
        }
        if (i <= TEXT_HOST && !text[0]) {
            return hw_fail(error, "%s is empty", text_columns[i]);
        }
    }
    return true;
}

static bool is_empty(const reader *in, int position) {
    return hw_csv_is_blank(hw_csv_cell(&in->csv, position));
}

/* A download that broke off may end in half a number. */
static bool is_cut_short(const reader *in) {
    int cells = 1;
    for (const char *c = in->csv.line; in->csv.ended && *c; c++) {
        cells += *c == in->header.separator;
    }
    return in->csv.ended && cells > 1 && cells < in->header.width;
}

static bool read_row(reader *in, planet_list *list, hw_error *error) {
    const table_header *header = &in->header;
    if (!hw_csv_split(&in->csv, header->separator)) {
        return hw_fail(error, "a quote is not closed on its line, or there are over %d cells",
                       HW_CSV_MAX_CELLS);
    }
    if (strstr(in->csv.line, "pl_name") ||
        hw_is_named(hw_csv_cell(&in->csv, header->texts[TEXT_NAME]), "pl_name")) {
        in->header = header_of(&in->csv); /* tables that were joined */
        return header_is_usable(header, error);
    }
    if (in->csv.count > header->width) {
        return hw_fail(error, "the row has %d cells and the header %d", in->csv.count,
                       header->width);
    }
    if (is_cut_short(in)) {
        return hw_fail(error, "the table breaks off in this row; download it again");
    }
    bool nameless =
        is_empty(in, header->texts[TEXT_NAME]) || is_empty(in, header->texts[TEXT_HOST]);
    if (nameless && is_empty(in, header->numbers[NUMBER_RA][0].value)) {
        in->notes++;
        return true;
    }
    planet row = {0};
    return read_texts(in, &row, error) && read_numbers(in, &row, error) &&
           planets_add_row(list, &row, error);
}

static bool read_rows(reader *in, planet_list *list, hw_error *error) {
    in->mark = in->header.separator == ',' ? '.' : '\0';
    hw_trace_status status;
    while ((status = next_line(in, error)) == HW_TRACE_SAMPLE) {
        if (!read_row(in, list, error)) {
            return locate(in, error);
        }
    }
    return status == HW_TRACE_END;
}

bool table_read(table_source source, planet_list *list, int *notes, hw_error *error) {
    reader *in = calloc(1, sizeof *in);
    if (!in) {
        return hw_fail(error, "%s: out of memory", source.name);
    }
    in->csv.stream = source.stream;
    in->csv.next_byte = source.next_byte;
    in->csv.state = source.state;
    in->csv.name = source.name;
    in->csv.line_number = source.lines_read;
    in->csv.longest_line = HW_CSV_MAX_LINE;
    bool read = read_header(in, error) && read_rows(in, list, error);
    *notes = in->notes;
    free(in);
    return read;
}
