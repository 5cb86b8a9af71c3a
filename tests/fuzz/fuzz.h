/*
 * A fuzz target is one function, fuzz(), in NAME.c. `make fuzz` drives it with libFuzzer, and
 * `make test` with each file in cases/NAME: one named good-* must be accepted, and one named bad-*
 * refused. An optional NAME.dict gives libFuzzer the format's words.
 */
#pragma once

#include <hingewave/error.h>

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
    const char *text; /* the same, with a zero after it */
} fuzz_input;

/* Whether the parser accepts the input. A refusal must leave one line of UTF-8 in `error`. It runs
 * in a scratch folder, which is also the user's home. */
bool fuzz(fuzz_input input, hw_error *error);

/* Writes the input to `path`, making its folders, and returns `path`. */
const char *fuzz_file(fuzz_input input, const char *path);

/* What must hold for every input. */
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

/* For the two drivers: fuzz(), and the checks that all targets share. */
bool fuzz_once(const uint8_t *bytes, size_t size, hw_error *error);
