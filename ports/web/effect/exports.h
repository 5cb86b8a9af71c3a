/*
 * What JavaScript calls. An instance of the module serves one fold or one lid, so its state is
 * static. Whatever returns false has left the reason in last_error().
 */
#pragma once

#include <hingewave/tuning.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

enum {
    MAILBOX_BYTES = 256
};

extern hw_error web_error;
extern hw_tuning web_tuning;

/* Where JavaScript leaves a name or a report for the next call. Its last byte stays zero. */
extern char web_mailbox[MAILBOX_BYTES];
