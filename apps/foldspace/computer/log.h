/* The last lines that the ship computer and the commander have said. */
#pragma once

#include <stdbool.h>

enum {
    LOG_LINES = 60,
    LOG_LINE_SIZE = 400
};

typedef enum {
    VOICE_OFFLINE,
    VOICE_AWAITED, /* a server has been asked; the text is what stands if it fails */
    VOICE_ONLINE
} voice_kind;

typedef struct {
    bool from_commander;
    voice_kind voice;
    const char *trouble; /* why the offline voice spoke for the online one, or NULL; not saved */
    char text[LOG_LINE_SIZE];
} log_line;

typedef struct {
    log_line lines[LOG_LINES]; /* oldest first */
    int count;
    int added; /* with those that have been dropped */
} ship_log;

/* Adds the text as one line of valid UTF-8, cut to fit. */
void log_add(ship_log *log, bool from_commander, const char *text);
