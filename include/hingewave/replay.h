/*
 * Plays recorded samples through the laptop model or a phone, a frame at a time.
 *
 *     hw_replay replay;
 *     hw_replay_init(&replay, trace.samples, trace.count, &tuning, hw_default_replay_options());
 *     for (hw_replay_frame frame; hw_replay_next(&replay, &frame);) {
 *         ...draw frame.view.pose
 *     }
 *
 * Frames run from the first sample's time to the last's, and each knows only the samples at or
 * before its own time. The player stands in for the capture: the first picture arrives
 * capture_delay after each arming. Nothing needs freeing.
 */
#ifndef HINGEWAVE_REPLAY_H
#define HINGEWAVE_REPLAY_H

#include <hingewave/laptop.h>
#include <hingewave/phone.h>

#include <stddef.h>

typedef struct hw_replay_options {
    double fps;           /* above 0 */
    double capture_delay; /* seconds */
} hw_replay_options;

typedef struct hw_replay_frame {
    double time;
    hw_laptop_view view;
} hw_replay_frame;

typedef struct hw_replay {
    size_t frame_count; /* how many frames there are in all; the other fields are private */
    size_t next_frame, next_sample, sample_count;
    const hw_sample *samples;
    hw_replay_options options;
    hw_laptop laptop;
} hw_replay;

/* 60 frames a second and a delay of 0.05 s. */
hw_replay_options hw_default_replay_options(void);

/* The samples are in order of time and must outlive the replay. */
void hw_replay_init(hw_replay *replay, const hw_sample *samples, size_t count,
                    const hw_tuning *tuning, hw_replay_options options);

/* False after the last frame. */
bool hw_replay_next(hw_replay *replay, hw_replay_frame *frame);

/* In place of hw_replay_next(): feeds the caller's phone, which can then be asked about `time`. */
bool hw_replay_next_on_phone(hw_replay *replay, hw_phone *phone, double *time);

#endif
