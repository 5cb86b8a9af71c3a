#include "phone_memory.h"

#include "numbers.h"

enum {
    DECIDING_COUNT = 12
};

static const double shortest_clearing = 20; /* degrees */

hw_phone_memory hw_memory_restore(hw_phone_memory stored) {
    stored.detent_count = (int)clamp(stored.detent_count, 0, DECIDING_COUNT);
    for (hw_angle_span *span = stored.spans; span <= &stored.spans[HW_PANEL_COVER]; span++) {
        if (!(span->least >= 0 && span->least <= span->most && span->most <= 360)) {
            *span = (hw_angle_span){0};
        }
    }
    return stored;
}

/* Every sensor repeats where it stands to each new listener, so only a change is evidence. */
void hw_memory_classify(hw_phone_memory *memory, double angle, double previous) {
    bool is_new = isnan(previous) ? memory->detent_count == 0 : angle != previous;
    memory->continuous |= angle != 0 && angle != 90 && angle != 180;
    if (is_new && !memory->continuous && memory->detent_count < DECIDING_COUNT) {
        memory->detent_count++;
    }
}

void hw_memory_widen(hw_angle_span *span, double angle) {
    span->least = span->most > 0 ? fmin(span->least, angle) : angle;
    span->most = fmax(span->most, angle);
}

hw_sensing hw_phone_sensing(const hw_phone_memory *memory) {
    if (memory->continuous) {
        return HW_SENSING_CONTINUOUS;
    }
    return memory->detent_count >= DECIDING_COUNT ? HW_SENSING_DETENTS : HW_SENSING_UNDECIDED;
}

bool hw_phone_calibrate(const hw_phone_memory *memory, hw_tuning *tuning, hw_error *error) {
    hw_angle_span span = hw_memory_restore(*memory).spans[HW_PANEL_INNER];
    if (hw_phone_sensing(memory) == HW_SENSING_DETENTS) {
        return hw_fail(error, "this hinge reports only 0, 90 and 180 degrees");
    }
    if (span.most - span.least < shortest_clearing ||
        span.least > tuning->phone.inner.clear_end - shortest_clearing) {
        return hw_fail(error, "close and open the phone once, then try again");
    }
    tuning->phone.inner.clear_start = span.least;
    return true;
}
