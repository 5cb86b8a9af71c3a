/*
 * States change only at a sample or at a deadline, never at a frame; the pose in between is a
 * function of time. Decisions rest on believed readings, not on the estimate, which may overshoot.
 */
#include "deadline.h"
#include "ease.h"
#include "lid_switch.h"
#include "listen.h"
#include "numbers.h"
#include "stillness.h"

static const double margin = 2;         /* degrees from rest or the end angle that count as there */
static const double shortest_fold = 10; /* degrees from the end angle to a rest that can arm */
static const double flat = 180;
static const double picture_patience = 1; /* seconds */
static const double waking_seconds = 1.5; /* a sensor may wake later than the display */
static const double timed_tilt = 60;
static const double timed_lead_in = 0.2; /* seconds in which a lid just opened still hides it */
static const double timed_patience = 4;  /* seconds from opening to the display's coming on */

void hw_laptop_init(hw_laptop *laptop, const hw_tuning *tuning) {
    *laptop = (hw_laptop){.tuning = *tuning,
                          .now = -INFINITY,
                          .rest = NAN,
                          .open_rest = NAN,
                          .left_rest = -INFINITY,
                          .waking_until = -INFINITY,
                          .opened_at = -INFINITY};
    hw_estimator_init(&laptop->estimator, tuning);
}

const char *hw_laptop_state_name(hw_laptop_state state) {
    static const char *const names[] = {"idle", "armed", "active", "clearing"};
    return names[state];
}

static double last_reading(const hw_laptop *laptop) {
    return laptop->estimator.stillness.count > 0 ? laptop->estimator.habits.angle : NAN;
}

static bool showing(const hw_laptop *laptop) {
    return laptop->state == HW_LAPTOP_ACTIVE || laptop->state == HW_LAPTOP_CLEARING;
}

/* How much of the pose is shown, 0 to 1. */
static double scale(const hw_laptop *laptop, double time) {
    if (!showing(laptop)) {
        return 0;
    }
    return mix(laptop->ease_from, laptop->state == HW_LAPTOP_ACTIVE,
               smoothstep((time - laptop->entered) / laptop->ease_seconds));
}

static void enter(hw_laptop *laptop, hw_laptop_state state) {
    laptop->ease_from = scale(laptop, laptop->now);
    laptop->state = state;
    laptop->entered = laptop->now;
    laptop->turned_at = last_reading(laptop);
    laptop->timed &= state != HW_LAPTOP_IDLE;
    if (state == HW_LAPTOP_ACTIVE && laptop->timed) {
        laptop->ease_seconds =
            laptop->lid_switch.closed ? laptop->tuning.clear_seconds : timed_lead_in;
    } else if (state == HW_LAPTOP_ACTIVE) {
        double behind = fabs(laptop->rest - last_reading(laptop)) * (1 - laptop->ease_from);
        laptop->ease_seconds = catch_up_seconds(behind);
    } else {
        laptop->ease_seconds = laptop->tuning.clear_seconds;
    }
}

/* With no rest, the movement that was cut short cannot start the effect again. */
static void abandon(hw_laptop *laptop) {
    if (laptop->state != HW_LAPTOP_IDLE) {
        enter(laptop, HW_LAPTOP_IDLE);
        laptop->rest = NAN;
    }
}

static bool can_fold_from(const hw_laptop *laptop, double rest) {
    return rest >= laptop->tuning.laptop.end_angle + shortest_fold && rest <= flat;
}

static void rest_at(hw_laptop *laptop, double angle, double time) {
    laptop->rest = angle;
    bool in_use = !laptop->display_off && time > laptop->waking_until;
    if (in_use && can_fold_from(laptop, angle)) {
        laptop->open_rest = angle;
    }
}

/* Rest matters only when a sample comes, so it is brought up to date just before each. */
static void settle_rest(void *model, double time) {
    hw_laptop *laptop = model;
    const hw_stillness *stillness = &laptop->estimator.stillness;
    double still_for = time - fmax(stillness->since, laptop->left_rest);
    if (laptop->state == HW_LAPTOP_IDLE && stillness->count > 0 &&
        still_for >= laptop->tuning.laptop.rest_seconds) {
        rest_at(laptop, hw_stillness_level(stillness, time), time);
    }
    laptop->previous = last_reading(laptop);
}

/* The fitted speed alone can be fooled by flicker, so the readings must also have left their band
 * as recently as that speed implies. `direction` is 1 for opening and -1 for closing. */
static bool moving(const hw_laptop *laptop, double direction, double least_speed) {
    const hw_stillness *stillness = &laptop->estimator.stillness;
    double change = last_reading(laptop) - laptop->previous;
    bool leapt = direction * change > 2 * stillness->band;
    return (leapt || direction * hw_estimator_speed(&laptop->estimator) >= least_speed) &&
           (stillness->time - stillness->since) * least_speed <= stillness->band;
}

static void consider_arming(hw_laptop *laptop) {
    if (laptop->state != HW_LAPTOP_IDLE || laptop->display_off || laptop->locked ||
        laptop->unsteady) {
        return;
    }
    double raised = last_reading(laptop) + laptop->tuning.laptop.arm_delta;
    double speed = laptop->tuning.laptop.arm_velocity;
    bool heard_lately = laptop->now - laptop->estimator.stillness.time < 0.3;
    if (laptop->now <= laptop->waking_until && heard_lately && raised <= laptop->open_rest &&
        moving(laptop, 1, clamp(speed / 2, 5, 15))) {
        laptop->rest = laptop->open_rest;
        laptop->waking_until = -INFINITY;
        enter(laptop, HW_LAPTOP_ARMED);
    } else if (can_fold_from(laptop, laptop->rest) && raised <= laptop->rest &&
               moving(laptop, -1, speed)) {
        enter(laptop, HW_LAPTOP_ARMED);
    }
}

static void on_reading(void *model, hw_sample reading) {
    hw_laptop *laptop = model;
    double band = laptop->estimator.stillness.band;
    bool back = reading.angle >= laptop->rest - margin;
    if (laptop->timed) {
        return;
    }
    switch (laptop->state) {
    case HW_LAPTOP_IDLE:
        if (isnan(laptop->previous) && laptop->left_rest == -INFINITY) {
            rest_at(laptop, reading.angle, reading.time);
        } else if (fabs(laptop->previous - laptop->rest) <= band &&
                   fabs(reading.angle - laptop->rest) > band) {
            /* The slow start of a close is still by the band's measure, but is no new rest. */
            laptop->left_rest = reading.time;
        }
        consider_arming(laptop);
        break;
    case HW_LAPTOP_ARMED:
    case HW_LAPTOP_ACTIVE:
        if (back) {
            enter(laptop, showing(laptop) ? HW_LAPTOP_CLEARING : HW_LAPTOP_IDLE);
        }
        break;
    case HW_LAPTOP_CLEARING:
        laptop->turned_at = fmax(laptop->turned_at, reading.angle);
        if (!back && reading.angle < laptop->turned_at - band) {
            enter(laptop, HW_LAPTOP_ACTIVE);
        }
        break;
    }
}

static void play_timed(hw_laptop *laptop) {
    if (laptop->display_off || laptop->locked) {
        return;
    }
    laptop->opened_at = -INFINITY;
    if (laptop->state == HW_LAPTOP_IDLE) {
        laptop->timed = true;
        enter(laptop, HW_LAPTOP_ARMED);
    } else if (laptop->timed && showing(laptop)) {
        enter(laptop, laptop->lid_switch.closed ? HW_LAPTOP_ACTIVE : HW_LAPTOP_CLEARING);
    }
}

static void on_switch(hw_laptop *laptop, bool closed) {
    if (isnan(last_reading(laptop)) &&
        hw_lid_switch_report(&laptop->lid_switch, closed, laptop->now)) {
        laptop->opened_at = !closed && laptop->display_off ? laptop->now : -INFINITY;
        play_timed(laptop);
    }
}

static void on_event(hw_laptop *laptop, hw_event event) {
    switch (event) {
    case HW_EVENT_DISPLAY_OFF:
    case HW_EVENT_LOCK:
        settle_rest(laptop, laptop->now);
        laptop->display_off |= event == HW_EVENT_DISPLAY_OFF;
        laptop->locked |= event == HW_EVENT_LOCK;
        laptop->waking_until = -INFINITY;
        abandon(laptop);
        break;
    case HW_EVENT_DISPLAY_ON:
        laptop->display_off = false;
        if (!laptop->locked && laptop->state == HW_LAPTOP_IDLE) {
            laptop->waking_until = laptop->now + waking_seconds;
            consider_arming(laptop);
        }
        if (laptop->now - laptop->opened_at <= timed_patience) {
            play_timed(laptop);
        }
        break;
    case HW_EVENT_LID_CLOSED:
    case HW_EVENT_LID_OPENED:
        on_switch(laptop, event == HW_EVENT_LID_CLOSED);
        break;
    case HW_EVENT_UNLOCK:
        laptop->locked = false;
        break;
    case HW_EVENT_SENSOR_LOST:
        abandon(laptop);
        laptop->rest = NAN;
        laptop->left_rest = laptop->now;
        break;
    case HW_EVENT_CAPTURE_FAILED:
        abandon(laptop);
        break;
    case HW_EVENT_PICTURE:
        if (laptop->state == HW_LAPTOP_ARMED) {
            enter(laptop, HW_LAPTOP_ACTIVE);
        }
        break;
    case HW_EVENT_INPUT:
        if (laptop->state == HW_LAPTOP_ACTIVE) {
            enter(laptop, HW_LAPTOP_CLEARING);
        }
        break;
    default:
        break;
    }
}

static double state_ends(const hw_laptop *laptop) {
    const hw_stillness *stillness = &laptop->estimator.stillness;
    switch (laptop->state) {
    case HW_LAPTOP_ARMED:
        return laptop->entered + picture_patience;
    case HW_LAPTOP_ACTIVE: {
        if (laptop->timed) {
            /* Even a closed lid clears, unseen: its switch may have stuck. */
            return laptop->entered + laptop->ease_seconds +
                   (laptop->lid_switch.closed ? laptop->tuning.still_seconds : 0);
        }
        double due = stillness->since + laptop->tuning.still_seconds;
        double shut = laptop->tuning.laptop.end_angle + margin;
        if (hw_stillness_level(stillness, due) > shut) {
            return fmax(due, laptop->now);
        }
        /* A lid raised a little from shut stays in the same band, and must clear all the same. */
        return last_reading(laptop) > shut ? stillness->time + laptop->tuning.still_seconds
                                           : INFINITY;
    }
    case HW_LAPTOP_CLEARING:
        return laptop->entered + laptop->ease_seconds;
    default:
        return INFINITY;
    }
}

double hw_laptop_deadline(const hw_laptop *laptop) {
    return fmin(state_ends(laptop), laptop->estimator.gate.doubt_ends);
}

static void tell(hw_laptop *laptop, hw_sample sample) {
    hw_estimator_tell(&laptop->estimator, sample, &(hw_listener){laptop, settle_rest, on_reading});
}

static void advance(hw_laptop *laptop, double time) {
    for (double due; (due = hw_laptop_deadline(laptop)) <= time;) {
        laptop->now = fmax(laptop->now, due);
        if (due == laptop->estimator.gate.doubt_ends) {
            tell(laptop, hw_happening(due, HW_EVENT_NONE));
        } else if (laptop->state == HW_LAPTOP_ARMED) {
            abandon(laptop);
        } else if (laptop->state == HW_LAPTOP_ACTIVE) {
            enter(laptop, HW_LAPTOP_CLEARING);
        } else {
            enter(laptop, HW_LAPTOP_IDLE);
            laptop->rest = last_reading(laptop);
        }
    }
    laptop->now = fmax(laptop->now, time);
}

/* Where the lid stood before the laptop was picked up says nothing about afterwards. */
static void note_steadiness(hw_laptop *laptop, hw_sample sample) {
    laptop->unsteady = sample.unsteady || (laptop->unsteady && isnan(sample.angle));
    if (sample.unsteady && laptop->state == HW_LAPTOP_IDLE) {
        laptop->rest = NAN;
        laptop->left_rest = laptop->now;
    }
}

void hw_laptop_feed(hw_laptop *laptop, hw_sample sample) {
    if (isfinite(sample.time)) {
        advance(laptop, sample.time);
        note_steadiness(laptop, sample);
        tell(laptop, sample);
        on_event(laptop, sample.event);
    }
}

hw_laptop_view hw_laptop_at(const hw_laptop *laptop, double time) {
    time = isfinite(time) ? fmax(time, laptop->now) : laptop->now;
    double deadline = hw_laptop_deadline(laptop);
    hw_laptop later;
    if (deadline <= time) {
        later = *laptop;
        advance(&later, time);
        laptop = &later;
        deadline = hw_laptop_deadline(laptop);
    }

    hw_laptop_view view = {.state = laptop->state,
                           .angle = hw_estimator_at(&laptop->estimator, time).angle,
                           .sleep_until = deadline};
    if (showing(laptop)) {
        double shown = scale(laptop, time);
        double tilt = laptop->timed ? timed_tilt : fmax(0, laptop->rest - view.angle);
        double span = laptop->timed ? timed_tilt : laptop->rest - laptop->tuning.laptop.end_angle;
        view.pose = (hw_pose){.tilt = shown * tilt, .progress = shown * smoothstep(tilt / span)};
        if (time < laptop->entered + laptop->ease_seconds ||
            time < hw_estimator_steady_from(&laptop->estimator)) {
            view.sleep_until = time;
        }
    }
    return view;
}
