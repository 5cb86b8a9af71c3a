#include "tracker.h"

#include "belief.h"
#include "numbers.h"

static const double stride_seconds = 0.03;
static const double longest_gap = 0.3; /* seconds beyond which a belief says nothing */
static const double least_weight = 1e-12;
static const double fastest = 2000;                         /* degrees a second */
static const double longest_leash = 17, shortest_leash = 2; /* degrees */
static const double slack_share = 0.7; /* of the leash, within which it does not pull */
static const double slowing = 0.7;

/* Lets each manner turn into each other, as it may have during these strides. */
static void interact(hw_tracker *tracker, int strides, double seconds) {
    hw_belief before[MANNERS], stopped[MANNERS];
    double flows[MANNERS][MANNERS]; /* to, from */
    for (int from = 0; from < MANNERS; from++) {
        const hw_manner *manner = &hw_manners[from];
        const hw_belief *belief = &tracker->beliefs[from];
        bool stopping = hw_belief_halt(belief, manner, strides, seconds, &stopped[from]);
        before[from] = *belief;
        double odds[MANNERS], total = 0;
        for (int to = 0; to < MANNERS; to++) {
            odds[to] = to == from ? 1 : manner->turns_into[to] * strides * seconds;
            odds[to] += to == STUCK && stopping ? manner->sticking : 0;
            total += odds[to];
        }
        for (int to = 0; to < MANNERS; to++) {
            flows[to][from] = belief->weight * odds[to] / total;
        }
    }
    for (int to = 0; to < MANNERS; to++) {
        tracker->beliefs[to] = hw_belief_merged(to == STUCK ? stopped : before, flows[to]);
    }
}

void hw_tracker_park(hw_tracker *tracker, hw_measurement measurement) {
    *tracker = (hw_tracker){.time = measurement.time,
                            .measured = measurement.angle,
                            .course = {{.angle = measurement.angle}},
                            .parked = true};
    for (int m = 0; m < MANNERS; m++) {
        hw_belief *belief = &tracker->beliefs[m];
        belief->weight = m == STUCK;
        belief->mean[ANGLE] = measurement.angle;
        belief->covariance[ANGLE][ANGLE] = square(measurement.step) / 12 + measurement.noise;
    }
}

/* However the beliefs have been misled, the course stays near the last reading; and a lid that is
 * slowing down goes less far than it last did. */
static void leash(hw_tracker *tracker, hw_measurement last) {
    double travel = fabs(last.angle - tracker->measured);
    double length = longest_leash;
    if (travel < tracker->travel || travel == 0) {
        length = fmin(length, slowing * travel + last.step + shortest_leash);
    }
    tracker->measured = last.angle;
    tracker->travel = travel > 0 ? travel : tracker->travel;
    double slack = slack_share * length, give = length - slack;
    for (hw_motion *knot = tracker->course; knot < tracker->course + KNOTS; knot++) {
        double lead = knot->angle - last.angle;
        if (fabs(lead) > slack) {
            double taut = tanh((fabs(lead) - slack) / give);
            knot->angle = last.angle + copysign(slack + give * taut, lead);
            knot->speed *= 1 - square(taut);
        }
    }
}

void hw_tracker_update(hw_tracker *tracker, hw_measurement measurement) {
    double seconds = clamp(measurement.time - tracker->time, 1e-3, longest_gap);
    int strides = (int)ceil(seconds / (1.2 * stride_seconds));
    interact(tracker, strides, seconds / strides);

    double fits[MANNERS], best = -INFINITY, total = 0;
    for (int m = 0; m < MANNERS; m++) {
        if (m != STUCK) {
            hw_belief_advance(&tracker->beliefs[m], &hw_manners[m], strides, seconds / strides);
        }
        fits[m] = hw_belief_correct(&tracker->beliefs[m], measurement);
        best = fmax(best, fits[m]);
    }
    for (int m = 0; m < MANNERS; m++) {
        tracker->beliefs[m].weight *= exp(fits[m] - best);
        total += tracker->beliefs[m].weight;
    }
    for (int m = 0; m < MANNERS; m++) {
        tracker->beliefs[m].weight = tracker->beliefs[m].weight / total + least_weight;
    }
    tracker->time = measurement.time;
    tracker->parked = false;
    hw_belief_plot(tracker->beliefs, hw_manners, stride_seconds, tracker->course);

    /* Readings that no hand made, which must not be followed out of all bounds. */
    for (int knot = 0; knot < KNOTS; knot++) {
        if (!(fabs(tracker->course[knot].speed) < fastest)) {
            hw_tracker_park(tracker, measurement);
        }
    }
    leash(tracker, measurement);
}

hw_motion hw_tracker_predict(const hw_tracker *tracker, double time) {
    double strides = fmax(time - tracker->time, 0) / stride_seconds;
    if (tracker->parked || strides >= KNOTS - 1) {
        return (hw_motion){.angle = tracker->course[tracker->parked ? 0 : KNOTS - 1].angle};
    }
    const hw_motion *from = &tracker->course[(int)strides], *to = from + 1;
    double s = strides - floor(strides);
    double bow = stride_seconds * s * (1 - s) * mix(from->speed, -to->speed, s);
    return (hw_motion){mix(from->angle, to->angle, smoothstep(s)) + bow,
                       mix(from->speed, to->speed, s)};
}
