/* One laptop's lid. A page always has its picture, so the capture takes no time. */
#include "exports.h"

#include "motion/deadline.h"
#include "motion/numbers.h"
#include "sensor/macos_report.h"

#include <hingewave/trace.h>

#include <string.h>

static hw_laptop lid;
static hw_lid_reports reports;

static void tell(hw_laptop *laptop, hw_sample sample) {
    hw_laptop_feed(laptop, sample);
    if (laptop->state == HW_LAPTOP_ARMED) {
        hw_laptop_feed(laptop, hw_happening(laptop->entered, HW_EVENT_PICTURE));
    }
}

/* Any deadline may arm. */
static void advance(hw_laptop *laptop, double time) {
    for (double due; isfinite(time) && (due = hw_laptop_deadline(laptop)) <= time;) {
        tell(laptop, hw_happening(due, HW_EVENT_NONE));
    }
}

static void feed(hw_sample sample) {
    advance(&lid, sample.time);
    tell(&lid, sample);
}

void EXPORT(start_lid)(void) {
    hw_laptop_init(&lid, &web_tuning);
}

void EXPORT(feed_angle)(double time, double angle) {
    feed(hw_reading(time, angle));
}

/* The event's name is in the mailbox. */
bool EXPORT(feed_event)(double time) {
    for (hw_event event = HW_EVENT_NONE + 1; event < HW_EVENT_COUNT; event++) {
        if (strcmp(hw_event_name(event), web_mailbox) == 0) {
            feed(hw_happening(time, event));
            return true;
        }
    }
    return hw_fail(&web_error, "unknown event \"%s\"", web_mailbox);
}

/* The report is in the mailbox. Returns its angle, or NAN if it brings no new one. */
double EXPORT(feed_report)(double time, size_t length, bool unasked) {
    hw_sample reading =
        hw_lid_reports_hear(&reports, time, (const uint8_t *)web_mailbox, length, unasked);
    if (!isnan(reading.angle)) {
        feed(reading);
    }
    return reading.angle;
}

double EXPORT(report_pause)(void) {
    return reports.pause;
}

/* Returns the state's name, and leaves the angle, the pose and sleep_until in the mailbox. */
const char *EXPORT(lid_at)(double time) {
    hw_laptop later = lid;
    advance(&later, time);
    hw_laptop_view view = hw_laptop_at(&later, time);
    double numbers[] = {view.angle, view.pose.tilt, view.pose.progress, view.sleep_until};
    memcpy(web_mailbox, numbers, sizeof numbers);
    return hw_laptop_state_name(view.state);
}

/* For a lid that is moved by hand, whose fold stays for as long as it does. */
double EXPORT(progress_at)(double tilt, double rest) {
    return smoothstep(tilt / (rest - web_tuning.laptop.end_angle));
}
