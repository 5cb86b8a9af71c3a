#include "macos_report.h"

#include <math.h>

static const double refresh = 0.098;
static const double lead = 0.008;   /* for the error in one timing, and the sensor's own jitter */
static const double prompt = 0.004; /* between reads while a measurement is due */
static const double disagreement = 20; /* degrees; more than a lid turns in one refresh */

double hw_lid_report_angle(int number, const uint8_t *report, size_t length) {
    size_t bytes = number == HW_LID_REPORT_FINE ? 4 : 2;
    if (length <= bytes || report[0] != number) {
        return NAN;
    }
    uint32_t value = 0;
    for (size_t i = bytes; i > 0; i--) {
        value = value << 8 | report[i];
    }
    double degrees = number == HW_LID_REPORT_FINE ? value / 100.0 : value;
    return degrees <= 360 ? degrees : NAN;
}

/* The fine report is undocumented, so it is believed only if the other does not contradict it. */
int hw_lid_report_choose(double fine, double whole) {
    if (!isnan(fine) && !(fabs(fine - whole) > disagreement)) {
        return HW_LID_REPORT_FINE;
    }
    return isnan(whole) ? 0 : HW_LID_REPORT_WHOLE;
}

hw_paced hw_lid_report_pace(hw_pace *pace, double time, double angle) {
    bool changed = pace->started && angle != pace->angle;
    bool timed = time - pace->asked < 3 * prompt;
    hw_paced paced = hw_pace_answer(pace, time, angle);
    if (time >= pace->moving_until) {
        return paced;
    }
    if (paced.fresh && changed && timed) {
        paced.next = paced.stamp + refresh - lead;
        /* As if asked all along. One that is already there on waking is then found untimed, and
         * the search begins again. */
        pace->asked = paced.next - 3 * prompt;
    } else if (time - pace->stamp < refresh + lead) {
        paced.next = time + prompt;
    }
    return paced;
}

static double angle_of_either(const uint8_t *report, size_t length, bool unasked) {
    if (length > 2 && report[0] == HW_LID_REPORT_WHOLE && unasked) { /* it has only nine bits */
        return hw_lid_report_angle(report[0], (uint8_t[]){report[0], report[1], report[2] & 1}, 3);
    }
    bool fine = length > 0 && report[0] == HW_LID_REPORT_FINE;
    return hw_lid_report_angle(fine ? HW_LID_REPORT_FINE : HW_LID_REPORT_WHOLE, report, length);
}

hw_sample hw_lid_reports_hear(hw_lid_reports *heard, double time, const uint8_t *report,
                              size_t length, bool unasked) {
    double angle = angle_of_either(report, length, unasked);
    heard->pause = hw_pace_pause(&heard->pace, time);
    if (isnan(angle)) {
        return hw_reading(time, NAN);
    }
    if (report[0] == HW_LID_REPORT_FINE) {
        heard->fine = angle;
        heard->fine_until = time + 3 * refresh;
    } else {
        heard->chosen = hw_lid_report_choose(time < heard->fine_until ? heard->fine : NAN, angle);
    }
    if (heard->chosen && heard->chosen != report[0]) {
        return hw_reading(time, NAN);
    }
    if (unasked) {
        heard->pace.asked = time; /* it was sent as soon as it was measured */
    }
    hw_paced paced = hw_pace_answer(&heard->pace, time, angle);
    heard->pause = paced.next - time;
    return paced.fresh ? hw_reading(paced.stamp, angle) : hw_reading(time, NAN);
}
