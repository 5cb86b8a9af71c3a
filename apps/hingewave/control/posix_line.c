/* A socket that only its owner can open. */
#include "line.h"

#include "system/folders.h"

#include <hingewave/sensor.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#ifdef __APPLE__ /* which has no local packets; the newlines part the texts there */
#define SOCKET_TYPE SOCK_STREAM
#else
#define SOCKET_TYPE SOCK_SEQPACKET
#endif

struct switchboard {
    watcher *waker;
    struct sockaddr_un address;
    int socket;
};

struct control_line {
    int socket;
};

static int private_and_hasty(int opened) {
    if (opened >= 0) {
        fcntl(opened, F_SETFD, FD_CLOEXEC);
        fcntl(opened, F_SETFL, O_NONBLOCK);
    }
    return opened;
}

static int open_socket(struct sockaddr_un *address, hw_error *error) {
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    if (snprintf(address->sun_path, sizeof address->sun_path, "%s/.hingewave.socket",
                 user_runtime_folder()) >= (int)sizeof address->sun_path) {
        hw_fail(error, "%s: too long a path for a socket; set XDG_RUNTIME_DIR",
                user_runtime_folder());
        return -1;
    }
    int opened = private_and_hasty(socket(AF_UNIX, SOCKET_TYPE, 0));
    if (opened < 0) {
        hw_fail(error, "%s: %s", address->sun_path, strerror(errno));
    }
    return opened;
}

switchboard *switchboard_open(watcher *waker, hw_error *error) {
    struct sockaddr_un address;
    int listener = open_socket(&address, error);
    if (listener < 0) {
        return NULL;
    }
    unlink(address.sun_path); /* left by a program that was killed */
    switchboard *self = malloc(sizeof *self);
    /* Nobody can connect before listen(), by when the file has its mode. */
    if (!self || bind(listener, (const struct sockaddr *)&address, sizeof address) != 0 ||
        chmod(address.sun_path, 0600) != 0 || listen(listener, SOMAXCONN) != 0) {
        hw_fail(error, "%s: %s", address.sun_path, strerror(errno));
        close(listener);
        free(self);
        return NULL;
    }
    *self = (switchboard){.waker = waker, .address = address, .socket = listener};
    watcher_add(waker, listener);
    return self;
}

void switchboard_close(switchboard *self) {
    unlink(self->address.sun_path);
    close(self->socket);
    free(self);
}

control_line *switchboard_answer(switchboard *self) {
    int arrived = private_and_hasty(accept(self->socket, NULL, NULL));
    control_line *line = arrived < 0 ? NULL : malloc(sizeof *line);
    if (line) {
        line->socket = arrived;
        watcher_add(self->waker, arrived);
    } else if (arrived >= 0) {
        close(arrived);
    }
    return line;
}

int line_hear(control_line *self) {
    unsigned char letter;
    ssize_t length = recv(self->socket, &letter, 1, 0);
    if (length == 1) {
        return letter;
    }
    return length < 0 && errno == EAGAIN ? LINE_QUIET : LINE_ENDED;
}

bool line_tell(control_line *self, const char *text, size_t size) {
    return send(self->socket, text, size, MSG_NOSIGNAL) == (ssize_t)size;
}

control_line *line_call(unsigned char letter, hw_error *error) {
    struct sockaddr_un address;
    int opened = open_socket(&address, error);
    if (opened < 0) {
        return NULL;
    }
    control_line *self = malloc(sizeof *self);
    if (self && connect(opened, (const struct sockaddr *)&address, sizeof address) == 0 &&
        send(opened, &letter, 1, MSG_NOSIGNAL) == 1) {
        self->socket = opened;
        return self;
    }
    if (errno == ENOENT || errno == ECONNREFUSED) {
        hw_fail(error, LINE_NOBODY_THERE);
    } else {
        hw_fail(error, "%s: %s", address.sun_path, strerror(errno));
    }
    close(opened);
    free(self);
    return NULL;
}

size_t line_receive(control_line *self, char text[LINE_MOST_BYTES], hw_waitable stop,
                    double seconds) {
    double until = hw_now() + seconds;
    int ready;
    do {
        ready = hw_wait((hw_waitable[]){stop, self->socket}, 2, until - hw_now());
    } while (ready < 0 && hw_now() < until);
    ssize_t size = ready == 1 ? recv(self->socket, text, LINE_MOST_BYTES, MSG_PEEK) : 0;
    if (size > 0) {
        const char *end = memchr(text, '\n', (size_t)size);
        size = recv(self->socket, text, (size_t)(end ? end + 1 - text : size), 0);
    }
    return size > 0 ? (size_t)size : 0;
}

void line_close(control_line *self) {
    close(self->socket);
    free(self);
}
