#include "computer/log.h"

#include "computer/words.h"

#include <string.h>

void log_add(ship_log *log, bool from_commander, const char *text) {
    log_line line = {.from_commander = from_commander};
    words_clean(line.text, sizeof line.text, text);
    if (!line.text[0]) {
        return;
    }
    if (log->count == LOG_LINES) {
        memmove(log->lines, log->lines + 1, --log->count * sizeof line);
    }
    log->lines[log->count++] = line;
    log->added++;
}
