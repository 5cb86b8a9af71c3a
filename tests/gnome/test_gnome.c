/* `hingewave run` from end to end: a sensor under umockdev, a real GNOME Shell, and screenshots.
 * The cases share one shell and run in order. */
#include "fold/pictures.h"
#include "fold/reference.h"
#include "live/hand.h"
#include "live/likeness.h"
#include "sensor/fake_lid.h"
#include "session.h"
#include "support/eventually.h"

#include <signal.h>
#include <stdio.h>

enum {
    EXACT_DECIBELS = 50
};

static process program, window;
static hw_image card, wallpaper;

static int said(const char *text) {
    return count_in_file(program.err_path, text);
}

static void await_folded(const hw_image *flat, hw_hinge hinge) {
    hw_image expected = blank_picture(flat->width, flat->height);
    fold_as_expected(flat, hinge, hand_pose(), &expected);
    await_monitor(PANEL, &expected, FOLD_DECIBELS);
    free(expected.pixels);
}

static void fold(void) {
    hand_fold(&program);
    await_folded(&card, HW_HINGE_BOTTOM);
}

static void await_cleared(void) {
    eventually(!session_eval("hand.isFolding()"));
    await_monitor(PANEL, &card, INFINITY);
}

static void open_lid(void) {
    fake_lid_set(OPEN);
    await_cleared();
}

static void await_doctor(const char *part) {
    eventually(strstr(hingewave("doctor").out, part));
}

static void arrange(const char *layout, const char *report) {
    session_arrange(layout);
    await_doctor(report);
}

static void restore_layout(void) {
    arrange("", "1000 x 600 at 60 Hz, hinge at the bottom");
    eventually(session_eval("hand.fillPanel()"));
    await_cleared();
}

static int enter(void **state) {
    if (fake_lid_enter(state) != 0) {
        return -1;
    }
    hand_prepare();
    session_open(MONITOR_WIDTH, MONITOR_HEIGHT);
    window = process_start(COMMAND("env", "-u", "LD_PRELOAD", CARD_WINDOW), NULL);
    eventually(session_eval("hand.fillPanel()"));
    card = test_card(MONITOR_WIDTH, MONITOR_HEIGHT);
    await_monitor(PANEL, &card, INFINITY);
    wallpaper = session_photograph(EXTERNAL);
    return 0;
}

static int leave(void **state) {
    fputs(process_dismiss(&program, SIGKILL), stderr);
    fputs(process_dismiss(&window, SIGKILL), stderr);
    fputs(process_dismiss(session_shell(), SIGKILL), stderr);
    session_close();
    free(card.pixels);
    free(wallpaper.pixels);
    return fake_lid_leave(state);
}

TEST(each_step_of_installing_is_explained) {
    const char *report = hingewave("doctor").out;
    assert_contains(report, "extension is not installed");
    assert_contains(report, "hingewave install-extension");
    program = hand_start(HINGEWAVE, "auto");
    eventually(said("is not installed") && said("hingewave install-extension"));

    assert_contains(hingewave("install-extension").out, "Log out");
    assert_contains(hingewave("doctor").out, "not loaded yet");
    session_eval("hand.findExtensions()");
    await_doctor("switched off");
    session_enable_extension(true);
    await_doctor("Ready");
    assert_null(strstr(hingewave("install-extension").out, "Log out"));
    await_cleared();
}

TEST(the_panel_shows_the_exact_frame_and_the_other_monitor_is_untouched) {
    fold();
    hw_fold_options options = hw_default_fold_options(card.width, card.height);
    exact_frame exact = reference_fold(&card, &options, hand_pose());
    double reached = 0;
    for (double end = hw_now() + PATIENCE_SECONDS; reached < EXACT_DECIBELS && hw_now() < end;) {
        hw_image shot = session_photograph(PANEL);
        reached = decibels(&exact, &shot, 0, card.height);
        free(shot.pixels);
    }
    free(exact.colours);
    print_message("%.1f dB against the exact frame\n", reached);
    assert_between(reached, EXACT_DECIBELS, INFINITY);
    await_monitor(EXTERNAL, &wallpaper, INFINITY);
    await_doctor("another program is folding");
    open_lid();
}

TEST(the_picture_is_live) {
    fold();
    hw_image turned = card;
    turned.pixels = pixel_at(&card, 0, card.height - 1);
    turned.stride = -card.stride;
    kill(window.pid, SIGUSR1);
    await_folded(&turned, HW_HINGE_BOTTOM);
    kill(window.pid, SIGUSR1);
    await_folded(&card, HW_HINGE_BOTTOM);

    hw_image patched = test_card(card.width, card.height);
    for (int i = 0; i < 60 * 60; i++) {
        memcpy(pixel_at(&patched, 300 + i % 60, 300 + i / 60), (uint8_t[]){255, 0, 255}, 3);
    }
    session_eval("hand.showPatch(true)");
    await_folded(&patched, HW_HINGE_BOTTOM);
    session_eval("hand.showPatch(false)");
    await_folded(&card, HW_HINGE_BOTTOM);
    free(patched.pixels);
    open_lid();
}

TEST(clicks_and_keys_reach_the_window_and_clear_the_fold) {
    fold();
    session_eval("hand.point(1500, 300), hand.click()");
    eventually(count_in_file(window.out_path, "click"));
    await_cleared();
    fold();
    session_eval("hand.pressKey()");
    eventually(count_in_file(window.out_path, "key"));
    await_cleared();

    fold();
    session_eval("hand.point(500, 300), hand.click()"); /* on the shell's own wallpaper */
    await_cleared();
}

TEST(a_stopped_program_leaves_a_normal_desktop_and_recovers) {
    fold();
    int ended = said("idle");
    kill(program.pid, SIGSTOP);
    await_cleared();
    kill(program.pid, SIGCONT);
    eventually(said("idle") > ended);
}

TEST(a_killed_program_leaves_a_normal_desktop) {
    fold();
    process_stop(&program, SIGKILL);
    await_cleared();
    program = hand_start(HINGEWAVE, "auto");
}

static void interrupt_fold(void (*allow)(bool)) {
    fold();
    int ended = said("idle");
    allow(false);
    eventually(!session_eval("hand.isFolding()") && said("idle") > ended);
    await_doctor("switched off, or the screen is locked");
    fake_lid_set(OPEN);
    fake_lid_await_reads(3);
    allow(true);
    await_doctor("Ready");
    eventually(session_eval("hand.tidy()"));
    await_cleared();
}

static void set_unlocked(bool unlocked) {
    session_eval(unlocked ? "hand.lock(false)" : "hand.lock(true)");
}

TEST(a_lock_ends_the_fold) {
    interrupt_fold(set_unlocked);
}

TEST(switching_the_extension_off_ends_the_fold) {
    interrupt_fold(session_enable_extension);
}

TEST(a_new_layout_clears_and_the_hinge_follows_a_rotation) {
    fold();
    arrange("transform: 1", "600 x 1000 at 60 Hz, hinge at the left");
    eventually(session_eval("hand.fillPanel()")); /* a new layout may move the window away */
    hw_image upright = test_card(MONITOR_HEIGHT, MONITOR_WIDTH);
    await_monitor(PANEL, &upright, INFINITY);
    hand_fold(&program);
    await_folded(&upright, HW_HINGE_LEFT);
    free(upright.pixels);
    restore_layout();
}

TEST(a_fractional_scale_folds_at_the_panels_own_resolution) {
    session_arrange("scale: 1.25");
    eventually(session_eval("global.stage.width === 1800") && session_eval("hand.fillPanel()"));
    await_cleared();
    fold();
    await_monitor(EXTERNAL, &wallpaper, INFINITY);
}

TEST(a_mirrored_panel_is_left_alone) {
    arrange("mirrored: true", "mirrored on Meta-0");
    eventually(said("idle") == said("armed"));
    assert_false(hand_try_lid(&program));
    assert_false(session_eval("hand.isFolding()"));
    fake_lid_set(OPEN);
    fake_lid_await_reads(3);
    restore_layout();
}

TEST(the_shell_had_no_complaint_and_the_program_outlives_it) {
    fold();
    int ended = said("idle");
    process_stop(&window, SIGKILL);
    const char *log = process_stop(session_shell(), SIGKILL).err;
    if (strstr(log, "@hingewave/") || strstr(log, "Cogl-") || strstr(log, "Hingewave")) {
        fail_msg("%s", log);
    }
    eventually(said("idle") > ended);
    assert_int_equal(process_stop(&program, SIGTERM).status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_of_installing_is_explained),
        cmocka_unit_test(the_panel_shows_the_exact_frame_and_the_other_monitor_is_untouched),
        cmocka_unit_test(the_picture_is_live),
        cmocka_unit_test(clicks_and_keys_reach_the_window_and_clear_the_fold),
        cmocka_unit_test(a_stopped_program_leaves_a_normal_desktop_and_recovers),
        cmocka_unit_test(a_killed_program_leaves_a_normal_desktop),
        cmocka_unit_test(a_lock_ends_the_fold),
        cmocka_unit_test(switching_the_extension_off_ends_the_fold),
        cmocka_unit_test(a_new_layout_clears_and_the_hinge_follows_a_rotation),
        cmocka_unit_test(a_fractional_scale_folds_at_the_panels_own_resolution),
        cmocka_unit_test(a_mirrored_panel_is_left_alone),
        cmocka_unit_test(the_shell_had_no_complaint_and_the_program_outlives_it),
    };
    return cmocka_run_group_tests(tests, enter, leave);
}
