/* A foldable's frames on the CPU renderer, beside the shaders on a software rasteriser. */
#include "fold/pictures.h"
#include "fold/reference.h"
#include "gl_context.h"
#include "timing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FRAMES = 8
};

static hw_water water_of(int frame) {
    return (hw_water){1, (frame + 1.0) / FRAMES, 0.06 * frame, 0};
}

static double time_frames(hw_fold *fold, bool splash, const hw_image *frame) {
    double start = 0;
    for (int i = -1; i < FRAMES; i++) { /* the first compiles, and builds the pyramid */
        start = i == 0 ? cpu_milliseconds() : start;
        if (splash) {
            hw_fold_render_splash(fold, water_of(abs(i)), frame, NULL);
        } else {
            hw_fold_render(fold, (hw_pose){10 + 6 * abs(i), 0.05 + 0.08 * abs(i)}, frame, NULL);
        }
    }
    return (cpu_milliseconds() - start) / FRAMES;
}

static double worst_splash(hw_fold *fold, const hw_fold_options *options, const hw_image *picture,
                           const hw_image *frame) {
    double worst = INFINITY;
    for (int i = 0; i < FRAMES; i += 2) {
        exact_frame exact = reference_splash(picture, options, water_of(i));
        hw_fold_render_splash(fold, water_of(i), frame, NULL);
        worst = fmin(worst, decibels(&exact, frame, 0, frame->height));
        free(exact.colours);
    }
    return worst;
}

static bool measure(const gl_context *context, int width, int height, hw_half half) {
    hw_image picture = test_card(width, height), frame = blank_picture(width, height);
    hw_fold_options options = hw_default_fold_options(width, height);
    options.half = half;
    options.gl = gl_context_loader(context);
    bool measured = true;
    for (options.renderer = HW_RENDERER_CPU; measured && options.renderer <= HW_RENDERER_GPU;
         options.renderer++) {
        hw_fold *fold = hw_fold_create(&options, NULL);
        measured = fold && hw_fold_set_picture(fold, &picture, NULL);
        if (measured) {
            double crease = time_frames(fold, false, &frame);
            double splash = time_frames(fold, true, &frame);
            printf("%4d x %4d %8.2f ms %8.2f ms %6.1f dB  %s\n", width, height, crease, splash,
                   worst_splash(fold, &options, &picture, &frame), hw_fold_description(fold));
        }
        hw_fold_destroy(fold);
    }
    free(picture.pixels);
    free(frame.pixels);
    return measured;
}

int main(void) {
    gl_context *context = gl_context_open(HW_RENDERER_GPU, NULL);
    puts("An inner panel, CPU time for a frame in memory\n"
         "                 crease      splash  at worst");
    bool measured = measure(context, 400, 380, HW_LEFT_HALF) &&
                    measure(context, 1080, 2640, HW_TOP_HALF) &&
                    measure(context, 2208, 1840, HW_LEFT_HALF);
    gl_context_close(context);
    return !measured;
}
