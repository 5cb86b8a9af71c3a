/* Foldspace's settings: what is read is written back, and read again the same. */
#include "fuzz.h"

#include "screens/preferences.h"

#include <string.h>

bool fuzz(fuzz_input input, hw_error *error) {
    const char *path = fuzz_file(input, "settings.json");
    preferences chosen, again;
    bool good = preferences_read(path, &chosen, error);
    REQUIRE(preferences_lid_is_usable(chosen.lid));
    for (int action = 0; action < ACTIONS; action++) {
        for (int other = 0; other < action; other++) {
            REQUIRE(chosen.keys[action] != chosen.keys[other]);
        }
    }
    REQUIRE(preferences_write(path, &chosen, NULL) == good);
    if (good) {
        REQUIRE(preferences_read(path, &again, NULL));
        REQUIRE(again.volume == chosen.volume && again.text_size == chosen.text_size);
        REQUIRE(memcmp(again.keys, chosen.keys, sizeof again.keys) == 0);
    }
    return good;
}
