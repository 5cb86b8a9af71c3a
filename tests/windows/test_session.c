/* The lock, sleep, power, reduced motion and Start with Windows. */
#include "fake.h"
#include "session/session.h"
#include "support/scratch.h"
#include "tray/system.h"

#include <stdio.h>
#include <wtsapi32.h>

#define RUN_KEY "Software\\Microsoft\\Windows\\CurrentVersion\\Run"
#define APPROVAL_KEY "Software\\Microsoft\\Windows\\CurrentVersion\\Explorer\\StartupApproved\\Run"

static watcher *waker;
static session *system_now;
static HWND listener;
static _Atomic int wakes;
static _Atomic bool unplugged, locked_from_the_start;

static void count_wake(void *unused) {
    (void)unused;
    wakes++;
}

static BOOL WINAPI get_power(SYSTEM_POWER_STATUS *power) {
    *power = (SYSTEM_POWER_STATUS){.ACLineStatus = unplugged ? 0 : 255};
    return TRUE;
}

static void WINAPI keep_memory(void *memory) {
    (void)memory;
}

/* Level, padding, session, connection and lock. */
static BOOL WINAPI get_facts(HANDLE server, DWORD id, WTS_INFO_CLASS kind, LPWSTR *facts,
                             DWORD *size) {
    (void)server, (void)id;
    static LONG answer[] = {1, -1, 1, WTSActive, 0};
    answer[4] = !locked_from_the_start;
    *facts = (LPWSTR)answer;
    *size = sizeof answer;
    return (int)kind == 25;
}

static void open_session(void) {
    session_close(system_now);
    system_now = session_open(waker, NULL);
    assert_non_null(system_now);
    listener = fake_listener(L"Hingewave session");
}

static int set_up(void **state) {
    unplugged = locked_from_the_start = false;
    FAKE_IMPORT(GetSystemPowerStatus, get_power);
    FAKE_IMPORT(WTSQuerySessionInformationW, get_facts);
    FAKE_IMPORT(WTSFreeMemory, keep_memory);
    SystemParametersInfoW(SPI_SETCLIENTAREAANIMATION, 0, (void *)TRUE, 0);
    waker = watcher_open(count_wake, NULL, NULL);
    open_session();
    return scratch_enter(state);
}

static int tear_down(void **state) {
    session_close(system_now);
    system_now = NULL;
    watcher_close(waker);
    fake_restore();
    return scratch_leave(state);
}

static session_state next(void) {
    session_state state;
    eventually(session_next(system_now, &state));
    return state;
}

TEST(the_briefest_lock_is_told) {
    int before = wakes;
    SendMessageW(listener, WM_WTSSESSION_CHANGE, WTS_SESSION_LOCK, 0);
    SendMessageW(listener, WM_WTSSESSION_CHANGE, WTS_SESSION_UNLOCK, 0);
    assert_int_equal(wakes, before + 2);
    assert_true(next().locked);
    assert_false(next().locked);
    assert_false(session_next(system_now, &(session_state){0}));
}

TEST(a_start_behind_the_lock_screen_is_locked) {
    locked_from_the_start = true;
    open_session();
    assert_true(next().locked);
}

TEST(a_session_that_has_left_the_console_stays_locked) {
    SendMessageW(listener, WM_WTSSESSION_CHANGE, WTS_CONSOLE_DISCONNECT, 0);
    SendMessageW(listener, WM_WTSSESSION_CHANGE, WTS_REMOTE_CONNECT, 0);
    SendMessageW(listener, WM_WTSSESSION_CHANGE, WTS_SESSION_UNLOCK, 0);
    assert_true(next().locked);
    assert_false(session_next(system_now, &(session_state){0}));
    SendMessageW(listener, WM_WTSSESSION_CHANGE, WTS_CONSOLE_CONNECT, 0);
    assert_false(next().locked);
}

TEST(a_flood_of_news_ends_on_the_truth) {
    for (int i = 0; i <= 100; i++) {
        SendMessageW(listener, WM_WTSSESSION_CHANGE, i % 2 ? WTS_SESSION_UNLOCK : WTS_SESSION_LOCK,
                     0);
    }
    session_state last = {0};
    while (session_next(system_now, &last)) {
    }
    assert_true(last.locked);
}

TEST(sleep_waits_for_the_fold_loop_but_not_for_ever) {
    double asked = hw_now();
    SendMessageW(listener, WM_POWERBROADCAST, PBT_APMSUSPEND, 0);
    assert_between(hw_now() - asked, 1, INFINITY);
    assert_true(next().asleep);
    SendMessageW(listener, WM_POWERBROADCAST, PBT_APMPOWERSTATUSCHANGE, 0);
    assert_false(session_next(system_now, &(session_state){0}));
    SendMessageW(listener, WM_POWERBROADCAST, PBT_APMRESUMEAUTOMATIC, 0);
    assert_false(next().asleep);
}

TEST(battery_and_reduced_motion_are_followed) {
    unplugged = true;
    SendMessageW(listener, WM_POWERBROADCAST, PBT_APMPOWERSTATUSCHANGE, 0);
    session_state now = next();
    assert_true(now.on_battery && !now.reduced_motion);
    SystemParametersInfoW(SPI_SETCLIENTAREAANIMATION, 0, FALSE,
                          SPIF_UPDATEINIFILE | SPIF_SENDCHANGE);
    assert_true(next().reduced_motion);
}

static void assert_starts_with(const char *arguments) {
    char program[PATH_MAX];
    char expected[3 * PATH_MAX];
    char found[PATH_MAX] = "";
    own_program_path(program);
    snprintf(expected, sizeof expected, "\"%s\" %s", program, arguments);
    RegGetValueA(HKEY_CURRENT_USER, RUN_KEY, "Hingewave", RRF_RT_REG_SZ, NULL, found,
                 &(DWORD){sizeof found});
    assert_string_equal(found, expected);
    assert_true(login_item_enabled());
}

TEST(the_login_item_quotes_its_paths) {
    assert_false(login_item_enabled());
    assert_true(login_item_set(false, NULL, NULL));
    assert_true(login_item_set(true, NULL, NULL));
    assert_starts_with("run");
    hw_error error;
    assert_false(login_item_set(true, "my 100% é.json", &error));
    assert_contains(error.message, "my 100% é.json");
    assert_starts_with("run");

    write_text("my 100% é.json", "{}");
    assert_true(login_item_set(true, "my 100% é.json", NULL));
    char folder[PATH_MAX];
    char arguments[2 * PATH_MAX];
    GetCurrentDirectoryA(sizeof folder, folder);
    snprintf(arguments, sizeof arguments, "run --config \"%s\\my 100%% é.json\"", folder);
    assert_starts_with(arguments);
    assert_true(login_item_set(false, NULL, NULL));
    assert_false(login_item_enabled());
}

TEST(what_task_manager_has_turned_off_is_off_until_it_is_chosen_again) {
    assert_true(login_item_set(true, NULL, NULL));
    RegSetKeyValueA(HKEY_CURRENT_USER, APPROVAL_KEY, "Hingewave", REG_BINARY, (BYTE[12]){3}, 12);
    assert_false(login_item_enabled());
    assert_true(login_item_set(true, NULL, NULL));
    assert_true(login_item_enabled());
    assert_true(login_item_set(false, NULL, NULL));
}

static _Atomic bool service_started, subscribed;

static BOOL WINAPI subscribe_late(HWND window, DWORD flags) {
    subscribed = service_started && IsWindow(window) && flags == NOTIFY_FOR_THIS_SESSION;
    return subscribed;
}

TEST(a_lock_is_not_missed_when_its_service_starts_late) {
    FAKE_IMPORT(WTSRegisterSessionNotification, subscribe_late);
    open_session();
    locked_from_the_start = true;
    assert_true(next().locked);
    service_started = true;
    eventually(subscribed);
}

#define SESSION_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        SESSION_TEST(the_briefest_lock_is_told),
        SESSION_TEST(a_start_behind_the_lock_screen_is_locked),
        SESSION_TEST(a_session_that_has_left_the_console_stays_locked),
        SESSION_TEST(a_flood_of_news_ends_on_the_truth),
        SESSION_TEST(sleep_waits_for_the_fold_loop_but_not_for_ever),
        SESSION_TEST(battery_and_reduced_motion_are_followed),
        SESSION_TEST(the_login_item_quotes_its_paths),
        SESSION_TEST(what_task_manager_has_turned_off_is_off_until_it_is_chosen_again),
        SESSION_TEST(a_lock_is_not_missed_when_its_service_starts_late),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
