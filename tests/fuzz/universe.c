/* A universe of the player's own: one that loads can be played in, and asked about. */
#include "fuzz.h"

#include "play/session.h"

bool fuzz(fuzz_input input, hw_error *error) {
    universe *all = universe_load(fuzz_file(input, "universe.json"), error);
    if (!all) {
        return false;
    }
    session *play = session_open(&(session_options){.universe = all, .demo = DEMO_NONE}, NULL);
    REQUIRE(play);
    for (int body = 0; body < all->body_count; body++) {
        session_ask(play, all->bodies[body].name);
        session_press(play, VERB_HOP, body);
        session_advance(play, body * 0.5);
        session_press(play, VERB_BEACON, NOWHERE);
    }
    session_close(play);
    universe_free(all);
    return true;
}
