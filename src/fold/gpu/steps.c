#include "steps.h"

enum {
    RUN_STEP = 32 /* lines */
};

typedef struct {
    const frame_plan *frame;
    const plan_row *rows;
    step_taker *take;
    void *context;
} walk;

/* Taps at the ends that could not move a colour by half a step are given to their neighbours. */
static void pair_taps(taps single, int from, fetch *fetches) {
    const float faint = 0.5F / 255;
    float *weights = single.weights;
    for (; single.count > 1 && weights[0] < faint; single.count--, single.first++, weights++) {
        weights[1] += weights[0];
    }
    for (; single.count > 1 && weights[single.count - 1] < faint; single.count--) {
        weights[single.count - 2] += weights[single.count - 1];
    }
    for (int i = 0; i < single.count; i += 2) {
        float second = i + 1 < single.count ? weights[i + 1] : 0;
        float weight = weights[i] + second;
        fetches[i / 2] = (fetch){(float)(single.first + i - from) + second / weight, weight};
    }
}

void hw_gpu_plan_rows(const frame_plan *frame, plan_row *rows) {
    for (int line = frame->lit.first; line < frame->lit.end; line++) {
        line_plan plan;
        hw_plan_line(frame, line, &plan);
        plan_row *row = &rows[line];
        *row = (plan_row){.origin = (float)plan.origin,
                          .step = (float)plan.step,
                          .light = plan.light,
                          .margin = plan.margin};
        pair_taps(plan.across, line, row->across);
        pair_taps(plan.along, 0, row->along);
    }
}

/* At rest every tap is a pixel's centre, which hardware misses, in a very large texture, by enough
 * to blend neighbours in. */
static bool is_at_rest(const frame_plan *frame) {
    return frame->sine == 0 && frame->progress == 0;
}

static void reduce(void *context, int level, span lines) {
    const walk *self = context;
    const fold_shape *shape = self->frame->shape;
    self->take(self->context, &(gpu_step){.pass = PASS_REDUCE,
                                          .source = level - 1,
                                          .target = level,
                                          .source_length = shape->levels[level - 1].length,
                                          .lines = lines,
                                          .length = shape->levels[level].length});
}

static int fetches_needed(const plan_row *rows, span lines, bool along) {
    int most = 1;
    for (int line = lines.first; line < lines.end; line++) {
        const fetch *fetches = along ? rows[line].along : rows[line].across;
        while (most < MAX_FETCHES && fetches[most].weight > 0) {
            most++;
        }
    }
    return most;
}

/* The first lines of `rest` that one program serves, and how many fetches it makes. */
static span next_run(const plan_row *rows, span rest, bool along, int *fetches) {
    span run = {rest.first, rest.first};
    while (run.end < rest.end) {
        span block = {run.end, clamp_int((run.end / RUN_STEP + 1) * RUN_STEP, 0, rest.end)};
        int needed = fetches_needed(rows, block, along);
        if (!span_is_empty(run) && needed != *fetches) {
            break;
        }
        *fetches = needed;
        run.end = block.end;
    }
    return run;
}

static void blur(const walk *self, bool along) {
    const frame_plan *frame = self->frame;
    for (int level = 0; level < frame->shape->level_count; level++) {
        gpu_step step = {.pass = PASS_MIX,
                         .source = along ? SURFACE_MIXED : level,
                         .target = along ? SURFACE_FROSTED : SURFACE_MIXED,
                         .source_length = frame->shape->levels[level].length,
                         .length = frame->shape->levels[level].length,
                         .unfiltered = is_at_rest(frame),
                         .along = along};
        for (span rest = frame->bands[level]; !span_is_empty(rest); rest.first = step.lines.end) {
            step.lines = next_run(self->rows, rest, along, &step.fetches);
            self->take(self->context, &step);
        }
    }
}

static void stretch(const walk *self) {
    const fold_shape *shape = self->frame->shape;
    gpu_step step = {.pass = PASS_CLEAR,
                     .source = SURFACE_FROSTED,
                     .target = SURFACE_FRAME,
                     .lines = {0, shape->levels[0].lines},
                     .length = shape->levels[0].length,
                     .unfiltered = is_at_rest(self->frame)};
    self->take(self->context, &step);
    step.pass = PASS_STRETCH;
    for (int level = 0; level < shape->level_count; level++) {
        step.source_length = shape->levels[level].length;
        step.lines = self->frame->bands[level];
        if (!span_is_empty(step.lines)) {
            self->take(self->context, &step);
        }
    }
}

void hw_gpu_take_steps(const frame_plan *frame, const plan_row *rows, pyramid_progress *pyramid,
                       step_taker *take, void *context) {
    walk self = {frame, rows, take, context};
    hw_pyramid_prepare(pyramid, frame, reduce, &self);
    blur(&self, false);
    blur(&self, true);
    stretch(&self);
}

void hw_gpu_scratch_size(const fold_shape *shape, int *width, int *height) {
    *width = *height = 0; /* the levels of a very small picture are larger than it is */
    for (int level = 0; level < shape->level_count; level++) {
        *width = clamp_int(shape->levels[level].width, *width, HW_MAX_SIDE);
        *height = clamp_int(shape->levels[level].height, *height, HW_MAX_SIDE);
    }
}

void hw_gpu_step_region(const fold_shape *shape, const gpu_step *step, float corners[4]) {
    int along = shape->sideways;
    corners[along] = 0;
    corners[along + 2] = (float)step->length;
    corners[!along] = (float)step->lines.first;
    corners[!along + 2] = (float)step->lines.end;
}
