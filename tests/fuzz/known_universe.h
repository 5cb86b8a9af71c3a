#pragma once

#include "fuzz.h"

#include "universe/universe.h"

/* The built-in universe, loaded once. */
static inline const universe *known_universe(void) {
    static universe *all;
    if (!all) {
        all = universe_load(NULL, NULL);
    }
    REQUIRE(all);
    return all;
}
