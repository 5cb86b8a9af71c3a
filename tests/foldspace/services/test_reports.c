#include "online.h"
#include "services/privacy.h"
#include "services/reports/frame_times.h"
#include "services/reports/outbox.h"

#include <signal.h>
#include <stdlib.h>

#ifdef _WIN32
#define BAD_ACCESS "EXCEPTION_ACCESS_VIOLATION"
#define OUT_OF_STACK "EXCEPTION_STACK_OVERFLOW"
#else
#include <sys/resource.h>
#define BAD_ACCESS "SIGSEGV"
#define OUT_OF_STACK "SIGSEGV"
#endif

/* The envelope's one event, after checking what surrounds it. The caller releases it. */
static json_t *event_at(int index, const char *type) {
    const mock_request *request = mock_request_at(server, index);
    assert_string_equal(request->target, "/api/42/envelope/");
    assert_contains(mock_header(request, "X-Sentry-Auth"), "sentry_key=" SENTRY_KEY);
    const char *item = strchr(request->body, '\n') + 1, *payload = strchr(item, '\n') + 1;
    json_t *head = json_loads(request->body, JSON_DISABLE_EOF_CHECK, NULL);
    json_t *about = json_loads(item, JSON_DISABLE_EOF_CHECK, NULL);
    json_t *event = json_loads(payload, JSON_REJECT_DUPLICATES, NULL);
    assert_true(json_equal(json_object_get(head, "event_id"), json_object_get(event, "event_id")));
    assert_string_equal(json_string_value(json_object_get(about, "type")), type);
    assert_int_equal(json_integer_value(json_object_get(about, "length")), strlen(payload) - 1);
    json_decref(head);
    json_decref(about);
    return event;
}

static void crash(const char *how) {
    set_variable("ASAN_OPTIONS", "handle_segv=0");
    outcome result = process_run(COMMAND(CRASHER, how), NULL);
    set_variable("ASAN_OPTIONS", NULL);
    assert_string_equal(result.out, "crashing\n");
    ON_POSIX(assert_int_equal(result.status, 128 + (strcmp(how, "abort") ? SIGSEGV : SIGABRT));)
}

static int frames_in_program(const json_t *frames) {
    int count = 0;
    for (size_t i = 0; i < json_array_size(frames); i++) {
        count += json_is_true(json_object_get(json_array_get(frames, i), "in_app"));
    }
    return count;
}

TEST(each_kind_of_crash_is_sent_once_at_the_next_start) {
    static const struct {
        const char *how, *type;
        int least_frames;
    } cases[] = {{"write", BAD_ACCESS, 3},
                 {"abort", "SIGABRT", 2},
                 {"thread", BAD_ACCESS, 1},
                 {"overflow", OUT_OF_STACK, 50},
                 {"call", BAD_ACCESS, 2}};
    use_reports(mock_url(server));
    for (int i = 0; i < 5; i++) {
        crash(cases[i].how);
        assert_int_equal(mock_count(server), i);
        play_lines("wait 1\n");
        assert_int_equal(mock_count(server), i + 1);
        json_t *event = event_at(i, "event"), *frames, *crumbs;
        const char *level, *type, *debug_id;
        int handled;
        assert_int_equal(json_unpack(event, "{ss s{s[{ss s{sb} s{so}}]} s{so} s{s[{ss}]}}", "level",
                                     &level, "exception", "values", "type", &type, "mechanism",
                                     "handled", &handled, "stacktrace", "frames", &frames,
                                     "breadcrumbs", "values", &crumbs, "debug_meta", "images",
                                     "debug_id", &debug_id),
                         0);
        assert_string_equal(level, "fatal");
        assert_string_equal(type, cases[i].type);
        assert_false(handled);
        assert_between(frames_in_program(frames), cases[i].least_frames, CRASH_MOST_FRAMES);
        assert_int_equal(json_array_size(crumbs), 60);
        assert_string_equal(
            json_string_value(json_object_get(json_array_get(crumbs, 0), "message")),
            "Question 11?");
        assert_null(strpbrk(strstr(mock_request_at(server, i)->body, "debug_meta"), "/\\"));
        json_decref(event);
    }
}

TEST(nothing_is_stored_unless_reports_are_on) {
    crash("write");
    use_reports(mock_url(server));
    play_lines("wait 1\n");
    assert_int_equal(mock_count(server), 0);
}

TEST(a_report_waits_out_a_failure_and_a_bad_one_blocks_nothing) {
    use_reports(mock_url(server));
    crash("write");
    crash("abort");
    assert_true(outbox_open());
    write_text(outbox_paths(REPORT_ERROR, event_new_id()).report, "{\"level\":\"fat");
    mock_next(server, (mock_answer){.status = 503, .headers = "Retry-After: 600\r\n"});
    play_lines("wait 1\n");
    assert_int_equal(mock_count(server), 1);
    mock_next(server, (mock_answer){.status = 400});
    play_lines("wait 1\n");
    assert_int_equal(mock_count(server), 3);
    assert_contains(mock_request_at(server, 1)->body, BAD_ACCESS);
    json_t *first = event_at(0, "event"), *again = event_at(1, "event");
    assert_true(json_equal(json_object_get(first, "event_id"), json_object_get(again, "event_id")));
    json_decref(first);
    json_decref(again);
    assert_contains(mock_request_at(server, 2)->body, "SIGABRT");
    assert_false(outbox_oldest(REPORT_ERROR, (char[PATH_MAX]){0}));
}

static void post(report_category category, int count) {
    static frame_times times;
    frame_times_add(&times, 0.016, 0.016);
    assert_true(outbox_open());
    for (int i = 0; i < count; i++) {
        outbox_add(category, category == REPORT_ERROR ? event_basics(event_new_id())
                                                      : frame_times_event(&times));
    }
}

TEST(a_limit_holds_across_starts_and_only_for_its_category) {
    use_reports(mock_url(server));
    post(REPORT_ERROR, 2);
    post(REPORT_TRANSACTION, 1);
    mock_next(
        server,
        (mock_answer){.status = 429,
                      .headers =
                          "Retry-After: 900\r\nX-Sentry-Rate-Limits: 900:default;error:key\r\n"});
    play_lines("wait 1\n");
    play_lines("wait 1\n");
    assert_int_equal(mock_count(server), 2);
    json_decref(event_at(1, "transaction"));

    outbox_write_limits(&(rate_limits){{event_time() - 1, 0}});
    mock_next(server, (mock_answer){.headers = "X-Sentry-Rate-Limits: 900::organization\r\n"});
    post(REPORT_TRANSACTION, 1);
    play_lines("wait 1\n");
    assert_int_equal(mock_count(server), 3);
}

TEST(limits_are_read_as_sentry_writes_them) {
    static const struct {
        int status;
        const char *headers;
        double error, transaction;
    } cases[] = {{429, "", 60, 60},
                 {429, "Retry-After: 7", 7, 7},
                 {429, "X-Sentry-Rate-Limits: nonsense", 60, 60},
                 {200, "x-sentry-rate-limits: 60:transaction:key, 2.5:default;error:org:why,1::key",
                  2.5, 60},
                 {200, "X-Sentry-Rate-Limits: 60:errors;session:key", 0, 0},
                 {503, "Retry-After: 7", 0, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        rate_limits limits = {{0}};
        rate_limits_note(&limits,
                         &(http_reply){.status = cases[i].status, .headers = cases[i].headers}, 0);
        assert_near(limits.until[REPORT_ERROR], cases[i].error, 0);
        assert_near(limits.until[REPORT_TRANSACTION], cases[i].transaction, 0);
    }
}

TEST(the_outbox_is_bounded) {
    use_reports(mock_url(server));
    post(REPORT_ERROR, OUTBOX_MOST + 5);
    play_lines("wait 1\n");
    assert_int_equal(mock_count(server), OUTBOX_MOST);
}

static mock_answer take_it_first(void *context, const mock_request *request) {
    (void)context, (void)request;
    char path[PATH_MAX];
    if (outbox_oldest(REPORT_ERROR, path)) {
        remove(path);
    }
    return (mock_answer){.status = 200};
}

TEST(sending_goes_on_when_another_game_has_taken_a_report) {
    use_reports(mock_url(server));
    post(REPORT_ERROR, 3);
    mock_handle(server, take_it_first, NULL);
    play_lines("wait 1\n");
    assert_int_equal(mock_count(server), 3);
}

TEST(frame_times_are_counted) {
    static frame_times times;
    for (int i = 0; i < 200; i++) {
        frame_times_add(&times, i < 195 ? 0.0167 : i < 199 ? 0.05 : 0.9, 1.0 / 60);
    }
    frame_times_add(&times, 3600, 1.0 / 60); /* asleep */
    json_t *event = frame_times_event(&times);
    const char *names[] = {"frames_total",   "frames_slow",    "frames_frozen",
                           "frame_time_p50", "frame_time_p99", "frame_time_max"};
    const double wanted[] = {200, 4, 1, 16.7, 50, 900};
    for (int i = 0; i < 6; i++) {
        json_t *found = json_object_get(json_object_get(event, "measurements"), names[i]);
        assert_near(json_number_value(json_object_get(found, "value")), wanted[i], 0.125);
    }
    json_decref(event);
}

TEST(a_handled_error_names_no_key_folder_or_user) {
    mock *talker = mock_start();
    mock_always(
        talker,
        (mock_answer){.status = 401, .headers = "Retry-After: 600\r\n", .body = canned("key")});
    use_chat(mock_url(talker));
    use_reports(mock_url(server));
    set_variable("USER", "wilhelmina");
    write_text("Wilhelmina.json", "{" OPENAI_KEY);
    outcome refused = foldspace("--export", "copy.json", "--save", "./Wilhelmina.json");
    assert_refused(refused, 1, "damaged");
    play_lines("ask Is " SENTRY_KEY " in /home/bartholomew/x?\nwait 1\nask Why?\n");
    mock_stop(talker);
    assert_int_equal(mock_count(server), 2);
    assert_contains(mock_request_at(server, 0)->body, "\"SaveError\",\"value\":\"~.json:1:");
    assert_contains(mock_request_at(server, 1)->body,
                    "\"ShipComputerError\",\"value\":\"key refused\"");
    assert_contains(mock_request_at(server, 1)->body, "\"handled\":true");
    assert_contains(mock_request_at(server, 1)->body, "Is [key] in x?");
    for (int i = 0; i < 2; i++) {
        const char *secrets[] = {"idden", "ilhelmina", "bartholomew", "127.0.0.1"};
        for (int n = 0; n < 4; n++) {
            assert_null(strstr(mock_request_at(server, i)->body, secrets[n]));
        }
    }
}

TEST(paths_lose_their_folders) {
    static const char *const cases[][2] = {
        {"/home/ann lee/my games/save.json: full", "save.json: full"},
        {"Cannot write C:\\Users\\Zoë Ng\\AppData\\save.json", "Cannot write save.json"},
        {"(/Users/bob: a folder)", ": a folder)"},
        {"C:\\Users\\Bob Ng: denied", ": denied"},
        {"carol/x.json, CAROL's, carolling", "~/x.json, ~'s, carolling"},
        {"It moves at 30 km/s, and/or 1 / 2.", "It moves at 30 km/s, and/or 1 / 2."}};
    set_variable("USERNAME", "Carol");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[128];
        snprintf(text, sizeof text, "%s", cases[i][0]);
        privacy_hide_user(text);
        assert_string_equal(text, cases[i][1]);
    }
}

int main(void) {
    ON_POSIX(setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});)
    const struct CMUnitTest tests[] = {
        ONLINE_TEST(each_kind_of_crash_is_sent_once_at_the_next_start),
        ONLINE_TEST(nothing_is_stored_unless_reports_are_on),
        ONLINE_TEST(a_report_waits_out_a_failure_and_a_bad_one_blocks_nothing),
        ONLINE_TEST(a_limit_holds_across_starts_and_only_for_its_category),
        cmocka_unit_test(limits_are_read_as_sentry_writes_them),
        ONLINE_TEST(the_outbox_is_bounded),
        ONLINE_TEST(sending_goes_on_when_another_game_has_taken_a_report),
        cmocka_unit_test(frame_times_are_counted),
        ONLINE_TEST(a_handled_error_names_no_key_folder_or_user),
        cmocka_unit_test(paths_lose_their_folders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
