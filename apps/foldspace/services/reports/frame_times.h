/* How long frames took, for a transaction. Start with all zeroes. */
#pragma once

#include <jansson.h>

enum {
    FRAME_TIME_STEPS = 1000 /* of a quarter of a millisecond */
};

typedef struct {
    double began; /* since 1970 */
    double seconds, longest;
    int total, slow, frozen;
    int counts[FRAME_TIME_STEPS];
} frame_times;

/* A frame is slow if it misses the display's, `wanted` apart, and frozen from 0.7 s. */
void frame_times_add(frame_times *times, double seconds, double wanted);

/* A whole event. */
json_t *frame_times_event(const frame_times *times);
