/* cmocka, with the headers that it needs first, and assertions that show their values. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* Starts a test that has no use for cmocka's state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_between(value, least, most)                                                         \
    do {                                                                                           \
        double actual_ = (value);                                                                  \
        if (!(actual_ >= (least) && actual_ <= (most))) {                                          \
            fail_msg("%s is %g, outside %g to %g", #value, actual_, (double)(least),               \
                     (double)(most));                                                              \
        }                                                                                          \
    } while (0)

#define assert_near(value, wanted, margin)                                                         \
    assert_between(value, (wanted) - (margin), (wanted) + (margin))

/* cmocka's own finds NAN and INFINITY equal to any number. */
#undef assert_float_equal

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part)) {                                                                 \
            fail_msg("\"%s\" is not in \"%s\"", part, text);                                       \
        }                                                                                          \
    } while (0)

static inline int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

static inline bool may_take_step(int step, const char *goal) {
    if (step == 100000) {
        fail_msg("%d steps have not led to %s", step, goal);
    }
    return true;
}

/* A loop on a simulated clock, which fails rather than run for ever. */
#define step_until(goal) for (int step_ = 0; !(goal) && may_take_step(step_, #goal); step_++)

/* For steps that need links, modes, limits or devices that Windows lacks. */
#ifdef _WIN32
#define ON_POSIX(...)
#define NULL_DEVICE "NUL"
#define IS_A_FOLDER "Permission denied"
#else
#define ON_POSIX(...) __VA_ARGS__
#define NULL_DEVICE "/dev/null"
#define IS_A_FOLDER "Is a directory"
#endif
