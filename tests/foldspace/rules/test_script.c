#include "bridge.h"
#include "play/script.h"

#include <stdlib.h>
#include <unistd.h>

#define VOYAGE TEST_DIR "/voyage.script"

static outcome play(const char *path) {
    return foldspace("--headless", "--script", path);
}

static void assert_reaches_andromeda(const char *path) {
    outcome result = play(path);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, " sample_taken sun 120\n");
    assert_contains(result.out, " world_destroyed mercury 30\n");
    assert_contains(result.out, " andromeda_reached andromeda 1\n");
    assert_null(strstr(result.out, " refused "));
}

TEST(a_hinge_and_taps_reach_andromeda) {
    assert_reaches_andromeda(VOYAGE);
    assert_int_not_equal(access("foldspace", F_OK), 0);
    static const char *const sensors[] = {"sensor 120 0", "sensor 30 5"};
    for (int i = 0; i < 2; i++) {
        write_edited("other.script", VOYAGE, "sensor 10 1", sensors[i]);
        assert_reaches_andromeda("other.script");
    }
}

TEST(keys_alone_reach_andromeda) {
    assert_reaches_andromeda(TEST_DIR "/keyboard.script");
}

/* The same voyage, with every angle brought within what a laptop's lid can do. */
TEST(a_lid_that_never_shuts_reaches_andromeda) {
    hw_range range = hw_laptop_range();
    assert_between(range.shut, 25, 60);
    assert_between(range.flat, 110, 130);
    char *text = read_whole(VOYAGE, NULL);
    FILE *file = fopen("laptop.script", "w");
    assert_non_null(file);
    fprintf(file, "range %g %g\n", range.shut, range.flat);
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        if (strncmp(line, "move ", 5) == 0 || strncmp(line, "angle ", 6) == 0) {
            char *rest;
            double angle = range.shut + strtod(line + 5, &rest) / 180 * (range.flat - range.shut);
            fprintf(file, "%.5s %.0f%s\n", line, angle, rest);
        } else {
            fprintf(file, "%s\n", line);
        }
    }
    fclose(file);
    free(text);
    assert_reaches_andromeda("laptop.script");
}

TEST(a_window_gets_the_same_events_at_any_speed) {
    static const double longest_frames[] = {0.004, 0.05, 3};
    for (uint64_t seed = 0; seed < 3; seed++) {
        FILE *events = fopen("events", "wb");
        uint64_t jitter = seed;
        session *sitting = session_open(&(session_options){cosmos(), NULL, DEMO_NONE, 86400.123,
                                                           script_print_event, events, false, NULL},
                                        NULL);
        script *lines = script_load(VOYAGE, cosmos(), NULL);
        double seconds = 0;
        while (script_play(lines, sitting, seconds, NULL) == SCRIPT_PLAYING) {
            seconds += random_between(&jitter, 0, longest_frames[seed]);
        }
        script_free(lines);
        session_close(sitting);
        fclose(events);
        assert_file_is("events", play(VOYAGE).out);
    }
}

TEST(a_script_may_be_saved_any_way) {
    write_text("clean", "tap hop mars\nwait 1\nask How hot?\n");
    write_text("messy",
               "\xEF\xBB\xBF# note\r\n\r\n\tTAP  Hop\tMARS # why\r\nwait 1.0\rask How hot?");
    write_text("events", play("clean").out);
    outcome result = play("messy");
    assert_contains(result.out, "208 K");
    assert_file_is("events", result.out);
}

TEST(a_bad_line_is_named_and_nothing_is_played) {
    static const char *const cases[][2] = {
        {"tap beacon\r\n\r\nfly\r\n", "bad:3: expected one of sensor, range"},
        {"move 400 1", "bad:1: expected an angle from 0 to 360, not \"400\""},
        {"move 40", "bad:1: expected seconds"},
        {"wait nan", "not \"nan\""},
        {"wait 1:05", "not \"1:05\""},
        {"wait 1 2", "the end of the line"},
        {"wait 9000\nwait 9000", "bad:2: a script may last at most"},
        {"tap hop pluto", "not \"pluto\""},
        {"tap target", "the id of a system"},
        {"perform dance", "open, close, slam"},
        {"range 40 50", "from 70 to 360"},
        {"act 1.5", "1, 2 or 3"},
        {"ask", "some text"},
        {"# nothing", "bad: the script is empty"},
        {"wait 1\nexpect orbit mars", "bad:2: expected orbit at mars, but it is orbit at earth"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_text("bad", cases[i][0]);
        assert_refused(play("bad"), 1, cases[i][1]);
    }
    write_bytes("bad", "\xFF\xFEw\0a\0", 6);
    assert_refused(play("bad"), 1, "save it as UTF-8");
    assert_refused(play("."), 1, "directory");
}

TEST(wrong_usage_is_status_two) {
    assert_refused(foldspace("--headless"), 2, "foldspace: --headless needs --script");
    assert_refused(foldspace("--demo", "moon"), 2, "cockpit|galaxy");
    assert_refused(foldspace("--fly"), 2, "see 'foldspace --help'");
    assert_contains(foldspace("--help").out, "Usage: foldspace [OPTIONS]\n");
    assert_contains(foldspace("--version").out, "foldspace ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_hinge_and_taps_reach_andromeda),
        SCRATCH_TEST(keys_alone_reach_andromeda),
        SCRATCH_TEST(a_lid_that_never_shuts_reaches_andromeda),
        SCRATCH_TEST(a_window_gets_the_same_events_at_any_speed),
        SCRATCH_TEST(a_script_may_be_saved_any_way),
        SCRATCH_TEST(a_bad_line_is_named_and_nothing_is_played),
        SCRATCH_TEST(wrong_usage_is_status_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
