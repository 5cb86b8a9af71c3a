/* Hingewave's settings: a file that can be read can be changed, and a damaged one is left alone. */
#include "fuzz.h"

#include "settings.h"
#include "support/scratch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool fuzz(fuzz_input input, hw_error *error) {
    settings_file file;
    bool good = settings_open(&file, fuzz_file(input, "settings.json"));
    REQUIRE(hw_tuning_check(&file.values.tuning, NULL));
    settings before = file.values;

    json_t *change = json_pack("{s:i, s:i}", "laptop.armDelta", 9, "phone.inner.clearEnd", 180);
    REQUIRE(settings_change(&file, change, error) == good);
    json_decref(change);
    if (good) {
        REQUIRE(!file.problem.message[0] && file.values.tuning.laptop.arm_delta == 9);
        REQUIRE(file.values.tuning.phone.inner.clear_end == 180);
        REQUIRE(file.values.follow_lid == before.follow_lid);
        REQUIRE(file.values.on_battery == before.on_battery);
        REQUIRE(fabs(file.values.tuning.max_blur - before.tuning.max_blur) < 1e-9);
    } else {
        size_t size;
        char *kept = read_whole(file.path, &size);
        REQUIRE(size == input.size && memcmp(kept, input.bytes, size) == 0);
        free(kept);
    }
    return good;
}
