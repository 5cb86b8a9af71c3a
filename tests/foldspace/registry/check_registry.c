/* The game against the real database and API of registry/serve.sh, through a relay that fails. */
#include "caller.h"
#include "mock.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

typedef enum {
    PASS,
    REFUSE, /* a gateway's error; the server hears nothing */
    LOSE_REQUEST,
    LOSE_REPLY,
    DELAY_REPLY, /* for ever */
    FAULTS
} fault;

static const char *real_url;
static mock *relay;
static atomic_int faults[64], first_request; /* for the requests from that one on */
static atomic_int relayed;

/* The status; the body lasts until the next call. */
static mock_answer call_server(const char *method, const char *target, const char *body,
                               const char *prefer) {
    static _Thread_local char url[4096], text[1 << 16];
    snprintf(url, sizeof url, "%s%s", real_url, target);
    http_request request = {url, method, {"apikey", TEST_KEY}, .seconds = 60};
    request.headers[0] = (http_field){"Content-Type", "application/json"};
    request.headers[1] = (http_field){prefer ? "Prefer" : NULL, prefer};
    request.body = body && body[0] ? body : NULL;
    http_client *client = http_open(NULL);
    http_call *call = http_send(client, &request);
    const http_reply *reply = await_reply(call);
    snprintf(text, sizeof text, "%s", reply->body);
    mock_answer answer = {reply->status ? reply->status : 502, .body = text};
    http_release(call);
    http_close(client);
    return answer;
}

static mock_answer forward(const mock_request *request) {
    return call_server(request->method, request->target, request->body,
                       mock_header(request, "Prefer"));
}

static mock_answer misbehave(void *context, const mock_request *request) {
    (void)context;
    int index = relayed - first_request;
    fault chosen = index < 64 ? faults[index] : PASS;
    mock_answer answer = chosen == REFUSE || chosen == LOSE_REQUEST ? (mock_answer){.status = 503}
                                                                    : forward(request);
    answer.manner = chosen == DELAY_REPLY ? MOCK_HOLD : chosen > REFUSE ? MOCK_DROP : MOCK_ANSWER;
    relayed++;
    return answer;
}

/* Passes so many requests, and then fails for good. */
static void plan(int passed, fault then) {
    first_request = relayed;
    for (int i = 0; i < 64; i++) {
        faults[i] = i < passed ? PASS : then;
    }
}

static const char *ask(const char *query) {
    outcome result = process_run(COMMAND("psql", "-XAt", "-c", query), NULL);
    assert_string_equal(result.err, "");
    return result.out;
}

static int start(void **state) {
    int failed = scratch_enter(state);
    ask("delete from events");
    relay = mock_start();
    mock_handle(relay, misbehave, NULL);
    plan(0, PASS);
    setenv("FOLDSPACE_SUPABASE_URL", mock_url(relay), 1);
    setenv("FOLDSPACE_SUPABASE_KEY", TEST_KEY, 1);
    write_text("rest.script", "wait 0.1\n");
    return failed;
}

static int stop(void **state) {
    mock_stop(relay);
    return scratch_leave(state);
}

#define REAL_TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)
#define PLAY(save, script) COMMAND(FOLDSPACE, "--headless", "--save", save, "--script", script)
#define STORY "select string_agg(kind || ':' || body, ' ' order by number) from events"

static const char whole_voyage[] =
    "beacon:mars beacon:jupiter beacon:neptune drive:neptune warp:proxima beacon:proxima-b "
    "warp:sun "
    "sample:sun destroyed:mercury warp:sagittarius-a slingshot:sagittarius-a arrival:andromeda\n";

TEST(a_voyage_made_while_the_server_is_down_arrives_later_in_order) {
    plan(0, LOSE_REQUEST);
    assert_int_equal(process_run(PLAY("save", VOYAGE), NULL).status, 0);
    assert_string_equal(ask(STORY), "\n");
    plan(0, PASS);
    for (int run = 0; run < 2; run++) {
        assert_int_equal(process_run(PLAY("save", "rest.script"), NULL).status, 0);
        assert_string_equal(ask(STORY), whole_voyage);
    }
    assert_int_equal(relayed - first_request, 12);
}

/* What the save says was done is what the registry must hold: no more and no less. */
static void assert_registry_matches(const char *path) {
    static saved_game saved;
    assert_true(save_read(path, cosmos(), &saved, NULL));
    const game_progress *progress = &saved.progress;
    int claimed = 0, destroyed = 0;
    FOR_EACH_MARKED (body, &progress->marks, cosmos(), MARK_CLAIMED | MARK_DESTROYED) {
        claimed += (marks_of(&progress->marks, body) & MARK_CLAIMED) != 0;
        destroyed += (marks_of(&progress->marks, body) & MARK_DESTROYED) != 0;
    }
    char wanted[64], query[512];
    snprintf(wanted, sizeof wanted, "%d\n%d\n%d\n%d\n%d\n%d\n%d\n", claimed, destroyed,
             progress->warps, progress->story[STORY_DRIVE], progress->story[STORY_SAMPLE],
             progress->story[STORY_SLINGSHOT], progress->story[STORY_ANDROMEDA]);
    snprintf(query, sizeof query,
             "select (select count(*) from events where kind = asked and callsign = '%s') from "
             "unnest('{beacon,destroyed,warp,drive,sample,slingshot,arrival}'::text[]) as asked",
             progress->callsign);
    assert_string_equal(ask(query), wanted);
    assert_true(claimed > 0);
    assert_int_equal(journal_count(&saved.deeds, STAGE_SAVING, STAGE_UNSENT), 0);
    save_release(&saved);
}

static void kill_at_fault(const char *save, const char *script, int passed, fault then) {
    plan(passed, then);
    int fatal = mock_count(relay) + passed;
    process game_process = process_start(PLAY(save, script), NULL);
    mock_request_at(relay, fatal);
    process_stop(&game_process, SIGKILL);
    mock_release(relay);
}

TEST(each_deed_arrives_once_whatever_fails_and_whenever_the_game_is_killed) {
    uint64_t seed = 7;
    for (int round = 0; round < 12; round++) {
        char save[16], line[32];
        snprintf(save, sizeof save, "save%d", round);
        snprintf(line, sizeof line, "callsign Test %d", round);
        write_edited("voyage.script", VOYAGE, "callsign Vega", line);
        kill_at_fault(save, "voyage.script", round, REFUSE + round % (FAULTS - 1));
        for (int again = 0; again < 2; again++) {
            kill_at_fault(save, "rest.script", 0, REFUSE + random_below(&seed, FAULTS - 1));
        }
        plan(0, PASS);
        assert_int_equal(process_run(PLAY(save, "rest.script"), NULL).status, 0);
        assert_registry_matches(save);
    }
    /* A slow request may also reach the server long after its retry. */
    long long before = strtoll(ask("select count(*) from events"), NULL, 10);
    for (int i = 0; i < mock_count(relay); i += 3) {
        assert_int_equal(forward(mock_request_at(relay, i)).status, 201);
    }
    assert_int_equal(
        strtoll(ask("select sum(total) from tallies where scope = 'galaxy'"), NULL, 10), before);
}

TEST(a_reply_that_never_comes_is_given_up_and_the_deed_is_not_doubled) {
    caller_open(mock_url(relay), "save");
    caller_claim("mars");
    plan(0, DELAY_REPLY);
    caller_wait(0);
    assert_string_equal(registry_status_of(caller.sitting.play).trouble, "timed out");
    assert_int_equal(caller_count(STAGE_UNSENT), 1);
    assert_string_equal(ask(STORY), "beacon:mars\n");
    plan(0, PASS);
    caller_wait(2);
    assert_int_equal(caller_count(STAGE_SENT), 1);
    assert_string_equal(ask(STORY), "beacon:mars\n");
    caller_close();
}

TEST(rejected_deeds_do_not_block_the_queue) {
    plan(0, REFUSE);
    process_run(PLAY("save", VOYAGE), NULL);
    write_edited("save", "save", "\"body\": \"mars\"", "\"body\": \"Not an id\"");
    write_edited("save", "save", "\"unsent\": [",
                 "\"unsent\": [{\"id\": \"no UUID\", \"kind\": \"warp\", \"callsign\": \"A\", "
                 "\"system\": \"sol\", \"body\": \"sun\", \"place\": \"Sun\"},");
    caller_open(real_url, "save");
    caller_wait(0);
    assert_string_equal(ask(STORY), whole_voyage + strlen("beacon:mars "));
    assert_int_equal(caller_count(STAGE_REFUSED), 2);
    caller_close();
}

TEST(the_api_lets_nobody_update_delete_backdate_or_oversize) {
#define ROW_WITH(fields) ROW("1", fields)
#define ROW(digit, fields)                                                                         \
    "{\"id\":\"" digit                                                                             \
    "0000000-0000-4000-8000-000000000000\",\"kind\":\"warp\",\"system\":\"sol\","                  \
    "\"body\":\"sun\",\"place\":\"Sun\"," fields "}"
    const char *events = "/rest/v1/events", *warps = "/rest/v1/events?kind=eq.warp";
    const char *backdated = ROW_WITH("\"callsign\":\"A\",\"created_at\":\"2001-01-01\"");
    const char *oversized = ROW_WITH("\"callsign\":\"1234567890123456789012345\"");
    const char *sound = ROW_WITH("\"callsign\":\"A\""), *other = ROW_WITH("\"callsign\":\"B\"");
    const char *two = "[" ROW("2", "\"callsign\":\"A\"") "," ROW("3", "\"callsign\":\"A\"") "]";
    assert_contains(call_server("POST", events, backdated, NULL).body, "permission denied");
    assert_contains(call_server("POST", events, oversized, NULL).body, "check constraint");
    assert_contains(call_server("POST", events, two, NULL).body, "one at a time");
    assert_int_equal(call_server("POST", events, sound, NULL).status, 201);
    assert_contains(call_server("POST", events, other, "resolution=merge-duplicates").body,
                    "permission denied");
    assert_contains(call_server("PATCH", warps, other, NULL).body, "permission denied");
    assert_contains(call_server("DELETE", warps, NULL, NULL).body, "permission denied");
    assert_string_equal(ask("select callsign, created_at > now() - interval '1 hour' from events"),
                        "A|t\n");
}

static void add_beacons(int count) {
    char query[256];
    snprintf(
        query, sizeof query,
        "insert into events (id, kind, callsign, system, body, place) select gen_random_uuid(),"
        " 'beacon', n, 'sirius', 'sirius-b', 'Sirius B' from generate_series(1, %d) as n",
        count);
    ask(query);
}

TEST(pages_miss_and_repeat_nothing_while_rows_arrive) {
    add_beacons(3 * REGISTRY_PAGE_ROWS);
    caller_open(real_url, NULL);
    registry_page page = {.has_older = true};
    long expected = 3L * REGISTRY_PAGE_ROWS;
    while (page.has_older) {
        page = caller_events(page.count ? page.rows[page.count - 1].number : 0);
        assert_int_equal(page.count, REGISTRY_PAGE_ROWS);
        for (int i = 0; i < page.count; i++) {
            assert_int_equal(strtol(page.rows[i].done.callsign, NULL, 10), expected--);
        }
        add_beacons(5);
    }
    assert_int_equal(expected, 0);
    caller_close();
}

TEST(another_commander_sees_the_beacon_and_the_callsign_as_it_was_typed) {
    const char *typed = "<b>'\"\\%n&amp; 星";
    add_beacons(20);
    caller_open(real_url, NULL);
    session_set_callsign(caller.sitting.play, typed);
    caller_claim("mars");
    caller_wait(0);
    assert_true(caller_events(0).rows[0].own);
    caller_close();

    caller_open(real_url, NULL);
    const session *play = caller.sitting.play;
    for (int look = 0; look < 2; look++) {
        assert_int_equal(registry_beacon_count(play, system_at("sol")), look);
        assert_int_equal(registry_beacon_count(play, system_at("sirius")), 20 * look);
        assert_int_equal(registry_beacon_count(play, system_at("wolf-359")), 0);
        assert_int_equal(registry_beacons(play, system_at("sol")).count, look);
        caller_wait(0);
    }
    registry_row seen = registry_beacons(play, system_at("sol")).rows[0];
    assert_string_equal(seen.done.callsign, typed);
    assert_false(seen.own);
    assert_near(seen.done.time, time(NULL), 600);
    caller_close();
}

int main(void) {
    real_url = getenv("SUPABASE_URL");
    if (!real_url || strncmp(real_url, "http://127.0.0.1:", 17) != 0 ||
        !getenv("REGISTRY_IS_SCRATCH")) {
        fputs("Run this with registry/serve.sh.\n", stderr);
        return 2;
    }
    const struct CMUnitTest tests[] = {
        REAL_TEST(a_voyage_made_while_the_server_is_down_arrives_later_in_order),
        REAL_TEST(each_deed_arrives_once_whatever_fails_and_whenever_the_game_is_killed),
        REAL_TEST(a_reply_that_never_comes_is_given_up_and_the_deed_is_not_doubled),
        REAL_TEST(rejected_deeds_do_not_block_the_queue),
        REAL_TEST(the_api_lets_nobody_update_delete_backdate_or_oversize),
        REAL_TEST(pages_miss_and_repeat_nothing_while_rows_arrive),
        REAL_TEST(another_commander_sees_the_beacon_and_the_callsign_as_it_was_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
