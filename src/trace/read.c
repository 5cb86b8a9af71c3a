#include "header.h"
#include "length.h"

#include <hingewave/accelerometer.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_NUMBER = 64
};

static const char minus_sign[] = "\xE2\x88\x92"; /* as Nordic spreadsheets write it */
static const double largest_acceleration = 1e6, fastest_turn = 1e6;
static const double latest_time = 1e11; /* seconds; an epoch in milliseconds is beyond it */

struct hw_trace_reader {
    hw_csv csv;
    hw_header header;
    hw_inclinometer meter;
    bool had_base;
    double longest_vector;
    long rows;
    double origin, time;
};

hw_trace_reader *hw_trace_open(const char *path, hw_error *error) {
    bool piped = strcmp(path, "-") == 0;
    hw_trace_reader *reader = calloc(1, sizeof *reader);
    if (!reader || !(reader->csv.stream = piped ? stdin : fopen(path, "rb"))) {
        hw_fail(error, "%s: %s", path, strerror(errno));
        free(reader);
        return NULL;
    }
    reader->csv.name = piped ? "standard input" : path;
    reader->csv.longest_line = HW_TRACE_MAX_LINE;
    if (!hw_header_read(&reader->csv, &reader->header, error)) {
        hw_trace_close(reader);
        return NULL;
    }
    return reader;
}

void hw_trace_close(hw_trace_reader *reader) {
    if (reader && reader->csv.stream != stdin) {
        fclose(reader->csv.stream);
    }
    free(reader);
}

/* A comma is a decimal mark: no time or angle needs its thousands set off. The number may be
 * followed by its unit's `sign`. */
static bool parse_number(const char *text, const char *sign, double *number) {
    char plain[MAX_NUMBER];
    if (strlen(text) >= sizeof plain || strpbrk(text, "xX")) {
        return false;
    }
    char *to = plain;
    if (strncmp(text, minus_sign, sizeof minus_sign - 1) == 0) {
        *to++ = '-';
        text += sizeof minus_sign - 1;
    }
    do {
        *to++ = (char)(*text == ',' ? '.' : *text);
    } while (*text++);
    char *end;
    *number = strtod(plain, &end);
    return end != plain && (*end == '\0' || strcmp(end + (*end == ' '), sign) == 0);
}

static bool parse_time(hw_trace_reader *reader, const char *text, hw_error *error) {
    double time;
    if (!parse_number(text, "s", &time) || !(fabs(time) < latest_time)) {
        return hw_fail(error, "t must be a number of seconds, not \"%.40s\"", text);
    }
    if (reader->rows == 0) {
        reader->origin = time;
    }
    double elapsed = round((time - reader->origin) * 1e6) / 1e6;
    if (elapsed < reader->time) {
        return hw_fail(error, "t is %s, earlier than the row before; sort the rows by t", text);
    }
    if (elapsed > HW_TRACE_MAX_SECONDS) {
        return hw_fail(error, "t is %s, more than %d days after the first row; t is in seconds",
                       text, HW_TRACE_MAX_SECONDS / (24 * 3600));
    }
    reader->time = elapsed;
    return true;
}

static bool parse_event(const char *text, hw_event *event, hw_error *error) {
    for (*event = HW_EVENT_NONE; *event < HW_EVENT_COUNT; (*event)++) {
        if (hw_is_named(text, hw_event_name(*event))) {
            return true;
        }
    }
    *event = HW_EVENT_NONE;
    return hw_csv_is_blank(text) || hw_fail(error, "unknown event \"%.40s\"", text);
}

/* A vector with a blank cell stays absent. */
static bool parse_vector(const hw_trace_reader *reader, int first, hw_vector *vector,
                         hw_error *error) {
    double parts[3];
    bool whole = true;
    for (int i = 0; i < 3; i++) {
        const char *text = hw_csv_cell(&reader->csv, reader->header.columns[first + i]);
        if (hw_csv_is_blank(text)) {
            whole = false;
        } else if (!parse_number(text, "", &parts[i])) {
            return hw_fail(error, "%s must be a number of m/s^2, not \"%.40s\"",
                           hw_column_name(first + i), text);
        } else {
            whole &= fabs(parts[i]) < largest_acceleration;
        }
    }
    if (whole) {
        *vector = (hw_vector){(float)parts[0], (float)parts[1], (float)parts[2]};
    }
    return true;
}

static bool parse_vectors(hw_trace_reader *reader, hw_sample *sample, hw_error *error) {
    if (!parse_vector(reader, COLUMN_LID, &sample->lid, error) ||
        !parse_vector(reader, COLUMN_BASE, &sample->base, error)) {
        return false;
    }
    /* A base that has missed a reading is not therefore level. */
    if (reader->had_base && !hw_is_present(sample->base)) {
        sample->lid = sample->base;
    }
    reader->had_base |= hw_is_present(sample->base);
    reader->longest_vector = fmax(reader->longest_vector, hw_length(sample->lid));
    *sample = hw_inclinometer_read(&reader->meter, *sample);
    return true;
}

static bool parse_gyro(const char *text, float *gyro, hw_error *error) {
    double speed = 0;
    if (!hw_csv_is_blank(text) && !parse_number(text, "rad/s", &speed)) {
        return hw_fail(error, "gyro must be a number of rad/s, not \"%.40s\"", text);
    }
    *gyro = fabs(speed) < fastest_turn ? (float)speed : 0;
    return true;
}

static bool parse_row(hw_trace_reader *reader, hw_sample *sample, hw_error *error) {
    const hw_csv *csv = &reader->csv;
    if (csv->count > reader->header.width) {
        return hw_fail(error, "the row has %d cells and the header %d", csv->count,
                       reader->header.width);
    }
    if (reader->rows == HW_TRACE_MAX_ROWS) {
        return hw_fail(error, TOO_MANY_ROWS, HW_TRACE_MAX_ROWS);
    }
    if (!parse_time(reader, hw_csv_cell(csv, reader->header.columns[COLUMN_T]), error)) {
        return false;
    }
    reader->rows++;
    *sample = hw_happening(reader->time, HW_EVENT_NONE);
    const char *angle = hw_csv_cell(csv, reader->header.columns[COLUMN_ANGLE]);
    if (!hw_csv_is_blank(angle) && !parse_number(angle, DEGREE_SIGN, &sample->angle)) {
        return hw_fail(error, "angle must be a number of degrees, not \"%.40s\"", angle);
    }
    return parse_event(hw_csv_cell(csv, reader->header.columns[COLUMN_EVENT]), &sample->event,
                       error) &&
           parse_gyro(hw_csv_cell(csv, reader->header.columns[COLUMN_GYRO]), &sample->gyro,
                      error) &&
           (reader->header.columns[COLUMN_LID] < 0 || parse_vectors(reader, sample, error));
}

/* A row that starts with a spreadsheet's #REF! is no comment. */
static bool is_comment(const hw_trace_reader *reader) {
    const char *line = reader->csv.line;
    return line[0] == '#' && (line[1] == ' ' || !strchr(line, reader->header.separator));
}

hw_trace_status hw_trace_read(hw_trace_reader *reader, hw_sample *sample, hw_error *error) {
    hw_csv *csv = &reader->csv;
    hw_trace_status status;
    while ((status = hw_csv_read_line(csv, error)) == HW_TRACE_SAMPLE) {
        if (is_comment(reader) || strcmp(csv->line, reader->header.line) == 0) {
            continue;
        }
        if (!hw_csv_split(csv, reader->header.separator)) {
            hw_fail(error, "a quote is not closed, or there are over %d cells", HW_CSV_MAX_CELLS);
            return hw_csv_locate(csv, error);
        }
        if (csv->count > 0) {
            return parse_row(reader, sample, error) ? HW_TRACE_SAMPLE : hw_csv_locate(csv, error);
        }
    }
    if (status == HW_TRACE_END && reader->rows == 0) {
        hw_fail(error, "the trace has no rows");
        return hw_csv_locate(csv, error);
    }
    if (status == HW_TRACE_END && reader->longest_vector > 0 &&
        reader->longest_vector < HW_GRAVITY / 2) {
        hw_fail(error, "%s: the vectors must be in m/s^2, and seem to be in g", csv->name);
        return HW_TRACE_FAILED;
    }
    return status;
}

static bool read_all(hw_trace_reader *reader, hw_trace *trace, hw_error *error) {
    size_t room = 0;
    hw_sample sample;
    hw_trace_status status;
    while ((status = hw_trace_read(reader, &sample, error)) == HW_TRACE_SAMPLE) {
        if (trace->count == room) {
            room = 2 * room + 1024;
            hw_sample *larger = realloc(trace->samples, room * sizeof sample);
            if (!larger) {
                return hw_fail(error, "%s: out of memory", reader->csv.name);
            }
            trace->samples = larger;
        }
        trace->samples[trace->count++] = sample;
    }
    trace->origin = reader->origin;
    return status == HW_TRACE_END;
}

bool hw_trace_load(const char *path, hw_trace *trace, hw_error *error) {
    *trace = (hw_trace){0};
    hw_trace_reader *reader = hw_trace_open(path, error);
    bool loaded =
        reader && hw_trace_check_length(&reader->csv, error) && read_all(reader, trace, error);
    hw_trace_close(reader);
    if (!loaded) {
        hw_trace_free(trace);
    }
    return loaded;
}

void hw_trace_free(hw_trace *trace) {
    free(trace->samples);
    *trace = (hw_trace){0};
}
