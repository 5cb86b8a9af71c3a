/* A request is one letter, and a status one line of JSON. */
#include "control.h"

#include "line.h"

#include <stdlib.h>

enum {
    MAX_CLIENTS = 64
};

typedef struct {
    control_line *line;
    bool asking, watching;
} caller;

struct control_server {
    switchboard *board;
    caller callers[MAX_CLIENTS];
    int count;
    json_t *published;
};

control_server *control_listen(watcher *waker, hw_error *error) {
    control_server *self = calloc(1, sizeof *self);
    if (!self) {
        hw_fail(error, "out of memory");
    } else if (!(self->board = switchboard_open(waker, error))) {
        free(self);
        return NULL;
    }
    return self;
}

static void drop(control_server *self, int index) {
    line_close(self->callers[index].line);
    self->callers[index] = self->callers[--self->count];
}

void control_stop_listening(control_server *self) {
    if (self) {
        while (self->count > 0) {
            drop(self, 0);
        }
        switchboard_close(self->board);
        json_decref(self->published);
        free(self);
    }
}

static void admit(control_server *self) {
    for (control_line *arrived; (arrived = switchboard_answer(self->board));) {
        if (self->count == MAX_CLIENTS) {
            line_close(arrived);
        } else {
            self->callers[self->count++] = (caller){.line = arrived};
        }
    }
}

bool control_next(control_server *self, control_request *request) {
    admit(self);
    for (int i = self->count - 1; i >= 0; i--) {
        caller *from = &self->callers[i];
        int letter = line_hear(from->line);
        if (letter >= 0) {
            *request = (control_request)letter;
            from->asking = true;
            from->watching |= letter == CONTROL_WATCH;
            return true;
        }
        if (letter == LINE_ENDED) {
            drop(self, i);
        }
    }
    return false;
}

static bool anyone(const control_server *self, bool watching) {
    bool found = false;
    for (int i = 0; i < self->count; i++) {
        found |= watching ? self->callers[i].watching : self->callers[i].asking;
    }
    return found;
}

bool control_is_asked(const control_server *self) {
    return anyone(self, false);
}

bool control_is_watched(const control_server *self) {
    return anyone(self, true);
}

void control_publish(control_server *self, json_t *status) {
    bool changed = !json_equal(status, self->published);
    json_decref(self->published);
    self->published = status;
    char text[LINE_MOST_BYTES];
    size_t size = json_dumpb(status, text, sizeof text, JSON_COMPACT);
    if (size == 0 || size >= sizeof text) {
        return;
    }
    text[size++] = '\n';
    for (int i = self->count - 1; i >= 0; i--) {
        caller *to = &self->callers[i];
        bool due = to->asking || (to->watching && changed);
        to->asking = false;
        if (due && !line_tell(to->line, text, size)) {
            drop(self, i);
        }
    }
}
