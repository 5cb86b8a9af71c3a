/* Streams, names and the control channel, through the real program. */
#include "media/pictures.h"
#include "support/eventually.h"

#include "control/control.h"
#include "desktop/waiter.h"

#ifdef _WIN32
#include <windows.h>
#endif

TEST(pictures_pass_through_the_standard_streams_and_foreign_names) {
    hw_image noise = noise_picture(96, 60, 1); /* it has every byte: newlines and Ctrl+Z too */
    save_picture("Größe 蝶.png", &noise);
    assert_int_equal(hingewave("render", "Größe 蝶.png", "Ωμέγα.png", "--tilt", "0").status, 0);
    outcome raw = process_run(COMMAND(HINGEWAVE, "render", "-", "-", "--tilt", "0"), "Ωμέγα.png");
    assert_int_equal(raw.out_size, 96 * 60 * 4);
    assert_memory_equal(raw.out, noise.pixels, raw.out_size);
    assert_int_equal(hingewave("render", "Ωμέγα.png", NULL_DEVICE, "--tilt", "0").status, 0);
    assert_refused(hingewave("render", "蝶蝶.png", "-", "--tilt", "0"), 1, "蝶蝶.png: No such");
    picture_free(&noise);
}

TEST(the_program_carries_its_licences) {
    const char *text = hingewave("--licences").out;
    assert_contains(text, "The Hingewave authors");
    assert_contains(text, "Open Font License");
    assert_contains(text, "==== The stars");
#ifdef _WIN32
    assert_contains(text, "Sam Lantinga");
    assert_contains(text, "GNU LESSER GENERAL PUBLIC LICENSE");
    assert_contains(text, "winpthreads");
#endif
}

static waiter sleeper;
static control_server *server;

/* Looks only when it has been woken, as the fold loop does. */
static control_request await_request(void) {
    control_request request;
    for (double until = hw_now() + PATIENCE_SECONDS; !control_next(server, &request);) {
        waiter_wait(&sleeper, HW_NOTHING, until);
        assert_true(hw_now() < until);
    }
    return request;
}

static void publish(const char *text) {
    control_publish(server, json_pack("{s:s}", "text", text));
}

static void assert_told(control_client *client, const char *text) {
    json_t *status = control_receive(client, PATIENCE_SECONDS, NULL);
    assert_string_equal(control_text(status, "text"), text);
    json_decref(status);
}

static watcher *waker;

static void start_server(void) {
    assert_true(waiter_open(&sleeper, NULL));
    waker = watcher_open(waiter_wake, &sleeper, NULL);
    assert_non_null(server = control_listen(waker, NULL));
}

static void stop_server(void) {
    control_stop_listening(server);
    watcher_close(waker);
    waiter_close(&sleeper);
}

TEST(commands_reach_the_running_program_and_watchers_hear_each_change) {
    assert_refused(hingewave("pause"), 1, "not running");
    start_server();
    control_client *watching = control_send(CONTROL_WATCH, NULL);
    assert_int_equal(await_request(), CONTROL_WATCH);
    publish("First");

    process asker = process_start(COMMAND(HINGEWAVE, "status"), NULL);
    assert_int_equal(await_request(), CONTROL_STATUS);
    publish("Second");
    assert_contains(process_wait(&asker).out, "Second");
    publish("Second");
    publish("Third");
    assert_told(watching, "First");
    assert_told(watching, "Second");
    assert_told(watching, "Third");
    assert_null(control_receive(watching, 0.01, NULL));

    for (int i = 0; control_is_watched(server); i++) { /* one who stops reading is let go */
        assert_in_range(i, 0, 100000);
        publish(i % 2 ? "Odd" : "Even");
    }
    control_hang_up(watching);

    watching = control_send(CONTROL_QUIT, NULL);
    assert_int_equal(await_request(), CONTROL_QUIT);
    publish("Last");
    stop_server();
    assert_told(watching, "Last");
    assert_null(control_receive(watching, INFINITY, NULL));
    control_hang_up(watching);
    assert_refused(hingewave("pause"), 1, "not running");
}

#ifdef _WIN32
/* SDL gives each icon a window for its messages. */
static HWND icon_of(const process *tray) {
    DWORD owner = 0;
    HWND window = NULL;
    while (owner != tray->pid && (window = FindWindowExA(HWND_MESSAGE, window, "Message", NULL))) {
        GetWindowThreadProcessId(window, &owner);
    }
    return window;
}

TEST(the_tray_icon_is_made_again_when_explorer_restarts) {
    start_server();
    process tray = process_start(COMMAND(HINGEWAVE, "tray"), NULL);
    assert_int_equal(await_request(), CONTROL_WATCH);
    publish("Following");
    HWND first;
    eventually((first = icon_of(&tray)));
    PostMessageW(FindWindowA("HingewaveTray", NULL), RegisterWindowMessageA("TaskbarCreated"), 0,
                 0);
    eventually(!IsWindow(first));
    assert_non_null(icon_of(&tray));
    stop_server();
    assert_int_equal(process_wait(&tray).status, 0);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_pass_through_the_standard_streams_and_foreign_names),
        cmocka_unit_test(the_program_carries_its_licences),
        cmocka_unit_test(commands_reach_the_running_program_and_watchers_hear_each_change),
#ifdef _WIN32
        cmocka_unit_test(the_tray_icon_is_made_again_when_explorer_restarts),
#endif
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
