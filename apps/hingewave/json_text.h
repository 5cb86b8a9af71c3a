#pragma once

#include <jansson.h>

/* For constants and for what hw_fail() wrote, which is always UTF-8. NULL and "" give null. */
static inline json_t *json_text_or_null(const char *text) {
    return text && text[0] ? json_string(text) : json_null();
}
