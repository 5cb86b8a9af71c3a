#include "native.h"

#include "../renderer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(native_uniforms) == 96, "whole registers, laid out as std140");

typedef struct {
    hw_fold fold;
    const native_executor *executor;
    void *self;
    int scratch_width, scratch_height;
    int frame_surface; /* these two hold for the frame being drawn */
    hw_pixel_order frame_order;
    plan_row rows[]; /* one for each line */
} native_fold;

static void size_of(const native_fold *native, int surface, int *width, int *height) {
    bool scratch = surface == SURFACE_MIXED || surface == SURFACE_FROSTED;
    int level = surface < MAX_LEVELS ? surface : 0;
    *width = scratch ? native->scratch_width : native->fold.shape.levels[level].width;
    *height = scratch ? native->scratch_height : native->fold.shape.levels[level].height;
}

void hw_native_aim(native_draw *draw) {
    const float to_clip[] = {2 / (float)draw->width, -2 / (float)draw->height, -1, 1};
    memcpy(draw->uniforms.to_clip, to_clip, sizeof to_clip);
}

static void take_step(void *context, const gpu_step *step) {
    const native_fold *native = context;
    int target = step->target == SURFACE_FRAME ? native->frame_surface : step->target;
    if (step->pass == PASS_CLEAR) {
        native->executor->clear(native->self, target);
        return;
    }
    native_draw draw = {.shader = step->pass == PASS_REDUCE ? SHADER_REDUCE
                                  : step->pass == PASS_MIX  ? SHADER_MIX + step->fetches - 1
                                                            : SHADER_STRETCH,
                        .source = step->source,
                        .target = target,
                        .unfiltered = step->unfiltered};
    int source_width;
    int source_height;
    size_of(native, step->source, &source_width, &source_height);
    size_of(native, step->target, &draw.width, &draw.height);
    draw.uniforms = (native_uniforms){
        .source_pixel = {1 / (float)source_width, 1 / (float)source_height},
        .axis = {(float)step->along, (float)!step->along},
        .source_length = (float)step->source_length,
        .frame_length = (float)step->length,
        .sideways = native->fold.shape.sideways,
        .first_texel = first_tap_texel(step),
        .swap_red_blue = native->frame_order != native->fold.picture.order,
    };
    hw_native_aim(&draw);
    hw_gpu_step_region(&native->fold.shape, step, draw.uniforms.region);
    native->executor->draw(native->self, &draw);
}

static bool render(hw_fold *fold, const frame_plan *plan, const hw_image *frame, hw_error *error) {
    native_fold *native = (native_fold *)fold;
    /* The last pass no longer needs the first one's texture. */
    native->frame_surface = frame ? SURFACE_MIXED : SURFACE_FRAME;
    native->frame_order = frame ? frame->order : HW_BGRA;
    hw_gpu_plan_rows(plan, native->rows);
    if (!span_is_empty(plan->lit)) {
        native->executor->upload(native->self, SURFACE_PLANS, plan->lit,
                                 native->rows + plan->lit.first, sizeof(plan_row));
    }
    hw_gpu_take_steps(plan, native->rows, &fold->pyramid, take_step, native);
    return native->executor->finish(native->self, frame, error);
}

static bool draw(hw_fold *fold, const frame_plan *plan, hw_error *error) {
    return render(fold, plan, NULL, error);
}

/* Both APIs know only strides of whole pixels, downward. Other images go a row at a time. */
static bool take_picture(hw_fold *fold, hw_error *error) {
    (void)error;
    const native_fold *native = (native_fold *)fold;
    const hw_image *picture = &fold->picture;
    bool regular = picture->stride > 0 && picture->stride % 4 == 0;
    int rows = regular ? picture->height : 1;
    size_t stride = regular ? (size_t)picture->stride : 4 * (size_t)picture->width;
    for (int y = 0; y < picture->height; y += rows) {
        native->executor->upload(native->self, 0, (span){y, y + rows},
                                 picture->pixels + y * picture->stride, stride);
    }
    return true;
}

static void destroy(hw_fold *fold) {
    native_fold *native = (native_fold *)fold;
    native->executor->destroy(native->self);
    free(native);
}

static bool create_surfaces(const native_fold *native, hw_error *error) {
    const fold_shape *shape = &native->fold.shape;
    for (int surface = 0; surface < SURFACE_FRAME; surface++) {
        int width;
        int height;
        size_of(native, surface, &width, &height);
        if ((surface < shape->level_count || surface >= MAX_LEVELS) &&
            !native->executor->create_surface(native->self, surface, width, height, error)) {
            return false;
        }
    }
    return native->executor->create_surface(native->self, SURFACE_PLANS, 1 + 2 * TAP_TEXELS,
                                            shape->levels[0].lines, error);
}

static native_fold *allocate(const hw_fold_options *options, hw_error *error) {
    static const renderer native_renderer = {.kind = HW_RENDERER_GPU,
                                             .destroy = destroy,
                                             .take_picture = take_picture,
                                             .render = render,
                                             .draw = draw};
    if (!hw_fold_check_options(options, error)) {
        return NULL;
    }
    if (options->half != HW_WHOLE_PANEL) {
        hw_fail(error, "only the CPU and OpenGL renderers fold half a panel");
        return NULL;
    }
    fold_shape shape = hw_plan_shape(options);
    native_fold *native =
        calloc(1, sizeof *native + (size_t)shape.levels[0].lines * sizeof(plan_row));
    if (!native) {
        hw_fail(error, "no memory to fold %d x %d pixels", options->width, options->height);
        return NULL;
    }
    native->fold = new_fold(&native_renderer, options);
    hw_gpu_scratch_size(&shape, &native->scratch_width, &native->scratch_height);
    return native;
}

hw_fold *hw_native_create(const hw_fold_options *options, const native_executor *executor,
                          void *self, const char *device, hw_error *error) {
    native_fold *native = allocate(options, error);
    if (!native) {
        executor->destroy(self);
        return NULL;
    }
    native->executor = executor;
    native->self = self;
    snprintf(native->fold.description, sizeof native->fold.description, "GPU (%s)", device);
    if (!create_surfaces(native, error)) {
        destroy(&native->fold);
        return NULL;
    }
    return &native->fold;
}

void *hw_native_executor(const hw_fold *fold) {
    return ((const native_fold *)fold)->self;
}

void hw_native_picture_changed(hw_fold *fold) {
    static uint8_t on_the_gpu; /* never read: it only marks that there is a picture */
    fold->picture = (hw_image){.pixels = &on_the_gpu, .order = HW_BGRA};
    fold->pyramid = (pyramid_progress){0};
}

void hw_native_copy_rows(const hw_image *image, const void *rows, size_t stride) {
    for (int y = 0; y < image->height; y++) {
        memcpy(image->pixels + y * image->stride, (const uint8_t *)rows + (size_t)y * stride,
               4 * (size_t)image->width);
    }
}
