/*
 * The mathematics of the fold, as instructions that either renderer can follow.
 *
 * A line is a row or column of the frame that runs parallel to the hinge. Perspective, blur radius
 * and light are constant on it, so a line is made in three steps, at the level of the picture's
 * pyramid where the blur spans few pixels: mix some neighbouring lines of that level (across), blur
 * the result (along), and stretch it to the frame. "Across" and "along" name the two axes.
 */
#pragma once

#include <hingewave/fold.h>

#include <math.h>

enum {
    MAX_LEVELS = 13,
    MAX_TAPS = 12
};

typedef struct {
    int first, end;
} span;

/* What is fixed for the life of a fold. */
typedef struct {
    hw_tuning tuning;
    bool sideways;   /* lines are columns */
    bool hinge_last; /* the hinge is at the highest line, not at line 0 */
    int level_count;
    struct {
        int lines, length, width, height;
    } levels[MAX_LEVELS]; /* level 0 is the picture */
} fold_shape;

/* What is fixed for one frame. */
typedef struct {
    const fold_shape *shape;
    double sine, cosine, progress;
    span lit;               /* all other lines are black */
    span bands[MAX_LEVELS]; /* the lit lines that each level serves */
} frame_plan;

typedef struct {
    int first, count;
    float weights[MAX_TAPS]; /* they sum to 1 */
} taps;

/* Positions are in pixels of the level, whole at pixel centres. */
typedef struct {
    int level;
    taps across;         /* lines of the level; those past an edge mean the edge */
    taps along;          /* offsets along the line */
    double origin, step; /* the frame's pixel i shows position origin + i * step */
    float light;
    float margin; /* frame pixels outside the outline at each end */
} line_plan;

fold_shape hw_plan_shape(const hw_fold_options *options);
frame_plan hw_plan_frame(const fold_shape *shape, hw_pose pose);
void hw_plan_line(const frame_plan *frame, int line, line_plan *plan);

/* The lines of a level that a band reads. */
span hw_plan_sources(const frame_plan *frame, int level);

static inline int clamp_int(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

/* Not fmin and fmax, which are calls on x86. NaN becomes `least`. */
static inline double clamp_real(double value, double least, double most) {
    return value > most ? most : value > least ? value : least;
}

static inline int span_length(span all) {
    return all.end - all.first;
}

static inline bool span_is_empty(span lines) {
    return lines.end <= lines.first;
}

static inline span span_hull(span a, span b) {
    if (span_is_empty(a) || span_is_empty(b)) {
        return span_is_empty(a) ? b : a;
    }
    return (span){a.first < b.first ? a.first : b.first, a.end > b.end ? a.end : b.end};
}

/* Never empty: what lies wholly outside becomes the nearest end. */
static inline span span_within(span wanted, int length) {
    return (span){clamp_int(wanted.first, 0, length - 1), clamp_int(wanted.end, 1, length)};
}
