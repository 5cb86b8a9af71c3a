#include "play/lids.h"

#define TAKE_OVER_DEGREES 10.0 /* more than a tremble, or a step of the sensor, once stretched */
#define CHASE_SECONDS 0.03     /* turns a wheel's notches and a drag's frames into one movement */
#define FASTEST_DRAG 900.0

static void restart(hw_gestures *recogniser) {
    hw_tuning tuning = hw_default_tuning();
    hw_gestures_init(recogniser, &tuning);
}

void lids_init(lids *both, double angle, bool touched) {
    *both = (lids){
        .on_screen = true, .touched = touched, .sensor_rest = NAN, .angle = angle, .wanted = angle};
    restart(&both->sensor);
    restart(&both->screen);
}

static void lead_on_screen(lids *both, double now) {
    both->touched = true;
    if (both->on_screen) {
        return;
    }
    both->on_screen = true;
    both->angle = both->wanted = both->sensor_rest = hw_gestures_at(&both->sensor, now).angle;
    both->speed = 0;
    restart(&both->screen);
    hw_gestures_feed(&both->screen, hw_reading(now, both->angle));
}

void lids_sense(lids *both, hw_sample sample) {
    /* Otherwise a sensor that fails in mid-dive would hold the ship in the star. */
    if (sample.event == HW_EVENT_SENSOR_LOST && !both->on_screen) {
        lids_perform(both, MOVE_OPEN, sample.time);
    }
    hw_gestures_feed(&both->sensor, sample);
}

void lids_forget_sensor(lids *both, double now) {
    if (!both->on_screen) {
        lids_perform(both, MOVE_OPEN, now);
    }
    restart(&both->sensor);
    both->sensor_rest = NAN;
    both->touched = false;
}

void lids_set(lids *both, double angle, double now) {
    lead_on_screen(both, now);
    both->performing = false;
    both->wanted = fmin(fmax(angle, 0), 180);
}

void lids_perform(lids *both, move_kind move, double now) {
    lead_on_screen(both, now);
    both->performing = true;
    both->move = move_plan(move, both->angle);
    both->move_elapsed = 0;
}

static bool sensor_has_moved(lids *both, double now) {
    hw_estimate sensed = hw_gestures_at(&both->sensor, now);
    if (!sensed.known) {
        return false;
    }
    if (isnan(both->sensor_rest)) {
        both->sensor_rest = sensed.angle;
    }
    return !both->touched || fabs(sensed.angle - both->sensor_rest) > TAKE_OVER_DEGREES;
}

void lids_tick(lids *both, double now, double seconds) {
    if (!both->on_screen || sensor_has_moved(both, now)) {
        both->on_screen = both->performing = false;
        return;
    }
    double before = both->angle;
    if (both->performing) {
        both->move_elapsed += seconds;
        both->angle = both->wanted = move_angle(&both->move, both->move_elapsed);
        both->performing = both->move_elapsed < move_seconds(&both->move);
    } else {
        double step = (both->wanted - before) * -expm1(-seconds / CHASE_SECONDS);
        both->angle += copysign(fmin(fabs(step), FASTEST_DRAG * seconds), step);
        if (fabs(both->wanted - both->angle) < 1e-3) {
            both->angle = both->wanted;
        }
    }
    both->speed = (both->angle - before) / seconds;
    hw_gestures_feed(&both->screen, hw_reading(now, both->angle));
}

void lids_set_modes(lids *both, bool squeezes, bool pumping) {
    hw_gestures_allow_squeezes(&both->sensor, squeezes && !both->on_screen);
    hw_gestures_allow_squeezes(&both->screen, squeezes);
    hw_gestures_set_pump_mode(&both->sensor, pumping);
    hw_gestures_set_pump_mode(&both->screen, pumping);
}

bool lids_next_gesture(lids *both, double now, hw_gesture *gesture) {
    if (!both->on_screen) {
        return hw_gestures_next(&both->sensor, now, gesture);
    }
    while (hw_gestures_next(&both->sensor, now, gesture)) {
    }
    return hw_gestures_next(&both->screen, now, gesture);
}

hw_estimate lids_at(const lids *both, double now) {
    return both->on_screen ? (hw_estimate){true, both->angle, both->speed}
                           : hw_gestures_at(&both->sensor, now);
}

hw_posture lids_posture(const lids *both) {
    return hw_gestures_posture(both->on_screen ? &both->screen : &both->sensor);
}
