/* How closely the estimator follows simulated hands through simulated sensors, beside a spring. */
#include "motion/simulation.h"

#include <stdio.h>

enum {
    CLOSES = 200,
    SEED = 2
};

int main(void) {
    printf(
        "Tracking: times less error than a 6 Hz spring (error in degrees), %d closes each\n%-21s",
        CLOSES, "");
    for (int kind = 0; kind < HAND_KINDS; kind++) {
        printf("%13s", hand_names[kind]);
    }
    printf("%13s", "overrun");
    for (int device = 0; device < SENSOR_KINDS; device++) {
        printf("\n%-21s", sensors[device].name);
        double overrun = 0;
        for (int kind = 0; kind < HAND_KINDS; kind++) {
            tracking result = measure_tracking(kind, &sensors[device], CLOSES, SEED);
            printf("%6.1f (%4.2f)", result.spring_error / result.error, result.error);
            overrun = fmax(overrun, result.overshoot);
        }
        printf("%13.1f", overrun);
    }
    putchar('\n');
    return 0;
}
