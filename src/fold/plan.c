#include "plan.h"

#include "blur.h"
#include "layout.h"
#include "pyramid.h"

/* Where a line of the frame meets the picture. */
typedef struct {
    double scale;    /* picture pixels per frame pixel along the line */
    double position; /* across, in picture pixels */
    double radius;
    double light;
} sight;

static double blur_radius(const fold_shape *shape, double progress, double u) {
    const hw_tuning *tuning = &shape->tuning;
    return tuning->max_blur * shape->levels[0].lines * progress *
           (tuning->blur_floor + (1 - tuning->blur_floor) * u);
}

static double darkness(const hw_tuning *tuning, double progress, double u) {
    return tuning->darken_gain * progress * (0.35 + 0.65 * u);
}

/* Blur and darkness both grow in step with progress, so their ratio is highest at an edge. */
static double largest_lit_radius(const fold_shape *shape) {
    double at_hinge = blur_radius(shape, 1, 0) / fmax(darkness(&shape->tuning, 1, 0), 1e-9);
    double at_edge = blur_radius(shape, 1, 1) / fmax(darkness(&shape->tuning, 1, 1), 1e-9);
    return fmin(fmax(at_hinge, at_edge), blur_radius(shape, 1, 1));
}

static sight sight_of(const frame_plan *frame, int line) {
    const fold_shape *shape = frame->shape;
    double lines = shape->levels[0].lines;
    double from_hinge = shape->hinge_last ? lines - line - 0.5 : line + 0.5;
    double u = from_hinge / lines;
    double scale = shape->tuning.eye_distance / (shape->tuning.eye_distance - u * frame->sine);
    double held = lines / 2 + scale * (from_hinge * frame->cosine - lines / 2);
    double inset = held < lines / 2 ? held : lines - held;
    double dark = darkness(&shape->tuning, frame->progress, u);
    return (sight){
        .scale = scale,
        .position = clamp_real((shape->hinge_last ? lines - held : held) - 0.5, 0, lines - 1),
        .radius = blur_radius(shape, frame->progress, u),
        .light = clamp_real(1 - dark, 0, 1) * clamp_real(inset + 0.5, 0, 1),
    };
}

fold_shape hw_plan_shape(const hw_fold_options *options) {
    panel_layout panel = hw_lay_out_panel(options);
    fold_shape shape = {
        .tuning = options->tuning,
        .sideways = panel.hinge == HW_HINGE_LEFT || panel.hinge == HW_HINGE_RIGHT,
        .hinge_last = panel.hinge == HW_HINGE_BOTTOM || panel.hinge == HW_HINGE_RIGHT,
    };
    int width = panel.moving.width;
    int height = panel.moving.height;
    for (int level = 0; level < MAX_LEVELS; level++) {
        shape.levels[level].width = width;
        shape.levels[level].height = height;
        shape.levels[level].lines = shape.sideways ? width : height;
        shape.levels[level].length = shape.sideways ? height : width;
        width = reduced_size(width);
        height = reduced_size(height);
    }
    shape.level_count = hw_blur_level(largest_lit_radius(&shape)) + 1;
    return shape;
}

/* Outward from the hinge the level only rises, and after one black line all are black. */
static int count_lit_up_to_level(const frame_plan *frame, int level) {
    int lines = frame->shape->levels[0].lines;
    int least = 0;
    for (int most = lines; least < most;) {
        int middle = (least + most) / 2;
        sight seen = sight_of(frame, frame->shape->hinge_last ? lines - 1 - middle : middle);
        if (seen.light > 0 && hw_blur_level(seen.radius) <= level) {
            least = middle + 1;
        } else {
            most = middle;
        }
    }
    return least;
}

static span counted_from_hinge(const fold_shape *shape, int first, int end) {
    int lines = shape->levels[0].lines;
    return shape->hinge_last ? (span){lines - end, lines - first} : (span){first, end};
}

frame_plan hw_plan_frame(const fold_shape *shape, hw_pose pose) {
    double tilt = clamp_real(pose.tilt, 0, 180) * (M_PI / 180);
    frame_plan frame = {.shape = shape,
                        .sine = sin(tilt),
                        .cosine = cos(tilt),
                        .progress = clamp_real(pose.progress, 0, 1)};
    int counted = 0;
    for (int level = 0; level < shape->level_count; level++) {
        int end = count_lit_up_to_level(&frame, level);
        frame.bands[level] = counted_from_hinge(shape, counted, end);
        counted = end;
    }
    frame.lit = counted_from_hinge(shape, 0, counted);
    return frame;
}

void hw_plan_line(const frame_plan *frame, int line, line_plan *plan) {
    sight seen = sight_of(frame, line);
    double half = frame->shape->levels[0].length / 2.0;
    int level = hw_blur_level(seen.radius);
    plan->level = level;
    plan->origin = reduced_position(half + seen.scale * (0.5 - half) - 0.5, level);
    plan->step = seen.scale / (1 << level);
    plan->light = (float)seen.light;
    plan->margin = (float)(half - half / seen.scale);
    hw_blur_taps(seen.radius, level, reduced_position(seen.position, level), &plan->across,
                 &plan->along);
}

span hw_plan_sources(const frame_plan *frame, int level) {
    span band = frame->bands[level];
    if (span_is_empty(band)) {
        return band;
    }
    /* The position moves one way across a band, so its two ends bound it. */
    int a = (int)reduced_position(sight_of(frame, band.first).position, level);
    int b = (int)reduced_position(sight_of(frame, band.end - 1).position, level);
    int lines = frame->shape->levels[level].lines;
    return (span){clamp_int((a < b ? a : b) - MAX_TAPS / 2, 0, lines),
                  clamp_int((a < b ? b : a) + MAX_TAPS / 2 + 2, 0, lines)};
}
