#include "play/script_lines.h"

#include "input_file.h"
#include "utf8.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"
#define MOST_SECONDS 14400.0

enum {
    MOST_FILE_BYTES = 1 << 20
};

typedef struct {
    char *rest; /* of the line */
    const universe *all;
    hw_error error;
} reader;

/* Empty at the end of the line or at a comment. */
static char *take_word(reader *in) {
    char *word = in->rest + strspn(in->rest, BLANKS);
    if (*word == '#') {
        *word = '\0';
    }
    in->rest = word + strcspn(word, BLANKS);
    if (*in->rest) {
        *in->rest++ = '\0';
    }
    for (char *letter = word; *letter; letter++) {
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    }
    return word;
}

static bool refuse(reader *in, const char *wanted, const char *word) {
    return word[0] ? hw_fail(&in->error, "expected %s, not \"%.60s\"", wanted, word)
                   : hw_fail(&in->error, "expected %s", wanted);
}

static bool take_number(reader *in, const char *what, double least, double most, double *number) {
    char *word = take_word(in);
    char *comma = strchr(word, ',');
    if (comma && strlen(comma + 1) == 3 && word[0] != '0') {
        return hw_fail(
            &in->error,
            "\"%.60s\" may be thousands or decimals; leave the comma out or write a point", word);
    }
    if (comma) {
        *comma = '.';
    }
    char *end;
    *number = strtod(word, &end);
    if (end != word && !*end && *number >= least && *number <= most) {
        return true;
    }
    char wanted[80];
    snprintf(wanted, sizeof wanted, "%s from %g to %g", what, least, most);
    return refuse(in, wanted, word);
}

static bool choose(reader *in, const char *word, const char *(*name_of)(int), int count,
                   int *choice) {
    char wanted[256] = "one of";
    for (*choice = 0; *choice < count; ++*choice) {
        if (strcmp(word, name_of(*choice)) == 0) {
            return true;
        }
        size_t used = strlen(wanted);
        snprintf(wanted + used, sizeof wanted - used, "%s %s", *choice ? "," : "",
                 name_of(*choice));
    }
    return refuse(in, wanted, word);
}

static const char *name_line(int kind) {
    static const char *const names[LINE_KINDS] = {"sensor", "range",  "angle",   "move", "wait",
                                                  "tap",    "lid",    "perform", "ask",  "callsign",
                                                  "act",    "expect", "mark"};
    return names[kind];
}

static const char *name_verb(int verb) {
    return verb_name(verb);
}

static const char *name_move(int move) {
    return move_name(move);
}

static const char *name_phase(int phase) {
    return game_phase_name(phase);
}

/* A body, or no word at all. */
static bool take_body(reader *in, int *body) {
    const char *id = take_word(in);
    *body = universe_body_by_id(in->all, id);
    return !id[0] || *body != NOWHERE || refuse(in, "the id of a body in --catalog", id);
}

static bool read_tap(reader *in, script_line *line) {
    if (!choose(in, take_word(in), name_verb, VERBS, &line->choice)) {
        return false;
    }
    if (line->choice == VERB_TARGET) {
        const char *id = take_word(in);
        line->index = universe_system_by_id(in->all, id);
        return line->index != NOWHERE || refuse(in, "the id of a system in --catalog", id);
    }
    return line->choice != VERB_HOP || take_body(in, &line->index);
}

static bool read_range(reader *in, script_line *line) {
    return take_number(in, "the angle that counts as shut,", 0, 330, &line->first) &&
           take_number(in, "the angle that counts as flat,", line->first + 30, 360, &line->second);
}

static bool check_text(reader *in, const char *text, const char *wanted) {
    if (!hw_utf8_is_valid(text)) {
        return hw_fail(&in->error, "not UTF-8 text; save it as UTF-8");
    }
    return text[0] || refuse(in, wanted, "");
}

static bool read_text(reader *in, script_line *line) {
    line->text = in->rest + strspn(in->rest, BLANKS);
    in->rest += strlen(in->rest);
    return check_text(in, line->text, "some text");
}

static bool read_arguments(reader *in, script_line *line) {
    double *first = &line->first;
    switch (line->kind) {
    case LINE_SENSOR:
        return take_number(in, "readings a second", 2, 240, first) &&
               take_number(in, "a step in degrees", 0, 10, &line->second);
    case LINE_RANGE:
        return read_range(in, line);
    case LINE_ANGLE:
        return take_number(in, "an angle", 0, 360, first);
    case LINE_MOVE:
        return take_number(in, "an angle", 0, 360, first) &&
               take_number(in, "seconds", 0, MOST_SECONDS, &line->second);
    case LINE_WAIT:
        return take_number(in, "seconds", 0, MOST_SECONDS, &line->second);
    case LINE_TAP:
        return read_tap(in, line);
    case LINE_LID:
        return take_number(in, "an angle", 0, 180, first);
    case LINE_PERFORM:
        return choose(in, take_word(in), name_move, MOVES, &line->choice);
    case LINE_ACT:
        return take_number(in, "an act", 1, 3, first) &&
               (*first == (int)*first || refuse(in, "1, 2 or 3", ""));
    case LINE_EXPECT:
        return choose(in, take_word(in), name_phase, PHASES, &line->choice) &&
               take_body(in, &line->index);
    case LINE_MARK:
        line->text = take_word(in);
        return check_text(in, line->text, "a word");
    default:
        return read_text(in, line);
    }
}

static bool read_line(reader *in, script *lines, int number) {
    const char *word = take_word(in);
    if (!word[0]) {
        return true;
    }
    int kind;
    if (!choose(in, word, name_line, LINE_KINDS, &kind)) {
        return false;
    }
    double start = lines->count ? lines->lines[lines->count - 1].end : 0;
    script_line line = {.kind = kind, .number = number, .start = start, .index = NOWHERE};
    if (!read_arguments(in, &line)) {
        return false;
    }
    line.end = start + (kind == LINE_MOVE || kind == LINE_WAIT ? line.second : 0);
    if (line.end > MOST_SECONDS) {
        return hw_fail(&in->error, "a script may last at most %g seconds", MOST_SECONDS);
    }
    lines->lines[lines->count++] = line;
    word = take_word(in);
    return !word[0] || refuse(in, "the end of the line", word);
}

/* Text copied from a web page has no-break spaces. */
static void make_spaces_plain(char *text) {
    char *to = text;
    for (const char *from = text; *from; from++) {
        bool unbreakable = strncmp(from, NO_BREAK_SPACE, 2) == 0;
        from += unbreakable;
        *to++ = (char)(unbreakable ? ' ' : *from);
    }
    *to = '\0';
}

static bool read_lines(script *lines, const universe *all, hw_error *error) {
    make_spaces_plain(lines->text);
    size_t most = 1;
    for (const char *end = lines->text; (end = strpbrk(end, "\r\n")); end++) {
        most++;
    }
    lines->lines = calloc(most, sizeof *lines->lines);
    if (!lines->lines) {
        return hw_fail(error, "%s: out of memory", lines->path);
    }
    char *next = lines->text;
    for (int number = 1; *next; number++) {
        reader in = {.rest = next, .all = all};
        char *end = next + strcspn(next, "\r\n");
        next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        if (!read_line(&in, lines, number)) {
            return hw_fail(error, "%s:%d: %s", lines->path, number, in.error.message);
        }
    }
    return lines->count > 0 || hw_fail(error, "%s: the script is empty", lines->path);
}

script *script_load(const char *path, const universe *all, hw_error *error) {
    script *lines = malloc(sizeof *lines);
    if (!lines) {
        hw_fail(error, "%s: out of memory", path);
        return NULL;
    }
    *lines = (script){.path = path,
                      .text = input_read_text(path, MOST_FILE_BYTES, error),
                      .origin = NAN,
                      .rate = 10,
                      .step = 1,
                      .hand = {.from = COCKPIT_ANGLE}};
    if (lines->text && read_lines(lines, all, error)) {
        return lines;
    }
    script_free(lines);
    return NULL;
}

void script_free(script *lines) {
    if (lines) {
        free(lines->text);
        free(lines->lines);
        free(lines);
    }
}
