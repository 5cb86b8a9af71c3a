/* A named pipe of messages. By default only its owner and administrators may write to it. */
#include "line.h"

#include "system/folders.h"
#include "system/windows_error.h"
#include "text_hash.h"

#include <hingewave/sensor.h>

#include <stdio.h>
#include <stdlib.h>

static const double busy_seconds = 5;

struct control_line {
    HANDLE pipe;
    HANDLE own_event; /* for the transfers that are waited for */
    OVERLAPPED listening;
    bool pending; /* `listening` is in use */
    unsigned char letter;
};

struct switchboard {
    HANDLE news; /* the event of every line's `listening` */
    control_line *free_line;
};

typedef struct {
    char text[64];
} pipe_name;

/* All users share one folder of pipes, so the name comes from a folder of the user's own. */
static pipe_name name_pipe(void) {
    unsigned long long hash = text_hash64(user_runtime_folder());
    pipe_name name;
    snprintf(name.text, sizeof name.text, "\\\\.\\pipe\\hingewave-%016llx", hash);
    return name;
}

static control_line *line_of(HANDLE pipe) {
    control_line *self = pipe == INVALID_HANDLE_VALUE ? NULL : calloc(1, sizeof *self);
    if (self) {
        self->pipe = pipe;
        self->own_event = CreateEventW(NULL, TRUE, FALSE, NULL);
    } else if (pipe != INVALID_HANDLE_VALUE) {
        CloseHandle(pipe);
    }
    return self;
}

void line_close(control_line *self) {
    CancelIoEx(self->pipe, NULL);
    while (self->pending && !HasOverlappedIoCompleted(&self->listening)) {
        Sleep(0); /* its event is shared, and so cannot be waited on */
    }
    CloseHandle(self->pipe);
    CloseHandle(self->own_event);
    free(self);
}

/* Starting to listen clears the shared event, which may have held another line's news. */
static void note_start(control_line *self, BOOL done) {
    self->pending = done || GetLastError() == ERROR_IO_PENDING;
    SetEvent(self->listening.hEvent);
}

static control_line *offer_line(HANDLE news, DWORD first) {
    control_line *line = line_of(
        CreateNamedPipeA(name_pipe().text, PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | first,
                         PIPE_TYPE_MESSAGE | PIPE_REJECT_REMOTE_CLIENTS, PIPE_UNLIMITED_INSTANCES,
                         2 * LINE_MOST_BYTES, 64, 0, NULL));
    if (line) {
        line->listening.hEvent = news;
        note_start(line, ConnectNamedPipe(line->pipe, &line->listening));
    }
    return line;
}

switchboard *switchboard_open(watcher *waker, hw_error *error) {
    HANDLE news = CreateEventW(NULL, FALSE, FALSE, NULL);
    switchboard *self = news ? malloc(sizeof *self) : NULL;
    if (self && (self->free_line = offer_line(news, FILE_FLAG_FIRST_PIPE_INSTANCE))) {
        self->news = news;
        watcher_add(waker, news);
        return self;
    }
    hw_fail_windows(error, name_pipe().text);
    CloseHandle(news);
    free(self);
    return NULL;
}

void switchboard_close(switchboard *self) {
    line_close(self->free_line);
    CloseHandle(self->news);
    free(self);
}

control_line *switchboard_answer(switchboard *self) {
    control_line *line = self->free_line;
    bool ringing = !line->pending || HasOverlappedIoCompleted(&line->listening);
    control_line *next = ringing ? offer_line(self->news, 0) : NULL;
    if (!next) {
        return NULL;
    }
    self->free_line = next;
    line->pending = false;
    return line;
}

int line_hear(control_line *self) {
    if (!self->pending) {
        note_start(self, ReadFile(self->pipe, &self->letter, 1, NULL, &self->listening));
    }
    if (self->pending && !HasOverlappedIoCompleted(&self->listening)) {
        return LINE_QUIET;
    }
    DWORD size = 0;
    bool heard = self->pending && GetOverlappedResult(self->pipe, &self->listening, &size, FALSE);
    self->pending = false;
    return heard && size == 1 ? self->letter : LINE_ENDED;
}

/* Gives up on a transfer that has not ended by now. Returns the bytes that it moved. */
static size_t conclude(const control_line *self, OVERLAPPED *transfer) {
    DWORD size = 0;
    CancelIoEx(self->pipe, transfer);
    return GetOverlappedResult(self->pipe, transfer, &size, TRUE) ? size : 0;
}

bool line_tell(control_line *self, const char *text, size_t size) {
    OVERLAPPED transfer = {.hEvent = self->own_event};
    return (WriteFile(self->pipe, text, (DWORD)size, NULL, &transfer) ||
            GetLastError() == ERROR_IO_PENDING) &&
           conclude(self, &transfer) == size;
}

/* The pipe is busy from one caller's arrival until the program has offered the next line. */
static HANDLE connect_pipe(const char *name) {
    for (double until = hw_now() + busy_seconds;;) {
        HANDLE pipe =
            CreateFileA(name, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_EXISTING,
                        FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_ANONYMOUS, NULL);
        if (pipe != INVALID_HANDLE_VALUE || GetLastError() != ERROR_PIPE_BUSY || hw_now() > until) {
            return pipe;
        }
        WaitNamedPipeA(name, 100);
    }
}

control_line *line_call(unsigned char letter, hw_error *error) {
    pipe_name name = name_pipe();
    control_line *self = line_of(connect_pipe(name.text));
    if (self && SetNamedPipeHandleState(self->pipe, &(DWORD){PIPE_READMODE_MESSAGE}, NULL, NULL) &&
        line_tell(self, (const char *)&letter, 1)) {
        return self;
    }
    if (GetLastError() == ERROR_FILE_NOT_FOUND) {
        hw_fail(error, LINE_NOBODY_THERE);
    } else {
        hw_fail_windows(error, name.text);
    }
    if (self) {
        line_close(self);
    }
    return NULL;
}

size_t line_receive(control_line *self, char text[LINE_MOST_BYTES], hw_waitable stop,
                    double seconds) {
    OVERLAPPED transfer = {.hEvent = self->own_event};
    if (!ReadFile(self->pipe, text, LINE_MOST_BYTES, NULL, &transfer) &&
        GetLastError() != ERROR_IO_PENDING) {
        return 0;
    }
    double until = hw_now() + seconds;
    while (hw_wait((hw_waitable[]){stop, self->own_event}, 2, until - hw_now()) < 0 &&
           hw_now() < until) {
    }
    return conclude(self, &transfer);
}
