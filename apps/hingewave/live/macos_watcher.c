#include "watcher.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/event.h>
#include <unistd.h>

struct watcher {
    void (*wake)(void *context);
    void *context;
    int queue;
    pthread_t thread;
};

static void *watch(void *argument) {
    const watcher *self = argument;
    for (struct kevent event = {0}; event.filter != EVFILT_USER;) {
        if (kevent(self->queue, NULL, 0, &event, 1, NULL) == 1) {
            watcher_wake(self);
        }
    }
    return NULL;
}

static void change(const watcher *self, struct kevent event) {
    kevent(self->queue, &event, 1, NULL, 0, NULL);
}

watcher *watcher_open(void (*wake)(void *context), void *context, hw_error *error) {
    watcher *self = malloc(sizeof *self);
    if (self) {
        *self = (watcher){.wake = wake, .context = context, .queue = kqueue()};
        if (self->queue >= 0 && (errno = pthread_create(&self->thread, NULL, watch, self)) == 0) {
            change(self, (struct kevent){.filter = EVFILT_USER, .flags = EV_ADD});
            return self;
        }
    }
    hw_fail(error, "cannot wait for events: %s", strerror(errno));
    if (self) {
        close(self->queue);
    }
    free(self);
    return NULL;
}

void watcher_add(watcher *self, hw_waitable news) {
    change(self, (struct kevent){
                     .ident = (uintptr_t)news, .filter = EVFILT_READ, .flags = EV_ADD | EV_CLEAR});
}

void watcher_wake(const watcher *self) {
    self->wake(self->context);
}

void watcher_close(watcher *self) {
    if (self) {
        change(self, (struct kevent){.filter = EVFILT_USER, .fflags = NOTE_TRIGGER});
        pthread_join(self->thread, NULL);
        close(self->queue);
        free(self);
    }
}
