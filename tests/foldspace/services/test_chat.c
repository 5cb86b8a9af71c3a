/* Usage: test_services_chat [FILE], where FILE gets one request of each kind, a line each. */
#include "computer/computer.h"
#include "online.h"

#include <stdlib.h>

#define TO_MARS "tap hop mars\nwait 3\n"
#define GOOD "The view is fine, Commander."

static const char *requests_path;

static void keep_request(int index) {
    FILE *file = requests_path ? fopen(requests_path, "a") : NULL;
    if (file) {
        fprintf(file, "%s\n", mock_request_at(server, index)->body);
        fclose(file);
    }
}

TEST(it_narrates_and_answers_from_that_body_alone) {
    use_chat(mock_url(server));
    mock_next(server, (mock_answer){.body = canned("success")});
    mock_next(server, (mock_answer){.body = completion("It is 208 K, and has two moons.")});
    const char *events =
        play_lines("callsign Vega\n" TO_MARS "ask How \"hot\" is it?\ntap beacon\n");
    assert_contains(events, "said mars 1 " GOOD "\n");
    assert_contains(events, "said mars 1 It is 208 K, and has two moons.\n");
    assert_int_equal(mock_count(server), 2);
    for (int i = 0; i < 2; i++) {
        const mock_request *request = mock_request_at(server, i);
        assert_string_equal(request->target, "/v1/chat/completions");
        assert_string_equal(mock_header(request, "Authorization"), "Bearer " OPENAI_KEY);
        assert_string_equal(mock_header(request, "Content-Type"), "application/json");
        json_t *sent = json_loads(request->body, 0, NULL);
        const char *model, *rules, *task;
        int tokens;
        assert_int_equal(json_unpack(sent, "{ss si s[{ss} {ss} !] !}", "model", &model,
                                     "max_completion_tokens", &tokens, "messages", "content",
                                     &rules, "content", &task),
                         0);
        assert_string_equal(model, CONFIG_DEFAULT_MODEL);
        assert_contains(rules, "Its year: 687 days");
        assert_contains(task, i ? "How \"hot\" is it?" : "Mars");
        assert_null(strstr(request->body, "Jupiter"));
        assert_null(strstr(request->body, "Vega"));
        json_decref(sent);
        keep_request(i);
    }

    /* The answer came after the beacon's line, but keeps its place and its voice. */
    play_lines("callsign Altair\n");
    saved_game saved = {.foreign = NULL};
    assert_true(save_read("save.json", cosmos(), &saved, NULL));
    assert_true(saved.log.lines[2].from_commander);
    assert_string_equal(saved.log.lines[3].text, "It is 208 K, and has two moons.");
    assert_int_equal(saved.log.lines[3].voice, VOICE_ONLINE);
    assert_int_equal(saved.log.lines[4].voice, VOICE_OFFLINE);
    save_release(&saved);
}

TEST(a_local_server_needs_no_key) {
    set_variable("FOLDSPACE_OPENAI_BASE_URL", mock_url(server));
    set_variable("FOLDSPACE_OPENAI_MODEL", "tiny:1b");
    mock_always(server,
                (mock_answer){.body = "{\"choices\":[{\"message\":{\"content\":\"It is.\"}}]}"});
    assert_contains(play_lines("ask Is it?\n"), "said earth 1 It is.");
    assert_null(mock_header(mock_request_at(server, 0), "Authorization"));
    assert_contains(mock_request_at(server, 0)->body, "\"tiny:1b\"");
}

static void assert_falls_back(mock_answer answer, const char *trouble) {
    game ship;
    game_start(&ship, cosmos());
    char wanted[600];
    const char *question = "How big is it, and has it seventeen moons?";
    snprintf(wanted, sizeof wanted, "ask %s\n", question);
    mock_next(server, answer);
    const char *events = play_lines(wanted);
    snprintf(wanted, sizeof wanted, "voice_failed earth 0 %s\n0.00 said earth 0 %s\n", trouble,
             computer_answer(&ship, question).text);
    assert_contains(events, wanted);
    assert_null(strstr(events, "Hidden"));
}

TEST(every_failure_falls_back_to_the_offline_voice) {
    use_chat(mock_url(server));
    static const struct {
        const char *name, *trouble;
        int status;
    } cases[] = {{"empty", "empty reply", 200},   {"null", "empty reply", 200},
                 {"refusal", "declined", 200},    {"filtered", "declined", 200},
                 {"cut", "reply cut short", 200}, {"invented", "invented number", 200},
                 {"echo", "bad reply", 200},      {"key", "bad reply", 200},
                 {"key", "key refused", 401},     {"limit", "rate limited", 429},
                 {"success", "server error", 500}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_falls_back((mock_answer){.status = cases[i].status, .body = canned(cases[i].name)},
                          cases[i].trouble);
    }
    const char *malformed[] = {"",
                               "<html>",
                               "{\"choices\":[{\"message\":{\"content\":\"It",
                               "{\"choices\":[]}",
                               "{\"choices\":[{\"message\":{\"content\":7}}]}",
                               "{\"choices\":[{\"message\":{\"content\":\"It \xFF\"}}]}"};
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++) {
        assert_falls_back((mock_answer){.body = malformed[i]}, "bad reply");
    }
    static char huge[100000];
    memset(huge, 'a', sizeof huge - 1);
    assert_falls_back((mock_answer){.body = completion(huge)}, "reply too large");
    assert_falls_back((mock_answer){.manner = MOCK_DROP}, "no connection");
    char *save = read_whole("save.json", NULL);
    assert_null(strstr(save, "Hidden"));
    free(save);
}

TEST(a_limited_server_is_left_alone) {
    use_chat(mock_url(server));
    mock_next(server, (mock_answer){429, "Retry-After: 3600\r\n", canned("limit"), MOCK_ANSWER});
    const char *events = play_lines(TO_MARS "ask Why?\nwait 1\ntap hop\nwait 3\n");
    assert_int_equal(count_of(events, "rate limited"), 3);
    assert_int_equal(mock_count(server), 1);
}

TEST(a_key_that_is_typed_in_is_neither_kept_nor_quoted) {
    use_chat(mock_url(server));
    assert_null(
        strstr(play_lines("callsign " OPENAI_KEY "\nask Is " OPENAI_KEY " it?\n"), "Hidden"));
    char *save = read_whole("save.json", NULL);
    assert_contains(save, "Is [key] it?");
    assert_null(strstr(save, "Hidden"));
    assert_null(strstr(mock_request_at(server, 0)->body, "Hidden"));
    free(save);
}

static mock_answer write_pages(void *context, const mock_request *request) {
    bool lies = strstr(request->body, "with a warp drive in three pieces");
    return (mock_answer){.body = ((char **)context)[lies]};
}

TEST(it_writes_the_commanders_log_a_page_at_a_time) {
    char *bodies[] = {strdup(canned("success")), strdup(completion("It was in 99 pieces."))};
    use_chat(mock_url(server));
    mock_handle(server, write_pages, bodies);
    const char *voyage = TEST_DIR "/../rules/voyage.script";
    outcome result = foldspace("--headless", "--script", voyage);
    assert_int_equal(result.status, 0);
    assert_int_equal(count_of(result.out, "page_written andromeda 0 We left Earth"), 1);
    assert_between(count_of(result.out, "page_written andromeda 1 " GOOD), 3, LOG_PARAGRAPHS - 1);
    assert_contains(mock_request_at(server, mock_count(server) - 1)->body, "Commander's Log");
    keep_request(mock_count(server) - 1);
    free(bodies[0]);
    free(bodies[1]);
}

static session *sit(void) {
    static services_config config;
    use_chat(mock_url(server));
    assert_true(config_load(NULL, &config, NULL));
    return session_open(
        &(session_options){
            .universe = cosmos(), .save_path = "save.json", .demo = DEMO_NONE, .online = &config},
        NULL);
}

static void hop(session *play) {
    session_press(play, VERB_HOP, NOWHERE);
    for (int i = 0; i < 30; i++) {
        session_advance(play, session_time(play) + 0.1);
        services_pump(session_services(play));
    }
}

TEST(the_game_goes_on_while_the_server_thinks) {
    mock_always(server, (mock_answer){.body = canned("success"), .manner = MOCK_HOLD});
    session *play = sit();
    hop(play);
    mock_request_at(server, 0);
    const log_line *mars = last_line(play);
    assert_int_equal(mars->voice, VOICE_AWAITED);
    hop(play);
    mock_request_at(server, 1);
    mock_release(server);
    services_wait(session_services(play), SERVICE_BUSY);
    assert_contains(mars->text, "Mars.");
    assert_int_equal(mars->voice, VOICE_OFFLINE);
    assert_string_equal(last_line(play)->text, GOOD);

    /* A reply to the old game does not reach the new one, and quitting loses no answer. */
    session_ask(play, "Where?");
    mock_request_at(server, 2);
    assert_true(session_restart(play, 1, NULL));
    mock_release(server);
    assert_int_equal(services_pump(session_services(play)), SERVICE_IDLE);
    session_ask(play, "How heavy?");
    session_close(play);
    char *save = read_whole("save.json", NULL);
    assert_contains(save, "The mass of Earth");
    assert_null(strstr(save, GOOD));
    free(save);
}

int main(int argc, char **argv) {
    requests_path = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        ONLINE_TEST(it_narrates_and_answers_from_that_body_alone),
        ONLINE_TEST(a_local_server_needs_no_key),
        ONLINE_TEST(every_failure_falls_back_to_the_offline_voice),
        ONLINE_TEST(a_limited_server_is_left_alone),
        ONLINE_TEST(a_key_that_is_typed_in_is_neither_kept_nor_quoted),
        ONLINE_TEST(it_writes_the_commanders_log_a_page_at_a_time),
        ONLINE_TEST(the_game_goes_on_while_the_server_thinks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
