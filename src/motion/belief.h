/* One Kalman filter: a normal distribution over angle, speed, acceleration and jerk. */
#pragma once

#include "manners.h"
#include "tracker.h"

enum {
    KNOTS = HW_TRACKER_KNOTS
};

/* What the beliefs together expect, now and after each further stride of `seconds`. */
void hw_belief_plot(const hw_belief beliefs[MANNERS], const hw_manner manners[MANNERS],
                    double seconds, hw_motion course[KNOTS]);

/* Lets this many strides of `seconds` each go by. */
void hw_belief_advance(hw_belief *belief, const hw_manner *manner, int strides, double seconds);

/* What becomes of a belief if the lid comes to a stand within those strides instead. Returns
 * whether the belief itself expects that. */
bool hw_belief_halt(const hw_belief *moving, const hw_manner *manner, int strides, double seconds,
                    hw_belief *halted);

/* One belief with the mean and spread of several, and their total weight. */
hw_belief hw_belief_merged(const hw_belief parts[MANNERS], const double weights[MANNERS]);

/* Cuts the belief down to the measurement's interval, and returns the log of how well it fitted. */
double hw_belief_correct(hw_belief *belief, hw_measurement seen);
