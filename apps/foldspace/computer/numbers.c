#include "computer/numbers.h"

#include "computer/number_words.h"
#include "utf8.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

typedef enum {
    PLAIN,
    ORDINAL,
    WORD,
    CHARACTER
} number_kind;

typedef struct {
    number_kind kind;
    double value;
    double after; /* the number that it touches, as in 3:2, 10^6 or 2 687; otherwise 0 */
} number;

typedef struct {
    const char *start, *at;
    const char *last_end; /* of the number before, if any */
    double last;
} reader;

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool is_word(const char *text, const char *word) {
    size_t length = strlen(word);
    return strspn(text, LETTERS) == length && strncasecmp(text, word, length) == 0;
}

static bool follows(const reader *in, const char *place, const char *text) {
    size_t length = strlen(text);
    return (size_t)(place - in->start) >= length && strncasecmp(place - length, text, length) == 0;
}

/* The numeral after one space or hyphen, and where it ends. */
static numeral peek(const char *text, const char **end) {
    size_t length = *text == ' ' || *text == '-' ? strspn(text + 1, LETTERS) : 0;
    *end = text + 1 + length;
    return length ? numeral_of_word(text + 1, length) : (numeral){NUMERAL_NONE, 0};
}

static double read_digits(const char **text) {
    const char *at = *text;
    double value = 0;
    for (;; at++) {
        if (is_digit(*at)) {
            value = 10 * value + (*at - '0');
        } else if (*at != ',' || strspn(at + 1, "0123456789") != 3) {
            break;
        }
    }
    if (*at == '.' && is_digit(at[1])) {
        double place = 1;
        for (at++; is_digit(*at); at++) {
            place /= 10;
            value += place * (*at - '0');
        }
    }
    if ((*at == 'e' || *at == 'E') && is_digit(at[1 + (at[1] == '-' || at[1] == '+')])) {
        char *end;
        value *= pow(10, (double)strtol(at + 1, &end, 10));
        at = end;
    }
    *text = at;
    return value;
}

/* Letters that touch digits: 5k, 2bn, 3rd. A capital K is kelvin. */
static void read_ending(const char **text, number *read) {
    static const struct {
        const char *letters;
        double scale; /* 0 for an ordinal */
    } endings[] = {{"k", 1e3},   {"m", 1e6}, {"mn", 1e6}, {"b", 1e9}, {"bn", 1e9}, {"t", 1e12},
                   {"tn", 1e12}, {"st", 0},  {"nd", 0},   {"rd", 0},  {"th", 0}};
    size_t length = strspn(*text, LETTERS);
    numeral word = numeral_of_word(*text, length);
    if (word.kind == NUMERAL_SCALE) {
        read->value *= word.value;
        *text += length;
        return;
    }
    for (size_t i = 0; i < sizeof endings / sizeof *endings && **text != 'K'; i++) {
        if (is_word(*text, endings[i].letters)) {
            read->kind = endings[i].scale > 0 ? PLAIN : ORDINAL;
            read->value *= fmax(endings[i].scale, 1);
            *text += length;
            return;
        }
    }
}

/* After "point": one digit a word. */
static double read_decimals(const char **text) {
    double value = 0, place = 1;
    const char *end;
    for (numeral digit; (digit = peek(*text, &end)).kind == NUMERAL_COUNT && digit.value < 10;) {
        place /= 10;
        value += place * digit.value;
        *text = end;
    }
    return value;
}

/* Goes on from "two" to "two thousand and twenty-one". A count joins only if it is below `room`. */
static double read_on(const char **text, double group, double room) {
    for (double total = 0;;) {
        const char *end;
        bool has_and = room >= 100 && strncasecmp(*text, " and ", 5) == 0;
        numeral next = peek(*text + (has_and ? 4 : 0), &end);
        if (next.kind == NUMERAL_SCALE && !has_and) {
            group *= next.value;
            room = next.value;
            if (next.value >= 1000) {
                total = group > 0 ? total + group : total * next.value;
                group = 0;
            }
        } else if (next.kind == NUMERAL_COUNT && next.value < room) {
            group += next.value;
            room = next.value >= 20 ? 10 : 0;
        } else if (strncasecmp(*text, " point", 6) == 0 &&
                   peek(*text + 6, &end).kind == NUMERAL_COUNT) {
            end = *text + 6;
            group += read_decimals(&end);
            room = 0;
        } else {
            return total + group;
        }
        *text = end;
    }
}

static bool read_word(reader *in, number *read) {
    const char *word = in->at;
    in->at += strspn(word, LETTERS);
    numeral found = numeral_of_word(word, (size_t)(in->at - word));
    *read = (number){.kind = PLAIN, .value = found.value};
    if (is_word(word, "one") && (follows(in, word, "no ") || strncmp(in->at, " of ", 4) == 0)) {
        return false;
    }
    if (is_word(word, "second") && *in->at != ' ' &&
        (follows(in, word, " a ") || follows(in, word, " per "))) {
        return false;
    }
    if (found.kind == NUMERAL_COUNT) {
        read->value = read_on(&in->at, found.value, found.value >= 20 ? 10 : 0);
    } else if (found.kind == NUMERAL_SCALE) {
        read->value = read_on(&in->at, found.value, found.value);
    } else if (found.kind != NUMERAL_WHOLE) {
        read->kind = found.kind == NUMERAL_ORDINAL ? ORDINAL : WORD;
    }
    return found.kind != NUMERAL_NONE;
}

/* ASCII, accented and Greek letters, the degree, the dot, dashes, quotes, the ellipsis, minus. */
static bool is_harmless(unsigned code) {
    return code < 0x80 || code == 0xB0 || code == 0xB7 || (code >= 0xC0 && code <= 0x17F) ||
           (code >= 0x391 && code <= 0x3C9) || (code >= 0x2013 && code <= 0x201D) ||
           code == 0x2026 || code == 0x2212;
}

static bool read_here(reader *in, number *read) {
    const char *at = in->at;
    if (is_digit(*at) || (*at == '.' && is_digit(at[1]))) {
        *read = (number){.kind = PLAIN, .value = read_digits(&in->at)};
        read_ending(&in->at, read);
        read->value = read_on(&in->at, read->value, 0);
        return true;
    }
    if (strchr(LETTERS, *at)) {
        return read_word(in, read);
    }
    unsigned code = 0xFFFD;
    size_t length = hw_utf8_decode(at, &code);
    in->at += length ? length : 1;
    *read = (number){.kind = CHARACTER, .value = code};
    return !length || !is_harmless(code);
}

static bool is_negative(const reader *in, const char *place) {
    const char *signs[] = {" -", "(-", " \u2013", "\u2212", "minus ", "negative "};
    bool negative = place == in->start + 1 && in->start[0] == '-';
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        negative |= follows(in, place, signs[i]);
    }
    return negative;
}

/* Whether what lies between two numbers makes one number of them. A dash makes a range. */
static bool joins(const char *gap, const char *end) {
    static const char *const joints[] = {"",  " ", ",",   "'",   "_", "/",   ":",   "^",      "^-",
                                         "*", "x", " x ", " * ", "×", " × ", " a ", " and a "};
    size_t length = (size_t)(end - gap);
    for (size_t i = 0; i < sizeof joints / sizeof *joints; i++) {
        if (strlen(joints[i]) == length && strncmp(gap, joints[i], length) == 0) {
            return true;
        }
    }
    return false;
}

static bool next_number(reader *in, number *read) {
    while (*in->at) {
        const char *place = in->at;
        if (read_here(in, read)) {
            read->value *= read->kind == PLAIN && is_negative(in, place) ? -1 : 1;
            read->after = in->last_end && joins(in->last_end, place) ? in->last : 0;
            in->last = read->value;
            in->last_end = in->at;
            return true;
        }
    }
    return false;
}

static bool is_same(double one, double other) {
    return isfinite(one) && fabs(one - other) <= 1e-12 * fabs(one);
}

static bool is_in(number wanted, const char *facts) {
    reader in = {.start = facts, .at = facts};
    for (number known; next_number(&in, &known);) {
        if (known.kind == wanted.kind && is_same(wanted.value, known.value) &&
            (wanted.after == 0 || is_same(wanted.after, known.after))) {
            return true;
        }
    }
    return false;
}

bool numbers_are_in(const char *text, const char *facts) {
    reader in = {.start = text, .at = text};
    for (number said; next_number(&in, &said);) {
        if (!is_in(said, facts)) {
            return false;
        }
    }
    return true;
}
