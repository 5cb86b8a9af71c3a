/*
 * Why a call failed.
 *
 * A function that can fail returns false or NULL and fills in the hw_error that it was given,
 * which may be NULL. The message is one line for a person to read, without a final newline; where
 * a file is at fault it starts with the file and the place.
 */
#ifndef HINGEWAVE_ERROR_H
#define HINGEWAVE_ERROR_H

#include <stdbool.h>

/* To GCC for Windows, plain "printf" means Microsoft's, which knows no %zu. */
#if defined(__MINGW32__) && !defined(__clang__)
#define HW_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define HW_PRINTF(text, first) __attribute__((format(printf, text, first)))
#endif

typedef struct hw_error {
    char message[1024];
} hw_error;

/* Writes a printf-style message, as UTF-8 with no control characters, and returns false. */
bool hw_fail(hw_error *error, const char *format, ...) HW_PRINTF(2, 3);

#endif
