/* Short texts, passed by value, and how figures are written in them. What does not fit is cut. */
#pragma once

#include <hingewave/error.h>

typedef struct {
    char text[128];
} words;

words words_of(const char *format, ...) HW_PRINTF(1, 2);
words in_capitals(const char *text);
words with_commas(double whole_number);
words in_light_years(double distance); /* the figure alone */
