/* What holds for any samples at all, under any tuning. */
#include "support/random.h"
#include "support/testing.h"

#include <hingewave/gestures.h>
#include <hingewave/replay.h>

enum {
    RUNS = 300,
    SAMPLES = 300
};

static hw_sample samples[SAMPLES];
static hw_tuning tuning;

/* Stretches of standing, drifting and racing at all rates, with junk and events among them. */
static void invent(uint64_t seed) {
    static const double junk[] = {0, 0, 359, 500, -3, NAN, INFINITY, 1e300};
    static const double gaps[] = {0, 1e-5, 0.008, 0.02, 0.098, 0.098, 0.4, 3};
    static const double steps[] = {0.01, 1, 5};
    tuning = hw_default_tuning();
    if (seed % 2) {
        tuning.spring_hz = random_between(&seed, 1, 30);
        tuning.still_seconds = random_between(&seed, 0.2, 4);
        tuning.clear_seconds = random_between(&seed, 0.05, 2);
        tuning.laptop.arm_delta = random_between(&seed, 3, 20);
        tuning.laptop.arm_velocity = random_below(&seed, 3) * 20;
        tuning.laptop.end_angle = random_between(&seed, 0, 45);
    }
    double step = steps[random_below(&seed, 3)];
    double time = random_between(&seed, -100, 1000), angle = 110, speed = 0, gap = 0.098;
    for (int i = 0; i < SAMPLES; i++) {
        if (random_below(&seed, 8) == 0) {
            speed = random_below(&seed, 3) * pow(random_between(&seed, -7, 7), 3);
            gap = gaps[random_below(&seed, 8)];
        }
        time += gap;
        angle = fmin(fmax(angle + speed * gap, 0), 200);
        samples[i] = hw_reading(time, round(angle / step) * step);
        int oddity = random_below(&seed, 30);
        if (oddity == 0) {
            samples[i].angle = junk[random_below(&seed, 8)];
        } else if (oddity == 1) {
            samples[i].angle = random_between(&seed, 0, 360);
        } else if (oddity == 2) {
            samples[i].event = random_below(&seed, HW_EVENT_COUNT);
        } else if (oddity < 8) {
            static const hw_event cures[] = {HW_EVENT_PICTURE, HW_EVENT_PICTURE, HW_EVENT_PICTURE,
                                             HW_EVENT_UNLOCK, HW_EVENT_DISPLAY_ON};
            samples[i] = hw_happening(time, cures[oddity - 3]);
        }
    }
}

static hw_laptop new_laptop(void) {
    hw_laptop laptop;
    hw_laptop_init(&laptop, &tuning);
    return laptop;
}

TEST(values_are_finite_and_in_range_even_when_time_goes_wrong) {
    static const double slips[] = {-0.05, -20, NAN, INFINITY};
    int shown = 0;
    for (uint64_t run = 0, seed = 0; run < RUNS; run++) {
        invent(run);
        hw_laptop laptop = new_laptop();
        for (int i = 0; i < SAMPLES; i++) {
            hw_sample sample = samples[i];
            sample.time += random_below(&seed, 20) == 0 ? slips[random_below(&seed, 4)] : 0;
            hw_laptop_feed(&laptop, sample);
            hw_laptop_view view = hw_laptop_at(&laptop, sample.time + pow(random_unit(&seed), 4));
            bool drawn = view.state == HW_LAPTOP_ACTIVE || view.state == HW_LAPTOP_CLEARING;
            assert_between(view.angle, 0, 360);
            assert_between(view.pose.tilt, 0, drawn * 180);
            assert_between(view.pose.progress, 0, drawn);
            assert_false(isnan(view.sleep_until));
            shown += view.pose.tilt > 0;
        }
    }
    assert_between(shown, RUNS * SAMPLES / 20.0, INFINITY);
}

TEST(a_still_lid_above_the_end_angle_reaches_idle) {
    for (uint64_t run = 0, seed = 0; run < RUNS; run++) {
        invent(run);
        hw_laptop laptop = new_laptop();
        for (int i = 0; i < SAMPLES; i++) {
            hw_laptop_feed(&laptop, samples[i]);
            if (i % 30 != 29) {
                continue;
            }
            hw_laptop left = laptop;
            double angle = tuning.laptop.end_angle + 3.1 + 160 * pow(random_unit(&seed), 3);
            double patience = 1 + tuning.still_seconds + tuning.clear_seconds;
            int readings = run % 3 ? (int)(patience * 10) : 1;
            for (int k = 1; k <= readings; k++) {
                double flicker = random_below(&seed, 3) - 1;
                hw_laptop_feed(&left, hw_reading(samples[i].time + k * 0.1, angle + flicker));
            }
            assert_int_equal(hw_laptop_at(&left, samples[i].time + patience).state, HW_LAPTOP_IDLE);
        }
    }
}

static void assert_alike(hw_laptop_view a, hw_laptop_view b, double degrees) {
    assert_between(a.angle - b.angle, -degrees, degrees);
    assert_between(a.pose.tilt - b.pose.tilt, -degrees, degrees);
    assert_between(a.pose.progress - b.pose.progress, -degrees, degrees);
}

TEST(no_sample_makes_the_picture_jump) {
    for (uint64_t run = 0; run < RUNS; run++) {
        invent(run);
        hw_laptop laptop = new_laptop();
        hw_laptop_feed(&laptop, hw_reading(samples[0].time, 110));
        for (int i = 0; i < SAMPLES; i++) {
            hw_laptop_view before = hw_laptop_at(&laptop, samples[i].time);
            hw_laptop_feed(&laptop, samples[i]);
            hw_laptop_view after = hw_laptop_at(&laptop, samples[i].time);
            hw_event event = samples[i].event;
            if (event == HW_EVENT_DISPLAY_OFF || event == HW_EVENT_LOCK ||
                event == HW_EVENT_SENSOR_LOST || event == HW_EVENT_CAPTURE_FAILED) {
                assert_int_equal(after.state, HW_LAPTOP_IDLE);
                before.pose = (hw_pose){0};
            }
            assert_alike(before, after, 1e-4);
        }
    }
}

/* Halving an interval again and again towards its larger change ends on a jump, if it holds one. */
static void assert_continuous(const hw_laptop *laptop, double from, double to) {
    hw_laptop_view early = hw_laptop_at(laptop, from), late = hw_laptop_at(laptop, to);
    while (to - from > 1e-7) {
        hw_laptop_view middle = hw_laptop_at(laptop, (from + to) / 2);
        if (fabs(2 * middle.angle - early.angle - late.angle) == 0 &&
            early.pose.tilt == late.pose.tilt) {
            return;
        }
        if (fabs(middle.angle - early.angle) + fabs(middle.pose.tilt - early.pose.tilt) >
            fabs(middle.angle - late.angle) + fabs(middle.pose.tilt - late.pose.tilt)) {
            late = middle;
            to = (from + to) / 2;
        } else {
            early = middle;
            from = (from + to) / 2;
        }
    }
    assert_alike(early, late, 0.02);
}

TEST(silence_makes_no_jump_and_a_sleeping_caller_misses_nothing) {
    for (uint64_t run = 0, seed = 0; run < RUNS / 3; run++) {
        invent(run);
        hw_laptop laptop = new_laptop();
        for (int i = 0; i < SAMPLES; i++) {
            hw_laptop_feed(&laptop, samples[i]);
            double time = samples[i].time + 3 * pow(random_unit(&seed), 3);
            if (i % 5 == 0) {
                assert_continuous(&laptop, time, time + 0.05);
            }
            hw_laptop_view view = hw_laptop_at(&laptop, time);
            double slept = random_unit(&seed) * (fmin(view.sleep_until, time + 5) - time);
            hw_laptop_view woken = hw_laptop_at(&laptop, time + slept);
            assert_int_equal(woken.state, view.state);
            assert_between(woken.pose.tilt - view.pose.tilt, -1e-9, 1e-9);
        }
    }
}

TEST(frames_are_the_same_at_any_frame_rate) {
    for (uint64_t run = 0; run < RUNS / 10; run++) {
        invent(run);
        hw_replay slow, fast;
        hw_replay_init(&slow, samples, SAMPLES, &tuning, (hw_replay_options){2, 0.05});
        hw_replay_init(&fast, samples, SAMPLES, &tuning, (hw_replay_options){32, 0.05});
        for (hw_replay_frame seldom, often; hw_replay_next(&slow, &seldom);) {
            do {
                assert_true(hw_replay_next(&fast, &often));
            } while (often.time < seldom.time);
            assert_int_equal(often.view.state, seldom.view.state);
            assert_alike(often.view, seldom.view, 0);
        }
    }
}

/* Collects the gestures, asking for them this many times between samples. */
static int recognise(int asks, hw_gesture made[2 * SAMPLES]) {
    hw_gestures gestures;
    hw_gestures_init(&gestures, &tuning);
    int count = 0;
    for (int i = 0; i + 1 < SAMPLES; i++) {
        hw_gestures_feed(&gestures, samples[i]);
        for (int k = 1; k <= asks; k++) {
            double now =
                samples[i + 1].time - (samples[i + 1].time - samples[i].time) * (asks - k) / asks;
            while (hw_gestures_next(&gestures, now, &made[count])) {
                assert_between(made[count].time, samples[0].time, now + 1e-9);
                count++;
            }
        }
    }
    return count;
}

TEST(gestures_pair_up_and_are_the_same_at_any_frame_rate) {
    static hw_gesture seldom[2 * SAMPLES], often[2 * SAMPLES];
    int total = 0;
    for (uint64_t run = 0; run < RUNS; run++) {
        invent(run);
        int count = recognise(1, seldom), squeezes = 0, flats = 0;
        assert_int_equal(recognise(7, often), count);
        for (int i = 0; i < count; i++) {
            hw_gesture_kind kind = seldom[i].kind;
            assert_int_equal(often[i].kind, kind);
            assert_between(often[i].time - seldom[i].time, -1e-9, 1e-9);
            assert_between(seldom[i].value, kind == HW_GESTURE_WARP_CLOSE ? 0.199 : 0, 1);
            assert_false(squeezes && (kind == HW_GESTURE_HOP || kind == HW_GESTURE_WARP_CLOSE));
            squeezes += (kind == HW_GESTURE_SQUEEZE_BEGAN) - (kind == HW_GESTURE_SNAP_OPEN) -
                        (kind == HW_GESTURE_SQUEEZE_CANCELLED);
            flats += (kind == HW_GESTURE_LAID_FLAT) - (kind == HW_GESTURE_LIFTED_FROM_FLAT);
            assert_between(squeezes, 0, 1);
            assert_between(flats, 0, 1);
        }
        total += count;
    }
    assert_between(total, RUNS, INFINITY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_finite_and_in_range_even_when_time_goes_wrong),
        cmocka_unit_test(a_still_lid_above_the_end_angle_reaches_idle),
        cmocka_unit_test(no_sample_makes_the_picture_jump),
        cmocka_unit_test(silence_makes_no_jump_and_a_sleeping_caller_misses_nothing),
        cmocka_unit_test(frames_are_the_same_at_any_frame_rate),
        cmocka_unit_test(gestures_pair_up_and_are_the_same_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
