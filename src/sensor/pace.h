/*
 * When to read a sensor that has to be asked, and what time to put on each answer.
 *
 * Such a sensor measures about ten times a second and repeats itself in between, so an answer can
 * be a tenth of a second old: 10 degrees of a closing lid. At rest that does not matter, and it is
 * asked once a refresh. While the lid moves it is asked often; a new value then dates from between
 * the last two reads, and the repeats are dropped.
 */
#pragma once

#include <stdbool.h>

/* Starts as zero. */
typedef struct {
    bool started, doubted_zero;
    double angle, stamp; /* the last reading given out */
    double asked;        /* the time of the last believable answer */
    double anchor;       /* the angle at which movement was last seen */
    double moving_until;
} hw_pace;

typedef struct {
    bool fresh;   /* the answer is a new measurement... */
    double stamp; /* ...made at this time */
    bool urgent;  /* it is the first, or the lid is moving */
    double next;  /* when to ask again */
} hw_paced;

/* Seconds between reads, as the lid stands at `time`. */
double hw_pace_pause(const hw_pace *pace, double time);

/* Judges the answer to a read made at `time`. NAN stands for "the sensor does not know". */
hw_paced hw_pace_answer(hw_pace *pace, double time, double angle);
