#include "simulation.h"

#include "support/random.h"

#undef NDEBUG /* its checks must hold in optimised builds too */
#include <assert.h>

const char *const hand_names[HAND_KINDS] = {"smooth",    "varied",  "quick", "hesitant",
                                            "trembling", "turning", "abrupt"};

const sensor sensors[SENSOR_KINDS] = {
    {"10 Hz, hundredths", .period = 0.098, .step = 0.01},
    {"10 Hz, whole", .period = 0.098, .step = 1},
    {"50 Hz, whole", .period = 0.02, .step = 1},
    {"120 Hz, whole", .period = 1 / 120.0, .step = 1},
    {"10 Hz, changes only", .period = 0.098, .step = 1, .changes_only = true},
    {"120 Hz, changes only", .period = 1 / 120.0, .step = 1, .changes_only = true},
    {"50 Hz, steps of 5", .period = 0.02, .step = 5, .changes_only = true},
    {"10 Hz, steps of 5", .period = 0.098, .step = 5},
    {"10 Hz, noisy", .period = 0.098, .step = 0.01, .noise = 0.25},
    {"10 Hz, 8 ms jitter", .period = 0.098, .step = 1, .jitter = 0.008},
    {"10 Hz, 3% zeros", .period = 0.098, .step = 1, .zeros = 0.03},
    {"10 Hz, read at 120", .period = 0.098, .step = 1, .poll = 1 / 120.0},
};

static double share_done(stroke_shape shape, double s) {
    const double ramp = 0.2;
    switch (shape) {
    case SHAPE_SMOOTH:
        return s * s * s * (10 - 15 * s + 6 * s * s);
    case SHAPE_EARLY:
        return 1 - pow(1 - s, 4) * (1 + 4 * s);
    case SHAPE_COSINE:
        return (1 - cos(M_PI * s)) / 2;
    case SHAPE_CRUISE:
        return (s - ramp / 2 +
                (pow(fmax(ramp - s, 0), 2) - pow(fmax(s - 1 + ramp, 0), 2)) / (2 * ramp)) /
               (1 - ramp);
    case SHAPE_ABRUPT:
        return sin(s * M_PI / 3) * sin(s * M_PI / 3) / 0.75;
    default:
        return s;
    }
}

hand hand_at(double angle) {
    return (hand){.angle = angle, .seconds = 1};
}

void hand_move(hand *mover, double to, double seconds, stroke_shape shape) {
    assert(mover->count < MAX_STROKES);
    double travel = to - mover->angle;
    for (int i = 0; i < mover->count; i++) {
        travel -= mover->strokes[i].travel;
    }
    mover->strokes[mover->count++] = (stroke){mover->seconds, seconds, travel, shape};
    mover->seconds += seconds;
}

void hand_wait(hand *mover, double seconds) {
    mover->seconds += seconds;
}

double hand_angle(const hand *mover, double time) {
    double grip = fmin(fmax((time - 1) * 5, 0), 1);
    double angle = mover->angle + grip * mover->tremor * sin(2 * M_PI * mover->tremor_hz * time);
    for (int i = 0; i < mover->count; i++) {
        const stroke *made = &mover->strokes[i];
        double s = fmin(fmax((time - made->start) / made->seconds, 0), 1);
        angle += made->travel * share_done(made->shape, s);
    }
    return angle;
}

hand random_hand(hand_kind kind, uint64_t *seed) {
    hand mover = hand_at(random_between(seed, 95, 130));
    double stop = random_between(seed, 25, 60);
    double seconds = random_between(seed, 1, 2.5);
    stroke_shape shape = kind == HAND_ABRUPT ? SHAPE_ABRUPT : SHAPE_SMOOTH;
    if (kind == HAND_VARIED) {
        shape = SHAPE_EARLY + random_below(seed, 3);
    } else if (kind == HAND_QUICK) {
        seconds *= 0.4;
    } else if (kind == HAND_HESITANT) {
        seconds *= 0.6;
        hand_move(&mover, random_between(seed, 70, 85), seconds, shape);
        hand_wait(&mover, random_between(seed, -0.3, 0.3));
    } else if (kind == HAND_TREMBLING) {
        mover.tremor = random_between(seed, 0.1, 0.5);
        mover.tremor_hz = random_between(seed, 3, 11);
    } else if (kind == HAND_TURNING) {
        seconds *= 0.6;
        hand_move(&mover, stop, seconds, SHAPE_COSINE);
        stop = mover.angle;
    }
    hand_move(&mover, stop, seconds, shape);
    return mover;
}

void record(const hand *mover, const sensor *device, uint64_t *seed, recording *made) {
    double looks_at = -device->period * random_unit(seed);
    double pace = device->poll > 0 ? device->poll : device->period;
    double first = device->poll > 0 ? 0 : looks_at;
    double angle = NAN;
    made->count = 0;
    for (int i = 0; first + i * pace < mover->seconds - device->jitter; i++) {
        double time = first + i * pace, before = angle;
        while (looks_at <= time + 1e-9) {
            double seen = hand_angle(mover, looks_at) + device->noise * random_between(seed, -1, 1);
            angle = round(fmax(seen, 0) / device->step) * device->step;
            looks_at += device->period;
        }
        if (!device->changes_only || angle != before) {
            assert(made->count < MAX_SAMPLES - 1);
            bool failed = i > 0 && random_unit(seed) < device->zeros;
            time += device->jitter * random_between(seed, -1, 1);
            made->samples[made->count++] =
                hw_reading(i > 0 ? fmax(time, 0) : 0, failed ? 0 : angle);
        }
    }
    made->samples[made->count++] = hw_happening(mover->seconds, HW_EVENT_NONE);
}

typedef struct {
    double time, angle, speed, target;
} spring;

static void pull(spring *chaser, double until) {
    const double rate = 2 * M_PI * 6;
    double seconds = until - chaser->time, gap = chaser->angle - chaser->target;
    double slope = chaser->speed + rate * gap, decay = exp(-rate * seconds);
    chaser->angle = chaser->target + (gap + slope * seconds) * decay;
    chaser->speed = (chaser->speed - rate * slope * seconds) * decay;
    chaser->time = until;
}

/* Adds squares to the sums, and returns for how many frames. */
static int follow_close(const hand *mover, const recording *heard, tracking *sums) {
    hw_tuning tuning = hw_default_tuning();
    hw_estimator estimator;
    hw_estimator_init(&estimator, &tuning);
    spring chaser = {.angle = heard->samples[0].angle, .target = heard->samples[0].angle};
    double errors[2] = {0}, lowest = INFINITY, lowest_shown = INFINITY;
    int next = 0, frames = 0;
    for (; 1 + frames / 60.0 < mover->seconds; frames++) {
        double time = 1 + frames / 60.0;
        for (; heard->samples[next].time <= time; next++) {
            hw_sample reading = heard->samples[next];
            hw_estimator_feed(&estimator, reading);
            pull(&chaser, reading.time);
            /* The spring is spared the zeros, which would make it an easy baseline. */
            chaser.target = reading.angle > 0 ? reading.angle : chaser.target;
        }
        pull(&chaser, time);
        double truth = hand_angle(mover, time), shown = hw_estimator_at(&estimator, time).angle;
        sums->error += pow(shown - truth, 2);
        sums->spring_error += pow(chaser.angle - truth, 2);
        sums->roughness += frames < 2 ? 0 : pow(shown - truth - 2 * errors[1] + errors[0], 2);
        errors[0] = errors[1];
        errors[1] = shown - truth;
        lowest = fmin(lowest, truth);
        lowest_shown = fmin(lowest_shown, shown);
    }
    sums->overshoot = fmax(sums->overshoot, lowest - lowest_shown);
    return frames;
}

tracking measure_tracking(hand_kind kind, const sensor *device, int closes, uint64_t seed) {
    static recording heard;
    tracking sums = {0};
    int frames = 0;
    for (int i = 0; i < closes; i++) {
        hand mover = random_hand(kind, &seed);
        hand_wait(&mover, 0.3);
        record(&mover, device, &seed, &heard);
        frames += follow_close(&mover, &heard, &sums);
    }
    return (tracking){sqrt(sums.error / frames), sqrt(sums.spring_error / frames),
                      sqrt(sums.roughness / frames), sums.overshoot};
}
