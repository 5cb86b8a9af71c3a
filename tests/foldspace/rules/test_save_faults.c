#include "bridge.h"
#include "output_file.h"
#include "support/eventually.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

#define VERSION_1 TEST_DIR "/save-version-1.json"

static watched sitting;
static saved_game saved;

static void read_sound(const char *path) {
    hw_error error;
    if (!save_read(path, cosmos(), &saved, &error)) {
        fail_msg("%s", error.message);
    }
    save_release(&saved);
}

static outcome claim_here(const char *save) {
    write_text("script", "tap beacon\n");
    return foldspace("--save", save, "--headless", "--script", "script");
}

TEST(an_unreadable_save_is_reported_and_left_alone) {
    static const char *const cases[][3] = {
        {"\"format\": 1", "\"format\": 2", "save: saved by a newer Foldspace"},
        {"\"format\": 1,", "\"format\": 1", "save:4:"},
        {"\"foldspace\"", "\"chess\"", "not a Foldspace save"},
        {"\"hull\": ", "\"hull\": -", "\"hull\" must be a number from 0 to 100"},
        {"\"claimed\"", "\"claimd\"", "\"claimed\" is missing"},
        {"\"destroyed\": [", "\"destroyed\": [\"sun\",", "could not have been"},
        {"\"destroyed\": [", "\"destroyed\": [\"venus\",", "at a destroyed world"},
        {"\"log\": [", "\"log\": [7,", "\"log\" must be"},
    };
    const char *sound = VERSION_1;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_edited("save", VERSION_1, cases[i][0], cases[i][1]);
        char *before = read_whole("save", NULL);
        assert_refused(claim_here("save"), 1, cases[i][2]);
        assert_refused(foldspace("--save", "save", "--load", sound), 1, "left untouched");
        assert_file_is("save", before);
        free(before);
    }
    assert_refused(claim_here("."), 1, "ordinary file");
    assert_refused(claim_here("no/folder/save"), 1, "no/folder/save: No such file");
}

TEST(no_damage_crashes_the_reader_or_strands_the_ship) {
    size_t size;
    char *text = read_whole(VERSION_1, &size);
    uint64_t seed = 1;
    for (int round = 0; round < 1500; round++) {
        int place = random_below(&seed, 900);
        char sound = text[place];
        text[place] = "\0\"[]{},-9ae \xFF"[random_below(&seed, 13)];
        if (save_decode("save", text, cosmos(), &saved, NULL)) {
            game ship;
            game_resume(&ship, cosmos(), &saved.progress);
            for (int step = 0; ship.phase != PHASE_ANDROMEDA; step++) {
                assert_in_range(step, 0, 20000);
                game_follow_objective(&ship);
            }
        }
        text[place] = sound;
    }
    save_release(&saved);
    free(text);
}

TEST(a_window_plays_on_from_the_previous_copy) {
    write_text("save", "");
    write_copy("save.previous", VERSION_1);
    watch(&sitting, "save", DEMO_NONE);
    const char *why;
    assert_int_equal(session_save_state(sitting.play, &why), SAVING_UNREADABLE);
    assert_contains(why, "save.previous");
    assert_string_equal(game_body(session_game(sitting.play))->id, "venus");
    session_press(sitting.play, VERB_BEACON, NOWHERE);
    assert_file_is("save", "");
    assert_true(session_set_save_aside(sitting.play, NULL));
    assert_file_is("save.unreadable-1", "");
    read_sound("save");
    assert_true(marks_of(&saved.progress.marks, body_at("venus")) & MARK_CLAIMED);
    session_close(sitting.play);
}

TEST(two_games_do_not_clobber_each_other) {
    watch(&sitting, "save", DEMO_NONE);
    session_set_callsign(sitting.play, "First");
    ON_POSIX(assert_int_equal(symlink("save", "link"), 0));
    ON_POSIX(assert_refused(claim_here("link"), 1, "another running Foldspace"));
    assert_refused(claim_here("./save"), 1, "another running Foldspace");
    assert_int_equal(foldspace("--save", "save", "--export", "copy").status, 0);

    watched second;
    watch(&second, "save", DEMO_NONE);
    assert_int_equal(session_save_state(second.play, NULL), SAVING_ELSEWHERE);
    session_close(sitting.play);
    session_set_callsign(second.play, "Second");
    session_close(second.play);
    read_sound("save");
    assert_string_equal(saved.progress.callsign, "First");

    watch(&sitting, "save", DEMO_NONE);
    write_copy("save", VERSION_1);
    session_set_callsign(sitting.play, "Third");
    assert_int_equal(sitting.counts[EVENT_SAVE_FAILED], 1);
    session_close(sitting.play);
    read_sound("save");
    assert_string_equal(saved.progress.callsign, "Vega");
}

#ifndef _WIN32
/* A limit on the size of files stands in for the full disk: writes stop at that byte. */
TEST(a_full_disk_loses_nothing_and_saving_resumes) {
    size_t size;
    char *before = read_whole(VERSION_1, &size);
    signal(SIGXFSZ, SIG_IGN); /* as program_start() does */
    struct rlimit roomy;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &roomy), 0);
    for (size_t room = 0; room < size; room += size / 12) {
        write_text("save", before);
        write_text("save.previous", before);
        watch(&sitting, "save", DEMO_NONE);
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, roomy.rlim_max}), 0);
        session_press(sitting.play, VERB_BEACON, NOWHERE);
        let_pass(&sitting, 12);
        bool restarted = session_restart(sitting.play, 1, NULL);
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &roomy), 0);
        assert_false(restarted);
        assert_int_equal(sitting.counts[EVENT_SAVE_FAILED], 1);
        assert_file_is("save", before);
        assert_file_is("save.previous", before);
        let_pass(&sitting, 6);
        assert_int_equal(session_save_state(sitting.play, NULL), SAVING_ON);
        read_sound("save");
        assert_true(marks_of(&saved.progress.marks, body_at("venus")) & MARK_CLAIMED);
        session_close(sitting.play);
    }
    free(before);
}
#endif

/* The game does nothing but save, and is killed once it has begun to. */
TEST(a_kill_at_any_moment_leaves_a_sound_save) {
    write_copy("save", VERSION_1);
    uint64_t seed = 1;
    for (int round = 0; round < 60; round++) {
        FILE *file = fopen("script", "w");
        assert_non_null(file);
        for (int line = 0; line < 20000; line++) {
            fprintf(file, "callsign %d-%d\n", round, line);
        }
        fclose(file);
        process child = process_start(
            COMMAND(FOLDSPACE, "--save", "save", "--headless", "--script", "script"), NULL);
        char prefix[16];
        snprintf(prefix, sizeof prefix, "%d-", round);
        double deadline = hw_now() + PATIENCE_SECONDS;
        do {
            assert_true(hw_now() < deadline);
            read_sound("save");
        } while (strncmp(saved.progress.callsign, prefix, strlen(prefix)) != 0);
        long seen = strtol(saved.progress.callsign + strlen(prefix), NULL, 10);
        usleep(random_below(&seed, 8000));
        assert_int_equal(process_stop(&child, SIGKILL).status, 128 + SIGKILL);
        read_sound("save.previous");
        read_sound("save");
        assert_true(strtol(saved.progress.callsign + strlen(prefix), NULL, 10) >= seen);
        assert_int_equal(saved.progress.body, body_at("venus"));
    }
}

TEST(the_next_game_removes_what_a_kill_left_and_nothing_else) {
    static const char *const paths[] = {"save", "save.previous", "other"};
    static output_file abandoned[3];
    for (int i = 0; i < 3; i++) {
        assert_true(output_open(&abandoned[i], paths[i], NULL));
        fclose(abandoned[i].stream);
    }
    assert_int_equal(claim_here("save").status, 0);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(access(abandoned[i].temporary, F_OK) == 0, i == 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_unreadable_save_is_reported_and_left_alone),
        SCRATCH_TEST(no_damage_crashes_the_reader_or_strands_the_ship),
        SCRATCH_TEST(a_window_plays_on_from_the_previous_copy),
        SCRATCH_TEST(two_games_do_not_clobber_each_other),
#ifndef _WIN32
        SCRATCH_TEST(a_full_disk_loses_nothing_and_saving_resumes),
#endif
        SCRATCH_TEST(a_kill_at_any_moment_leaves_a_sound_save),
        SCRATCH_TEST(the_next_game_removes_what_a_kill_left_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
