/* Locks that logind is not told of: real swaylock on real sway, and an overlay that is hidden. */
#include "fold/pictures.h"
#include "fold/reference.h"
#include "sensor/fake_lid.h"
#include "user.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>

enum {
    NEARLY_SHUT = 30
};

static process locker;
static hw_image lock_screen;

static void start_locker(const char *name, const char *setting) {
    static const char display[] = "WAYLAND_DISPLAY=" SWAY_SOCKET;
    locker = process_start(
        COMMAND("env", "-u", "LD_PRELOAD", display, setting, name, "--color", "ffffff"), NULL);
    sway_await(PANEL, &lock_screen);
}

static void lock(void) {
    start_locker("swaylock", "LC_ALL=C");
}

static void assert_panel_shows(const hw_image *expected) {
    hw_image shot = sway_screenshot(PANEL);
    double decibels = likeness(&shot, expected);
    free(shot.pixels);
    if (isfinite(decibels)) {
        fail_msg("the panel shows something else, at %.1f dB", decibels);
    }
}

/* False if a lid that was still on its way armed again, so that a new picture may be counted. */
static bool check_wiped_at_release(void) {
    int armed = user_told("armed");
    user_await_released();
    int unwiped = relay_unwiped_files();
    if (user_told("armed") > armed) {
        return false;
    }
    assert_int_equal(unwiped, 0);
    return true;
}

/* Well before the 30 seconds after which a fold that stands clears anyway. */
static void await_wiped(void) {
    eventually(check_wiped_at_release());
}

/* The very first screenshot must be the desktop. */
static void unlock(void) {
    assert_int_equal(process_stop(&locker, SIGUSR1).status, 0);
    assert_panel_shows(&flat);
}

static void move_lid_while_locked(int angle) {
    fake_lid_set(angle);
    for (double until = hw_now() + BELIEF_SECONDS; hw_now() < until;) {
        fake_lid_await_reads(2);
        assert_panel_shows(&lock_screen);
    }
}

static void lock_in_mid_fold(const char *renderer) {
    user_start(renderer);
    user_fold(HW_HINGE_BOTTOM);
    assert_true(relay_unwiped_files() > 0);
    lock();
    await_wiped();
    assert_panel_shows(&lock_screen);
    unlock();
    user_fold(HW_HINGE_BOTTOM);
    user_stop();
}

TEST(a_lock_in_mid_fold_wipes_the_picture_on_the_cpu) {
    lock_in_mid_fold("cpu");
}

TEST(a_lock_in_mid_fold_wipes_the_picture_on_the_gpu) {
    lock_in_mid_fold("gpu");
}

TEST(a_lid_that_is_locked_while_shut_opens_on_the_lock_screen) {
    user_start("cpu");
    user_fold(HW_HINGE_BOTTOM);
    fake_lid_set(NEARLY_SHUT);
    sway_await_folded(&flat, HW_HINGE_BOTTOM, reference_pose(OPEN, NEARLY_SHUT));
    int shown = user_told("active");
    lock();
    await_wiped();
    move_lid_while_locked(HALF_SHUT);
    move_lid_while_locked(OPEN);
    assert_int_equal(user_told("active"), shown);
    unlock();
    user_stop();
}

TEST(a_lid_that_closes_while_locked_shows_nothing) {
    user_start("cpu");
    lock();
    eventually((hand_try_lid(&program), user_told("swaylock has locked the session")));
    move_lid_while_locked(HALF_SHUT);
    await_wiped();
    assert_int_equal(user_told("active"), 0);
    unlock();
    user_fold(HW_HINGE_BOTTOM);
    user_stop();
}

TEST(a_lock_that_overtakes_the_picture_keeps_it_from_being_shown) {
    user_start("cpu");
    relay_set_gate(RELAY_BEFORE_PICTURE);
    eventually(hand_try_lid(&program) && (fake_lid_await_reads(2), relay_holds_picture()));
    lock();
    relay_set_gate(RELAY_ALL);
    await_wiped();
    assert_int_equal(user_told("active"), 0);
    unlock();
    user_stop();
}

TEST(a_locker_of_any_name_ends_a_fold) {
    assert_int_equal(
        process_run(COMMAND("sh", "-c", "ln -s \"$(command -v swaylock)\" unheard-of"), NULL)
            .status,
        0);
    user_start("cpu");
    user_fold(HW_HINGE_BOTTOM);
    start_locker("./unheard-of", "LC_ALL=C");
    await_wiped();
    unlock();
    user_stop();
}

/* As ext-session-lock does, whatever the locker is called. */
TEST(a_standing_fold_that_the_compositor_hides_is_wiped) {
    user_start("cpu");
    user_fold(HW_HINGE_BOTTOM);
    relay_hide_surfaces(true);
    await_wiped();
    relay_hide_surfaces(false);
    assert_panel_shows(&flat);
    user_fold(HW_HINGE_BOTTOM);
    user_stop();
}

TEST(doctor_names_the_locker_until_it_has_died) {
    lock();
    assert_contains(user_doctor(), "refused  swaylock has locked the session");
    kill(locker.pid, SIGUSR1);
    assert_true(process_ends_within(&locker, PATIENCE_SECONDS));
    assert_contains(user_doctor(), "\nReady");
}

TEST(a_locker_with_another_runtime_folder_is_not_ours) {
    assert_int_equal(mkdir("elsewhere", 0700), 0);
    assert_int_equal(symlink("../" SWAY_SOCKET, "elsewhere/" SWAY_SOCKET), 0);
    char setting[PATH_MAX];
    snprintf(setting, sizeof setting, "XDG_RUNTIME_DIR=%s/elsewhere", getenv("XDG_RUNTIME_DIR"));
    start_locker("swaylock", setting);
    const char *report = user_doctor();
    assert_contains(report, "\nReady");
    assert_null(strstr(report, "has locked"));
}

static int enter(void **state) {
    if (user_enter(state)) {
        return -1;
    }
    relay_start((relay_options){0});
    lock_screen = blank_picture(flat.width, flat.height);
    memset(lock_screen.pixels, 255, (size_t)(lock_screen.stride * lock_screen.height));
    return 0;
}

static int leave(void **state) {
    process_dismiss(&locker, SIGKILL);
    free(lock_screen.pixels);
    return user_leave(state);
}

#define LOCK_TEST(name) cmocka_unit_test_setup_teardown(name, enter, leave)

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        LOCK_TEST(a_lock_in_mid_fold_wipes_the_picture_on_the_cpu),
        LOCK_TEST(a_lock_in_mid_fold_wipes_the_picture_on_the_gpu),
        LOCK_TEST(a_lid_that_is_locked_while_shut_opens_on_the_lock_screen),
        LOCK_TEST(a_lid_that_closes_while_locked_shows_nothing),
        LOCK_TEST(a_lock_that_overtakes_the_picture_keeps_it_from_being_shown),
        LOCK_TEST(a_locker_of_any_name_ends_a_fold),
        LOCK_TEST(a_standing_fold_that_the_compositor_hides_is_wiped),
        LOCK_TEST(doctor_names_the_locker_until_it_has_died),
        LOCK_TEST(a_locker_with_another_runtime_folder_is_not_ours),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
