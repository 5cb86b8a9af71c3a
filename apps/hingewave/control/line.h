/* A connection that only the user can make: a letter goes in, and whole texts come back. */
#pragma once

#include "live/watcher.h"

#include <stddef.h>

typedef struct switchboard switchboard;
typedef struct control_line control_line;

enum {
    LINE_QUIET = -1,
    LINE_ENDED = -2,
    LINE_MOST_BYTES = 1 << 15
};

#define LINE_NOBODY_THERE "not running; start it with 'hingewave run'"

/* The running program's end never waits. Calls and letters wake through the watcher. */
switchboard *switchboard_open(watcher *waker, hw_error *error);
void switchboard_close(switchboard *self); /* after its lines */

/* NULL if nobody is calling. */
control_line *switchboard_answer(switchboard *self);

/* A letter, LINE_QUIET or LINE_ENDED. */
int line_hear(control_line *self);

/* The text ends in its only newline. False if the caller has gone or has stopped reading. */
bool line_tell(control_line *self, const char *text, size_t size);

/* The caller's end. */
control_line *line_call(unsigned char letter, hw_error *error);

/* The size of the next text; 0 when the line has ended, the time has passed or `stop` is ready. */
size_t line_receive(control_line *self, char text[LINE_MOST_BYTES], hw_waitable stop,
                    double seconds);

void line_close(control_line *self);
