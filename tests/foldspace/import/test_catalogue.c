/* The stored catalogue, and what it means for the story and for saves. */
#include "importer.h"
#include "tables.h"

#include "rules/guide.h"
#include "system/files.h"

#include <stdlib.h>
#include <unistd.h>

#define COLUMNS "pl_name,hostname,ra,dec,sy_dist,pl_orbper\n"

static void import_small_table(void) {
    write_text("table.csv", small_table);
    assert_int_equal(foldspace("--import", "table.csv").status, 0);
}

TEST(a_second_import_changes_nothing) {
    assert_true(sample_table_write("table.csv", 300));
    assert_string_equal(foldspace("--import", "table.csv").out,
                        "Read 300 planets, all of them new. The map has 300 imported planets in "
                        "234 systems.\n");
    char *first = read_whole(catalogue_path(), NULL);
    assert_contains(process_run(COMMAND(FOLDSPACE, "--import", "-"), "table.csv").out,
                    "none of them new. The map has 300");
    assert_file_is(catalogue_path(), first);
    free(first);

    /* What --catalog prints is a universe, to which nothing is added again. */
    write_text("printed.json", foldspace("--catalog").out);
    assert_file_is("printed.json", foldspace("--universe", "printed.json", "--catalog").out);
    assert_refused(foldspace("--import", "table.csv", "--demo", "sun"), 2, "no other option");
}

TEST(a_later_table_adds_corrects_and_renames_but_takes_nothing_away) {
    import_text(small_table);
    const universe *all = import_text(COLUMNS "Alder b,Alder,10.5,-20.25,31,3.6\n"
                                              "Birch b,Birch,200.126,45.5,3.41,9.251\n"
                                              "Cedar b,Cedar,1,2,50,7\n");
    assert_int_equal(last_report.fresh, 1);
    assert_near(body_of(all, "exo-alder-b")->figures[FIGURE_PERIOD], 3.6, 0);
    assert_near(body_of(all, "exo-alder-b")->figures[FIGURE_RADIUS], 13.5, 0);
    assert_string_equal(body_of(all, "exo-7-bet-b-b")->name, "Birch b");
    assert_string_equal(body_of(all, "host-7-bet-b")->id, "host-birch");
    int bodies = all->body_count;
    all = import_text(small_table);
    assert_string_equal(body_of(all, "exo-7-bet-b-b")->name, "7 Bet B b");
    assert_int_equal(all->body_count, bodies);
}

TEST(the_first_format_still_opens) {
    universe *all = universe_load(NULL, NULL);
    assert_true(catalogue_load(TEST_DIR "/catalogue-format-1.csv", all, NULL));
    assert_int_equal(all->body_count - all->own_bodies, 11);
    assert_true(body_of(all, "exo-7-bet-b")->mass_is_minimum);
    universe_free(all);
}

TEST(a_damaged_or_newer_catalogue_is_left_alone_and_the_game_goes_on) {
    static const char *const edits[][3] = {{"format 1", "format 2", "a newer Foldspace"},
                                           {"6 planets", "7 planets", "has 6 of its 7 planets"},
                                           {"# Foldspace", "", "not a Foldspace catalogue"},
                                           {"30.125", "far", "catalogue.csv:3: sy_dist"}};
    import_small_table();
    write_copy("sound.csv", catalogue_path());
    write_text("script", "wait 1\n");
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        write_edited(catalogue_path(), "sound.csv", edits[i][0], edits[i][1]);
        char *damaged = read_whole(catalogue_path(), NULL);
        assert_refused(foldspace("--import", "table.csv"), 1, edits[i][2]);
        assert_refused(foldspace("--catalog"), 1, "left untouched");
        outcome played = foldspace("--script", "script", "--headless");
        assert_int_equal(played.status, 0);
        assert_contains(played.err, edits[i][2]);
        assert_file_is(catalogue_path(), damaged);
        free(damaged);
    }
}

TEST(one_import_runs_at_a_time) {
    import_small_table();
    char path[PATH_MAX + 8];
    snprintf(path, sizeof path, "%s.lock", catalogue_path());
    int lock = hw_file_lock(path, false);
    assert_refused(foldspace("--import", "table.csv"), 1, "another import is under way");
    close(lock);
}

TEST(the_story_is_the_same_step_for_step) {
    static game plain, wide;
    game_start(&plain, cosmos());
    game_start(&wide, import_text(small_table)); /* with stars cheaper than Tau Ceti */
    step_until(plain.phase == PHASE_ANDROMEDA) {
        assert_string_equal(game_next_objective(&wide).step, game_next_objective(&plain).step);
        game_follow_objective(&plain);
        game_follow_objective(&wide);
    }
    assert_same_progress(&plain.progress, &wide.progress);

    /* Nor is one suggested when it is the cheapest left. */
    game_start_act(&wide, wide.universe, 2);
    for (const universe_system *own = cosmos()->systems; own->cost < 55; own++) {
        marks_add(&wide.progress.marks, own->first_body, MARK_VISITED);
    }
    wide.progress.story[STORY_SAMPLE] = true;
    wide.progress.energy = 500;
    assert_contains(game_next_objective(&wide).step, "Tau Ceti");
}

TEST(the_game_can_be_finished_from_any_imported_body) {
    const universe *all = import_text(small_table);
    static game ship;
    for (int body = all->own_bodies; body < all->body_count; body++) {
        game_start_act(&ship, all, 2);
        ship.progress.body = body;
        ship.progress.energy = 0;
        assert_null(game_fit_progress(all, &ship.progress));
        for (int steps = 0; ship.phase != PHASE_ANDROMEDA; steps++) {
            assert_in_range(steps, 0, 100000);
            game_follow_objective(&ship);
        }
    }
}

static char *exported(const char *save) {
    assert_int_equal(foldspace("--save", save, "--export", "copy.json").status, 0);
    return read_whole("copy.json", NULL);
}

TEST(a_save_from_before_imports_opens_as_it_did) {
    write_copy("save.json", TEST_DIR "/save-before-imports.json");
    char *before = exported("save.json");
    assert_contains(before, "\"place\": \"barnard-d\"");
    import_small_table();
    free(exported("save.json"));
    assert_file_is("copy.json", before);
    free(before);
}

static void assert_explored(void) {
    universe *all = universe_load(NULL, NULL);
    static saved_game saved;
    assert_true(catalogue_load(catalogue_path(), all, NULL));
    assert_true(save_read("save.json", all, &saved, NULL));
    assert_string_equal(all->bodies[saved.progress.body].id, "exo-alder-c");
    assert_string_equal(all->systems[saved.progress.target].id, "host-7-bet");
    assert_int_equal(marks_of(&saved.progress.marks, saved.progress.body),
                     MARK_VISITED | MARK_CLAIMED);
    assert_int_equal(marks_of(&saved.progress.marks, universe_body_by_id(all, "exo-alder-b")),
                     MARK_VISITED | MARK_DESTROYED);
    save_release(&saved);
    universe_free(all);
}

TEST(a_save_at_an_imported_world_outlasts_the_catalogue) {
    import_small_table();
    write_copy("save.json", TEST_DIR "/save-before-imports.json");
    play_lines("tap target host-alder\ntap warp\nwait 8\nexpect orbit host-alder\ntap hop\nwait 1\n"
               "tap lance\nwait 7\nexpect orbit exo-alder-c\ntap beacon\ntap target host-7-bet\n");
    assert_explored();
    assert_true(sample_table_write("more.csv", 50));
    assert_int_equal(foldspace("--import", "more.csv").status, 0);
    assert_explored();

    assert_int_equal(remove(catalogue_path()), 0);
    play_lines("expect orbit sun\ncallsign Vega\n");
    import_small_table();
    assert_explored();

    /* A ship that has moved on stays where it went. */
    assert_int_equal(remove(catalogue_path()), 0);
    play_lines("tap hop venus\nwait 1\n");
    import_small_table();
    play_lines("expect orbit venus\n");
}

TEST(a_beacon_outlasts_its_white_dwarf) {
    import_small_table();
    write_copy("save.json", TEST_DIR "/save-before-imports.json");
    play_lines("tap target host-wd-0303-040\ntap warp\nwait 8\ntap beacon\n");
    import_text(
        "pl_name,hostname,ra,dec,sy_dist,st_spectype\nWD 0303-040 b,WD 0303-040,1,2,19,G2\n");
    play_lines("expect orbit host-wd-0303-040\n");
}

TEST(a_ship_its_course_and_its_beacon_follow_a_renamed_star) {
    import_small_table();
    write_copy("save.json", TEST_DIR "/save-before-imports.json");
    play_lines("tap target host-wd-0303-040\ntap warp\nwait 8\ntap beacon\n"
               "tap target host-alder\n");
    /* Twice with no game between; the second time, only an accent comes apart from its letter. */
    import_text(COLUMNS "WD 0303-040 b,\xC3\x89rable,45.75,-4.5,19.25,\n"
                        "Aulne b,Aulne,10.5,-20.25,30.125,3.5\n"
                        "Aulne c,Aulne,10.5,-20.25,30.125,365.25\n");
    const universe *all = import_text(COLUMNS "WD 0303-040 b,E\xCC\x81rable,45.75,-4.5,19.25,\n");
    assert_ptr_equal(body_of(all, "host-c389rable"), body_of(all, "host-ecc81rable"));
    play_lines("expect orbit host-ecc81rable\ncallsign Vega\n");

    static saved_game saved;
    assert_true(save_read("save.json", all, &saved, NULL));
    assert_string_equal(all->systems[saved.progress.target].id, "host-aulne");
    assert_int_equal(marks_of(&saved.progress.marks, saved.progress.body),
                     MARK_VISITED | MARK_CLAIMED);
    save_release(&saved);
}

TEST(a_star_keeps_its_id_when_a_planet_goes_to_another) {
    import_text(small_table);
    const universe *all = import_text(COLUMNS "Alder b,A Near Star,10.5,-20.25,29,3.5\n");
    assert_string_equal(body_of(all, "host-alder")->name, "Alder");

    char table[256];
    for (int i = 0; i < 12; i++) {
        snprintf(table, sizeof table, COLUMNS "Alder b,Name %d,10.5,-20.25,29,3.5\n", i);
        all = import_text(table);
    }
    assert_string_equal(body_of(all, "host-name-7")->name, "Name 11");
    assert_int_equal(universe_body_by_id(all, "host"), NOWHERE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_second_import_changes_nothing),
        SCRATCH_TEST(a_later_table_adds_corrects_and_renames_but_takes_nothing_away),
        SCRATCH_TEST(the_first_format_still_opens),
        SCRATCH_TEST(a_damaged_or_newer_catalogue_is_left_alone_and_the_game_goes_on),
        SCRATCH_TEST(one_import_runs_at_a_time),
        SCRATCH_TEST(the_story_is_the_same_step_for_step),
        SCRATCH_TEST(the_game_can_be_finished_from_any_imported_body),
        SCRATCH_TEST(a_save_from_before_imports_opens_as_it_did),
        SCRATCH_TEST(a_save_at_an_imported_world_outlasts_the_catalogue),
        SCRATCH_TEST(a_beacon_outlasts_its_white_dwarf),
        SCRATCH_TEST(a_ship_its_course_and_its_beacon_follow_a_renamed_star),
        SCRATCH_TEST(a_star_keeps_its_id_when_a_planet_goes_to_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
