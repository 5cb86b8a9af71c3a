/* The MacBook lid sensor's feature reports, and when to ask for one. Nothing here needs a Mac. */
#pragma once

#include "pace.h"

#include <hingewave/sample.h>

#include <stddef.h>
#include <stdint.h>

enum {
    HW_LID_REPORT_FINE = 7,  /* its number, then hundredths of a degree in four bytes, low first */
    HW_LID_REPORT_WHOLE = 1, /* its number, then degrees in two bytes, low first */
    HW_LID_REPORT_BYTES = 8  /* room for either */
};

/* Degrees, or NAN if this is not that report or holds no possible angle. */
double hw_lid_report_angle(int number, const uint8_t *report, size_t length);

/* The report to use, given an angle from each; 0 if neither is of use. */
int hw_lid_report_choose(double fine, double whole);

/* As hw_pace_answer(). But this sensor measures every 98 ms, so once a measurement has been timed,
 * it is left alone until just before the next. */
hw_paced hw_lid_report_pace(hw_pace *pace, double time, double angle);

/* For a browser, which may deliver either report or both, asked for or not. Starts as zero. */
typedef struct {
    hw_pace pace;
    double fine, fine_until; /* the last fine angle, and when it goes stale */
    int chosen;              /* 0 until a whole report has come */
    double pause;            /* seconds to wait before asking for either again */
} hw_lid_reports;

/* A reading, whose angle is NAN if this report brings no new measurement. */
hw_sample hw_lid_reports_hear(hw_lid_reports *heard, double time, const uint8_t *report,
                              size_t length, bool unasked);
