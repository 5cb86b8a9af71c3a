#include "fuzz.h"

#include "support/scratch.h"
#include "user_file.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void fuzz_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: not so: %s\n", file, line, condition);
    abort();
}

const char *fuzz_file(fuzz_input input, const char *path) {
    user_file_make_folders(path);
    unlink(path); /* some file systems flush a file that is truncated and written again */
    write_bytes(path, input.bytes, input.size);
    return path;
}

/* Messages travel in JSON, to `hingewave status` and the tray. */
static bool is_one_line_of_text(const char *message) {
    json_t *text = json_string(message);
    bool valid = text != NULL;
    json_decref(text);
    return valid && message[0] && !strpbrk(message, "\r\n\x1B");
}

bool fuzz_once(const uint8_t *bytes, size_t size, hw_error *error) {
    char *text = calloc(size + 1, 1);
    REQUIRE(text);
    memcpy(text, bytes, size);
    error->message[0] = '\0';
    bool accepted = fuzz((fuzz_input){bytes, size, text}, error);
    REQUIRE(accepted || is_one_line_of_text(error->message));
    free(text);
    return accepted;
}
