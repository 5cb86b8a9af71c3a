#include "belief.h"

#include "numbers.h"

#include <string.h>

static const double negligible = 1e-3; /* a weight */

/* The Taylor series of the motion, good for one stride. A hand's push fades and turns into braking,
 * so that every movement comes to an end. Named terms, unlike an array, stay in registers. */
static inline void follow(const hw_manner *manner, double state[ORDER], double seconds) {
    const double *pull = manner->pull;
    double speed = state[SPEED], acceleration = state[ACCELERATION], jerk = state[JERK], factor = 1;
    double sums[ORDER] = {state[ANGLE], speed, acceleration, jerk};
    for (int power = 1; power <= 4; power++) {
        double snap = -pull[SPEED] * speed - pull[ACCELERATION] * acceleration - pull[JERK] * jerk;
        factor *= seconds / power;
        sums[ANGLE] += factor * speed;
        sums[SPEED] += factor * acceleration;
        sums[ACCELERATION] += factor * jerk;
        sums[JERK] += factor * snap;
        speed = acceleration;
        acceleration = jerk;
        jerk = snap;
    }
    memcpy(state, sums, sizeof sums);
}

/* Moves a state on by one stride, or less if the speed passes through zero, where friction holds a
 * lid. Returns how long the lid moved for. */
static inline double coast(const hw_manner *manner, double state[ORDER], double seconds) {
    double angle = state[ANGLE], speed = state[SPEED];
    follow(manner, state, seconds);
    if (state[SPEED] * speed >= 0) {
        return seconds;
    }
    double stop = seconds * speed / (speed - state[SPEED]);
    memset(state, 0, ORDER * sizeof *state);
    state[ANGLE] = angle + speed * stop / 2;
    return stop;
}

/* The manners take turns, so that the processor can work on several at once. */
void hw_belief_plot(const hw_belief beliefs[MANNERS], const hw_manner manners[MANNERS],
                    double seconds, hw_motion course[KNOTS]) {
    double states[MANNERS][ORDER];
    for (int m = 0; m < MANNERS; m++) {
        memcpy(states[m], beliefs[m].mean, sizeof states[m]);
    }
    for (int knot = 0; knot < KNOTS; knot++) {
        hw_motion expected = {0};
        for (int m = 0; m < MANNERS; m++) {
            if (knot > 0 && states[m][SPEED] != 0 && beliefs[m].weight > negligible) {
                coast(&manners[m], states[m], seconds);
            }
            expected.angle += beliefs[m].weight * states[m][ANGLE];
            expected.speed += beliefs[m].weight * states[m][SPEED];
        }
        course[knot] = expected;
    }
}

bool hw_belief_halt(const hw_belief *moving, const hw_manner *manner, int strides, double seconds,
                    hw_belief *halted) {
    double end[ORDER], stop = 0;
    memcpy(end, moving->mean, sizeof end);
    bool foreseen = false;
    for (int i = 0; i < strides && !foreseen; i++) {
        double moved = coast(manner, end, seconds);
        stop += moved;
        foreseen = moved < seconds;
    }
    double travel = end[ANGLE] - moving->mean[ANGLE];
    /* A lid that was not about to stop has hit something, anywhere along the way. */
    double lever = stop / 2;
    const double(*spread)[ORDER] = moving->covariance;
    *halted = (hw_belief){.mean = {moving->mean[ANGLE] + (foreseen ? travel : travel / 2)}};
    halted->covariance[ANGLE][ANGLE] = spread[ANGLE][ANGLE] + 2 * lever * spread[ANGLE][SPEED] +
                                       square(lever) * spread[SPEED][SPEED] + square(travel) / 12;
    return foreseen;
}

hw_belief hw_belief_merged(const hw_belief parts[MANNERS], const double weights[MANNERS]) {
    hw_belief whole = {0};
    for (int m = 0; m < MANNERS; m++) {
        whole.weight += weights[m];
    }
    for (int m = 0; m < MANNERS; m++) {
        for (int i = 0; i < ORDER; i++) {
            whole.mean[i] += weights[m] / whole.weight * parts[m].mean[i];
        }
    }
    for (int m = 0; m < MANNERS; m++) {
        double share = weights[m] / whole.weight;
        for (int i = 0; i < ORDER; i++) {
            double off = parts[m].mean[i] - whole.mean[i];
            for (int j = 0; j < ORDER; j++) {
                whole.covariance[i][j] +=
                    share * (parts[m].covariance[i][j] + off * (parts[m].mean[j] - whole.mean[j]));
            }
        }
    }
    return whole;
}

/* Where each part of the state leads over one stride, and what a push half way through adds. */
typedef struct {
    double seconds;
    double from[ORDER][ORDER], push[ORDER][ORDER];
} stride;

static stride new_stride(const hw_manner *manner, double seconds) {
    stride made = {.seconds = seconds, .from[ANGLE][ANGLE] = 1, .push[ANGLE][ANGLE] = 1};
    for (int i = SPEED; i < ORDER; i++) {
        made.from[i][i] = made.push[i][i] = 1;
        follow(manner, made.from[i], seconds);
        follow(manner, made.push[i], seconds / 2);
    }
    return made;
}

static void advance(hw_belief *belief, const hw_manner *manner, const stride *by) {
    /* Muscles are noisier the harder they work. */
    const double *mean = belief->mean;
    double effort = 1;
    for (int i = SPEED; i < ORDER; i++) {
        effort += square(mean[i] / manner->effort[i]);
    }
    hw_belief next = {.weight = belief->weight};
    double half[ORDER][ORDER] = {0};
    for (int k = 0; k < ORDER; k++) {
        for (int i = 0; i < ORDER; i++) {
            next.mean[i] += by->from[k][i] * mean[k];
            for (int j = 0; j < ORDER; j++) {
                half[i][j] += by->from[k][i] * belief->covariance[k][j];
            }
        }
    }
    for (int k = 0; k < ORDER; k++) {
        double variance = manner->unrest[k] * effort * by->seconds;
        for (int i = 0; i < ORDER; i++) {
            for (int j = 0; j < ORDER; j++) {
                next.covariance[i][j] +=
                    half[i][k] * by->from[k][j] + variance * by->push[k][i] * by->push[k][j];
            }
        }
    }
    *belief = next;
}

void hw_belief_advance(hw_belief *belief, const hw_manner *manner, int strides, double seconds) {
    stride by = new_stride(manner, seconds);
    for (int i = 0; i < strides; i++) {
        advance(belief, manner, &by);
    }
}

double hw_belief_correct(hw_belief *belief, hw_measurement seen) {
    double deviation = sqrt(belief->covariance[ANGLE][ANGLE] + seen.noise);
    double miss = seen.angle - belief->mean[ANGLE];
    double near = (fabs(miss) - seen.step / 2) / deviation;
    double far = (fabs(miss) + seen.step / 2) / deviation;

    /* The mean, variance and mass of a standard normal between near and far. */
    double shift, left, fit;
    if (far - near < 0.5 || near > 6) {
        double width = fmin(far - near, near > 6 ? 2 / near : INFINITY);
        double total = 1 + square(width) / 12;
        shift = (near + width / 2) / total;
        left = 1 - 1 / total;
        fit = log(width / sqrt(2 * M_PI * total)) - square(shift) * total / 2;
    } else {
        double mass = (erfc(near * M_SQRT1_2) - erfc(far * M_SQRT1_2)) / 2;
        double at_near = exp(-square(near) / 2) / (sqrt(2 * M_PI) * mass);
        double at_far = exp(-square(far) / 2) / (sqrt(2 * M_PI) * mass);
        shift = at_near - at_far;
        left = 1 + near * at_near - far * at_far - square(shift);
        fit = log(mass);
    }

    double gain[ORDER];
    for (int i = 0; i < ORDER; i++) {
        gain[i] = belief->covariance[ANGLE][i] / deviation;
    }
    for (int i = 0; i < ORDER; i++) {
        belief->mean[i] += gain[i] * copysign(shift, miss);
        for (int j = 0; j < ORDER; j++) {
            belief->covariance[i][j] -= gain[i] * gain[j] * (1 - left);
        }
    }
    return fit;
}
