/* Usage: web_traces HAND SENSOR. Prints a simulated close and what follows it, as a trace. */
#include "motion/simulation.h"

#include <hingewave/trace.h>

#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 3) {
        printf("%d %d\n", HAND_KINDS, SENSOR_KINDS);
        return 0;
    }
    uint64_t seed = 100 * strtoull(argv[1], NULL, 10) + strtoull(argv[2], NULL, 10) + 1;
    hand mover = random_hand((hand_kind)atoi(argv[1]), &seed);
    hand_wait(&mover, 2.3);
    hand_move(&mover, 5, 0.6, SHAPE_SMOOTH);
    hand_move(&mover, 115, 1, SHAPE_EARLY);
    hand_wait(&mover, 1);
    static recording made;
    record(&mover, &sensors[atoi(argv[2])], &seed, &made);
    hw_trace_write_header(stdout, false);
    for (int i = 0; i < made.count; i++) {
        hw_trace_write(stdout, made.samples[i], false);
    }
    return 0;
}
