/* The control line, both ways: the first byte is a request, and the rest what comes back. */
#include "fuzz.h"

#include "control/control.h"
#include "control/line.h"

#include <string.h>

static void ignore(void *context) {
    (void)context;
}

static watcher *waker(void) {
    static watcher *only;
    if (!only) {
        only = watcher_open(ignore, NULL, NULL);
    }
    REQUIRE(only);
    return only;
}

/* Any request gets the status, and any status that fits the line arrives as it was. */
static void serve(control_request sent, json_t *status) {
    control_server *server = control_listen(waker(), NULL);
    control_client *client = control_send(sent, NULL);
    control_request heard;
    REQUIRE(server && client && control_next(server, &heard) && heard == sent);
    control_publish(server, json_incref(status));
    json_t *arrived = control_receive(client, 0, NULL);
    REQUIRE(json_equal(arrived, status) ||
            json_dumpb(status, NULL, 0, JSON_COMPACT) >= LINE_MOST_BYTES);
    json_decref(arrived);
    control_hang_up(client);
    REQUIRE(!control_next(server, &heard) && !control_is_watched(server));
    control_stop_listening(server);
}

static json_t *receive(const char *text, size_t size, hw_error *error) {
    switchboard *board = switchboard_open(waker(), NULL);
    control_client *client = control_send(CONTROL_STATUS, NULL);
    REQUIRE(board && client);
    control_line *line = switchboard_answer(board);
    REQUIRE(line && line_hear(line) == CONTROL_STATUS && line_tell(line, text, size));
    json_t *status = control_receive(client, 0, error);
    control_hang_up(client);
    line_close(line);
    switchboard_close(board);
    return status;
}

bool fuzz(fuzz_input input, hw_error *error) {
    json_t *status = receive(input.text + (input.size > 0), input.size - (input.size > 0), error);
    if (!status) {
        return false;
    }
    REQUIRE(!control_is_active(status) || strlen(control_text(status, "state")) > 0);
    serve(input.bytes[0], status);
    json_decref(status);
    return true;
}
