#include "pace.h"

#include <math.h>

static const double refresh = 0.1;
static const double hurried = 0.008;
static const double flicker = 2.1;      /* degrees that a resting lid's readings wander */
static const double moving_seconds = 1; /* long enough to span a hand's hesitation */
static const double overdue = 1.3;      /* refreshes after which a repeat is a measurement */

double hw_pace_pause(const hw_pace *pace, double time) {
    return time < pace->moving_until ? hurried : refresh;
}

hw_paced hw_pace_answer(hw_pace *pace, double time, double angle) {
    /* Some sensors answer 0 to a few reads in a hundred. Believed, each would look like movement
     * and keep the fast reading going for ever, so a sudden 0 has to be said twice. */
    bool sudden_zero = angle == 0 && (!pace->started || pace->angle != 0);
    pace->doubted_zero = sudden_zero && !pace->doubted_zero;
    if (pace->doubted_zero) {
        return (hw_paced){.next = time + hurried};
    }

    bool was_moving = pace->started && time < pace->moving_until;
    hw_paced paced = {.fresh = !isnan(angle), .stamp = time, .urgent = !pace->started};
    if (paced.fresh && !pace->started) {
        pace->anchor = angle;
    } else if (paced.fresh && angle != pace->angle) {
        paced.stamp = time - fmin(time - pace->asked, refresh) / 2;
    } else if (paced.fresh && was_moving) {
        paced.fresh = time - pace->stamp >= overdue * refresh;
        paced.stamp = fmax(pace->stamp + refresh, time - refresh);
    }
    pace->asked = time;

    if (paced.fresh) {
        pace->started = true;
        pace->angle = angle;
        pace->stamp = paced.stamp;
        if (fabs(angle - pace->anchor) > flicker) {
            pace->anchor = angle;
            pace->moving_until = time + moving_seconds;
        }
    }
    paced.urgent |= time < pace->moving_until;
    paced.next = time + hw_pace_pause(pace, time);
    return paced;
}
