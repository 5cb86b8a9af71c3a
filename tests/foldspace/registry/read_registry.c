/* Usage: read_registry hud|older|map TIMES
 * Has the game's own client refresh one screen from SUPABASE_URL, for scale.sh. */
#include "caller.h"

#include <stdlib.h>

enum {
    FAR_BACK = 500 /* the number of an early event */
};

/* True if the screen is full. */
static bool look(const char *screen) {
    const session *play = caller.sitting.play;
    if (strcmp(screen, "map") != 0) {
        return registry_events(play, strcmp(screen, "older") ? 0 : FAR_BACK).has_older;
    }
    long long beacons = 0;
    for (int system = 0; system < cosmos()->system_count; system++) {
        beacons += registry_beacon_count(play, system);
    }
    return registry_beacons(play, system_at("trappist-1")).has_older && beacons > 0;
}

int main(int argc, char **argv) {
    if (argc != 3 || !getenv("REGISTRY_IS_SCRATCH")) {
        return 2;
    }
    caller_open(getenv("SUPABASE_URL"), NULL);
    for (long times = strtol(argv[2], NULL, 10); times > 0; times--) {
        caller_wait(1000);
        look(argv[1]);
        caller_wait(0);
    }
    bool full = look(argv[1]);
    caller_close();
    return !full;
}
