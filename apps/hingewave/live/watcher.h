/* Wakes the fold loop, whatever its back end sleeps on, when other descriptors have news. */
#pragma once

#include "system/wait.h"

typedef struct watcher watcher;

/* `wake` is called on another thread. */
watcher *watcher_open(void (*wake)(void *context), void *context, hw_error *error);

/* Each arrival wakes once, so read until nothing is left. Closing a descriptor ends its watch. On
 * Windows it is an event that resets by itself, and is watched until the watcher closes. */
void watcher_add(watcher *self, hw_waitable news);

/* For news that comes as a callback, on any thread. */
void watcher_wake(const watcher *self);

/* Accepts NULL. */
void watcher_close(watcher *self);
