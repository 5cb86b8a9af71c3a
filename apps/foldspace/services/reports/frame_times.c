#include "services/reports/frame_times.h"

#include "services/reports/event.h"

#include <math.h>

#define STEP_SECONDS 0.00025
#define FROZEN_SECONDS 0.7
#define ASLEEP_SECONDS 10.0

void frame_times_add(frame_times *times, double seconds, double wanted) {
    if (!(seconds > 0 && seconds < ASLEEP_SECONDS)) {
        return;
    }
    if (times->total++ == 0) {
        times->began = event_time() - seconds;
    }
    times->seconds += seconds;
    times->longest = fmax(times->longest, seconds);
    times->frozen += seconds >= FROZEN_SECONDS;
    times->slow += seconds < FROZEN_SECONDS && seconds > 1.5 * wanted;
    times->counts[lround(fmin(seconds / STEP_SECONDS, FRAME_TIME_STEPS - 1))]++;
}

static double quantile(const frame_times *times, double share) {
    int seen = 0;
    for (int step = 0; step < FRAME_TIME_STEPS - 1; step++) {
        seen += times->counts[step];
        if (seen >= share * times->total) {
            return fmin(step * STEP_SECONDS, times->longest);
        }
    }
    return times->longest;
}

static json_t *count(int value) {
    return json_pack("{si ss}", "value", value, "unit", "none");
}

static json_t *duration(double seconds) {
    return json_pack("{sf ss}", "value", round(seconds * 1e5) / 100, "unit", "millisecond");
}

json_t *frame_times_event(const frame_times *times) {
    json_t *event = event_basics(event_new_id());
    json_object_update_new(event, json_pack("{ss ss s{ss} sf sf s[]}", "type", "transaction",
                                            "transaction", "frames", "transaction_info", "source",
                                            "custom", "start_timestamp", times->began, "timestamp",
                                            fmax(event_time(), times->began), "spans"));
    json_object_set_new(json_object_get(event, "contexts"), "trace",
                        json_pack("{ss ss# ss ss}", "trace_id", event_new_id().text, "span_id",
                                  event_new_id().text, 16, "op", "ui.render", "status", "ok"));
    json_object_set_new(
        event, "measurements",
        json_pack("{so so so so so so}", "frames_total", count(times->total), "frames_slow",
                  count(times->slow), "frames_frozen", count(times->frozen), "frame_time_p50",
                  duration(quantile(times, 0.5)), "frame_time_p99", duration(quantile(times, 0.99)),
                  "frame_time_max", duration(times->longest)));
    return event;
}
