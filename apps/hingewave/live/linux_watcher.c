#include "watcher.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

struct watcher {
    void (*wake)(void *context);
    void *context;
    int set, closing;
    pthread_t thread;
};

static void *watch(void *argument) {
    const watcher *self = argument;
    for (struct epoll_event event = {.data.fd = -1}; event.data.fd != self->closing;) {
        if (epoll_wait(self->set, &event, 1, -1) == 1) {
            self->wake(self->context);
        }
    }
    return NULL;
}

static void release(watcher *self) {
    close(self->set);
    close(self->closing);
    free(self);
}

watcher *watcher_open(void (*wake)(void *context), void *context, hw_error *error) {
    watcher *self = malloc(sizeof *self);
    if (!self) {
        hw_fail(error, "out of memory");
        return NULL;
    }
    *self = (watcher){.wake = wake,
                      .context = context,
                      .set = epoll_create1(EPOLL_CLOEXEC),
                      .closing = eventfd(0, EFD_CLOEXEC)};
    if (self->set >= 0 && self->closing >= 0 &&
        (errno = pthread_create(&self->thread, NULL, watch, self)) == 0) {
        watcher_add(self, self->closing);
        return self;
    }
    hw_fail(error, "cannot wait for events: %s", strerror(errno));
    release(self);
    return NULL;
}

void watcher_add(watcher *self, hw_waitable news) {
    epoll_ctl(self->set, EPOLL_CTL_ADD, news,
              &(struct epoll_event){EPOLLIN | EPOLLET, {.fd = news}});
}

void watcher_wake(const watcher *self) {
    self->wake(self->context);
}

void watcher_close(watcher *self) {
    if (self) {
        eventfd_write(self->closing, 1);
        pthread_join(self->thread, NULL);
        release(self);
    }
}
