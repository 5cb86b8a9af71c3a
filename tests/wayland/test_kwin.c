/* KDE Plasma, against a MOCK of KWin's screenshot service. The overlay is on real sway, whose
 * screencopy is hidden. No real KWin takes part. */
#include "mock_kwin.h"
#include "sensor/fake_lid.h"
#include "user.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>

static int enter(void **state) {
    int status = user_enter(state);
    relay_start((relay_options){.no_screencopy = true});
    return status;
}

static int leave(void **state) {
    print_error("%s", process_dismiss(&program, SIGKILL));
    mock_kwin_stop();
    return user_leave(state);
}

/* The shipped entry, changed as doctor advises. */
static void install_entry(void) {
    char edit[PATH_MAX];
    snprintf(edit, sizeof edit, "s|^Exec=.*|Exec=\"%s\"|", kit("hingewave"));
    write_text(INSTALLED_ENTRY,
               process_run(COMMAND("sed", edit, kit("hingewave.desktop")), NULL).out);
}

static void start_plasma(void) {
    mock_bus_start();
    mock_kwin_start(&flat);
}

TEST(a_rotated_and_scaled_panel_folds_and_is_wiped) {
    sway_change("output * transform 270 scale 1.5");
    user_look();
    start_plasma();
    install_entry();
    user_start("cpu");
    user_fold(HW_HINGE_LEFT);
    assert_true(relay_unwiped_files());
    fake_lid_set(OPEN);
    user_await_cleared();
    assert_int_equal(relay_unwiped_files(), 0);
    user_stop();
}

TEST(a_refusal_is_explained_and_the_advice_mends_it) {
    start_plasma();
    char line[PATH_MAX];
    snprintf(line, sizeof line, "Exec=\"%s\"", kit("hingewave"));
    const char *report = user_doctor();
    assert_contains(report, "refused  KWin lets a program take pictures only if");
    assert_contains(report, line);
    assert_contains(report, "Not ready");

    user_start("cpu");
    eventually((user_await_effect(), user_told("no fold this time: KWin lets")));
    assert_int_equal(user_told("active"), 0);
    install_entry();
    user_fold(HW_HINGE_BOTTOM);
    user_stop();
    assert_contains(user_doctor(), "found    Wayland, one picture from KWin's ScreenShot2");
}

TEST(a_picture_that_comes_too_late_is_never_shown) {
    start_plasma();
    install_entry();
    user_start("cpu");
    static const kwin_manner slow[] = {KWIN_SILENT, KWIN_STALLING};
    for (int i = 0; i < 2; i++) {
        mock_kwin_behave(slow[i]);
        eventually(hand_try_lid(&program));
        eventually(mock_kwin_is_waiting());
        sway_await(PANEL, &flat);
        user_await_cleared();
        mock_kwin_behave(KWIN_PROMPT);
        eventually(!mock_kwin_is_waiting());
    }
    assert_int_equal(user_told("active"), 0);
    user_fold(HW_HINGE_BOTTOM);
    user_stop();
}

TEST(a_slow_picture_is_waited_for) {
    start_plasma();
    install_entry();
    mock_kwin_behave(KWIN_SILENT);
    program = process_start(COMMAND(kit("hingewave"), "doctor"), NULL);
    eventually(mock_kwin_is_waiting());
    mock_kwin_behave(KWIN_STALLING);
    usleep(50000); /* to make it slow; nothing depends on how slow */
    mock_kwin_behave(KWIN_PROMPT);
    assert_contains(process_wait(&program).out, "\nReady");
}

TEST(doctor_names_whatever_else_goes_wrong) {
    assert_contains(user_doctor(), "the session bus, where KWin would be, is out of reach");
    mock_bus_start();
    assert_contains(user_doctor(), "offers neither wlr-screencopy nor org.kde.KWin.ScreenShot2");
    mock_kwin_start(&flat);
    install_entry();
    mock_kwin_behave(KWIN_BREAKING);
    assert_contains(user_doctor(),
                    "refused  KWin's picture broke off after 345600 of 691200 bytes");
    mock_kwin_behave(KWIN_SHAPELESS);
    assert_contains(user_doctor(), "impossible picture: 480 x 0");
}

#define KWIN_TEST(name) cmocka_unit_test_setup_teardown(name, enter, leave)

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        KWIN_TEST(a_rotated_and_scaled_panel_folds_and_is_wiped),
        KWIN_TEST(a_refusal_is_explained_and_the_advice_mends_it),
        KWIN_TEST(a_picture_that_comes_too_late_is_never_shown),
        KWIN_TEST(a_slow_picture_is_waited_for),
        KWIN_TEST(doctor_names_whatever_else_goes_wrong),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
