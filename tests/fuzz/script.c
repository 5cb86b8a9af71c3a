/* Scripts, read and then played. Whatever they do, the game that results can be saved and opened.
 */
#include "known_universe.h"

#include "play/script.h"

static const double most_seconds = 60;

bool fuzz(fuzz_input input, hw_error *error) {
    const universe *all = known_universe();
    script *lines = script_load(fuzz_file(input, "voyage.script"), all, error);
    if (!lines) {
        return false;
    }
    session *play = session_open(&(session_options){.universe = all, .demo = DEMO_NONE}, NULL);
    REQUIRE(play);
    script_status status;
    do {
        status = script_play(lines, play, most_seconds, error);
    } while (status == SCRIPT_PLAYING && session_time(play) < most_seconds);
    REQUIRE(isfinite(session_hinge(play).angle) && isfinite(session_hinge(play).speed));
    REQUIRE(session_export(play, "save.json", NULL) && session_load(play, "save.json", NULL));
    session_close(play);
    script_free(lines);
    return status != SCRIPT_FAILED;
}
