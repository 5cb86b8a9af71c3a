/* Traces, and what the laptop model and the gestures make of them. */
#include "fuzz.h"

#include <hingewave/gestures.h>
#include <hingewave/replay.h>
#include <hingewave/trace.h>

enum {
    MOST_FRAMES = 200
};

static void replay(const hw_trace *trace, const hw_tuning *tuning) {
    hw_replay_options options = hw_default_replay_options();
    options.fps = fmin(options.fps, MOST_FRAMES / (trace->samples[trace->count - 1].time + 1));
    hw_replay player;
    hw_replay_init(&player, trace->samples, trace->count, tuning, options);
    for (hw_replay_frame frame; hw_replay_next(&player, &frame);) {
        REQUIRE(frame.view.angle >= 0 && frame.view.angle <= 360);
        REQUIRE(frame.view.pose.tilt >= 0 && frame.view.pose.tilt <= 180);
        REQUIRE(frame.view.pose.progress >= 0 && frame.view.pose.progress <= 1);
    }
}

static void recognise(const hw_trace *trace, const hw_tuning *tuning, bool pump_mode) {
    hw_gestures gestures;
    hw_gestures_init(&gestures, tuning);
    hw_gestures_set_pump_mode(&gestures, pump_mode);
    for (size_t i = 0; i < trace->count; i++) {
        hw_gestures_feed(&gestures, trace->samples[i]);
        for (hw_gesture made; hw_gestures_next(&gestures, trace->samples[i].time, &made);) {
            REQUIRE(isfinite(made.time) && isfinite(made.value));
        }
    }
}

bool fuzz(fuzz_input input, hw_error *error) {
    hw_trace trace;
    if (!hw_trace_load(fuzz_file(input, "lid.csv"), &trace, error)) {
        return false;
    }
    REQUIRE(trace.count > 0 && trace.samples[0].time == 0);
    for (size_t i = 1; i < trace.count; i++) {
        REQUIRE(trace.samples[i].time >= trace.samples[i - 1].time);
    }
    hw_tuning tuning = hw_default_tuning();
    replay(&trace, &tuning);
    recognise(&trace, &tuning, input.size % 2);
    hw_trace_free(&trace);
    return true;
}
