#include "computer/number_words.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#define COUNT(list) (sizeof(list) / sizeof *(list))

typedef struct {
    const char *word;
    double value;
} entry;

/* Longer before shorter, where one begins another. */
static const entry counts[] = {
    {"eleven", 11},  {"twelve", 12},    {"thirteen", 13}, {"fourteen", 14}, {"fifteen", 15},
    {"sixteen", 16}, {"seventeen", 17}, {"eighteen", 18}, {"nineteen", 19}, {"twenty", 20},
    {"thirty", 30},  {"forty", 40},     {"fourty", 40},   {"fifty", 50},    {"sixty", 60},
    {"seventy", 70}, {"eighty", 80},    {"ninety", 90},   {"zero", 0},      {"nought", 0},
    {"one", 1},      {"two", 2},        {"three", 3},     {"four", 4},      {"five", 5},
    {"six", 6},      {"seven", 7},      {"eight", 8},     {"nine", 9},      {"ten", 10}};
static const entry scales[] = {{"dozen", 12},     {"score", 20},    {"hundred", 1e2},
                               {"thousand", 1e3}, {"million", 1e6}, {"billion", 1e9},
                               {"trillion", 1e12}};
static const entry wholes[] = {{"single", 1},   {"sole", 1},       {"lone", 1},    {"twice", 2},
                               {"pair", 2},     {"couple", 2},     {"duo", 2},     {"dual", 2},
                               {"thrice", 3},   {"trio", 3},       {"quartet", 4}, {"quintet", 5},
                               {"sextet", 6},   {"septet", 7},     {"octet", 8},   {"half", 0.5},
                               {"halves", 0.5}, {"quarter", 0.25}, {"twin", 2}};
static const entry ordinals[] = {{"first", 1},  {"second", 2}, {"third", 3},   {"fifth", 5},
                                 {"eighth", 8}, {"ninth", 9},  {"twelfth", 12}};
static const char *const other_parts[] = {"illion", "decade",   "centur",   "millenni", "fortnight",
                                          "doubl",  "tripl",    "trebl",    "uple",     "halved",
                                          "tieth",  "twenties", "thirties", "forties",  "fifties",
                                          "xties",  "enties",   "ighties",  "neties",   "myriad",
                                          "googol", "lakh",     "crore",    "squared",  "cubed"};

/* Moves past the entry that the text starts with, if there is one. */
static const entry *take(const char **text, const entry *list, size_t count) {
    for (size_t i = 0; i < count; i++) {
        size_t length = strlen(list[i].word);
        if (strncmp(*text, list[i].word, length) == 0) {
            *text += length;
            return &list[i];
        }
    }
    return NULL;
}

static const entry *whole_word(const char *word, const entry *list, size_t count) {
    const entry *found = take(&word, list, count);
    return found && (!*word || strcmp(word, "s") == 0) ? found : NULL;
}

static numeral other(const char *word) {
    unsigned hash = 0;
    for (; *word; word++) {
        hash = hash * 31 + (unsigned char)*word;
    }
    return (numeral){NUMERAL_OTHER, hash};
}

/* Counts and scales run together, and an ending. */
static numeral compound(const char *word) {
    numeral read = {NUMERAL_NONE, 0};
    const char *rest = word;
    for (const entry *part;;) {
        if ((part = take(&rest, counts, COUNT(counts)))) {
            read = (numeral){NUMERAL_COUNT, read.value + part->value};
        } else if ((part = take(&rest, scales, COUNT(scales)))) {
            read = read.kind ? (numeral){NUMERAL_WHOLE, read.value * part->value}
                             : (numeral){NUMERAL_SCALE, part->value};
        } else {
            break;
        }
    }
    if (!read.kind || !*rest) {
        return read;
    }
    if (strcmp(rest, "th") == 0 || strcmp(rest, "ths") == 0) {
        return (numeral){NUMERAL_ORDINAL, read.value};
    }
    if (strcmp(rest, "fold") == 0 || strcmp(rest, "ish") == 0 || strcmp(rest, "some") == 0) {
        return (numeral){NUMERAL_WHOLE, read.value};
    }
    bool vague =
        (strcmp(rest, "s") == 0 && read.value != 1) || whole_word(rest, ordinals, COUNT(ordinals));
    return vague ? other(word) : (numeral){NUMERAL_NONE, 0};
}

numeral numeral_of_word(const char *letters, size_t length) {
    char word[64] = "";
    for (size_t i = 0; i < length && i + 1 < sizeof word; i++) {
        word[i] = (char)tolower((unsigned char)letters[i]);
    }
    if (length > 1 && strspn(letters, "IVXLCDM") >= length) {
        return other(word);
    }
    const entry *found = whole_word(word, wholes, COUNT(wholes));
    if (found) {
        return (numeral){NUMERAL_WHOLE, found->value};
    }
    found = strcmp(word, "seconds") ? whole_word(word, ordinals, COUNT(ordinals)) : NULL;
    if (found) {
        return (numeral){NUMERAL_ORDINAL, found->value};
    }
    numeral read = compound(word);
    for (size_t i = 0; !read.kind && i < COUNT(other_parts); i++) {
        if (strstr(word, other_parts[i])) {
            return other(word);
        }
    }
    return read;
}
