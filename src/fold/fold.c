#include "copy.h"
#include "cpu/cpu.h"
#include "renderer.h"

hw_fold_options hw_default_fold_options(int width, int height) {
    return (hw_fold_options){.width = width, .height = height, .tuning = hw_default_tuning()};
}

bool hw_fold_check_options(const hw_fold_options *options, hw_error *error) {
    if (options->width < 1 || options->height < 1 || options->width > HW_MAX_SIDE ||
        options->height > HW_MAX_SIDE) {
        return hw_fail(error, "cannot fold %d x %d pixels: each side must be from 1 to %d",
                       options->width, options->height, HW_MAX_SIDE);
    }
    if ((unsigned)options->hinge > HW_HINGE_RIGHT || (unsigned)options->half > HW_BOTTOM_HALF ||
        (unsigned)options->renderer > HW_RENDERER_GPU || options->threads < 0) {
        return hw_fail(error, "the hinge, half, renderer or thread count is out of range");
    }
    return hw_tuning_check(&options->tuning, error);
}

static hw_fold *create_on_gpu(const hw_fold_options *options, hw_error *error) {
#ifdef HW_WITH_GPU
    if (options->gl) {
        return hw_gpu_create(options, error);
    }
#endif
    hw_fail(error, "%s", options->gl ? "this build has no GPU renderer" : "no OpenGL context");
    return NULL;
}

hw_fold *hw_fold_create(const hw_fold_options *options, hw_error *error) {
    if (!hw_fold_check_options(options, error)) {
        return NULL;
    }
#ifdef HW_WITHOUT_CPU
    return create_on_gpu(options, error);
#else
    if (options->renderer == HW_RENDERER_GPU) {
        return create_on_gpu(options, error);
    }
    hw_fold *fold = options->renderer == HW_RENDERER_AUTO ? create_on_gpu(options, NULL) : NULL;
    return fold ? fold : hw_cpu_create(options, hw_usable_kernels(0), error);
#endif
}

void hw_fold_destroy(hw_fold *fold) {
    if (fold) {
        fold->renderer->destroy(fold);
    }
}

hw_renderer hw_fold_renderer(const hw_fold *fold) {
    return fold->renderer->kind;
}

const char *hw_fold_description(const hw_fold *fold) {
    return fold->description;
}

static bool check_image(const hw_fold *fold, const hw_image *image, const char *role,
                        hw_error *error) {
    int width = fold->panel.width;
    int height = fold->panel.height;
    if (image->width != width || image->height != height) {
        return hw_fail(error, "the %s is %d x %d, but the fold was made for %d x %d", role,
                       image->width, image->height, width, height);
    }
    if (image->stride < 4 * width && image->stride > -4 * width) {
        return hw_fail(error, "the %s's stride is shorter than its rows", role);
    }
    return (image->pixels && (unsigned)image->order <= HW_BGRA) ||
           hw_fail(error, "the %s has no pixels, or an unknown pixel order", role);
}

static bool check_has_picture(const hw_fold *fold, hw_error *error) {
    return fold->picture.pixels || hw_fail(error, "the fold has no picture yet");
}

bool hw_fold_set_picture(hw_fold *fold, const hw_image *picture, hw_error *error) {
    if (!check_image(fold, picture, "picture", error)) {
        return false;
    }
    fold->whole_picture = *picture;
    fold->picture = part_of(picture, fold->panel.moving);
    fold->pyramid = (pyramid_progress){0};
    return !fold->renderer->take_picture || fold->renderer->take_picture(fold, error);
}

static bool check_frame(const hw_fold *fold, const hw_image *frame, hw_error *error) {
    return check_has_picture(fold, error) && check_image(fold, frame, "frame", error) &&
           (frame->pixels != fold->whole_picture.pixels ||
            hw_fail(error, "the frame cannot be the picture itself"));
}

static bool check_can_draw(const hw_fold *fold, hw_error *error) {
    return fold->renderer->draw
               ? check_has_picture(fold, error)
               : hw_fail(error, "only the GPU renderer can draw into a framebuffer");
}

bool hw_fold_render(hw_fold *fold, hw_pose pose, const hw_image *frame, hw_error *error) {
    if (!check_frame(fold, frame, error)) {
        return false;
    }
    if (has_crease(&fold->panel)) {
        pixel_box resting = fold->panel.resting;
        hw_copy_pixels(part_of(&fold->whole_picture, resting), part_of(frame, resting));
    }
    frame_plan plan = hw_plan_frame(&fold->shape, pose);
    hw_image moving = part_of(frame, fold->panel.moving);
    return fold->renderer->render(fold, &plan, &moving, error);
}

bool hw_fold_draw(hw_fold *fold, hw_pose pose, hw_error *error) {
    frame_plan plan = hw_plan_frame(&fold->shape, pose);
    return check_can_draw(fold, error) && fold->renderer->draw(fold, &plan, error);
}

static bool splash(hw_fold *fold, hw_water water, const hw_image *frame, hw_error *error) {
    water = (hw_water){clamp_real(water.level, 0, 1), clamp_real(water.front, 0, 1),
                       clamp_real(water.swell, 0, 1), clamp_real(water.ahead, 0, 1)};
    if (!fold->renderer->splash) {
        return hw_fail(error, "only the CPU and OpenGL renderers have the splash");
    }
    if (frame && is_dry(water)) {
        hw_copy_pixels(fold->whole_picture, *frame);
        return true;
    }
    return fold->renderer->splash(fold, water, frame, error);
}

bool hw_fold_render_splash(hw_fold *fold, hw_water water, const hw_image *frame, hw_error *error) {
    return check_frame(fold, frame, error) && splash(fold, water, frame, error);
}

bool hw_fold_draw_splash(hw_fold *fold, hw_water water, hw_error *error) {
    return check_can_draw(fold, error) && splash(fold, water, NULL, error);
}
