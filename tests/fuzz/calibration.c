/* The saved calibration, which holds the accelerometers' mounts. */
#include "fuzz.h"

#include "sensor/mounts_file.h"

#include <hingewave/calibration.h>

bool fuzz(fuzz_input input, hw_error *error) {
    fuzz_file(input, HW_CALIBRATION_FILE);
    hw_saved_mount saved[HW_HALVES];
    bool good = hw_mounts_load(saved, error);
    REQUIRE(good == (saved[HW_LID].id[0] != '\0'));
    for (int half = 0; half < HW_HALVES; half++) {
        REQUIRE(!saved[half].id[0] || (good && hw_mount_is_rigid(saved[half].mount)));
    }
    return good;
}
