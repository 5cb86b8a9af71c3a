/* Traces, and what the laptop, the phone and the gestures make of them. */
#include "fuzz.h"

#include <hingewave/gestures.h>
#include <hingewave/replay.h>
#include <hingewave/trace.h>

enum {
    MOST_FRAMES = 60
};

static bool is_share(double value) {
    return value >= 0 && value <= 1;
}

static void check_pose(double angle, hw_pose pose) {
    REQUIRE(is_share(angle / 360) && is_share(pose.tilt / 180) && is_share(pose.progress));
}

static hw_replay start_replay(const hw_trace *trace, const hw_tuning *tuning) {
    hw_replay_options options = hw_default_replay_options();
    options.fps = fmin(options.fps, MOST_FRAMES / (trace->samples[trace->count - 1].time + 1));
    hw_replay player;
    hw_replay_init(&player, trace->samples, trace->count, tuning, options);
    return player;
}

static void replay_on_laptop(const hw_trace *trace, const hw_tuning *tuning) {
    hw_replay player = start_replay(trace, tuning);
    for (hw_replay_frame frame; hw_replay_next(&player, &frame);) {
        check_pose(frame.view.angle, frame.view.pose);
    }
}

static void replay_on_phone(const hw_trace *trace, const hw_tuning *tuning, hw_phone_mode mode) {
    hw_replay player = start_replay(trace, tuning);
    hw_phone phone;
    hw_phone_init(&phone, tuning, (hw_phone_options){.mode = mode});
    for (double time; hw_replay_next_on_phone(&player, &phone, &time);) {
        hw_phone_view view = hw_phone_at(&phone, time);
        check_pose(view.angle, view.pose);
        REQUIRE(is_share(view.water.level) && is_share(view.water.front));
        REQUIRE(is_share(view.water.swell) && is_share(view.water.ahead));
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
    replay_on_laptop(&trace, &tuning);
    replay_on_phone(&trace, &tuning, (hw_phone_mode)(input.size % 3));
    recognise(&trace, &tuning, input.size % 2);
    hw_trace_free(&trace);
    return true;
}
