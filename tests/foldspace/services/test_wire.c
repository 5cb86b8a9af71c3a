/* What only the system can show: which sockets open, name look-up and the real 12 seconds. */
#include "online.h"
#include "support/eventually.h"
#include "support/x_server.h"

#include <dlfcn.h>
#include <hingewave/sensor.h>
#include <netdb.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#define TOUR "tap hop mars\nwait 2\nask How hot?\ntap beacon\ntap map\nwait 1\n"

/* Every thread's calls to make or connect a socket. The caller frees the text. */
static char *trace_sockets(const char *how) {
    write_text("tour.script", TOUR);
    outcome result = process_run(
        COMMAND("strace", "-f", "--seccomp-bpf", "-o", "calls", "-e",
                "trace=socket,socketpair,connect", "-e", "signal=none", "-E",
                "ASAN_OPTIONS=detect_leaks=0", /* it cannot run under a tracer */
                FOLDSPACE, "--script", "tour.script", "--speed=50", "--size=320x320", how),
        NULL);
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "beacon mars");
    return read_whole("calls", NULL);
}

TEST(only_a_configured_game_opens_a_socket) {
    char *calls = trace_sockets("--headless");
    assert_null(strstr(calls, "socket"));
    free(calls);

    process screen = x_server_start("320x320x24");
    calls = trace_sockets("--events");
    assert_contains(calls, "AF_UNIX"); /* the display */
    assert_null(strstr(calls, "AF_INET"));
    free(calls);
    process_stop(&screen, SIGTERM);

    use_chat(mock_url(server));
    calls = trace_sockets("--headless");
    assert_contains(calls, "socket(AF_INET");
    assert_contains(calls, "inet_addr(\"127.0.0.1\")");
    free(calls);
}

TEST(a_silent_server_gets_twelve_seconds_while_the_window_draws) {
    mock *sentry = mock_start();
    process screen = x_server_start("320x320x24");
    use_chat(mock_url(server));
    use_reports(mock_url(sentry));
    mock_always(server, (mock_answer){.manner = MOCK_HOLD});
    write_text("ask.script", "ask How hot?\nwait 0.5\n");
    double start = hw_now();
    process patient =
        process_start(COMMAND(FOLDSPACE, "--headless", "--script", "ask.script"), NULL);
    mock_request_at(server, 0);

    outcome window = foldspace("--script", "ask.script", "--size=320x320");
    assert_int_equal(window.status, 0);
    assert_contains(window.out, "consulting");
    assert_null(strstr(window.out, "said"));
    process_stop(&screen, SIGTERM);

    assert_contains(process_wait(&patient).out, "timed out\n0.10 said earth 0 The temperature of");
    assert_true(hw_now() - start >= 12);
    play_lines("wait 1\n");
    assert_contains(mock_request_at(sentry, mock_count(sentry) - 1)->body, "\"frame_time_p99\"");
    mock_stop(sentry);
}

static atomic_bool looking_up;

/* In place of the system's, so that no name server is asked: a look-up that never ends. */
int getaddrinfo(const char *name, const char *service, const struct addrinfo *req,
                struct addrinfo **pai) {
    (void)name, (void)service, (void)req, (void)pai;
    atomic_store(&looking_up, true);
    for (;;) {
        pause();
    }
}

TEST(a_name_that_never_resolves_holds_nothing_up) {
    void *program = dlopen(NULL, RTLD_NOW);
    assert_true((uintptr_t)dlsym(program, "getaddrinfo") == (uintptr_t)getaddrinfo);
    set_variable("no_proxy", "*");
    http_client *client = http_open(NULL);
    http_call *stuck =
        http_send(client, &(http_request){.url = "https://slow.invalid", .seconds = 1000});
    eventually(http_poll(stuck) || atomic_load(&looking_up));
    assert_null(http_poll(stuck));
    http_call *other = http_send(client, &(http_request){.url = mock_url(server), .seconds = 60});
    mock_request_at(server, 0);
    assert_null(http_poll(stuck));
    http_release(stuck);
    http_release(other);
    http_close(client);
}

int main(void) {
    set_variable("SDL_AUDIO_DRIVER", "dummy");
    const struct CMUnitTest tests[] = {
        ONLINE_TEST(only_a_configured_game_opens_a_socket),
        ONLINE_TEST(a_silent_server_gets_twelve_seconds_while_the_window_draws),
        ONLINE_TEST(a_name_that_never_resolves_holds_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
