/* A mount matrix as the kernel or udev gives it. A rigid one keeps the strength of gravity. */
#include "fuzz.h"

#include <hingewave/accelerometer.h>

bool fuzz(fuzz_input input, hw_error *error) {
    hw_mount mount;
    if (!hw_mount_parse(input.text, &mount) || !hw_mount_is_rigid(mount)) {
        return hw_fail(error, "not a turn");
    }
    static const hw_vector downs[] = {{.x = 1}, {.y = 1}, {.z = 1}, {0.6F, 0.8F, 0}};
    for (size_t i = 0; i < sizeof downs / sizeof *downs; i++) {
        REQUIRE(fabs(hw_length(hw_mounted(mount, downs[i])) - 1) < 0.3);
    }
    return true;
}
