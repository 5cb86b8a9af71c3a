#include <hingewave/replay.h>

#include "deadline.h"

/* Traces are kept to the microsecond; a row meant to fall on a frame must not miss it. */
static const double rounding = 6e-7;

hw_replay_options hw_default_replay_options(void) {
    return (hw_replay_options){.fps = 60, .capture_delay = 0.05};
}

void hw_replay_init(hw_replay *replay, const hw_sample *samples, size_t count,
                    const hw_tuning *tuning, hw_replay_options options) {
    *replay = (hw_replay){.samples = samples, .sample_count = count, .options = options};
    hw_laptop_init(&replay->laptop, tuning);
    if (count > 0) {
        double seconds = samples[count - 1].time - samples[0].time;
        replay->frame_count = (size_t)((seconds + rounding) * options.fps) + 1;
    }
}

/* Stops at every deadline on the way, since any of them may arm. */
static void capture_until(hw_replay *replay, double time) {
    hw_laptop *laptop = &replay->laptop;
    for (;;) {
        hw_sample next = hw_happening(hw_laptop_deadline(laptop), HW_EVENT_NONE);
        double picture = laptop->entered + replay->options.capture_delay;
        if (laptop->state == HW_LAPTOP_ARMED && picture < next.time) {
            next = hw_happening(picture, HW_EVENT_PICTURE);
        }
        if (next.time > time) {
            return;
        }
        hw_laptop_feed(laptop, next);
    }
}

static bool next_frame(hw_replay *replay, double *time) {
    if (replay->next_frame >= replay->frame_count) {
        return false;
    }
    *time = replay->samples[0].time + (double)replay->next_frame++ / replay->options.fps;
    return true;
}

/* NULL once the frame at `time` has all its samples. */
static const hw_sample *next_sample(hw_replay *replay, double time) {
    bool due = replay->next_sample < replay->sample_count &&
               replay->samples[replay->next_sample].time <= time + rounding;
    return due ? &replay->samples[replay->next_sample++] : NULL;
}

bool hw_replay_next(hw_replay *replay, hw_replay_frame *frame) {
    if (!next_frame(replay, &frame->time)) {
        return false;
    }
    for (const hw_sample *sample; (sample = next_sample(replay, frame->time));) {
        capture_until(replay, sample->time);
        hw_laptop_feed(&replay->laptop, *sample);
    }
    capture_until(replay, frame->time);
    frame->view = hw_laptop_at(&replay->laptop, frame->time);
    return true;
}

bool hw_replay_next_on_phone(hw_replay *replay, hw_phone *phone, double *time) {
    if (!next_frame(replay, time)) {
        return false;
    }
    for (const hw_sample *sample; (sample = next_sample(replay, *time));) {
        hw_phone_feed(phone, *sample);
    }
    return true;
}
