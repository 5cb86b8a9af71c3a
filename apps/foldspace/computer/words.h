/* Small tools for the ship computer's sentences. */
#pragma once

#include "computer/computer.h"

typedef struct {
    char text[64];
} phrase;

/* Appends, as printf() would write it. What does not fit is cut. */
void say(computer_line *line, const char *format, ...) HW_PRINTF(2, 3);

/* Such as "0.383", "5,772" and "4.3 million". */
phrase words_number(double value);

/* Such as "one world" and "14 worlds". */
phrase words_count(int count, const char *noun);

/* Such as "year" and "radius". */
const char *words_figure(body_figure figure);

/* Copies users' text as one trimmed line of valid UTF-8, cut between characters to fit. */
void words_clean(char *clean, size_t size, const char *text);

/* A list of words is in lower case, without plural endings, with a space before and after each. */
computer_line words_list(const char *text);

/* How many of `words` are in `list` and not in `ignored`; and whether any is in `list`. */
int words_shared(const char *words, const char *list, const char *ignored);
bool words_meet(const char *words, const char *list);
