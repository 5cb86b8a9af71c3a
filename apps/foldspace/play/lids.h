/* The sensor's lid and the on-screen one. Whichever moved last leads; the other is not heard. */
#pragma once

#include "play/moves.h"

#include <hingewave/gestures.h>

typedef struct {
    hw_gestures sensor, screen;
    bool on_screen;
    bool touched;       /* the on-screen lid has been put somewhere on purpose */
    double sensor_rest; /* where the sensor stood when it lost the lead; NAN before it has spoken */
    double angle, speed, wanted; /* of the on-screen lid */
    bool performing;
    lid_move move;
    double move_elapsed;
} lids;

void lids_init(lids *both, double angle, bool touched);
void lids_sense(lids *both, hw_sample sample);

/* The lid opens by itself unless the next sensor speaks, which takes the lead at once. */
void lids_forget_sensor(lids *both, double now);

/* Each takes the lead for the on-screen lid, from the angle being shown. */
void lids_set(lids *both, double angle, double now);
void lids_perform(lids *both, move_kind move, double now);

void lids_tick(lids *both, double now, double seconds);
void lids_set_modes(lids *both, bool squeezes, bool pumping);
bool lids_next_gesture(lids *both, double now, hw_gesture *gesture);
hw_estimate lids_at(const lids *both, double now);
hw_posture lids_posture(const lids *both);
