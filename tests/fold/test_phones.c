/* The crease and the splash, on either renderer. The argument is "cpu" or "gpu". */
#include "pictures.h"
#include "reference.h"
#include "support/random.h"
#include "support/testing.h"

#include "fold/gpu/gl.h"
#include "gl_context.h"

#include <math.h>
#include <stdlib.h>

static hw_renderer renderer;
static gl_context *context;

typedef struct {
    hw_image picture, frame;
    hw_fold_options options;
    hw_fold *fold;
} bench;

static bench set_up(hw_image picture, hw_half half, hw_hinge hinge) {
    bench made = {.picture = picture,
                  .frame = blank_picture(picture.width, picture.height),
                  .options = hw_default_fold_options(picture.width, picture.height)};
    made.options.half = half;
    made.options.hinge = hinge;
    made.options.renderer = renderer;
    made.options.gl = gl_context_loader(context);
    hw_error error;
    made.fold = hw_fold_create(&made.options, &error);
    if (!made.fold || !hw_fold_set_picture(made.fold, &picture, &error)) {
        fail_msg("%s", error.message);
    }
    return made;
}

static void take_down(const bench *used) {
    hw_fold_destroy(used->fold);
    free(used->picture.pixels);
    free(used->frame.pixels);
}

static void splash(const bench *on, hw_water water) {
    hw_error error;
    if (!hw_fold_render_splash(on->fold, water, &on->frame, &error)) {
        fail_msg("%s", error.message);
    }
}

static double quality(exact_frame exact, const hw_image *frame) {
    double result = decibels(&exact, frame, 0, frame->height);
    free(exact.colours);
    return result;
}

/* The most that any colour differs in columns `first` to `end`. */
static int difference(const hw_image *a, const hw_image *b, int first, int end) {
    int most = 0;
    for (int y = 0; y < a->height; y++) {
        for (int i = 3 * first; i < 3 * end; i++) {
            int miss = abs(*channel_at(a, i / 3, y, i % 3) - *channel_at(b, i / 3, y, i % 3));
            most = miss > most ? miss : most;
            assert_int_equal(pixel_at(a, i / 3, y)[3], 255);
        }
    }
    return most;
}

TEST(each_half_folds_as_the_reference_does) {
    for (hw_half half = HW_LEFT_HALF; half <= HW_BOTTOM_HALF; half++) {
        bench on = set_up(test_card(half % 2 ? 801 : 300, half % 2 ? 300 : 801), half, 0);
        hw_pose pose = {35, 0.25};
        assert_true(hw_fold_render(on.fold, pose, &on.frame, NULL));
        assert_between(quality(reference_fold(&on.picture, &on.options, pose), &on.frame), 50,
                       INFINITY);
        take_down(&on);
    }
}

TEST(only_the_moving_half_changes) {
    bench on = set_up(test_card(201, 90), HW_LEFT_HALF, 0);
    on.frame.order = HW_BGRA;
    assert_true(hw_fold_render(on.fold, (hw_pose){60, 0.6}, &on.frame, NULL));
    assert_int_equal(difference(&on.frame, &on.picture, 101, 201), 0);
    assert_true(difference(&on.frame, &on.picture, 100, 101) > 20);
    assert_memory_equal(pixel_at(&on.frame, 0, 45), "\0\0\0\xFF", 4);
    take_down(&on);
}

TEST(rest_and_dry_water_are_the_picture_at_any_size) {
    for (uint64_t round = 0; round < 10; round++) {
        uint64_t seed = round;
        int most = round < 5 ? 2 : 90;
        bench on = set_up(test_card(1 + random_below(&seed, most), 1 + random_below(&seed, most)),
                          (hw_half)(round % 5), HW_HINGE_LEFT);
        on.frame.order = (hw_pixel_order)random_below(&seed, 2);
        assert_true(hw_fold_render(on.fold, (hw_pose){0}, &on.frame, NULL));
        assert_int_equal(difference(&on.frame, &on.picture, 0, on.frame.width), 0);
        splash(&on, (hw_water){1, 0.5, 0.3, 1});
        splash(&on, (hw_water){NAN, 0.5, 0.3, -1});
        assert_int_equal(difference(&on.frame, &on.picture, 0, on.frame.width), 0);
        take_down(&on);
    }
}

TEST(the_splash_is_within_50_db_of_the_reference) {
    /* The first two are sizes at which the CPU's lattice has just become coarser. */
    static const struct {
        int width, height;
        hw_half half;
        hw_hinge hinge;
        hw_water water;
    } cases[] = {{700, 632, HW_LEFT_HALF, 0, {1, 0.65, 0.3, 0}},
                 {368, 368, HW_RIGHT_HALF, 0, {1, 0.7, 0.6, 0}},
                 {270, 661, HW_TOP_HALF, 0, {0.8, 0.3, 0.1, 0.4}},
                 {240, 560, HW_WHOLE_PANEL, HW_HINGE_LEFT, {1, 0.75, 0.9, 0}},
                 {200, 180, HW_WHOLE_PANEL, HW_HINGE_BOTTOM, {0.6, 1, 0.5, 0}}};
    for (int i = 0; i < (int)(sizeof cases / sizeof *cases); i++) {
        hw_image card = test_card(cases[i].width, cases[i].height);
        card.order = (hw_pixel_order)(i % 2);
        bench on = set_up(card, cases[i].half, cases[i].hinge);
        on.frame.order = (hw_pixel_order)(i / 2 % 2);
        splash(&on, cases[i].water);
        double found = quality(reference_splash(&card, &on.options, cases[i].water), &on.frame);
        print_message("%d x %d: %.1f dB\n", card.width, card.height, found);
        assert_between(found, 50, INFINITY);
        take_down(&on);
    }
}

static hw_image grey(int width, int height) {
    hw_image picture = blank_picture(width, height);
    memset(picture.pixels, 128, (size_t)picture.stride * (size_t)height);
    return picture;
}

static int brightest_column(const hw_image *frame, int first, int end) {
    int best = first;
    for (int x = first; x < end; x++) {
        int y = frame->height / 2;
        best = pixel_at(frame, x, y)[1] > pixel_at(frame, best, y)[1] ? x : best;
    }
    return best;
}

TEST(the_crest_leaves_the_crease_both_ways_and_wets_what_it_has_passed) {
    bench on = set_up(grey(300, 240), HW_LEFT_HALF, 0);
    int reached = 0;
    for (int step = 1; step <= 4; step++) {
        splash(&on, (hw_water){.level = 1, .front = 0.12 * step});
        int right = brightest_column(&on.frame, 150, 300) - 150;
        assert_between(right, reached + 15, 150);
        assert_between(149 - brightest_column(&on.frame, 0, 150), right - 6, right + 6);
        assert_true(step > 2 || difference(&on.frame, &on.picture, 0, 20) == 0);
        reached = right;
    }
    const uint8_t *wet = pixel_at(&on.frame, 150, 120);
    assert_true(wet[2] > wet[0] + 15);
    take_down(&on);
}

TEST(on_a_cover_the_crest_leaves_the_hinge_edge) {
    for (hw_hinge hinge = HW_HINGE_LEFT; hinge <= HW_HINGE_RIGHT; hinge++) {
        bench on = set_up(grey(200, 300), HW_WHOLE_PANEL, hinge);
        splash(&on, (hw_water){.level = 1, .front = 0.15});
        int crest = brightest_column(&on.frame, 0, 200);
        assert_between(hinge == HW_HINGE_LEFT ? crest : 199 - crest, 30, 70);
        take_down(&on);
    }
}

/* The moments at which the timeline's numbers leap: the picture must not. */
TEST(the_water_has_no_seam_in_time) {
    static const hw_water pairs[][2] = {{{0, 0, 0, 0}, {0.001, 0.001, 0, 0}},
                                        {{1, 0.9999, 0.2, 0.3}, {1, 1, 0.2, 0}},
                                        {{1, 1, 0.9999, 0}, {1, 1, 0, 0}},
                                        {{0.5, 1, 0.4, 0}, {0.5, 0, 0.4, 0.5}}};
    bench on = set_up(test_card(120, 280), HW_TOP_HALF, 0);
    hw_image before = blank_picture(120, 280);
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        assert_true(hw_fold_render_splash(on.fold, pairs[i][0], &before, NULL));
        splash(&on, pairs[i][1]);
        assert_between(difference(&on.frame, &before, 0, 120), 0, 2);
    }
    free(before.pixels);
    take_down(&on);
}

/* A framebuffer has its bottom row first. */
static void assert_drawn_as_rendered(const gl_api *gl, const bench *on) {
    hw_image drawn = blank_picture(on->frame.width, on->frame.height);
    hw_image upturned = drawn;
    upturned.pixels = pixel_at(&drawn, 0, drawn.height - 1);
    upturned.stride = -drawn.stride;
    hw_gl_download(gl, &upturned);
    assert_int_equal(difference(&drawn, &on->frame, 0, drawn.width), 0);
    free(drawn.pixels);
}

TEST(drawing_gives_what_rendering_gives) {
    gl_api gl;
    assert_true(hw_gl_load(&gl, gl_context_loader(context), NULL));
    gl_texture target = hw_gl_texture(&gl, GL_RGBA8, 151, 121);
    for (hw_half half = HW_WHOLE_PANEL; half <= HW_BOTTOM_HALF; half++) {
        hw_image card = test_card(target.width, target.height);
        card.order = (hw_pixel_order)(half % 2);
        bench on = set_up(card, half, HW_HINGE_LEFT);
        hw_pose pose = {40, 0.3};
        assert_true(hw_fold_render(on.fold, pose, &on.frame, NULL));
        assert_true(hw_fold_draw(on.fold, pose, NULL));
        assert_drawn_as_rendered(&gl, &on);
        for (int level = 0; level <= 1; level++) {
            hw_water water = {level, 0.5, 0.2, 0};
            splash(&on, water);
            assert_true(hw_fold_draw_splash(on.fold, water, NULL));
            assert_drawn_as_rendered(&gl, &on);
        }
        take_down(&on);
    }
    hw_gl_texture_destroy(&gl, &target);
}

int main(int argc, char **argv) {
    renderer = argc > 1 && strcmp(argv[1], "gpu") == 0 ? HW_RENDERER_GPU : HW_RENDERER_CPU;
    context = gl_context_open(renderer, NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_half_folds_as_the_reference_does),
        cmocka_unit_test(only_the_moving_half_changes),
        cmocka_unit_test(rest_and_dry_water_are_the_picture_at_any_size),
        cmocka_unit_test(the_splash_is_within_50_db_of_the_reference),
        cmocka_unit_test(the_crest_leaves_the_crease_both_ways_and_wets_what_it_has_passed),
        cmocka_unit_test(on_a_cover_the_crest_leaves_the_hinge_edge),
        cmocka_unit_test(the_water_has_no_seam_in_time),
    };
    const struct CMUnitTest gpu_tests[] = {cmocka_unit_test(drawing_gives_what_rendering_gives)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    if (renderer == HW_RENDERER_GPU) {
        failures += cmocka_run_group_tests(gpu_tests, NULL, NULL);
    }
    gl_context_close(context);
    return failures;
}
