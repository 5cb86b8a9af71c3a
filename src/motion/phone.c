/*
 *              the hinge moves             still, or where the panel is in use
 *     IDLE  ------------------>  ACTIVE  ------------------------------------->  CLEARING
 *      ^                           ^--------------- the hinge moves ---------------|
 *      +---------------------------------------------------------------------------+
 *
 * As in laptop.c, states change only at a sample or a deadline, and rest on believed readings.
 * Detents go round the estimator, which would doubt every one of their leaps.
 */
#include "ease.h"
#include "listen.h"
#include "numbers.h"
#include "phone_memory.h"

static const double flat = 180;
static const double waking_seconds = 1.5;  /* a sensor may wake later than the panel */
static const double unseen_seconds = 0.15; /* of a panel that has just lit up */
static const double full_frost = 40; /* degrees of tilt that ease in as slowly as progress 1 */

void hw_phone_init(hw_phone *phone, const hw_tuning *tuning, hw_phone_options options) {
    options.memory = hw_memory_restore(options.memory);
    options.panel = options.panel == HW_PANEL_COVER ? HW_PANEL_COVER : HW_PANEL_INNER;
    *phone = (hw_phone){.tuning = *tuning,
                        .options = options,
                        .now = -INFINITY,
                        .reading = NAN,
                        .glided_at = -INFINITY,
                        .unheard = true,
                        .lit_at = -INFINITY,
                        .switched_at = -INFINITY,
                        .moved_at = -INFINITY};
    hw_estimator_init(&phone->estimator, tuning);
    hw_splash_init(&phone->splash, tuning);
}

static double share_between(double angle, double start, double end) {
    return smoothstep((angle - start) / (end - start));
}

hw_pose hw_phone_pose(const hw_tuning *tuning, hw_panel panel, double angle) {
    if (panel == HW_PANEL_COVER) {
        return (hw_pose){.progress = share_between(angle, tuning->phone.cover.frost_start,
                                                   tuning->phone.cover.frost_end)};
    }
    return (hw_pose){.tilt = clamp(flat - angle, 0, flat),
                     .progress = 1 - share_between(angle, tuning->phone.inner.clear_start,
                                                   tuning->phone.inner.clear_end)};
}

static bool is_continuous(const hw_phone *phone) {
    return phone->options.memory.continuous;
}

static bool wants_splash(const hw_phone *phone) {
    hw_phone_mode mode = phone->options.mode;
    return mode == HW_MODE_SPLASH || (mode != HW_MODE_FOLD && !is_continuous(phone));
}

/* Meanwhile the fold stays IDLE. Water that is no longer wanted drains before the fold starts. */
static bool shows_splash(const hw_phone *phone, double time) {
    return wants_splash(phone) || hw_splash_at(&phone->splash, time).state != HW_SPLASH_IDLE;
}

static void tell_splash(hw_phone *phone, hw_sample sample) {
    if (wants_splash(phone)) {
        hw_splash_feed(&phone->splash, sample);
    }
}

static double glide_seconds(const hw_phone *phone) {
    return is_continuous(phone) ? 2 * shortest_ease : phone->tuning.clear_seconds;
}

static double glide_ends(const hw_phone *phone) {
    return phone->glided_at + glide_seconds(phone);
}

static double angle_at(const hw_phone *phone, double time) {
    bool estimated = is_continuous(phone) && phone->estimator.known;
    double aim = estimated ? hw_estimator_at(&phone->estimator, time).angle : phone->reading;
    double left = smoothstep((glide_ends(phone) - time) / glide_seconds(phone));
    return clamp(aim + phone->glide_from * left, 0, 360);
}

/* Degrees from where the lit panel is in use. */
static double from_home(const hw_phone *phone, double angle) {
    return phone->options.panel == HW_PANEL_COVER ? angle : flat - angle;
}

static bool is_home(const hw_phone *phone) {
    return from_home(phone, phone->reading) <= phone->tuning.phone.dead_zone;
}

/* How much of the pose is shown, 0 to 1. */
static double scale(const hw_phone *phone, double time) {
    if (phone->state == HW_PHONE_IDLE) {
        return 0;
    }
    return mix(phone->ease_from, phone->state == HW_PHONE_ACTIVE,
               smoothstep((time - phone->entered) / phone->ease_seconds));
}

static void enter(hw_phone *phone, hw_phone_state state, double ease_seconds) {
    phone->ease_from = scale(phone, phone->now);
    phone->state = state;
    phone->entered = phone->now;
    phone->ease_seconds = ease_seconds;
    phone->parked = phone->reading;
}

static void ease_in(hw_phone *phone) {
    hw_pose pose = hw_phone_pose(&phone->tuning, phone->options.panel, angle_at(phone, phone->now));
    double behind = fmax(pose.tilt, full_frost * pose.progress) * (1 - scale(phone, phone->now));
    enter(phone, HW_PHONE_ACTIVE, catch_up_seconds(behind));
}

/* A panel that was dark has nothing to ease from, and no water to drain. */
static void start_afresh(hw_phone *phone, bool folding) {
    if (!wants_splash(phone)) {
        hw_splash_init(&phone->splash, &phone->tuning);
    }
    bool shown = folding && !wants_splash(phone) && !phone->display_off && !isnan(phone->reading) &&
                 !is_home(phone);
    enter(phone, shown ? HW_PHONE_ACTIVE : HW_PHONE_IDLE, shortest_ease);
    phone->ease_from = shown;
}

static void follow(hw_phone *phone, bool changed) {
    const hw_stillness *stillness = &phone->estimator.stillness;
    if (phone->state == HW_PHONE_ACTIVE) {
        return;
    }
    double band = is_continuous(phone) ? stillness->band : 0;
    if (shows_splash(phone, phone->now)) {
        phone->parked = phone->reading;
    } else if (is_home(phone)) {
        bool deeper = from_home(phone, phone->reading) < from_home(phone, phone->parked);
        phone->parked = deeper ? phone->reading : phone->parked;
    } else if (changed && fabs(phone->reading - phone->parked) > band && !phone->display_off) {
        ease_in(phone);
    }
}

/* It says where the hinge stands, which is a movement only if a panel has just lit up. */
static void on_first_reading(hw_phone *phone) {
    phone->parked = phone->reading;
    if (phone->state != HW_PHONE_IDLE || phone->display_off || is_home(phone)) {
        return;
    }
    if (phone->now <= phone->lit_at + unseen_seconds) {
        start_afresh(phone, true);
    } else if (phone->now <= phone->lit_at + waking_seconds && !shows_splash(phone, phone->now)) {
        ease_in(phone);
    }
}

static void on_reading(void *model, hw_sample reading) {
    hw_phone *phone = model;
    bool changed = reading.angle != phone->reading;
    phone->reading = reading.angle;
    tell_splash(phone, hw_reading(phone->now, reading.angle));
    if (is_continuous(phone) && !phone->display_off) {
        hw_memory_widen(&phone->options.memory.spans[phone->options.panel], reading.angle);
    }
    if (phone->unheard) {
        phone->unheard = false;
        on_first_reading(phone);
        return;
    }
    if (changed) {
        phone->moved_at = is_continuous(phone) ? phone->estimator.stillness.since : phone->now;
    }
    follow(phone, changed);
}

static void tell(hw_phone *phone, hw_sample sample) {
    hw_estimator_tell(&phone->estimator, sample,
                      &(hw_listener){.model = phone, .after = on_reading});
}

/* Detents, the first finer value and a reading after a gap all leap; what is shown must not. */
static void hear(hw_phone *phone, hw_sample sample) {
    bool was_continuous = is_continuous(phone);
    bool seen = !phone->unheard || phone->state != HW_PHONE_IDLE;
    bool leaps = phone->unheard || (!was_continuous && sample.angle != phone->reading);
    double was = leaps ? angle_at(phone, phone->now) : 0;
    hw_memory_classify(&phone->options.memory, sample.angle, phone->reading);
    if (!wants_splash(phone)) {
        phone->splash.settled = fmin(phone->splash.settled, phone->now);
    }
    if (leaps) {
        hw_estimator_init(&phone->estimator, &phone->tuning);
        bool carries_on = is_continuous(phone) && !phone->unheard;
        if (carries_on) {
            hw_estimator_feed(&phone->estimator, hw_reading(phone->now - 1, phone->reading));
        }
        phone->glide_from = seen ? was - (carries_on ? phone->reading : sample.angle) : 0;
        phone->glided_at = phone->glide_from != 0 ? phone->now : -INFINITY;
    }
    if (is_continuous(phone)) {
        tell(phone, hw_reading(sample.time, sample.angle));
    } else {
        on_reading(phone, sample);
    }
}

static double state_ends(const hw_phone *phone) {
    if (phone->state != HW_PHONE_ACTIVE) {
        return phone->state == HW_PHONE_CLEARING ? phone->entered + phone->ease_seconds : INFINITY;
    }
    if (is_home(phone)) {
        return fmax(glide_ends(phone), phone->now);
    }
    /* If the panel lit up after the hinge said that it was shut, the hinge is wrong. */
    bool shut = phone->options.panel == HW_PANEL_INNER &&
                phone->reading <= phone->tuning.phone.dead_zone &&
                phone->moved_at >= phone->switched_at;
    double since = fmax(fmax(phone->moved_at, glide_ends(phone)), phone->entered);
    return shut ? INFINITY : fmax(since + phone->tuning.still_seconds, phone->now);
}

static double deadline(const hw_phone *phone) {
    return fmin(state_ends(phone), phone->estimator.gate.doubt_ends);
}

static void advance(hw_phone *phone, double time) {
    for (double due; (due = deadline(phone)) <= time;) {
        phone->now = fmax(phone->now, due);
        if (due == phone->estimator.gate.doubt_ends) {
            tell(phone, hw_happening(due, HW_EVENT_NONE));
        } else if (phone->state == HW_PHONE_ACTIVE) {
            enter(phone, HW_PHONE_CLEARING,
                  is_home(phone) ? 2 * shortest_ease : phone->tuning.clear_seconds);
        } else {
            phone->state = HW_PHONE_IDLE;
        }
    }
    phone->now = fmax(phone->now, time);
}

static void on_event(hw_phone *phone, hw_event event) {
    if (event == HW_EVENT_PANEL) {
        phone->lit_at = phone->switched_at = phone->now;
        start_afresh(phone, true);
    } else if (event == HW_EVENT_DISPLAY_OFF) {
        phone->display_off = phone->unheard = true;
        hw_estimator_init(&phone->estimator, &phone->tuning);
        start_afresh(phone, false);
    } else if (event == HW_EVENT_DISPLAY_ON && phone->display_off) {
        phone->display_off = false;
        start_afresh(phone,
                     phone->now <= fmax(phone->switched_at, phone->moved_at) + waking_seconds);
        /* The change of panel that woke the display has not been seen yet. */
        if (phone->now <= phone->switched_at + waking_seconds) {
            phone->lit_at = phone->now;
            tell_splash(phone, hw_happening(phone->now, HW_EVENT_PANEL));
        }
    } else if (event == HW_EVENT_SENSOR_LOST) {
        phone->unheard = true;
        phone->reading = NAN;
        hw_estimator_init(&phone->estimator, &phone->tuning);
        start_afresh(phone, false);
    }
}

void hw_phone_feed(hw_phone *phone, hw_sample sample) {
    if (!isfinite(sample.time)) {
        return;
    }
    if (phone->now == -INFINITY) {
        phone->lit_at = sample.time;
    }
    advance(phone, sample.time);
    if (sample.angle >= 0 && sample.angle <= 360) {
        hear(phone, sample);
    }
    sample.angle = NAN;
    tell_splash(phone, sample);
    on_event(phone, sample.event);
}

void hw_phone_light(hw_phone *phone, double time, hw_panel panel) {
    if (isfinite(time) && panel != phone->options.panel && (unsigned)panel <= HW_PANEL_COVER) {
        advance(phone, time);
        phone->options.panel = panel;
        hw_phone_feed(phone, hw_happening(time, HW_EVENT_PANEL));
    }
}

static void view_fold(const hw_phone *phone, double time, hw_phone_view *view) {
    view->state = phone->state;
    view->sleep_until = deadline(phone);
    if (phone->state != HW_PHONE_IDLE) {
        double shown = scale(phone, time);
        hw_pose pose = hw_phone_pose(&phone->tuning, view->panel, view->angle);
        view->pose = (hw_pose){shown * pose.tilt, shown * pose.progress};
        view->moving = time < phone->entered + phone->ease_seconds || time < glide_ends(phone) ||
                       time < hw_estimator_steady_from(&phone->estimator);
    }
}

static void view_splash(const hw_phone *phone, double time, hw_phone_view *view) {
    hw_splash_view splash = hw_splash_at(&phone->splash, time);
    view->splash_state = splash.state;
    view->water = splash.water;
    view->moving = splash.state != HW_SPLASH_IDLE;
    view->sleep_until = phone->estimator.gate.doubt_ends;
}

hw_phone_view hw_phone_at(const hw_phone *phone, double time) {
    time = isfinite(time) ? fmax(time, phone->now) : phone->now;
    hw_phone later;
    if (deadline(phone) <= time) {
        later = *phone;
        advance(&later, time);
        phone = &later;
    }
    hw_phone_view view = {.panel = phone->options.panel,
                          .angle = angle_at(phone, time),
                          .splashes = shows_splash(phone, time)};
    (view.splashes ? view_splash : view_fold)(phone, time, &view);
    view.sleep_until = view.moving ? time : view.sleep_until;
    return view;
}

bool hw_phone_views_differ(const hw_phone_view *a, const hw_phone_view *b) {
    return a->panel != b->panel || a->pose.tilt != b->pose.tilt ||
           a->pose.progress != b->pose.progress || a->water.level != b->water.level ||
           a->water.front != b->water.front || a->water.swell != b->water.swell ||
           a->water.ahead != b->water.ahead;
}

const char *hw_phone_state_name(const hw_phone_view *view) {
    static const char *const names[] = {"idle", "active", "clearing"};
    return view->splashes ? hw_splash_state_name(view->splash_state) : names[view->state];
}

hw_phone_memory hw_phone_memory_of(const hw_phone *phone) {
    return phone->options.memory;
}
