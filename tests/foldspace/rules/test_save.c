#include "bridge.h"
#include "support/eventually.h"

#include <stdlib.h>
#include <unistd.h>

/* Written by the first release. It must open in every later one: never regenerate it. */
#define VERSION_1 TEST_DIR "/save-version-1.json"

static watched sitting;

static game_progress on_disk(const char *path) {
    static saved_game saved;
    hw_error error;
    if (!save_read(path, cosmos(), &saved, &error)) {
        fail_msg("%s", error.message);
    }
    save_release(&saved);
    return saved.progress;
}

TEST(version_1_opens) {
    write_edited("save", VERSION_1, "{", "\xEF\xBB\xBF{\r\n");
    watch(&sitting, "save", DEMO_NONE);
    assert_int_equal(session_save_state(sitting.play, NULL), SAVING_ON);
    const game *ship = session_game(sitting.play);
    assert_string_equal(ship->progress.callsign, "Vega");
    assert_string_equal(game_body(ship)->id, "venus");
    assert_int_equal(ship->progress.target, system_at("sagittarius-a"));
    assert_near(ship->progress.energy, 153, 1);
    assert_int_equal(ship->progress.collapses, 1);
    assert_true(game_core_is_open(ship));
    assert_true(game_marked(ship, body_at("mercury"), MARK_DESTROYED));
    assert_true(game_marked(ship, body_at("proxima-b"), MARK_CLAIMED));
    assert_true(ship->progress.learnt[LESSON_SNAP] && !ship->progress.learnt[LESSON_PUMP]);
    const ship_log *log = session_log(sitting.play);
    assert_contains(log->lines[log->count - 1].text, "Venus");
    session_close(sitting.play);
}

TEST(every_settled_state_comes_back_exactly) {
    static saved_game saved;
    static saved_game read;
    game ship;
    for (uint64_t number = 0; number < 60; number++) {
        uint64_t seed = number;
        game_start_act(&ship, cosmos(), 1 + (int)(number % 3));
        for (int move = 0; move < 600; move++) {
            play_randomly(&ship, &seed);
            if (move % 20 == 0 && game_is_settled(&ship)) {
                saved.progress = ship.progress;
                char *text = save_encode(cosmos(), &saved);
                assert_true(save_decode("text", text, cosmos(), &read, NULL));
                assert_same_progress(&read.progress, &ship.progress);
                free(text);
            }
        }
    }
    save_release(&read);
}

TEST(quitting_in_mid_action_resumes_before_it) {
    watch(&sitting, "save", DEMO_NONE);
    assert_true(session_restart(sitting.play, 2, NULL));
    press_and_wait(&sitting, VERB_TARGET, system_at("sirius"), 0);
    game_progress before = session_game(sitting.play)->progress;
    press_and_wait(&sitting, VERB_WARP, NOWHERE, 2);
    session_ask(sitting.play, "Are we there yet?");
    assert_int_equal(session_game(sitting.play)->phase, PHASE_WARPING);
    session_close(sitting.play);

    watch(&sitting, "save", DEMO_NONE);
    assert_same_progress(&session_game(sitting.play)->progress, &before);
    press_and_wait(&sitting, VERB_WARP, NOWHERE, 5);
    assert_int_equal(on_disk("save").body, body_at("sirius"));
    assert_near(on_disk("save").energy, before.energy - 45, 0);
    assert_int_equal(on_disk("save.previous").body, before.body);
    press_and_wait(&sitting, VERB_DIVE, NOWHERE, 0);
    session_set_lid(sitting.play, 15);
    let_pass(&sitting, 6);
    session_close(sitting.play);

    watch(&sitting, "save", DEMO_NONE);
    assert_int_equal(session_game(sitting.play)->phase, PHASE_SHIP_LOST);
    session_close(sitting.play);
}

TEST(a_demo_never_touches_the_save) {
    for (int demo = 0; demo < DEMOS; demo++) {
        watch(&sitting, "save", demo);
        session_set_callsign(sitting.play, "Other");
        press_and_wait(&sitting, VERB_HOP, NOWHERE, 9);
        assert_true(session_restart(sitting.play, 1, NULL));
        session_close(sitting.play);
        assert_int_not_equal(access("save", F_OK), 0);
        assert_int_not_equal(access("save.lock", F_OK), 0);
    }
}

TEST(a_new_game_keeps_the_one_that_it_replaces) {
    write_copy("save", VERSION_1);
    watch(&sitting, "save", DEMO_NONE);
    assert_true(session_restart(sitting.play, 1, NULL));
    press_and_wait(&sitting, VERB_HOP, NOWHERE, 1);
    press_and_wait(&sitting, VERB_BEACON, NOWHERE, 0);
    assert_string_equal(on_disk("save").callsign, "Vega");
    assert_int_equal(on_disk("save").body, body_at("mars"));
    assert_true(session_restart(sitting.play, 3, NULL));
    assert_true(session_load(sitting.play, "save.replaced-1", NULL));
    assert_int_equal(on_disk("save").body, body_at("venus"));
    assert_int_equal(on_disk("save.replaced-2").body, body_at("mars"));
    session_close(sitting.play);
}

TEST(what_a_later_release_added_is_kept) {
    write_edited("save", VERSION_1, "\"unsent\": []",
                 "\"unsent\": [{\"id\": \"e1\"}], \"pets\": 3");
    write_edited("save", "save", "\"claimed\": [", "\"claimed\": [\"kepler-22-b\", ");
    watch(&sitting, "save", DEMO_NONE);
    press_and_wait(&sitting, VERB_BEACON, NOWHERE, 0);
    session_close(sitting.play);
    assert_true(marks_of((body_marks[]){on_disk("save").marks}, body_at("venus")) & MARK_CLAIMED);
    char *text = read_whole("save", NULL);
    assert_contains(text, "\"pets\": 3");
    assert_contains(text, "\"e1\"");
    assert_contains(text, "kepler-22-b");
    free(text);
}

TEST(a_game_is_exported_and_loaded) {
    assert_refused(foldspace("--export", "copy"), 1, "no saved game");
    assert_string_equal(foldspace("--load", VERSION_1).err, "");
    assert_string_equal(foldspace("--export", "copy").err, "");
    assert_string_equal(foldspace("--save", "other", "--load", "copy").err, "");
    game_progress original = on_disk(VERSION_1);
    game_progress travelled = on_disk("other");
    assert_same_progress(&travelled, &original);
    assert_refused(foldspace("--save", "other", "--export", "other"), 1, "the save itself");
    write_text("junk", "{}");
    assert_refused(foldspace("--save", "other", "--load", "junk"), 1, "junk: not a Foldspace save");
    assert_int_equal(on_disk("other").body, original.body);
}

TEST(a_callsign_is_only_text) {
    watch(&sitting, "save", DEMO_NONE);
    assert_false(session_set_callsign(sitting.play, " \n "));
    assert_true(session_set_callsign(sitting.play, " \"%n\\<b>\xFF\n星星星星星星"));
    assert_string_equal(on_disk("save").callsign, "\"%n\\<b>? 星星星星星");
    session_close(sitting.play);
}

TEST(saving_in_the_background_ends_with_the_last_change) {
    session_options options = {.universe = cosmos(), .save_path = "save", .demo = DEMO_NONE};
    sitting.play = session_open(&options, NULL);
    for (int change = 0; change <= 500; change++) {
        char callsign[16];
        snprintf(callsign, sizeof callsign, "%d", change);
        session_set_callsign(sitting.play, callsign);
        let_pass(&sitting, 0.05);
    }
    press_and_wait(&sitting, VERB_BEACON, NOWHERE, 0);
    assert_true(session_restart(sitting.play, 2, NULL));
    session_set_callsign(sitting.play, "Last");
    session_close(sitting.play);
    assert_string_equal(on_disk("save.replaced-1").callsign, "500");
    assert_true(marks_of((body_marks[]){on_disk("save.replaced-1").marks}, body_at("earth")) &
                MARK_CLAIMED);
    assert_string_equal(on_disk("save").callsign, "Last");

    sitting.play = session_open(&options, NULL);
    write_text("save", "another game");
    session_set_callsign(sitting.play, "Late");
    eventually(
        (let_pass(&sitting, 0.05), session_save_state(sitting.play, NULL) == SAVING_ELSEWHERE));
    session_close(sitting.play);
    assert_file_is("save", "another game");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(version_1_opens),
        SCRATCH_TEST(every_settled_state_comes_back_exactly),
        SCRATCH_TEST(quitting_in_mid_action_resumes_before_it),
        SCRATCH_TEST(a_demo_never_touches_the_save),
        SCRATCH_TEST(a_new_game_keeps_the_one_that_it_replaces),
        SCRATCH_TEST(what_a_later_release_added_is_kept),
        SCRATCH_TEST(a_game_is_exported_and_loaded),
        SCRATCH_TEST(a_callsign_is_only_text),
        SCRATCH_TEST(saving_in_the_background_ends_with_the_last_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
