/* The back end, given poses directly, on real sway: every shape and state of an output. */
#include "desktop/desktop.h"
#include "fold/pictures.h"
#include "open_file.h"
#include "relay.h"
#include "sensor/fake_lid.h"
#include "support/eventually.h"
#include "sway.h"

static const hw_pose tilted = {25, 0.15};

/* sway counts its turns clockwise. */
static const struct {
    const char *command, *edge;
    hw_hinge hinge;
} transforms[] = {
    {"output * transform normal", "bottom", HW_HINGE_BOTTOM},
    {"output * transform 90", "right", HW_HINGE_RIGHT},
    {"output * transform 180", "top", HW_HINGE_TOP},
    {"output * transform 270", "left", HW_HINGE_LEFT},
    {"output * transform flipped", "bottom", HW_HINGE_BOTTOM},
    {"output * transform flipped-90", "left", HW_HINGE_LEFT},
    {"output * transform flipped-180", "top", HW_HINGE_TOP},
    {"output * transform flipped-270", "right", HW_HINGE_RIGHT},
};

static desktop *screen;
static hw_image flat;

static int enter(void **state) {
    int status = fake_lid_enter(state);
    sway_start();
    return status;
}

static int leave(void **state) {
    desktop_close(screen);
    screen = NULL;
    relay_stop();
    sway_stop();
    return fake_lid_leave(state);
}

static void open_screen(hw_renderer renderer) {
    static hw_tuning tuning;
    tuning = hw_default_tuning();
    hw_error error;
    desktop_close(screen);
    screen = desktop_open(&(desktop_options){.tuning = &tuning, .renderer = renderer}, &error);
    if (!screen) {
        fail_msg("%s", error.message);
    }
}

static void look(void) {
    free(flat.pixels);
    flat = sway_screenshot(PANEL);
}

static void capture(void) {
    eventually(desktop_poll(screen).lit);
    assert_true(desktop_start_capture(screen, NULL));
    eventually(desktop_poll(screen).picture_ready);
}

/* Returns once the compositor has shown the frame. */
static void show(hw_pose pose) {
    assert_true(desktop_draw(screen, pose, NULL));
    eventually(desktop_poll(screen).frame_wanted);
}

static void check_output(const char *commands, hw_renderer renderer, hw_hinge hinge) {
    sway_change(commands);
    look();
    open_screen(renderer);
    capture();
    show(tilted);
    sway_await_folded(&flat, hinge, tilted);
    show((hw_pose){0});
    sway_await(PANEL, &flat);
    desktop_release(screen);
}

TEST(every_transform_keeps_the_hinge_on_the_same_edge_of_the_glass) {
    for (size_t i = 0; i < sizeof transforms / sizeof *transforms; i++) {
        check_output(transforms[i].command, HW_RENDERER_CPU, transforms[i].hinge);
        assert_contains(screen->overlay, transforms[i].edge);
    }
}

TEST(a_panel_that_is_built_in_sideways_folds_about_its_long_edge) {
    check_output("output * mode 360x480 transform 90", HW_RENDERER_CPU, HW_HINGE_BOTTOM);
    check_output("output * transform 270", HW_RENDERER_CPU, HW_HINGE_BOTTOM);
}

TEST(a_scaled_output_folds_in_native_pixels) {
    check_output("output * scale 2", HW_RENDERER_CPU, HW_HINGE_BOTTOM);
    assert_int_equal(flat.width, 480);
    check_output("output * scale 1.5", HW_RENDERER_CPU, HW_HINGE_BOTTOM);
    assert_int_equal(flat.width, 480);
    check_output("output * scale 1.5 transform 90", HW_RENDERER_GPU, HW_HINGE_RIGHT);
    assert_contains(screen->renderer, "GPU");
}

/* 484 / 1.5 leaves a pixel over, as 2560 / 1.5 does. */
TEST(a_scale_that_does_not_divide_the_panel_blurs_nothing) {
    sway_change("output * mode 484x364 scale 1.5");
    for (size_t i = 0; i < sizeof transforms / sizeof *transforms; i++) {
        sway_change(transforms[i].command);
        look();
        open_screen(HW_RENDERER_CPU);
        capture();
        show((hw_pose){0});
        sway_await(PANEL, &flat);
        desktop_release(screen);
    }
}

TEST(a_ten_bit_output_keeps_its_colours) {
    check_output("output * render_bit_depth 10", HW_RENDERER_CPU, HW_HINGE_BOTTOM);
    assert_contains(screen->capture, "10 bits");
}

TEST(a_picture_said_to_be_bottom_up_is_turned_over) {
    relay_start((relay_options){.y_inverted = true});
    look();
    hw_image turned = flat;
    turned.pixels = pixel_at(&flat, 0, flat.height - 1);
    turned.stride = -flat.stride;
    open_screen(HW_RENDERER_CPU);
    capture();
    show(tilted);
    sway_await_folded(&turned, HW_HINGE_BOTTOM, tilted);
}

TEST(nothing_shows_before_the_first_frame_and_all_is_wiped_after_the_last) {
    relay_start((relay_options){0});
    look();
    open_screen(HW_RENDERER_CPU);
    capture();
    sway_await(PANEL, &flat);
    show(tilted);
    show(tilted);
    assert_between(relay_unwiped_files(), 2, 4);
    desktop_release(screen);
    assert_int_equal(relay_unwiped_files(), 0);

    capture(); /* at once, and yet without the old overlay in it */
    show(tilted);
    sway_await_folded(&flat, HW_HINGE_BOTTOM, tilted);
}

TEST(frames_are_paced_and_timed_by_the_compositor) {
    sway_change("output * mode 480x360@50Hz");
    open_screen(HW_RENDERER_CPU);
    capture();
    double before = hw_now();
    show(tilted);
    eventually(desktop_poll(screen).timing.refreshed > before);
    desktop_timing timing = desktop_poll(screen).timing;
    assert_between(timing.refreshed, before, hw_now());
    assert_between(timing.period, 0.0199, 0.0201);
}

TEST(a_panel_that_is_powered_off_in_mid_fold_is_dark_until_it_is_back) {
    relay_start((relay_options){0});
    look();
    open_screen(HW_RENDERER_CPU);
    capture();
    show(tilted);
    relay_power_panel(false);
    eventually(!desktop_poll(screen).lit);
    desktop_release(screen);
    assert_true(desktop_start_capture(screen, NULL));
    eventually(desktop_poll(screen).capture_lost);
    assert_contains(screen->loss.message, "powered off");
    desktop_release(screen);
    relay_power_panel(true);
    capture();
    show(tilted);
    sway_await_folded(&flat, HW_HINGE_BOTTOM, tilted);
}

enum {
    DESCRIPTORS = 1024
};

TEST(folds_cut_short_at_any_step_leave_nothing_behind) {
    look();
    open_screen(HW_RENDERER_CPU);
    static open_file before[DESCRIPTORS];
    for (int i = 0; i < DESCRIPTORS; i++) {
        before[i] = file_at(i);
    }
    for (int fold = 0; fold < 24; fold++) {
        assert_true(desktop_start_capture(screen, NULL));
        for (int step = 0; step < fold % 6; step++) {
            desktop_wait(screen, hw_now() + 0.01);
            desktop_status status = desktop_poll(screen);
            assert_string_equal(screen->loss.message, "");
            assert_false(status.capture_lost);
            if (status.picture_ready && status.frame_wanted) {
                assert_true(desktop_draw(screen, tilted, NULL));
            }
        }
        desktop_release(screen);
    }
    /* Not their number: now and then a socket that is not the back end's closes meanwhile. */
    for (int i = 0; i < DESCRIPTORS; i++) {
        open_file now = file_at(i);
        if (now.name[0]) {
            assert_string_equal(now.name, before[i].name);
        }
    }
    sway_await(PANEL, &flat);
}

#define SWAY_TEST(name) cmocka_unit_test_setup_teardown(name, enter, leave)

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SWAY_TEST(every_transform_keeps_the_hinge_on_the_same_edge_of_the_glass),
        SWAY_TEST(a_panel_that_is_built_in_sideways_folds_about_its_long_edge),
        SWAY_TEST(a_scaled_output_folds_in_native_pixels),
        SWAY_TEST(a_scale_that_does_not_divide_the_panel_blurs_nothing),
        SWAY_TEST(a_ten_bit_output_keeps_its_colours),
        SWAY_TEST(a_picture_said_to_be_bottom_up_is_turned_over),
        SWAY_TEST(nothing_shows_before_the_first_frame_and_all_is_wiped_after_the_last),
        SWAY_TEST(frames_are_paced_and_timed_by_the_compositor),
        SWAY_TEST(a_panel_that_is_powered_off_in_mid_fold_is_dark_until_it_is_back),
        SWAY_TEST(folds_cut_short_at_any_step_leave_nothing_behind),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
