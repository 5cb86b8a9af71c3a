#include "fuzz.h"

#include "support/scratch.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void leave(void) {
    scratch_leave(NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static bool entered;
    if (!entered) {
        entered = scratch_enter(NULL) == 0;
        REQUIRE(entered && atexit(leave) == 0);
    }
    hw_error error;
    fuzz_once(bytes, size, &error);
    return 0;
}
