#include "watcher.h"

#include <stdlib.h>
#include <windows.h>

typedef struct watch {
    HANDLE event, wait;
    struct watch *next;
} watch;

struct watcher {
    void (*wake)(void *context);
    void *context;
    watch *watches;
};

watcher *watcher_open(void (*wake)(void *context), void *context, hw_error *error) {
    watcher *self = malloc(sizeof *self);
    if (!self) {
        hw_fail(error, "out of memory");
        return NULL;
    }
    *self = (watcher){.wake = wake, .context = context};
    return self;
}

void watcher_wake(const watcher *self) {
    self->wake(self->context);
}

static void CALLBACK on_event(void *self, BOOLEAN timed_out) {
    (void)timed_out;
    watcher_wake(self);
}

/* A handle of its own, since one that is waited on must not be closed. */
void watcher_add(watcher *self, hw_waitable news) {
    watch *added = calloc(1, sizeof *added);
    if (added) {
        HANDLE process = GetCurrentProcess();
        DuplicateHandle(process, news, process, &added->event, SYNCHRONIZE, FALSE, 0);
        RegisterWaitForSingleObject(&added->wait, added->event, on_event, self, INFINITE,
                                    WT_EXECUTEINWAITTHREAD);
        added->next = self->watches;
        self->watches = added;
    }
}

void watcher_close(watcher *self) {
    for (watch *next = self ? self->watches : NULL, *ended; (ended = next);) {
        next = ended->next;
        UnregisterWaitEx(ended->wait, INVALID_HANDLE_VALUE);
        CloseHandle(ended->event);
        free(ended);
    }
    free(self);
}
