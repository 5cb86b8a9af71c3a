#pragma once

#include <stdbool.h>
#include <stddef.h>

#define NO_BREAK_SPACE "\xC2\xA0"

/* The bytes in the character, or 0 if it is not valid UTF-8. */
static inline size_t hw_utf8_decode(const char *character, unsigned *code) {
    const unsigned char *text = (const unsigned char *)character;
    static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (text[0] < 0x80) {
        *code = text[0];
        return 1;
    }
    if (text[0] < 0xC0 || text[0] > 0xF4) {
        return 0;
    }
    size_t length = 2 + (text[0] >= 0xE0) + (text[0] >= 0xF0);
    *code = text[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) {
            return 0;
        }
        *code = *code << 6 | (text[i] & 0x3F);
    }
    bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code >= least[length] && *code <= 0x10FFFF && !surrogate ? length : 0;
}

static inline bool hw_utf8_is_valid(const char *text) {
    unsigned code;
    size_t length = 1;
    while (*text && (length = hw_utf8_decode(text, &code)) > 0) {
        text += length;
    }
    return length > 0;
}
