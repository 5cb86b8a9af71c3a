/* What holds for a phone in every mode, whatever the hand and the sensor do. */
#include "simulation.h"
#include "support/random.h"
#include "support/testing.h"

#include <hingewave/phone.h>

enum {
    ROUNDS = 45
};

static const double frame_seconds = 1.0 / 60;
static recording made;

static hw_phone random_phone(uint64_t *seed) {
    hw_tuning tuning = hw_default_tuning();
    hw_phone_options options = {.mode = (hw_phone_mode)random_below(seed, 3)};
    options.panel = (hw_panel)random_below(seed, 2);
    options.memory.continuous = random_below(seed, 2);
    hw_phone phone;
    hw_phone_init(&phone, &tuning, options);
    return phone;
}

/* Every third has only detents. */
static hw_phone random_session(uint64_t round) {
    uint64_t seed = round;
    hand mover = hand_at(180 * random_below(&seed, 2));
    for (int i = 0; i < 4; i++) {
        double to = fmin(fmax(random_between(&seed, -40, 220), 0), 180);
        hand_move(&mover, to, random_between(&seed, 0.8, 1.6), SHAPE_SMOOTH);
        hand_wait(&mover, random_between(&seed, 0, 3.5));
    }
    static const sensor_kind kinds[] = {SENSOR_FAST_CHANGES, SENSOR_FIVES, SENSOR_50_HZ};
    record(&mover, &sensors[kinds[round % 3]], &seed, &made);
    hw_phone phone = random_phone(&seed);
    if (round % 3 == 2) {
        for (int i = 0; i < made.count; i++) {
            made.samples[i].angle = 90 * rint(made.samples[i].angle / 90);
        }
        hw_phone_init(&phone, &phone.tuning,
                      (hw_phone_options){.mode = phone.options.mode, .panel = phone.options.panel});
    }
    return phone;
}

static void assert_sound(const hw_phone_view *view) {
    assert_between(view->angle, 0, 360);
    assert_between(view->pose.tilt, 0, view->panel == HW_PANEL_INNER ? 180 : 0);
    const double shares[] = {view->pose.progress, view->water.level, view->water.front,
                             view->water.swell, view->water.ahead};
    for (int i = 0; i < 5; i++) {
        assert_between(shares[i], 0, view->splashes == (i > 0) ? 1 : 0);
    }
}

TEST(no_sample_makes_the_picture_jump) {
    for (uint64_t round = 0; round < ROUNDS; round++) {
        hw_phone phone = random_session(round);
        hw_phone_feed(&phone, made.samples[0]);
        for (int i = 1; i < made.count; i++) {
            hw_phone_view before = hw_phone_at(&phone, made.samples[i].time);
            hw_phone_feed(&phone, made.samples[i]);
            hw_phone_view after = hw_phone_at(&phone, made.samples[i].time);

            assert_between(fabs(after.pose.tilt - before.pose.tilt), 0, 1e-6);
            assert_between(fabs(after.pose.progress - before.pose.progress), 0, 1e-6);
            assert_between(fabs(after.water.level - before.water.level), 0, 1e-6);
        }
    }
}

/* One caller asks at every frame, and another only when a sample or sleep_until wakes it. */
TEST(a_sleeper_misses_no_frame_and_no_frame_is_far_from_the_last) {
    int frames = 0, slept = 0;
    for (uint64_t round = 0; round < ROUNDS; round++) {
        hw_phone phone = random_session(round);
        hw_phone_view drawn = {0};
        int next = 0;
        for (int frame = 0; next < made.count || drawn.sleep_until < INFINITY; frame++, frames++) {
            double time = frame * frame_seconds;
            bool woken = time >= drawn.sleep_until;
            for (; next < made.count && made.samples[next].time <= time; woken = true) {
                hw_phone_feed(&phone, made.samples[next++]);
            }
            hw_phone_view view = hw_phone_at(&phone, time);
            assert_sound(&view);
            assert_true(woken || !hw_phone_views_differ(&view, &drawn));
            assert_between(time, 0, made.samples[made.count - 1].time + 8);
            if (time > 0.2) {
                assert_between(fabs(view.pose.tilt - drawn.pose.tilt), 0, 15);
                assert_between(fabs(view.water.level - drawn.water.level), 0, 0.11);
            }
            drawn = woken ? view : drawn;
            slept += !woken;
        }
        /* All is clear in the end, but for an inner panel that is shut. */
        assert_true(drawn.water.level == 0 &&
                    (drawn.pose.progress == 0 || (drawn.pose.tilt >= 174 && drawn.angle <= 6)));
    }
    assert_between(slept, frames / 5.0, frames);
}

TEST(junk_and_events_in_any_order_leave_it_in_range_and_at_rest) {
    static const double angles[] = {0, 90, 180, 360, 359, -1, 500, NAN, INFINITY};
    for (uint64_t round = 0; round < ROUNDS; round++) {
        uint64_t seed = round;
        hw_phone phone = random_phone(&seed);
        double time = 0, latest = 0;
        for (int i = 0; i < 200; i++) {
            time += random_between(&seed, -0.05, 0.3);
            latest = fmax(latest, time);
            hw_sample sample = hw_reading(time, angles[random_below(&seed, 9)]);
            if (round % 2 && random_below(&seed, 2)) {
                sample.angle = random_between(&seed, 0, 200);
            }
            sample.gyro = (float)angles[random_below(&seed, 9)];
            if (random_below(&seed, 5) == 0) {
                sample.event = (hw_event)random_below(&seed, HW_EVENT_COUNT);
                hw_phone_light(&phone, time, (hw_panel)random_below(&seed, 3));
            }
            sample.time = random_below(&seed, 50) ? time : NAN;
            hw_phone_feed(&phone, sample);
            hw_phone_view view = hw_phone_at(&phone, time + random_between(&seed, -0.1, 1));
            assert_sound(&view);
        }
        assert_true(hw_phone_at(&phone, latest + 8).sleep_until == INFINITY);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sample_makes_the_picture_jump),
        cmocka_unit_test(a_sleeper_misses_no_frame_and_no_frame_is_far_from_the_last),
        cmocka_unit_test(junk_and_events_in_any_order_leave_it_in_range_and_at_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
