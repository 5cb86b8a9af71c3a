/* A phone's traces through `replay` and `render`, as a user runs them. */
#include "fold/reference.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/testing.h"

#include "media/picture.h"

#include <math.h>
#include <stdlib.h>

/* Steps of 5: flat, a long stop at 135, then shut. */
static const char fives[] = TEST_DIR "/fives.csv";
/* Opened to 90, carried about, left alone, then opened flat. */
static const char detents[] = TEST_DIR "/detents.csv";
static const char picture_path[] = TEST_DIR "/../fold/golden.png";

static const char *replayed(const char *trace, const char *model) {
    outcome result = hingewave("replay", trace, "--model", model, "--fps", "20");
    assert_int_equal(result.status, 0);
    return result.out;
}

TEST(the_inner_panel_and_the_cover_are_replayed) {
    const char *rows = replayed(fives, "inner");
    assert_contains(rows, "t,state,angle,tilt,progress\n0.0000,idle,180.0000,0.0000,0.0000\n");
    assert_contains(rows, "\n3.0000,active,135.0000,45.0000,0.5405\n");
    assert_contains(rows, "\n3.6000,clearing,");
    assert_contains(rows, "\n4.5000,idle,135.0000,0.0000,0.0000\n");
    assert_contains(rows, "\n9.0000,active,0.0000,180.0000,1.0000\n");
    rows = replayed(fives, "cover");
    assert_contains(rows, "\n3.0000,active,135.0000,0.0000,1.0000\n");
    assert_contains(rows, "\n9.0000,idle,0.0000,0.0000,0.0000\n");
}

TEST(the_splash_is_replayed_with_its_gyroscope) {
    const char *rows = replayed(detents, "splash");
    assert_contains(rows, "\n0.9500,idle,0.0000,0.0000,0.0000\n");
    assert_contains(rows, "\n1.6000,splashing,45.0000,0.5000,1.0000\n");
    assert_contains(rows, "\n8.9500,holding,90.0000,1.0000,1.0000\n");
    assert_contains(rows, "\n9.5000,splashing,90.0000,0.0000,0.7407\n");
    assert_contains(rows, "\n11.4500,draining,180.0000,1.0000,0.5000\n");
    assert_contains(rows, "\n12.2500,idle,");
}

TEST(nested_settings_take_effect_and_are_checked) {
    write_text("a.json", "{\"phone\": {\"inner\": {\"clearStart\": 96}}}");
    assert_contains(hingewave("replay", fives, "--model", "inner", "--config", "a.json").out,
                    "\n3.0000,active,135.0000,45.0000,0.5000\n");
    static const char *const wrong[][2] = {
        {"{\"phone\": {\"cover\": {\"frostStart\": 26}}}",
         "a.json: phone.cover.frostStart (26) must be below phone.cover.frostEnd (26)"},
        {"{\"phone.inner.clearEnd\": 90}", "must be below phone.inner.clearEnd (90)"},
        {"{\"phone\": {\"inner\": {\"start\": 1}}}", "unknown key \"phone.inner.start\""},
        {"{\"splash\": {\"drainSeconds\": 0}}", "splash.drainSeconds must be from"}};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        write_text("a.json", wrong[i][0]);
        assert_refused(hingewave("replay", fives, "--config", "a.json"), 1, wrong[i][1]);
    }
}

TEST(bad_input_is_refused) {
    write_text("a.csv", "t,angle,gyro\n0,90,fast\n");
    assert_refused(hingewave("replay", "a.csv"), 1, "a.csv:2: gyro must be a number");
    write_text("a.csv", "t,angle,gyro (deg/s)\n0,90,1\n");
    assert_refused(hingewave("replay", "a.csv"), 1, "gyro must be in rad/s");
    assert_refused(hingewave("replay", fives, "--model", "inner", "--capture-delay", "1"), 2,
                   "is for a laptop");
    assert_refused(hingewave("render", picture_path, "-", "--tilt", "9", "--model", "inner"), 2,
                   "--model needs --trace");
    assert_refused(
        hingewave("render", picture_path, "-", "--tilt", "9", "--half", "top", "--hinge", "top"), 2,
        "the place of --hinge");
}

static void assert_last_frame(outcome result, exact_frame exact) {
    size_t size = 4 * (size_t)exact.width * (size_t)exact.height;
    assert_true(result.status == 0 && result.out_size >= size);
    hw_image frame = {(uint8_t *)result.out + result.out_size - size, exact.width, exact.height,
                      4 * (ptrdiff_t)exact.width, HW_RGBA};
    assert_between(decibels(&exact, &frame, 0, frame.height), 50, INFINITY);
    free(exact.colours);
}

#define RENDER(...) hingewave("render", picture_path, "-", "--renderer", "cpu", __VA_ARGS__)

TEST(render_shows_the_crease_the_cover_and_the_splash) {
    hw_image picture;
    assert_true(picture_load(&picture, NULL, picture_path, NULL));
    hw_fold_options options = hw_default_fold_options(picture.width, picture.height);
    options.half = HW_TOP_HALF;
    assert_last_frame(RENDER("--tilt", "30", "--progress", "0.2", "--half", "top"),
                      reference_fold(&picture, &options, (hw_pose){30, 0.2}));

    write_text("a.csv", "t,angle\n0,0\n0.4,90\n1,\n");
    options.half = HW_LEFT_HALF;
    assert_last_frame(RENDER("--trace", "a.csv", "--fps", "1", "--model", "splash"),
                      reference_splash(&picture, &options, (hw_water){1, 0.5, 0.24, 0}));

    write_text("a.csv", "t,angle\n0,11\n");
    options.half = HW_WHOLE_PANEL;
    options.hinge = HW_HINGE_LEFT;
    assert_last_frame(RENDER("--trace", "a.csv", "--model", "cover"),
                      reference_fold(&picture, &options, (hw_pose){0, 0.15625}));
    picture_free(&picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_inner_panel_and_the_cover_are_replayed),
        cmocka_unit_test(the_splash_is_replayed_with_its_gyroscope),
        cmocka_unit_test(nested_settings_take_effect_and_are_checked),
        cmocka_unit_test(bad_input_is_refused),
        cmocka_unit_test(render_shows_the_crease_the_cover_and_the_splash),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
