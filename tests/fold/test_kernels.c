/* Every instruction set gives the bytes that plain C gives, however lines are cut into tiles.
 * No cmocka, so that it cross-compiles. An argument names a set that must be among those tried. */
#include "pictures.h"
#include "reference.h"
#include "support/random.h"

#include "fold/cpu/cpu.h"
#include "fold/cpu/state.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static hw_image folded(const kernel_set *set, const hw_fold_options *options,
                       const hw_image *picture, hw_pose pose, hw_pixel_order order,
                       int longest_tile) {
    hw_image frame = blank_picture(picture->width, picture->height);
    frame.order = order;
    hw_fold *fold = hw_cpu_create(options, set, NULL);
    if (!fold) {
        abort();
    }
    tile_shape *tile = &((cpu_fold *)fold)->tile;
    tile->length = clamp_int(tile->length, 1, longest_tile);
    if (!hw_fold_set_picture(fold, picture, NULL) || !hw_fold_render(fold, pose, &frame, NULL)) {
        abort();
    }
    hw_fold_destroy(fold);
    return frame;
}

static bool agrees_with_plain(const kernel_set *set, uint64_t seed) {
    int most = seed % 3 ? 40 : 300;
    hw_image picture = blank_picture(1 + random_below(&seed, most), 1 + random_below(&seed, most));
    size_t size = (size_t)picture.stride * (size_t)picture.height;
    for (size_t i = 0; i < size; i++) {
        picture.pixels[i] = (uint8_t)random_below(&seed, 256);
    }
    hw_fold_options options = hw_default_fold_options(picture.width, picture.height);
    options.hinge = (hw_hinge)random_below(&seed, 4);
    options.tuning.max_blur = random_between(&seed, 0, 0.25);
    options.tuning.eye_distance = random_between(&seed, 1.1, 4);
    options.tuning.darken_gain = random_between(&seed, 0, 2);
    hw_pose pose = {random_between(&seed, -10, 100), random_between(&seed, -0.1, 1)};
    hw_pixel_order order = (hw_pixel_order)random_below(&seed, 2);
    hw_image expected = folded(&hw_kernels_plain, &options, &picture, pose, order, INT_MAX);
    hw_image actual = folded(set, &options, &picture, pose, order, 1 + random_below(&seed, 80));
    bool same = memcmp(expected.pixels, actual.pixels, size) == 0;
    free(picture.pixels);
    free(expected.pixels);
    free(actual.pixels);
    return same;
}

/* Against the exact splash, on pictures down to one pixel and with one whose lattice is coarse. */
static double worst_splash(const kernel_set *set) {
    static const int sizes[][2] = {{1, 1}, {1, 37}, {37, 1}, {2, 2}, {67, 45}, {523, 381}};
    double worst = INFINITY;
    for (int i = 0; i < (int)(sizeof sizes / sizeof *sizes); i++) {
        hw_image card = test_card(sizes[i][0], sizes[i][1]);
        hw_image frame = blank_picture(card.width, card.height);
        hw_fold_options options = hw_default_fold_options(card.width, card.height);
        options.hinge = (hw_hinge)(i % 4);
        hw_water water = {.level = 1, .front = 0.7, .swell = 0.3};
        hw_fold *fold = hw_cpu_create(&options, set, NULL);
        if (!fold || !hw_fold_set_picture(fold, &card, NULL) ||
            !hw_fold_render_splash(fold, water, &frame, NULL)) {
            abort();
        }
        exact_frame exact = reference_splash(&card, &options, water);
        worst = fmin(worst, decibels(&exact, &frame, 0, frame.height));
        hw_fold_destroy(fold);
        free(card.pixels);
        free(frame.pixels);
        free(exact.colours);
    }
    return worst;
}

static double score(const kernel_set *set) {
    hw_image card = test_card(640, 400);
    hw_fold_options options = hw_default_fold_options(card.width, card.height);
    hw_pose pose = {35, 0.4};
    hw_image frame = folded(set, &options, &card, pose, HW_RGBA, INT_MAX);
    exact_frame exact = reference_fold(&card, &options, pose);
    double result = decibels(&exact, &frame, 0, frame.height);
    free(card.pixels);
    free(frame.pixels);
    free(exact.colours);
    return result;
}

int main(int argc, char **argv) {
    bool passed = true;
    bool found = argc < 2;
    const kernel_set *set;
    for (int i = 0; (set = hw_usable_kernels(i)); i++) {
        int differing = 0;
        for (uint64_t seed = 0; seed < 150; seed++) {
            differing += !agrees_with_plain(set, seed);
        }
        double quality = score(set), splash = worst_splash(set);
        printf("%s: %.1f dB, %d frames differ from plain C; the splash %.1f dB\n", set->name,
               quality, differing, splash);
        passed &= quality >= 50 && splash >= 50 && differing == 0;
        found = found || strcmp(set->name, argv[1]) == 0;
    }
    return !(passed && found);
}
