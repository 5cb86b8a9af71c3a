/* What one word means as a number. */
#pragma once

#include <stddef.h>

typedef enum {
    NUMERAL_NONE,
    NUMERAL_COUNT,   /* "seven", "forty", "twentyone": it may go on with the next word */
    NUMERAL_SCALE,   /* "hundred", "million", "dozen": it multiplies what came before */
    NUMERAL_WHOLE,   /* "twice", "half", "tenfold": it stands alone */
    NUMERAL_ORDINAL, /* "third", "tenths" */
    NUMERAL_OTHER    /* "dozens", "century", "XIV": the value only tells one word from another */
} numeral_kind;

typedef struct {
    numeral_kind kind;
    double value;
} numeral;

numeral numeral_of_word(const char *letters, size_t length);
