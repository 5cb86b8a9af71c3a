#include "line.h"

#include "state.h"

/* Rounds the running total, not each weight, so the sum is exact and the errors cancel. Leaves out
 * taps that round to nothing. */
static void round_taps(const taps *exact, int least, int most, rounded_taps *rounded) {
    float total = 0;
    int given = 0;
    int count = 0;
    for (int i = 0; i < exact->count; i++) {
        total += exact->weights[i];
        int due = (int)(total * WEIGHT_ONE + 0.5F);
        rounded->weights[count] = (uint8_t)(due - given);
        rounded->indexes[count] = clamp_int(exact->first + i, least, most);
        count += due > given;
        given = due;
    }
    if (count % 2) {
        rounded->weights[count] = 0;
        rounded->indexes[count] = rounded->indexes[count - 1];
        count++;
    }
    rounded->count = count;
}

void hw_cpu_line_recipe(const frame_plan *frame, int line, line_recipe *recipe) {
    if (line < frame->lit.first || line >= frame->lit.end) {
        recipe->shown = (span){0, 0};
        return;
    }
    const double position_one = 1 << POSITION_BITS;
    const fold_shape *shape = frame->shape;
    line_plan plan;
    hw_plan_line(frame, line, &plan);
    int black = (int)plan.margin;
    recipe->level = plan.level;
    recipe->level_length = shape->levels[plan.level].length;
    recipe->light = (int)(plan.light * LIGHT_ONE + 0.5F);
    round_taps(&plan.across, 0, shape->levels[plan.level].lines - 1, &recipe->across);
    round_taps(&plan.along, -MAX_TAPS, MAX_TAPS, &recipe->along);
    recipe->shown = (span){black, shape->levels[0].length - black};
    recipe->position = (int64_t)floor((plan.origin + black * plan.step) * position_one);
    recipe->step = (int32_t)(plan.step * position_one);
    recipe->covered = 1 - (plan.margin - (float)black);
}

/* The stages of drawing a part, from the last to the first. */
typedef struct {
    span shown;       /* frame pixels */
    int64_t position; /* of the first of them */
    span sampled;     /* what they fall between; those on the outline may lie past the level */
    span frosted;     /* the same, within the level */
    span read;        /* what the blur needs for that */
} stages;

static inline stages stages_of(const line_recipe *recipe, span part) {
    stages all = {.shown = {clamp_int(recipe->shown.first, part.first, part.end),
                            clamp_int(recipe->shown.end, part.first, part.end)}};
    if (span_is_empty(all.shown)) {
        return all;
    }
    int64_t step = recipe->step;
    all.position = recipe->position + (all.shown.first - recipe->shown.first) * step;
    int64_t last = all.position + (span_length(all.shown) - 1) * step;
    all.sampled = (span){(int)(all.position >> POSITION_BITS), (int)(last >> POSITION_BITS) + 2};
    all.frosted = span_within(all.sampled, recipe->level_length);
    all.read = span_within((span){all.frosted.first - MAX_TAPS / 2, all.frosted.end + MAX_TAPS / 2},
                           recipe->level_length);
    all.read.first = all.read.first / MAX_LANES * MAX_LANES; /* aligned loads cost half */
    return all;
}

span hw_cpu_line_reads(const line_recipe *recipe, span part) {
    return stages_of(recipe, part).read;
}

/* Leaves the frosted pixels, blurred and dimmed, in the second scratch line. */
static void frost(const line_tools *tools, const line_recipe *recipe, const stages *part) {
    bool blurs_along = recipe->along.weights[0] != WEIGHT_ONE;
    span mixed = blurs_along ? part->read : part->frosted;
    const line_source *source = &tools->source;
    const uint8_t *sources[MAX_TAPS];
    /* Both passes ask for what comes next: one alone is over before memory has answered. */
    mixture across = {sources,
                      recipe->across.weights,
                      recipe->across.count,
                      blurs_along ? LIGHT_ONE : recipe->light,
                      {tools->soon[0], tools->soon[1]}};
    for (int i = 0; i < across.count; i++) {
        sources[i] = source->pixels +
                     (recipe->across.indexes[i] - source->first_line) * source->stride +
                     (mixed.first - source->first_pixel) * PIXEL;
    }
    tools->kernels->mix(tools->scratch[!blurs_along], &across, span_length(mixed));
    if (!blurs_along) {
        return;
    }
    repeat_ends(tools->scratch[0], span_length(mixed), mixed.first == 0 ? MAX_TAPS / 2 : 0,
                mixed.end == recipe->level_length ? MAX_TAPS / 2 : 0);
    mixture along = {sources,
                     recipe->along.weights,
                     recipe->along.count,
                     recipe->light,
                     {tools->soon[0], tools->soon[1]}};
    for (int i = 0; i < along.count; i++) {
        sources[i] = tools->scratch[0] +
                     (part->frosted.first - mixed.first + recipe->along.indexes[i]) * PIXEL;
    }
    tools->kernels->mix(tools->scratch[1], &along, span_length(part->frosted));
}

static void dim(uint8_t *pixel, float light) {
    for (int channel = 0; channel < 3; channel++) {
        pixel[channel] = (uint8_t)((float)pixel[channel] * light + 0.5F);
    }
}

static void blacken(const line_tools *tools, uint8_t *pixels, int count) {
    if (count > 0) {
        tools->kernels->fill(pixels, OPAQUE_BLACK, count);
    }
}

void hw_cpu_draw_line(const line_tools *tools, const line_recipe *recipe, span part, uint8_t *out) {
    stages all = stages_of(recipe, part);
    if (span_is_empty(all.shown)) {
        blacken(tools, out, span_length(part));
        return;
    }
    frost(tools, recipe, &all);
    uint8_t *frosted = tools->scratch[1];
    if (tools->swap_red_blue) {
        tools->kernels->swap_red_blue(frosted, span_length(all.frosted));
    }
    repeat_ends(frosted, span_length(all.frosted), all.frosted.first - all.sampled.first,
                all.sampled.end - all.frosted.end);

    uint8_t *first = out + (all.shown.first - part.first) * PIXEL;
    uint8_t *end = first + span_length(all.shown) * PIXEL;
    blacken(tools, out, all.shown.first - part.first);
    tools->kernels->stretch(first, frosted,
                            all.position - ((int64_t)all.frosted.first << POSITION_BITS),
                            recipe->step, span_length(all.shown));
    blacken(tools, end, part.end - all.shown.end);

    if (all.shown.first == recipe->shown.first) {
        dim(first, recipe->covered);
    }
    if (all.shown.end == recipe->shown.end && span_length(recipe->shown) > 1) {
        dim(end - PIXEL, recipe->covered);
    }
}
