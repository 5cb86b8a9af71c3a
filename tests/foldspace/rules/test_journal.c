/* The registry's outbox, with no server. */
#include "bridge.h"

#include <jansson.h>
#include <stdlib.h>

/* Written before there was a registry. It must open in every later release: never regenerate it. */
#define BEFORE_REGISTRY TEST_DIR "/save-before-registry.json"

static watched sitting;

/* Such as "beacon:mars drive:neptune ". */
static const char *listed(const char *path, const char *key) {
    static char text[1024];
    json_t *save = json_load_file(path, 0, NULL), *list = json_object_get(save, key);
    assert_true(json_is_array(list));
    text[0] = '\0';
    for (size_t i = 0, used = 0; i < json_array_size(list); i++) {
        const char *kind = "", *body = "";
        json_unpack(json_array_get(list, i), "{ss ss}", "kind", &kind, "body", &body);
        used += (size_t)snprintf(text + used, sizeof text - used, "%s:%s ", kind, body);
    }
    json_decref(save);
    return text;
}

TEST(a_save_from_before_the_registry_opens_whole) {
    write_copy("save", BEFORE_REGISTRY);
    assert_int_equal(foldspace("--save", "save", "--export", "copy").status, 0);
    json_t *old = json_load_file(BEFORE_REGISTRY, 0, NULL), *now = json_load_file("copy", 0, NULL);
    assert_int_equal(json_object_size(old), 19);
    const char *key;
    json_t *value;
    json_object_foreach(old, key, value) {
        if (!json_equal(value, json_object_get(now, key))) {
            fail_msg("\"%s\" has changed", key);
        }
    }
    json_decref(old);
    json_decref(now);
}

TEST(a_whole_voyage_waits_in_the_save) {
    const char *voyage = TEST_DIR "/voyage.script";
    assert_int_equal(foldspace("--save", "save", "--headless", "--script", voyage).status, 0);
    assert_string_equal(listed("save", "unsent"),
                        "beacon:mars beacon:jupiter beacon:neptune drive:neptune warp:proxima "
                        "beacon:proxima-b warp:sun sample:sun destroyed:mercury warp:sagittarius-a "
                        "slingshot:sagittarius-a arrival:andromeda ");
    watch(&sitting, "save", DEMO_NONE);
    const journal *own = session_deeds(sitting.play);
    assert_int_equal(own->count, 12); /* equal ids would have merged */
    for (int i = 0; i < own->count; i++) {
        const char *id = own->entries[i].done.id;
        assert_int_equal(strspn(id, "0123456789abcdef-"), 36);
        assert_true(id[8] == '-' && id[13] == '-' && id[14] == '4' && id[18] == '-' &&
                    strchr("89ab", id[19]) && id[23] == '-');
    }
    assert_string_equal(own->entries[4].done.place, "Alpha Centauri");
    assert_string_equal(own->entries[4].done.callsign, "Vega");
    session_close(sitting.play);
}

static void take_the_sample(void) {
    press_and_wait(&sitting, VERB_DIVE, NOWHERE, 0);
    session_set_lid(sitting.play, 12);
    step_until(session_game(sitting.play)->progress.story[STORY_SAMPLE]) {
        let_pass(&sitting, 0.05);
    }
}

TEST(a_deed_that_quitting_would_undo_is_not_sent) {
    watch(&sitting, "save", DEMO_NONE);
    press_and_wait(&sitting, VERB_HOP, body_at("sun"), 1.5);
    take_the_sample();
    assert_int_equal(session_deeds(sitting.play)->count, 1);
    assert_null(session_next_to_send(sitting.play));
    assert_true(session_export(sitting.play, "copy", NULL));
    assert_string_equal(listed("copy", "unsent"), "");
    session_close(sitting.play);

    watch(&sitting, "save", DEMO_NONE);
    take_the_sample();
    press_and_wait(&sitting, VERB_CLIMB, NOWHERE, 3);
    assert_non_null(session_next_to_send(sitting.play));
    assert_string_equal(listed("save", "unsent"), "sample:sun ");
    session_close(sitting.play);
}

TEST(a_deed_that_could_not_be_saved_is_not_sent) {
    watch(&sitting, "save", DEMO_NONE);
    write_text("save", "another program's");
    press_and_wait(&sitting, VERB_BEACON, NOWHERE, 1);
    assert_int_equal(session_deeds(sitting.play)->count, 1);
    assert_null(session_next_to_send(sitting.play));
    session_close(sitting.play);
}

TEST(a_demo_sends_nothing) {
    watch(&sitting, "save", DEMO_COCKPIT);
    press_and_wait(&sitting, VERB_BEACON, NOWHERE, 1);
    assert_int_equal(session_deeds(sitting.play)->count, 1);
    assert_null(session_next_to_send(sitting.play));
    session_close(sitting.play);
}

TEST(unsent_deeds_outlive_a_new_game_and_a_load) {
    watch(&sitting, "save", DEMO_NONE);
    press_and_wait(&sitting, VERB_BEACON, NOWHERE, 0);
    assert_true(session_export(sitting.play, "copy", NULL));
    assert_true(session_restart(sitting.play, 1, NULL));
    press_and_wait(&sitting, VERB_HOP, NOWHERE, 1.5);
    press_and_wait(&sitting, VERB_BEACON, NOWHERE, 0);
    assert_string_equal(listed("save", "unsent"), "beacon:earth beacon:mars ");
    deed first = *session_next_to_send(sitting.play);
    session_note_sending(sitting.play, first.id, STAGE_SENT);
    assert_true(session_load(sitting.play, "copy", NULL));
    assert_string_equal(listed("save", "sent"), "beacon:earth ");
    assert_string_equal(listed("save", "unsent"), "beacon:mars ");
    session_close(sitting.play);
}

TEST(a_full_outbox_gives_up_its_oldest_warps_first) {
    journal own = {.count = 0};
    for (int i = 0; i < JOURNAL_MOST_WAITING + 10; i++) {
        deed done = {.kind = i % 2 ? DEED_WARP : DEED_BEACON, .time = i};
        snprintf(done.id, sizeof done.id, "%d", i);
        journal_add(&own, &done, STAGE_UNSENT);
    }
    assert_int_equal(own.count, JOURNAL_MOST_WAITING);
    assert_true(journal_find(&own, "0") && !journal_find(&own, "19") && journal_find(&own, "21"));
    for (const journal_entry *next; (next = journal_next(&own));) {
        journal_finish(&own, next->done.id, STAGE_SENT);
    }
    assert_int_equal(own.count, JOURNAL_MOST_DONE);
    assert_string_equal(own.entries[0].done.id, "950");
    journal_release(&own);
}

TEST(an_outbox_that_is_no_list_is_damage) {
    write_edited("save", BEFORE_REGISTRY, "\"unsent\": []", "\"unsent\": 7");
    assert_refused(foldspace("--save", "save", "--export", "copy"), 1, "\"unsent\" must be a list");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_save_from_before_the_registry_opens_whole),
        SCRATCH_TEST(a_whole_voyage_waits_in_the_save),
        SCRATCH_TEST(a_deed_that_quitting_would_undo_is_not_sent),
        SCRATCH_TEST(a_deed_that_could_not_be_saved_is_not_sent),
        SCRATCH_TEST(a_demo_sends_nothing),
        SCRATCH_TEST(unsent_deeds_outlive_a_new_game_and_a_load),
        SCRATCH_TEST(a_full_outbox_gives_up_its_oldest_warps_first),
        SCRATCH_TEST(an_outbox_that_is_no_list_is_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
