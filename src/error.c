#include <hingewave/error.h>

#include "utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool hw_fail(hw_error *error, const char *format, ...) {
    if (!error) {
        return false;
    }
    /* Formatted apart, so that a caller can wrap the message that is already there. */
    hw_error next;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(next.message, sizeof next.message, format, arguments);
    va_end(arguments);
    /* Messages quote users' files, which must not break the line, steer a terminal, or spoil the
     * JSON that carries a message. */
    char *to = error->message;
    for (const char *from = next.message; *from;) {
        unsigned code = 0;
        size_t length = hw_utf8_decode(from, &code);
        if (length > 0 && code >= ' ' && (code < 0x7F || code >= 0xA0)) {
            memcpy(to, from, length);
            to += length;
        } else {
            *to++ = '?';
        }
        from += length + !length;
    }
    *to = '\0';
    return false;
}
