/* How the user's other processes talk to their running `hingewave run`: a request, and its status
 * in return. docs/everyday.md lists the fields of the status. */
#pragma once

#include "live/watcher.h"

#include <jansson.h>

/* The values travel, so they stay as they are from release to release. */
typedef enum {
    CONTROL_STATUS = 's',
    CONTROL_WATCH = 'w', /* the status now, and again whenever it changes */
    CONTROL_PAUSE = 'p',
    CONTROL_RESUME = 'r',
    CONTROL_PREVIEW = 'v',
    CONTROL_QUIT = 'q'
} control_request;

/* The running program's end, which never waits for a client. Needs instance_claim(). */
typedef struct control_server control_server;

control_server *control_listen(watcher *waker, hw_error *error);
void control_stop_listening(control_server *self); /* accepts NULL */

/* Takes a request, if one is waiting. The next control_publish() answers it. */
bool control_next(control_server *self, control_request *request);

bool control_is_asked(const control_server *self);
bool control_is_watched(const control_server *self);

/* Takes over the reference. */
void control_publish(control_server *self, json_t *status);

enum {
    CONTROL_PATIENCE_SECONDS = 20
};

/* The other end. */
typedef struct control_line control_client;

/* NULL if the program is not running, or cannot be reached. */
control_client *control_send(control_request request, hw_error *error);
void control_hang_up(control_client *self); /* accepts NULL */

/* The next status, for the caller to release. NULL when the program has ended, when `seconds`,
 * which may be INFINITY, have passed, or on a request to stop. */
json_t *control_receive(control_client *self, double seconds, hw_error *error);

/* The three calls above in one. */
json_t *control_ask(control_request request, hw_error *error);

/* A text of the status; "" if it has none. */
const char *control_text(const json_t *status, const char *key);

/* Whether a status says that closing the lid would fold the desktop. */
bool control_is_active(const json_t *status);
