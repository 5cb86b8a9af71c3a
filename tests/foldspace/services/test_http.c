#include "mock.h"
#include "services/backoff.h"
#include "services/url.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static mock *server;
static http_client *client;
static http_call *call;

static int begin(void **state) {
    (void)state;
    server = mock_start();
    client = http_open(NULL);
    call = NULL;
    return 0;
}

static int finish(void **state) {
    (void)state;
    http_release(call);
    http_close(client);
    mock_stop(server);
    return 0;
}

static const http_reply *fetch(http_request request) {
    request.url = request.url ? request.url : mock_url(server);
    request.seconds = request.seconds > 0 ? request.seconds : 60;
    http_release(call);
    call = http_send(client, &request);
    return await_reply(call);
}

TEST(a_request_and_its_reply_arrive_whole) {
    mock_next(server, (mock_answer){.status = 201, .headers = "x-COUNT:  7\r\n", .body = "yes"});
    const http_reply *reply = fetch(
        (http_request){.key = {"apikey", "k"}, .headers = {{"Prefer", "less"}}, .body = "{\"é\"}"});
    char value[8];
    assert_int_equal(reply->status, 201);
    assert_string_equal(reply->body, "yes");
    assert_true(http_header(reply, "X-Count", value, sizeof value));
    assert_string_equal(value, "7");
    assert_false(http_header(reply, "X-Coun", value, sizeof value));
    const mock_request *request = mock_request_at(server, 0);
    assert_string_equal(request->method, "POST");
    assert_string_equal(request->body, "{\"é\"}");
    assert_string_equal(mock_header(request, "apikey"), "k");
    assert_string_equal(mock_header(request, "Prefer"), "less");
    fetch((http_request){0});
    assert_string_equal(mock_request_at(server, 1)->method, "GET");
}

TEST(a_slow_reply_holds_up_neither_the_caller_nor_another_call) {
    mock_next(server, (mock_answer){.body = "late", .manner = MOCK_HOLD});
    http_call *slow = http_send(client, &(http_request){.url = mock_url(server), .seconds = 60});
    mock_request_at(server, 0);
    assert_true(http_succeeded(fetch((http_request){0})));
    assert_null(http_poll(slow));
    mock_release(server);
    assert_string_equal(await_reply(slow)->body, "late");
    http_release(slow);

    mock_next(server, (mock_answer){.manner = MOCK_HOLD});
    slow = http_send(client, &(http_request){.url = mock_url(server), .seconds = 1000});
    mock_request_at(server, 2);
    http_release(slow); /* and closing does not wait for it */
}

TEST(each_failure_has_its_outcome) {
    mock_next(server, (mock_answer){.manner = MOCK_DROP});
    assert_int_equal(fetch((http_request){0})->outcome, HTTP_UNREACHABLE);
    mock_next(server, (mock_answer){.body = "half of it", .manner = MOCK_CUT});
    assert_int_equal(fetch((http_request){0})->outcome, HTTP_UNREACHABLE);
    mock_always(server, (mock_answer){.body = "12345"});
    assert_int_equal(fetch((http_request){.most_bytes = 5})->size, 5);
    assert_int_equal(fetch((http_request){.most_bytes = 4})->outcome, HTTP_TOO_LARGE);
    static char headers[2 * HTTP_MOST_HEADER_BYTES];
    for (size_t used = 0; used + 16 < sizeof headers; used += 8) {
        memcpy(headers + used, "X-A: b\r\n", 9);
    }
    mock_next(server, (mock_answer){.headers = headers});
    assert_int_equal(fetch((http_request){0})->outcome, HTTP_TOO_LARGE);
    mock_always(server, (mock_answer){.manner = MOCK_HOLD});
    assert_int_equal(fetch((http_request){.seconds = 0.05})->outcome, HTTP_TIMED_OUT);
}

TEST(a_key_follows_no_redirect_and_passes_no_proxy_in_clear) {
    mock *other = mock_start();
    char location[96];
    snprintf(location, sizeof location, "Location: %s\r\n", mock_url(other));
    mock_next(server, (mock_answer){.status = 307, .headers = location});
    set_variable("http_proxy", mock_url(other));
    set_variable("no_proxy", NULL);
    set_variable("NO_PROXY", NULL);
    assert_string_equal(http_trouble(fetch((http_request){.key = {"apikey", "k"}})), "redirected");
    set_variable("http_proxy", NULL);
    assert_int_equal(mock_count(other), 0);
    mock_stop(other);
    assert_int_equal(fetch((http_request){.key = {"apikey", "k\r\nX: y"}})->outcome, HTTP_NOT_SENT);
    assert_int_equal(mock_count(server), 1);
}

/* These are only judged, as text. */
TEST(a_key_may_go_only_over_tls_or_to_this_machine) {
    const char *safe[] = {"https://a.invalid", "HTTP://LocalHost:80/x", "http://127.9.0.255?a",
                          "http://[::1]:8080"};
    const char *unsafe[] = {"http://a.invalid",
                            "http://localhost.a.invalid",
                            "http://127.0.0.1.a.invalid",
                            "http://127.0.0.1@a.invalid",
                            "http://127.0.0.1:1@a.invalid",
                            "http://127.0.0.1\\@a.invalid",
                            "http://127.0.0.256",
                            "http://127.0.0.08",
                            "http://127.0.0.1:",
                            "ftp://127.0.0.1",
                            "https://",
                            "https://a b"};
    http_request request = {.key = {"apikey", "k"}, .seconds = 1};
    for (size_t i = 0; i < sizeof safe / sizeof *safe; i++) {
        request.url = safe[i];
        assert_true(http_may_send(&request));
    }
    for (size_t i = 0; i < sizeof unsafe / sizeof *unsafe; i++) {
        request.url = unsafe[i];
        assert_false(http_may_send(&request));
    }
    assert_true(http_may_send(&(http_request){.url = unsafe[0], .seconds = 1}));
}

static double asked(const char *headers) {
    return backoff_asked_seconds(&(http_reply){.status = 429, .headers = headers});
}

TEST(waits_double_up_to_a_limit_and_keep_to_retry_after) {
    backoff wait = {0};
    double now = 100.12345;
    for (int i = 0; i < 2000; i++) {
        assert_true(backoff_allows(&wait, now));
        backoff_note(&wait, http_failure(HTTP_UNREACHABLE), now);
        double full = i < 9 ? 1 << i : 300;
        assert_between(wait.until - now, 0.75 * full - 1e-6, full + 1e-6);
        assert_false(backoff_allows(&wait, now));
        now = wait.until;
    }
    backoff_note(&wait, &(http_reply){.status = 204, .headers = ""}, 0);
    assert_true(backoff_allows(&wait, 0));
    backoff_note(&wait, &(http_reply){.status = 503, .headers = "retry-after: 900\r\n"}, 0);
    assert_between(wait.until, 900, 900);

    assert_between(asked("Retry-After: Fri, 01 Mar 2024 00:00:30 GMT\r\n"
                         "Date: Thu, 29 Feb 2024 23:59:00 GMT\r\n"),
                   90, 90);
    char line[64];
    time_t soon = time(NULL) + 1000;
    strftime(line, sizeof line, "Retry-After: %a, %d %b %Y %H:%M:%S GMT", gmtime(&soon));
    assert_between(asked(line), 900, 1000);
    assert_between(asked("Retry-After: 1e99"), 86400, 86400);
    assert_between(asked("Retry-After: -5") + asked("Retry-After: nan") + asked(""), 0, 0);
}

#define SERVED(test) cmocka_unit_test_setup_teardown(test, begin, finish)

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(a_request_and_its_reply_arrive_whole),
        SERVED(a_slow_reply_holds_up_neither_the_caller_nor_another_call),
        SERVED(each_failure_has_its_outcome),
        SERVED(a_key_follows_no_redirect_and_passes_no_proxy_in_clear),
        cmocka_unit_test(a_key_may_go_only_over_tls_or_to_this_machine),
        cmocka_unit_test(waits_double_up_to_a_limit_and_keep_to_retry_after),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
