/* `hingewave run` and `doctor` from end to end, on real sway. */
#include "fold/pictures.h"
#include "sensor/fake_lid.h"
#include "user.h"
#include "wallpaper.h"

#include <signal.h>

static void fold_and_click(const char *renderer) {
    wallpaper_add_pointer();
    user_look();
    user_start(renderer);
    user_fold(HW_HINGE_BOTTOM);
    wallpaper_click();
    user_await_cleared();
    user_stop();
}

TEST(a_click_passes_through_and_clears_on_the_cpu) {
    fold_and_click("auto");
}

TEST(a_click_passes_through_and_clears_on_the_gpu) {
    fold_and_click("gpu");
}

TEST(a_kill_leaves_a_normal_desktop) {
    user_start("cpu");
    user_fold(HW_HINGE_BOTTOM);
    process_stop(&program, SIGKILL);
    sway_await(PANEL, &flat);
}

TEST(a_rotation_clears_and_the_next_fold_follows_it) {
    user_start("cpu");
    user_fold(HW_HINGE_BOTTOM);
    sway_change("output * transform 90 scale 2");
    eventually(user_told("idle"));
    user_look();
    user_fold(HW_HINGE_RIGHT);
    fake_lid_set(OPEN);
    user_await_cleared();
    user_stop();
}

TEST(a_monitor_stays_untouched_through_clamshell_and_back) {
    fake_lid_plug_display("card0-" BUILT_IN);
    relay_start((relay_options){.built_in = true});
    user_start("cpu");
    sway_change("create_output");
    hw_image monitor = sway_screenshot(MONITOR);
    user_fold(HW_HINGE_BOTTOM);
    sway_await(MONITOR, &monitor);

    relay_enable_panel(false);
    eventually(user_told("idle") == user_told("armed"));
    assert_false(hand_try_lid(&program));
    sway_await(MONITOR, &monitor);

    relay_enable_panel(true);
    user_await_effect();
    user_fold(HW_HINGE_BOTTOM);
    sway_await(MONITOR, &monitor);
    user_stop();
    free(monitor.pixels);
}

/* On the GPU, whose context dies with the compositor too. */
TEST(the_effect_returns_with_a_restarted_compositor) {
    user_start("gpu");
    user_fold(HW_HINGE_BOTTOM);
    sway_stop();
    eventually(user_told("idle") == user_told("armed"));
    sway_start();
    user_await_effect();
    user_fold(HW_HINGE_BOTTOM);
    user_stop();
}

/* Returns false if the program gave up on the picture, as it does after a second. */
static bool show_one_late_frame(void) {
    int shown = user_told("active");
    int ended = user_told("idle");
    relay_set_gate(RELAY_BEFORE_PICTURE);
    hand_close_lid();
    eventually(relay_holds_picture() || user_told("idle") > ended);
    fake_lid_await_reads(3);
    assert_int_equal(user_told("active"), shown);
    relay_set_gate(RELAY_PICTURE);
    eventually(user_told("active") > shown || user_told("idle") > ended);
    if (user_told("active") == shown) {
        relay_set_gate(RELAY_ALL);
        user_await_cleared();
    }
    return user_told("active") > shown;
}

/* The relay keeps back the compositor's call for a second frame, so the first stays on show. */
TEST(a_late_picture_brings_no_flash_and_no_jump) {
    relay_start((relay_options){0});
    user_start("cpu");
    eventually(show_one_late_frame());
    hw_image first = {0};
    eventually(
        (free(first.pixels), first = sway_screenshot(PANEL), isfinite(likeness(&first, &flat))));
    hw_image begun = blank_picture(flat.width, flat.height);
    fold_as_expected(&flat, HW_HINGE_BOTTOM,
                     (hw_pose){hand_pose().tilt / 4, hand_pose().progress / 4}, &begun);
    assert_between(likeness(&first, &flat), likeness(&begun, &flat), INFINITY);
    relay_set_gate(RELAY_ALL);
    sway_await_folded(&flat, HW_HINGE_BOTTOM, hand_pose());
    user_stop();
    free(first.pixels);
    free(begun.pixels);
}

TEST(doctor_finds_every_part_and_never_takes_xwayland) {
    setenv("DISPLAY", "no display", 1);
    sway_change("output * transform 270 scale 1.5");
    const char *report = user_doctor();
    assert_contains(report, "found    Wayland, one picture from wlr-screencopy, 8 bits");
    assert_contains(report, "\"" PANEL "\", 360 x 480 at 60 Hz, hinge at the left");
    assert_contains(report, "found    CPU");
    assert_contains(report, "\nReady");
    relay_start((relay_options){.no_layer_shell = true});
    assert_contains(user_doctor(),
                    "refused  this Wayland compositor does not offer zwlr_layer_shell_v1");
}

TEST(doctor_explains_a_mirror_and_a_shut_laptop) {
    fake_lid_plug_display("card0-" BUILT_IN);
    relay_start((relay_options){.built_in = true});
    sway_change("create_output");
    sway_change("output " PANEL " position 0 0; output " MONITOR " position 0 0");
    assert_contains(user_doctor(), "refused  the built-in panel is mirrored on " MONITOR);
    relay_enable_panel(false);
    assert_contains(user_doctor(), "refused  the built-in panel, " BUILT_IN ", is switched off");
}

#define SWAY_TEST(name) cmocka_unit_test_setup_teardown(name, user_enter, user_leave)

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SWAY_TEST(a_click_passes_through_and_clears_on_the_cpu),
        SWAY_TEST(a_click_passes_through_and_clears_on_the_gpu),
        SWAY_TEST(a_kill_leaves_a_normal_desktop),
        SWAY_TEST(a_rotation_clears_and_the_next_fold_follows_it),
        SWAY_TEST(a_monitor_stays_untouched_through_clamshell_and_back),
        SWAY_TEST(the_effect_returns_with_a_restarted_compositor),
        SWAY_TEST(a_late_picture_brings_no_flash_and_no_jump),
        SWAY_TEST(doctor_finds_every_part_and_never_takes_xwayland),
        SWAY_TEST(doctor_explains_a_mirror_and_a_shut_laptop),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
