/* What Direct3D and Metal are told to do, heard by an executor that only takes notes. */
#include "pictures.h"
#include "support/testing.h"

#include "fold/gpu/native.h"

#include <stdlib.h>

static int draws, unfiltered_draws;

static bool create_surface(void *self, int surface, int width, int height, hw_error *error) {
    (void)self, (void)surface, (void)error;
    return width > 0 && height > 0;
}

static void upload(void *self, int surface, span rows, const void *data, size_t stride) {
    (void)self, (void)surface, (void)rows, (void)data, (void)stride;
}

static void clear(void *self, int surface) {
    (void)self, (void)surface;
}

static void draw(void *self, const native_draw *step) {
    (void)self;
    draws++;
    unfiltered_draws += step->unfiltered;
}

static bool finish(void *self, const hw_image *image, hw_error *error) {
    (void)self, (void)image, (void)error;
    return true;
}

static const native_executor listener = {create_surface, upload, clear, draw, finish, free};

TEST(only_a_frame_at_rest_is_drawn_unfiltered) {
    hw_image picture = blank_picture(400, 300);
    hw_fold_options options = hw_default_fold_options(picture.width, picture.height);
    hw_fold *fold = hw_native_create(&options, &listener, NULL, "notes", NULL);
    assert_true(fold && hw_fold_set_picture(fold, &picture, NULL));
    static const hw_pose poses[] = {{0, 0}, {0.01, 0}, {0, 0.001}, {40, 0.4}};
    for (int i = 0; i < 4; i++) {
        draws = unfiltered_draws = 0;
        assert_true(hw_fold_draw(fold, poses[i], NULL));
        assert_true(draws >= 3);
        assert_int_equal(unfiltered_draws, i == 0 ? draws : 0);
    }
    hw_error error;
    assert_false(hw_fold_draw_splash(fold, (hw_water){.level = 1}, &error));
    assert_contains(error.message, "only the CPU and OpenGL");
    hw_fold_destroy(fold);
    options.half = HW_LEFT_HALF;
    assert_null(hw_native_create(&options, &listener, NULL, "notes", &error));
    assert_contains(error.message, "half a panel");
    free(picture.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_frame_at_rest_is_drawn_unfiltered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
