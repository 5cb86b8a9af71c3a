#include "pictures.h"
#include "support/eventually.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>

enum {
    WIDTH = 96,
    HEIGHT = 60
};

static hw_image picture;

static int set_up(void **state) {
    int status = scratch_enter(state);
    picture = noise_picture(WIDTH, HEIGHT, 1);
    save_picture("in.png", &picture);
    write_text("close.csv", "t,angle\n0,110\n0.5,110\n0.6,104\n0.7,96\n0.8,88\n0.9,80\n1,72\n");
    return status;
}

static void assert_done(outcome result) {
    assert_int_equal(result.status, 0);
    assert_int_equal(result.out_size, 0);
}

static void assert_file_shows(const char *path, hw_fold_options options, hw_pose pose, int slack) {
    hw_image read, expected;
    assert_true(picture_load(&read, NULL, path, NULL));
    assert_true(picture_create(&expected, WIDTH, HEIGHT, NULL));
    hw_fold *fold = hw_fold_create(&options, NULL);
    assert_true(hw_fold_set_picture(fold, &picture, NULL) &&
                hw_fold_render(fold, pose, &expected, NULL));
    assert_between(largest_difference(&read, &expected), 0, slack);
    hw_fold_destroy(fold);
    picture_free(&read);
    picture_free(&expected);
}

TEST(every_option_reaches_the_renderer) {
    write_text("tuned.json", "{\"darkenGain\": 0.5}");
    assert_done(hingewave("render", "in.png", "out.png", "--tilt", "25", "--progress", "0.3",
                          "--hinge", "left", "--renderer", "cpu", "--config", "tuned.json"));
    hw_fold_options options = hw_default_fold_options(WIDTH, HEIGHT);
    options.hinge = HW_HINGE_LEFT;
    options.tuning.darken_gain = 0.5;
    assert_file_shows("out.png", options, (hw_pose){25, 0.3}, 0);
}

TEST(the_zero_pose_pipes_the_picture_through) {
    outcome result = process_run(COMMAND(HINGEWAVE, "render", "-", "-", "--tilt", "0"), "in.png");
    assert_int_equal(result.out_size, WIDTH * HEIGHT * 4);
    assert_memory_equal(result.out, picture.pixels, result.out_size);
}

TEST(a_picture_can_replace_itself_and_keeps_its_colour_profile) {
    char icc[160] = "\0\0\0\xA0....\4...mntrRGB XYZ ";
    save_png("wide.png", (png_recipe){.header = {.width = 1, 1, 8, SPNG_COLOR_TYPE_TRUECOLOR},
                                      .data = "abc",
                                      .size = 3,
                                      .profile = &(struct spng_iccp){"Wide", sizeof icc, icc}});
    assert_done(hingewave("render", "wide.png", "wide.png", "--progress", "0.5"));
    hw_image read;
    color_profile profile = {0};
    assert_true(picture_load(&read, &profile, "wide.png", NULL));
    assert_between(read.pixels[0], 25, 40);
    assert_int_equal(profile.size, sizeof icc);
    assert_memory_equal(profile.bytes, icc, sizeof icc);
    free(profile.bytes);
    picture_free(&read);
}

TEST(an_animation_shows_the_poses_that_replay_prints) {
    assert_done(hingewave("render", "in.png", "out.png", "--trace", "close.csv", "--fps", "20",
                          "--renderer", "cpu"));
    animation film = load_animation("out.png");
    assert_int_equal(film.frames, 21);
    assert_between(film.seconds, 1.049, 1.051);
    outcome raw = hingewave("render", "in.png", "-", "--trace", "close.csv", "--fps", "20",
                            "--renderer", "cpu");
    assert_int_equal(raw.out_size, 21 * WIDTH * HEIGHT * 4);
    assert_memory_equal(raw.out, film.strip.pixels, raw.out_size);
    assert_memory_equal(raw.out, picture.pixels, (size_t)WIDTH * HEIGHT * 4);

    const char *comma = strrchr(hingewave("replay", "close.csv", "--fps", "20").out, ',');
    hw_pose last = {.progress = strtod(comma + 1, NULL)};
    while (*--comma != ',') {
    }
    last.tilt = strtod(comma + 1, NULL);
    assert_between(last.tilt, 30, 45);
    hw_image frame = strip_frame(&film, 20);
    save_picture("last.png", &frame);
    assert_file_shows("last.png", hw_default_fold_options(WIDTH, HEIGHT), last, 2);
    picture_free(&film.strip);
}

static bool has_temporary(void) {
    glob_t found = {0};
    bool any = glob(".hingewave-*", 0, NULL, &found) == 0;
    globfree(&found);
    return any;
}

static void assert_old_file_kept(void) {
    assert_file_is("old.png", "old");
    assert_false(has_temporary());
}

#define render_over_old(in, ...) hingewave("render", in, "old.png", __VA_ARGS__)

TEST(failures_say_why_and_keep_the_old_file) {
    write_text("old.png", "old");
    write_text("bad.csv", "t,angle\n0,110\n1,shut\n");
    write_text("long.csv", "t,angle\n0,110\n90000,110\n");
    write_text("bad.json", "{\"maxBlur\": 9}");
    assert_refused(render_over_old("bad.csv", "--tilt", "9"), 1, "bad.csv: not a PNG or JPEG");
    assert_refused(render_over_old("in.png", "--trace", "bad.csv"), 1, "bad.csv:3");
    assert_refused(render_over_old("in.png", "--trace", "long.csv"), 1, "the limit is 1000000");
    assert_refused(render_over_old("in.png", "--tilt", "9", "--config", "bad.json"), 1, "maxBlur");
    assert_refused(hingewave("render", "in.png", "no/out.png", "--tilt", "9"), 1, "no/out.png: No");
    assert_refused(hingewave("render", "in.png", "/dev/full", "--tilt", "9"), 1, "No space left");
    assert_refused(process_run(COMMAND("prlimit", "--fsize=9000", HINGEWAVE, "render", "in.png",
                                       "old.png", "--trace", "close.csv", "--renderer", "cpu"),
                               NULL),
                   1, "old.png: File too large");
    assert_old_file_kept();
}

TEST(wrong_usage_is_refused) {
    assert_refused(hingewave("render", "in.png", "old.png"), 2, "needs --tilt");
    assert_refused(hingewave("render", "in.png", "a.JPG", "--tilt", "9"), 2, "end it in .png");
    assert_refused(render_over_old("in.png", "--progress", "20"), 2, "from 0 to 1");
    assert_refused(render_over_old("in.png", "--tilt", "9", "--fps", "30"), 2, "needs --trace");
    assert_refused(render_over_old("in.png", "--tilt", "9", "--trace", "close.csv"), 2, "place of");
    assert_refused(render_over_old("in.png", "--trace", "close.csv", "--fps", "120"), 2, "to 90");
}

TEST(a_long_job_shows_progress_and_ctrl_c_keeps_the_old_file) {
    write_text("old.png", "old");
    write_text("hours.csv", "t,angle\n0,110\n16000,110\n");
    hw_image large;
    assert_true(picture_create(&large, 1600, 1000, NULL));
    save_picture("large.png", &large);
    picture_free(&large);
    process child = process_start(
        COMMAND(HINGEWAVE, "render", "large.png", "old.png", "--trace", "hours.csv"), NULL);
    eventually(count_in_file(child.err_path, " of 960001, about "));
    assert_true(has_temporary());
    outcome result = process_stop(&child, SIGINT);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "old.png: interrupted, so nothing was written");
    assert_old_file_kept();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_reaches_the_renderer),
        cmocka_unit_test(the_zero_pose_pipes_the_picture_through),
        cmocka_unit_test(a_picture_can_replace_itself_and_keeps_its_colour_profile),
        cmocka_unit_test(an_animation_shows_the_poses_that_replay_prints),
        cmocka_unit_test(failures_say_why_and_keep_the_old_file),
        cmocka_unit_test(wrong_usage_is_refused),
        cmocka_unit_test(a_long_job_shows_progress_and_ctrl_c_keeps_the_old_file),
    };
    return cmocka_run_group_tests(tests, set_up, scratch_leave);
}
