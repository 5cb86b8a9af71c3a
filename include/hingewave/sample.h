/*
 * A sample is what a sensor or a trace produces and motion consumes: a reading, an event, or both.
 *
 * Angles are degrees: 0 closed, 180 flat, 360 folded back. Times are seconds on any clock that does
 * not step. A sample with neither an angle nor an event says only that time has passed.
 */
#ifndef HINGEWAVE_SAMPLE_H
#define HINGEWAVE_SAMPLE_H

#include <math.h>
#include <stdbool.h>

typedef enum hw_event {
    HW_EVENT_NONE,
    HW_EVENT_DISPLAY_OFF,
    HW_EVENT_DISPLAY_ON,
    HW_EVENT_LOCK,
    HW_EVENT_UNLOCK,
    HW_EVENT_SENSOR_LOST, /* the next reading says that it is back */
    HW_EVENT_CAPTURE_FAILED,
    HW_EVENT_PANEL,      /* the other panel lit up */
    HW_EVENT_PICTURE,    /* the capture's first picture arrived */
    HW_EVENT_INPUT,      /* a key press or a click */
    HW_EVENT_LID_CLOSED, /* from a lid switch, in place of angles */
    HW_EVENT_LID_OPENED,
    HW_EVENT_COUNT
} hw_event;

/* An accelerometer's reading, as accelerometer.h defines it. All zero stands for none. */
typedef struct hw_vector {
    float x, y, z;
} hw_vector;

typedef struct hw_sample {
    double time;
    double angle; /* NAN when there is no reading */
    hw_event event;
    bool unsteady;       /* the laptop is being carried or shaken, or just was */
    hw_vector lid, base; /* where the angle comes from accelerometers */
    float gyro;          /* how fast the whole device turns, in rad/s; 0 when there is no reading */
} hw_sample;

static inline bool hw_is_present(hw_vector vector) {
    return vector.x != 0 || vector.y != 0 || vector.z != 0;
}

static inline hw_sample hw_reading(double time, double angle) {
    return (hw_sample){.time = time, .angle = angle, .event = HW_EVENT_NONE};
}

static inline hw_sample hw_happening(double time, hw_event event) {
    return (hw_sample){.time = time, .angle = NAN, .event = event};
}

static inline hw_sample hw_turning(double time, double radians_a_second) {
    return (hw_sample){.time = time, .angle = NAN, .gyro = (float)radians_a_second};
}

#endif
