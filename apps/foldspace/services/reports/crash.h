/* Storing a crash. All that needs memory, locks or thought is prepared while the program is well.
 */
#pragma once

#include <limits.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CRASH_MOST_FRAMES = 96
};

/* ---- Before ---- */

typedef enum {
    CRASH_BASICS,
    CRASH_IMAGES,
    CRASH_BREADCRUMBS,
    CRASH_PARTS
} crash_part;

/* Takes `members`, from malloc(): some of the event's, as JSON with no braces round them. */
void crash_prepare(crash_part part, char *members);

/* Each system's. The event is written to `draft`, and then renamed. */
typedef struct {
    char draft[PATH_MAX], report[PATH_MAX];
} crash_paths;

void crash_watch(const crash_paths *where); /* which must last */

/* ---- In the handler: async-signal-safe ---- */

typedef struct {
    const char *name, *meaning; /* such as "SIGSEGV" and "Invalid memory access" */
    const char *mechanism;
    uintptr_t address;   /* that was touched, or 0 */
    void *const *frames; /* innermost first */
    int count;
} crash_facts;

typedef void crash_writer(void *file, const char *bytes, size_t size);

void crash_write(const crash_facts *facts, crash_writer *write, void *file);
