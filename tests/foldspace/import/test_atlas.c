/* Finding imported systems, by keys and by touch. */
#include "importer.h"
#include "tables.h"

#include "../screens/player.h"

#define LONG_NAME "XWISEP J123456.78+123456.7 AB" /* longer than any in the archive */

/* The player's universe is the built-in one, so that is what gets the catalogue. */
static int import_all(void **state) {
    scratch_enter(state);
    assert_true(sample_table_write("sample.csv", 600));
    import_file("sample.csv");
    import_text(small_table);
    import_text("pl_name,hostname,ra,dec,sy_dist,pl_rade,pl_eqt,pl_controv_flag\n" LONG_NAME
                " b," LONG_NAME ",1,2,3000,,,1\nGJ 12 b,GJ 12,3,4,12,1,3000,0\n"
                "Elm-901 b,Elm-901,5,6,70,,,0\nElm-90 i,Fir,7,8,90,,,0\n");
    assert_true(catalogue_load(catalogue_path(), (universe *)cosmos(), NULL));
    return scratch_leave(state);
}

static const char *selected(void) {
    return cosmos()->systems[player.deck->map.selected].name;
}

TEST(names_are_found_as_people_type_them) {
    static const char *const searches[][2] = {{"alder", "Alder"},
                                              {"elm 90", "Fir"},
                                              {"SAMPLE 12", "Sample-12"},
                                              {"sample12c", NULL},
                                              {"Sample-10 c", "Sample-10"},
                                              {"7 Betulae", "7 Bet"},
                                              {"7 bet b b", "7 Bet B"},
                                              {"0303", "WD 0303-040"},
                                              {"Gliese 12", "GJ 12"},
                                              {"pulsar", "PSR J0101+0202"},
                                              {"proxima", "Alpha Centauri"},
                                              {"eps eri", "Epsilon Eridani"},
                                              {"barnards", "Barnard's Star"},
                                              {"lava", "GJ 12"},
                                              {"", "Solar System"},
                                              {"%s \xC3\xA9", NULL}};
    for (size_t i = 0; i < SDL_arraysize(searches); i++) {
        search_result found;
        universe_search(cosmos(), searches[i][0], &found);
        assert_string_equal(found.count ? cosmos()->systems[found.hits[0].system].name : "nothing",
                            searches[i][1] ? searches[i][1] : "nothing");
    }
    search_result found;
    universe_search(cosmos(), "sample-", &found);
    assert_int_equal(found.count, SEARCH_MOST_HITS);
    assert_in_range(found.total, 400, 600);
}

TEST(keys_find_a_system_and_warp_to_it) {
    player_sit(PAGE_NONE, DEMO_GALAXY);
    player_press(SDLK_SLASH);
    player_type("no such star");
    player_press(SDLK_RETURN);
    assert_int_equal(top_page(player.deck), PAGE_FIND);
    player_press(SDLK_ESCAPE);
    player_press(SDLK_SLASH);
    player_type("alder c");
    player_press(SDLK_RETURN);
    assert_string_equal(selected(), "Alder");
    player_press(SDLK_W);
    player_wait(7);
    assert_string_equal(game_body(player_game())->id, "host-alder");
}

TEST(a_finger_finds_a_system_or_taps_its_star) {
    player_sit(PAGE_NONE, DEMO_GALAXY);
    player.shape.screen = (ui_screen){390, 844, 1};
    player_wait(0.1);
    player_tap("find");
    player_tap("pulsar");
    player_tap("found host-psr-j0101p0202");
    assert_int_equal(player_game()->progress.target, system_at("host-psr-j0101p0202"));

    player.shape.screen = (ui_screen){1280, 720, 1};
    int alder = system_at("host-alder"), tapped = 0;
    for (int system = cosmos()->own_systems; system < alder; system++) {
        map_select(player.deck, alder);
        screens_settle(player.deck, player.shape);
        ui_point at = map_project(player.deck, place_of(player.deck, system));
        if (ui_contains(ui_inset(player.deck->at.stage, 20, 20), at)) {
            player_touch(player_pixel(at), player_pixel(at));
            tapped += player.deck->map.selected == system;
        }
    }
    assert_in_range(tapped, 20, 600); /* far more than have names; some lie under those */
}

TEST(no_text_about_an_imported_system_is_cut) {
    static game ship;
    const universe *all = cosmos();
    player_sit(PAGE_NONE, DEMO_COCKPIT);
    ship = *player_game();
    player.deck->state = &ship;
    for (int body = all->own_bodies; body < all->body_count; body++) {
        ship.progress.body = body;
        if (body % 20 == 0 || all->bodies[body].name[0] != 'S') {
            assert_no_text_is_cut();
        }
    }
    player_leave();
    player_sit(PAGE_NONE, DEMO_GALAXY);
    static const char *const queries[] = {"xwisep", "ab b", "hot jupiter", "psr", "alder"};
    for (size_t i = 0; i < SDL_arraysize(queries); i++) {
        player_press(SDLK_SLASH);
        player_type(queries[i]);
        assert_no_text_is_cut();
        player_press(SDLK_RETURN);
        assert_no_text_is_cut();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_found_as_people_type_them),
        PLAYER_TEST(keys_find_a_system_and_warp_to_it),
        PLAYER_TEST(a_finger_finds_a_system_or_taps_its_star),
        PLAYER_TEST(no_text_about_an_imported_system_is_cut),
    };
    return cmocka_run_group_tests(tests, import_all, NULL);
}
