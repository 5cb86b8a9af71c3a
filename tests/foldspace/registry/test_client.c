/* The registry's client, against answers that the real server here cannot be made to give. */
#include "caller.h"
#include "mock.h"

#include <stdlib.h>

#define ROW(number, time, kind, callsign)                                                          \
    "{\"id\":\"id" #number "\",\"number\":" #number ",\"created_at\":\"" time                      \
    "\",\"kind\":\"" kind "\",\"callsign\":\"" callsign                                            \
    "\",\"system\":\"sol\",\"body\":\"mars\",\"place\":\"Mars\"}"

static mock *server;

static int start(void **state) {
    int failed = scratch_enter(state);
    server = mock_start();
    mock_always(server, (mock_answer){.status = 201});
    caller_open(mock_url(server), "save");
    return failed;
}

static int stop(void **state) {
    caller_close();
    mock_stop(server);
    return scratch_leave(state);
}

#define CLIENT_TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)

TEST(the_key_goes_in_one_header_and_nowhere_else) {
    caller_claim("mars");
    caller_events(0);
    assert_int_equal(mock_count(server), 2);
    for (int i = 0; i < 2; i++) {
        const mock_request *request = mock_request_at(server, i);
        assert_string_equal(mock_header(request, "apikey"), TEST_KEY);
        assert_null(strstr(strstr(request->headers, TEST_KEY) + 1, TEST_KEY));
        assert_null(mock_header(request, "Authorization"));
        assert_null(strstr(request->target, TEST_KEY));
        assert_null(strstr(request->body, TEST_KEY));
    }
    char *save = read_whole("save", NULL);
    assert_null(strstr(save, TEST_KEY));
    free(save);
}

TEST(only_what_is_looked_at_is_fetched_and_not_too_often) {
    mock_always(server, (mock_answer){.body = "[]"});
    caller_wait(100);
    assert_int_equal(mock_count(server), 0);
    for (int frame = 0; frame < 25 * 4; frame++) {
        caller_events(0);
        caller_wait(0.25);
    }
    assert_int_equal(mock_count(server), 3);
}

TEST(a_refusal_as_postgrest_words_it_is_final) {
    mock_next(server, (mock_answer){400, .body = "{\"code\":\"23514\",\"message\":\"no\"}"});
    caller_claim("mars");
    caller_claim("venus");
    caller_wait(0);
    caller_wait(1000);
    assert_int_equal(mock_count(server), 2);
    assert_int_equal(caller_count(STAGE_REFUSED), 1);
    assert_int_equal(caller_count(STAGE_SENT), 1);
}

static mock_answer choke_on_mars(void *context, const mock_request *request) {
    (void)context;
    return (mock_answer){.status = strstr(request->body, "mars") ? 500 : 201};
}

TEST(a_deed_that_fails_for_no_given_reason_is_kept_and_overtaken) {
    mock_handle(server, choke_on_mars, NULL);
    caller_claim("mars");
    for (int retry = 0; retry < 12; retry++) {
        caller_wait(1000);
    }
    caller_claim("venus");
    caller_wait(0);
    assert_int_equal(caller_count(STAGE_SENT), 1);
    assert_int_equal(caller_count(STAGE_UNSENT), 1);
    mock_handle(server, NULL, NULL);
    caller_wait(1000);
    assert_int_equal(caller_count(STAGE_SENT), 2);
}

TEST(no_other_answer_loses_a_deed) {
    const mock_answer *answers[] = {
        &(mock_answer){401, .body = "{\"code\":\"42501\",\"message\":\"permission denied\"}"},
        &(mock_answer){404, .body = "{\"code\":\"PGRST205\",\"message\":\"no such table\"}"},
        &(mock_answer){500, .body = "{\"code\":\"SUP\",\"message\":\"connect ECONNREFUSED\"}"},
        &(mock_answer){200, .body = "<!doctype html><title>Some other site</title>"},
        &(mock_answer){301, .headers = "Location: /elsewhere\r\n"},
        &(mock_answer){.status = 503},
        &(mock_answer){.manner = MOCK_DROP},
        NULL};
    caller_claim("mars");
    for (size_t i = 0; answers[i]; i++) {
        mock_always(server, *answers[i]);
        int before = mock_count(server);
        caller_wait(1000);
        assert_true(mock_count(server) > before);
        assert_int_equal(caller_count(STAGE_UNSENT), 1);
        assert_string_not_equal(registry_status_of(caller.sitting.play).trouble, "");
        assert_string_equal(mock_request_at(server, before)->body,
                            mock_request_at(server, 0)->body);
    }
}

TEST(a_busy_server_is_left_alone_for_as_long_as_it_asks) {
    mock_next(server, (mock_answer){429, .headers = "Retry-After: 60\r\n"});
    caller_claim("mars");
    caller_claim("venus");
    caller_wait(0);
    caller_wait(59);
    assert_int_equal(mock_count(server), 1);
    caller_wait(2);
    assert_int_equal(caller_count(STAGE_SENT), 2);
    assert_contains(mock_request_at(server, 1)->body, "mars");
}

TEST(times_are_read_in_any_zone_and_strange_rows_are_skipped) {
    // clang-format off
    mock_next(server, (mock_answer){.body = "["
        ROW(5, "2028-02-29T12:00:00.123456+00:00", "warp", "A") ","
        ROW(4, "2028-02-29 17:30:00+05:30", "warp", "B") ","
        ROW(3, "2028-02-29 04:00:00-08", "warp", "C") ","
        ROW(2, "2028-02-29T12:00:00Z", "landing", "D") ",7,{\"id\":null},"
        ROW(1, "soon", "warp", "a\\nb\\u001b[2J 123456789012345678901234567890") "]"});
    // clang-format on
    registry_page page = caller_events(0);
    assert_int_equal(page.count, 4);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(page.rows[i].done.time, 1835438400);
    }
    assert_int_equal(page.rows[3].done.time, 0);
    assert_string_equal(page.rows[3].done.callsign, "a b [2J 1234567890123456");
}

TEST(while_the_server_is_down_the_answers_are_the_players_own) {
    caller_claim("mars");
    caller_wait(0);
    static char huge[1 << 17];
    memset(huge, ' ', sizeof huge - 1);
    memcpy(huge, "[]", 2); // NOLINT(bugprone-not-null-terminated-result): spaces follow
    const char *const nonsense[] = {"", "{}", "[", huge};
    for (size_t i = 0; i < sizeof nonsense / sizeof *nonsense; i++) {
        mock_always(server, (mock_answer){.body = nonsense[i]});
        caller_wait(1000);
        registry_page page = caller_events(0);
        assert_int_equal(registry_status_of(caller.sitting.play).link, REGISTRY_DOWN);
        assert_true(page.count == 1 && page.rows[0].own);
        assert_int_equal(registry_beacons(caller.sitting.play, system_at("sol")).count, 1);
        assert_int_equal(registry_beacon_count(caller.sitting.play, system_at("sol")), 1);
    }
    mock_always(server, (mock_answer){.body = "[]"});
    caller_wait(1000);
    assert_int_equal(caller_events(0).count, 0);
    assert_int_equal(registry_status_of(caller.sitting.play).link, REGISTRY_LIVE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CLIENT_TEST(the_key_goes_in_one_header_and_nowhere_else),
        CLIENT_TEST(only_what_is_looked_at_is_fetched_and_not_too_often),
        CLIENT_TEST(a_refusal_as_postgrest_words_it_is_final),
        CLIENT_TEST(a_deed_that_fails_for_no_given_reason_is_kept_and_overtaken),
        CLIENT_TEST(no_other_answer_loses_a_deed),
        CLIENT_TEST(a_busy_server_is_left_alone_for_as_long_as_it_asks),
        CLIENT_TEST(times_are_read_in_any_zone_and_strange_rows_are_skipped),
        CLIENT_TEST(while_the_server_is_down_the_answers_are_the_players_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
