/* Saves: one that opens can be written and opened again unchanged, and can be played. */
#include "known_universe.h"

#include "play/session.h"
#include "save/save.h"

#include <jansson.h>
#include <stdlib.h>

static void write_and_read(const universe *all, saved_game *saved) {
    char *first = save_encode(all, saved);
    REQUIRE(first && save_decode("again", first, all, saved, NULL));
    char *second = save_encode(all, saved);
    json_t *before = json_loads(first, 0, NULL), *after = json_loads(second, 0, NULL);
    REQUIRE(json_equal(before, after));
    json_decref(before);
    json_decref(after);
    free(first);
    free(second);
}

static void press_everything(const universe *all, const char *path) {
    session *play = session_open(&(session_options){.universe = all, .demo = DEMO_NONE}, NULL);
    REQUIRE(play && session_load(play, path, NULL));
    session_ask(play, "status");
    for (int verb = 0; verb < VERBS; verb++) {
        session_press(play, verb, verb == VERB_TARGET ? 1 : NOWHERE);
        session_advance(play, (verb + 1) * 0.1);
    }
    session_close(play);
}

bool fuzz(fuzz_input input, hw_error *error) {
    const universe *all = known_universe();
    const char *path = fuzz_file(input, "save.json");
    saved_game saved = {0};
    if (!save_read(path, all, &saved, error)) {
        return false;
    }
    write_and_read(all, &saved);
    save_release(&saved);
    press_everything(all, path);
    return true;
}
