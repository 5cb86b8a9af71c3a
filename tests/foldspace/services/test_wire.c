/* What only the system can show: which sockets open, real TLS, and the real 12 seconds. */
#include "online.h"
#include "support/x_server.h"

#include <hingewave/sensor.h>
#include <signal.h>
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

/* OpenSSL's own server, with a certificate that it has signed itself. */
static process serve_tls(const char *names, char url[64]) {
    assert_int_equal(process_run(COMMAND("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                                         "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=test",
                                         "-addext", names, "-keyout", "key.pem", "-out", "own.pem"),
                                 NULL)
                         .status,
                     0);
    process tls = process_start(COMMAND("openssl", "s_server", "-accept", "127.0.0.1:0", "-www",
                                        "-key", "key.pem", "-cert", "own.pem"),
                                NULL);
    url[0] = '\0';
    for (double until = hw_now() + 60; !url[0]; usleep(5000)) {
        assert_true(hw_now() < until);
        char *said = read_whole(tls.out_path, NULL), *address = strstr(said, "127.0.0.1:");
        if (address && strchr(address, '\n')) {
            snprintf(url, 64, "https://%.*s", (int)strcspn(address, "\n"), address);
        }
        free(said);
    }
    return tls;
}

static http_outcome outcome_of(const char *url, const char *trusted) {
    http_client *client = http_open(trusted);
    http_call *call = http_send(client, &(http_request){.url = url, .seconds = 60});
    while (!http_poll(call)) {
        usleep(1000);
    }
    http_outcome result = http_poll(call)->outcome;
    http_release(call);
    http_close(client);
    return result;
}

TEST(a_certificate_must_be_trusted_and_name_the_host) {
    char url[64];
    process tls = serve_tls("subjectAltName=IP:127.0.0.1", url);
    assert_int_equal(outcome_of(url, NULL), HTTP_UNTRUSTED);
    assert_int_equal(outcome_of(url, "own.pem"), HTTP_ANSWERED);
    use_chat(url);
    assert_contains(play_lines("ask How hot?\n"), "voice_failed earth 0 not trusted");
    process_stop(&tls, SIGTERM);

    tls = serve_tls("subjectAltName=DNS:other.invalid", url);
    assert_int_equal(outcome_of(url, "own.pem"), HTTP_UNTRUSTED);
    process_stop(&tls, SIGTERM);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        ONLINE_TEST(only_a_configured_game_opens_a_socket),
        ONLINE_TEST(a_certificate_must_be_trusted_and_name_the_host),
        ONLINE_TEST(a_silent_server_gets_twelve_seconds_while_the_window_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
