/*
 * Fitted, not measured: to all the hands and sensors of tests/motion/simulation.c at once, by the
 * method and the cost in bench/fit_manners.c, and rounded to two digits. Many other tables do about
 * as well, so one number alone means little. After a change to the tracker or the simulation, build
 * the preset `bench`, run `build/bench/bin/fit_manners 5000`, and paste what it prints here if the
 * cost fell by more than 0.01. bench/tracking.c then gives the table in docs/motion.md.
 */
#include "manners.h"

const hw_manner hw_manners[MANNERS] = {
    [STUCK] = {.turns_into = {0, 0.049, 5.2, 0.0088, 0.0066}},
    [GLIDING] = {.pull = {0, 13, 9.2, 4.6},
                 .unrest = {0, 0.0028, 0.017, 940},
                 .effort = {0, 110, 5.8e4, 13},
                 .turns_into = {0.013, 0, 0.0059, 0.00099, 0.92},
                 .sticking = 0.95},
    [PUSHED] = {.pull = {0, 33, 8.5, 39},
                .unrest = {0, 700, 4.5e5, 3.2e6},
                .effort = {0, 110, 680, 590},
                .turns_into = {0.091, 65, 0, 0.9, 0.0024},
                .sticking = 17},
    [JOLTED] = {.pull = {0, 1800, 220, 53},
                .unrest = {0, 2700, 1.2e6, 3700},
                .effort = {0, 27, 95, 1300},
                .turns_into = {0.13, 7.2, 0.094, 0, 15},
                .sticking = 0.0073},
    [ARRIVING] = {.pull = {0, 210, 76, 12},
                  .unrest = {0, 8.6, 510, 4.9e5},
                  .effort = {0, 1.2e4, 1400, 340},
                  .turns_into = {1.3, 0.046, 0.0069, 0.018, 0},
                  .sticking = 85},
};
