/* What a phone learns about its hinge. */
#pragma once

#include <hingewave/phone.h>

/* The stored memory without whatever makes no sense. */
hw_phone_memory hw_memory_restore(hw_phone_memory stored);

/* Takes a reading from 0 to 360, and the one before it or NAN. */
void hw_memory_classify(hw_phone_memory *memory, double angle, double previous);

void hw_memory_widen(hw_angle_span *span, double angle);
