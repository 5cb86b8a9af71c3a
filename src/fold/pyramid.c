#include "pyramid.h"

void hw_pyramid_prepare(pyramid_progress *progress, const frame_plan *frame, pyramid_builder *build,
                        void *context) {
    const fold_shape *shape = frame->shape;
    span wanted[MAX_LEVELS + 1] = {0};
    for (int level = shape->level_count - 1; level > 0; level--) {
        wanted[level] = span_hull(progress->built[level], hw_plan_sources(frame, level));
        if (!span_is_empty(wanted[level + 1])) {
            span parents = span_within(reduced_from(wanted[level + 1]), shape->levels[level].lines);
            wanted[level] = span_hull(wanted[level], parents);
        }
    }
    for (int level = 1; level < shape->level_count; level++) {
        span built = progress->built[level];
        if (span_is_empty(built)) {
            built = (span){wanted[level].end, wanted[level].end};
        }
        span missing[] = {{wanted[level].first, built.first}, {built.end, wanted[level].end}};
        for (int side = 0; side < 2; side++) {
            if (!span_is_empty(missing[side])) {
                build(context, level, missing[side]);
            }
        }
        progress->built[level] = wanted[level];
    }
}
