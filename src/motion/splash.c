/* Only the times of a few happenings are kept; state and water are functions of time. */
#include <hingewave/splash.h>

#include "numbers.h"

static const double hysteresis = 3; /* degrees, for a sensor that flickers at a dead zone's edge */

void hw_splash_init(hw_splash *splash, const hw_tuning *tuning) {
    *splash = (hw_splash){.tuning = *tuning,
                          .now = -INFINITY,
                          .detent = NAN,
                          .launched = -INFINITY,
                          .stirred = -INFINITY,
                          .settled = INFINITY};
}

const char *hw_splash_state_name(hw_splash_state state) {
    static const char *const names[] = {"idle", "splashing", "holding", "draining"};
    return names[state];
}

static double crossed_at(const hw_splash *splash) {
    return splash->launched + splash->tuning.splash.travel_seconds;
}

static double drains_at(const hw_splash *splash) {
    double quiet = splash->stirred + splash->tuning.splash.still_seconds;
    return fmax(crossed_at(splash), fmin(splash->settled, quiet));
}

static hw_splash_state state_at(const hw_splash *splash, double time) {
    if (time >= drains_at(splash) + splash->tuning.splash.drain_seconds) {
        return HW_SPLASH_IDLE;
    }
    if (time >= drains_at(splash)) {
        return HW_SPLASH_DRAINING;
    }
    return time >= crossed_at(splash) ? HW_SPLASH_HOLDING : HW_SPLASH_SPLASHING;
}

hw_splash_view hw_splash_at(const hw_splash *splash, double time) {
    time = isfinite(time) ? fmax(time, splash->now) : splash->now;
    hw_splash_view view = {.state = state_at(splash, time)};
    if (view.state == HW_SPLASH_IDLE) {
        return view;
    }
    double age = time - splash->launched;
    double risen = smoothstep(age / splash->tuning.splash.rise_seconds);
    double drained = smoothstep((time - drains_at(splash)) / splash->tuning.splash.drain_seconds);
    double swells = (time - splash->wetted) * splash->tuning.splash.swell_hz;
    view.water = (hw_water){.level = mix(splash->launch_level, 1, risen) * (1 - drained),
                            .front = clamp(age / splash->tuning.splash.travel_seconds, 0, 1),
                            .swell = swells - floor(swells),
                            .ahead = view.state == HW_SPLASH_SPLASHING ? splash->launch_level : 0};
    return view;
}

static bool is_rising_or_held(const hw_splash *splash) {
    hw_splash_state state = state_at(splash, splash->now);
    return state == HW_SPLASH_SPLASHING || state == HW_SPLASH_HOLDING;
}

static void trigger(hw_splash *splash) {
    if (splash->display_off) {
        return;
    }
    if (!is_rising_or_held(splash)) {
        hw_splash_view was = hw_splash_at(splash, splash->now);
        splash->wetted = was.state == HW_SPLASH_IDLE ? splash->now : splash->wetted;
        splash->launch_level = was.water.level;
        splash->launched = splash->now;
        splash->settled = INFINITY;
    }
    splash->stirred = splash->now;
}

static double detent_of(const hw_splash *splash, double angle) {
    double zone = splash->tuning.phone.dead_zone;
    if (angle <= zone + (splash->detent == 0 ? hysteresis : 0)) {
        return 0;
    }
    return angle >= 180 - zone - (splash->detent == 180 ? hysteresis : 0) ? 180 : 90;
}

static void on_detent(hw_splash *splash, double detent) {
    if (detent == splash->detent) {
        return;
    }
    if (!isnan(splash->detent)) {
        trigger(splash);
    }
    splash->detent = detent;
    if (is_rising_or_held(splash)) {
        splash->settled = detent == 90 ? INFINITY : splash->now;
    }
}

void hw_splash_feed(hw_splash *splash, hw_sample sample) {
    if (!isfinite(sample.time)) {
        return;
    }
    splash->now = fmax(splash->now, sample.time);
    if (sample.event == HW_EVENT_DISPLAY_OFF) {
        splash->display_off = true;
        splash->launched = splash->stirred = -INFINITY;
    } else if (sample.event == HW_EVENT_DISPLAY_ON) {
        splash->display_off = false;
    }
    if (sample.angle >= 0 && sample.angle <= 360) {
        on_detent(splash, detent_of(splash, sample.angle));
    }
    if (sample.event == HW_EVENT_PANEL) {
        trigger(splash);
    }
    if (fabsf(sample.gyro) >= splash->tuning.splash.motion_threshold && is_rising_or_held(splash)) {
        splash->stirred = splash->now;
    }
}
