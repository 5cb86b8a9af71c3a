#include "services/reports/crash.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static _Atomic(char *) parts[CRASH_PARTS];
static atomic_bool crashed;

// NOLINTNEXTLINE(readability-non-const-parameter): it is freed later
void crash_prepare(crash_part part, char *members) {
    char *old = atomic_exchange(&parts[part], members);
    if (!atomic_load(&crashed)) { /* else another thread may be writing it */
        free(old);
    }
}

typedef struct {
    crash_writer *write;
    void *file;
} pen;

static void put(pen out, const char *text) {
    out.write(out.file, text, strlen(text));
}

static void put_number(pen out, uint64_t value, unsigned base) {
    char digits[24];
    size_t first = sizeof digits;
    do {
        digits[--first] = "0123456789abcdef"[value % base];
        value /= base;
    } while (value > 0);
    out.write(out.file, digits + first, sizeof digits - first);
}

void crash_write(const crash_facts *facts, crash_writer *write, void *file) {
    pen out = {write, file};
    atomic_store(&crashed, 1);
    put(out, "{\"level\":\"fatal\",\"timestamp\":");
    put_number(out, (uint64_t)time(NULL), 10);
    put(out, ",\"exception\":{\"values\":[{\"type\":\"");
    put(out, facts->name);
    put(out, "\",\"value\":\"");
    put(out, facts->meaning);
    if (facts->address) {
        put(out, " at 0x");
        put_number(out, facts->address, 16);
    }
    put(out, "\",\"mechanism\":{\"handled\":false,\"type\":\"");
    put(out, facts->mechanism);
    put(out, "\"},\"stacktrace\":{\"frames\":[");
    for (int i = facts->count - 1; i >= 0; i--) {
        put(out, "{\"instruction_addr\":\"0x");
        put_number(out, (uintptr_t)facts->frames[i], 16);
        put(out, i > 0 ? "\"}," : "\"}");
    }
    put(out, "]}}]}");
    for (crash_part part = 0; part < CRASH_PARTS; part++) {
        const char *members = atomic_load(&parts[part]);
        if (members) {
            put(out, ",");
            put(out, members);
        }
    }
    put(out, "}");
}
