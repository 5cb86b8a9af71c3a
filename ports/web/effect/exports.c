#include "exports.h"

hw_error web_error;
hw_tuning web_tuning;
char web_mailbox[MAILBOX_BYTES];

__attribute__((constructor)) static void start(void) {
    web_tuning = hw_default_tuning();
}

char *EXPORT(mailbox)(void) {
    return web_mailbox;
}

const char *EXPORT(last_error)(void) {
    return web_error.message;
}

/* The key is in the mailbox. */
bool EXPORT(set_tuning)(double value) {
    return hw_tuning_set(&web_tuning, web_mailbox, value, &web_error);
}
