/* The menu, the settings and what they do to the player's files. */
#include "player.h"

#include "window/desktop.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>

static void choose(const char *row) {
    player_press(SDLK_ESCAPE);
    player_tap(row);
}

static void sit_again(void) {
    player_leave();
    player_sit(PAGE_NONE, DEMO_NONE);
}

static void go_to_mars(void) {
    player_sit(PAGE_NONE, DEMO_NONE);
    player_press(SDLK_H);
    player_wait(1.2);
    assert_string_equal(game_body(player_game())->id, "mars");
}

TEST(the_menu_stops_a_dive_and_so_does_minimising) {
    player_sit(PAGE_NONE, DEMO_SUN);
    player_key(SDLK_DOWN, true);
    player_wait(0.6);
    player_press(SDLK_ESCAPE);
    double hull = player_game()->progress.hull;
    player_wait(20);
    screens_set_hidden(player.deck, true);
    player_press(SDLK_ESCAPE);
    player_wait(20);
    assert_near(player_game()->progress.hull, hull, 0);
    screens_set_hidden(player.deck, false);
    player_wait(0.5);
    assert_between(player_game()->progress.hull, hull - 8, hull - 1);
}

TEST(gestures_behind_the_menu_do_nothing_but_the_lid_is_found_afterwards) {
    player_sit(PAGE_NONE, DEMO_NONE);
    player_move_hinge(95, 0.5);
    player_press(SDLK_ESCAPE);
    player_move_hinge(60, 0.4);
    player_move_hinge(110, 0.4);
    player_press(SDLK_ESCAPE);
    player_wait(1.5);
    assert_int_equal(player.counts[EVENT_HOP_BEGAN], 0);
    assert_near(player.deck->lid.angle, hw_stretch(hw_laptop_range(), 110), 3);
}

TEST(settings_and_keys_last_and_other_keys_in_the_file_are_kept) {
    write_text("settings.json",
               "\xEF\xBB\xBF{\r\n\"later\": [1], \"keys\": {\"hop\": \"q\", \"wave\": \"V\"}}");
    player_sit(PAGE_NONE, DEMO_NONE);
    assert_int_equal(player.deck->chosen.keys[VERB_HOP], SDLK_Q);
    choose("Settings");
    player_tap("Text size");
    player_tap("Reduced flashes");
    player_tap("back");
    player_tap("Keys");
    player_tap("Hop");
    player_press(SDLK_TAB);
    player_press(SDLK_B);
    sit_again();
    assert_near(player.deck->chosen.text_size, 125, 0);
    assert_true(player.deck->scene.reduced_flashes && !player.deck->scene.reduced_motion);
    player_press(SDLK_Q);
    player_press(SDLK_B);
    assert_int_equal(player.counts[EVENT_BEACON], 1);
    assert_int_equal(player.counts[EVENT_HOP_BEGAN], 1);
    char *text = read_whole("settings.json", NULL);
    assert_contains(text, "\"later\"");
    assert_contains(text, "\"wave\"");
    free(text);
}

TEST(motion_and_flashes_follow_the_system_until_they_are_set) {
    player_sit(PAGE_SETTINGS, DEMO_NONE);
    player.deck->options.system_reduces_motion = true;
    player_wait(0);
    assert_true(player.deck->scene.reduced_flashes && player.deck->scene.reduced_motion);
    player_tap("Reduced motion");
    player_tap("Reduced motion");
    assert_true(player.deck->scene.reduced_flashes && !player.deck->scene.reduced_motion);
}

TEST(the_systems_switch_is_read_and_may_be_missing) {
    char *path = SDL_strdup(SDL_getenv("PATH"));
    setenv("PATH", ".", 1);
    assert_false(desktop_reduces_motion());
    for (int animated = 0; animated < 2; animated++) {
        write_text("gsettings", animated ? "#!/bin/sh\necho true\n" : "#!/bin/sh\necho false\n");
        assert_int_equal(chmod("gsettings", 0700), 0);
        assert_int_equal(desktop_reduces_motion(), !animated);
    }
    setenv("PATH", path, 1);
    SDL_free(path);
}

TEST(the_second_window_rests_until_the_map_changes) {
    player_sit(PAGE_NONE, DEMO_NONE);
    ui_context *ui = ui_create();
    display_shape shape = {.screen = {1100, 680, 1}};
    screen_picture picture;
    for (int change = 0; change < 2; change++) {
        assert_true(screens_draw_map(player.deck, ui, shape, &picture));
        assert_int_equal(picture.scene.kind, SCENE_MAP);
        player_wait(3);
        assert_int_equal(player.deck->scene.kind, SCENE_ORBIT);
        screens_draw_map(player.deck, ui, shape, &picture);
        assert_false(screens_draw_map(player.deck, ui, shape, &picture));
        player_press(SDLK_H);
    }
    ui_destroy(ui);
}

TEST(bad_settings_are_reported_and_left_untouched) {
    static const char *const cases[][2] = {
        {"{\"volume\": ", "settings.json:1"},
        {"[]", "object"},
        {"{\"volume\": \"loud\"}", "\"volume\""},
        {"{\"text_size\": 900}", "\"text_size\""},
        {"{\"reduced_motion\": 1}", "\"reduced_motion\""},
        {"{\"lid_shut\": 120}", "\"lid_flat\""},
        {"{\"keys\": {\"hop\": \"Escape\"}}", "\"hop\""},
        {"{\"keys\": {\"hop\": 4}}", "\"hop\""},
        {"{\"keys\": {\"hop\": \"K\", \"map\": \"k\"}}", "same key"}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        write_text("settings.json", cases[i][0]);
        player_sit(PAGE_TITLE, DEMO_NONE);
        assert_int_equal(top_page(player.deck), PAGE_SETTINGS);
        assert_contains(player.deck->pages.message.message, cases[i][1]);
        player_tap("Text size");
        player_wait(1);
        player_leave();
        assert_file_is("settings.json", cases[i][0]);
    }
}

TEST(the_lid_range_is_measured_and_ignores_a_stray_zero) {
    player_sit(PAGE_LID, DEMO_NONE);
    player_move_hinge(100, 0.3);
    player_tap("Use this range");
    assert_int_equal(top_page(player.deck), PAGE_LID);
    screens_sense(player.deck, hw_reading(player.now, 0));
    screens_sense(player.deck, hw_reading(player.now, 100));
    player_move_hinge(50, 1);
    player_move_hinge(50, 0.2);
    player_move_hinge(120, 1);
    player_move_hinge(120, 0.2);
    player_tap("Use this range");
    sit_again();
    assert_near(player.deck->chosen.lid.shut, 52, 0);
    assert_near(player.deck->chosen.lid.flat, 118, 0);
    player_move_hinge(118, 1);
    assert_int_equal(player.deck->view, VIEW_MAP);
}

TEST(a_damaged_or_newer_save_is_reported_and_left_untouched) {
    static const char *const saves[] = {"{\"game\": \"foldsp",
                                        "{\"game\": \"foldspace\", \"format\": 99}"};
    for (size_t i = 0; i < SDL_arraysize(saves); i++) {
        write_text("save.json", saves[i]);
        player_sit(PAGE_TITLE, DEMO_NONE);
        assert_int_equal(top_page(player.deck), PAGE_TROUBLE);
        player_press(SDLK_RETURN);
        player_press(SDLK_RETURN);
        player_press(SDLK_B);
        assert_int_equal(player.counts[EVENT_BEACON], 1);
        player_leave();
        assert_file_is("save.json", saves[i]);
    }
    player_sit(PAGE_TITLE, DEMO_NONE);
    player_tap("Rename it, and save afresh");
    assert_int_equal(top_page(player.deck), PAGE_TITLE);
    assert_file_is("save.json.unreadable-1", saves[1]);
}

TEST(a_new_game_asks_first_and_enter_says_no) {
    go_to_mars();
    choose("New game");
    player_press(SDLK_RETURN);
    assert_int_equal(player.counts[EVENT_RESTARTED], 0);
    player_tap("Jump to act 3");
    player_tap("Start again");
    assert_int_equal(game_act(player_game()), 3);
    assert_int_equal(top_page(player.deck), PAGE_NONE);
}

static void enter_path(const char *path) {
    SDL_Event clear = {.key = {.type = SDL_EVENT_KEY_DOWN, .key = SDLK_U, .mod = SDL_KMOD_LCTRL}};
    screens_handle(player.deck, &clear);
    player_type(path);
    player_press(SDLK_RETURN);
}

TEST(an_export_asks_before_replacing_and_loads_again) {
    write_text("my notes.txt", "precious");
    go_to_mars();
    choose("Export the save");
    enter_path("my notes.txt");
    assert_file_is("my notes.txt", "precious");
    enter_path("trip.json");
    assert_contains(player.deck->pages.message.message, "Exported");
    player_tap("back");
    player_tap("New game");
    player_tap("Start again");
    choose("Load a save");
    enter_path("my notes.txt");
    assert_contains(player.deck->pages.message.message, "my notes.txt");
    assert_string_equal(game_body(player_game())->id, "earth");
    screens_handle(player.deck,
                   &(SDL_Event){.drop = {.type = SDL_EVENT_DROP_FILE, .data = "trip.json"}});
    player_tap("go");
    assert_string_equal(game_body(player_game())->id, "mars");
}

TEST(the_computer_answers_and_typing_gives_no_orders) {
    player_sit(PAGE_NONE, DEMO_NONE);
    player_press(SDLK_A);
    player_press(SDLK_H);
    player_type("how hot is it?é");
    player_press(SDLK_BACKSPACE);
    player_press(SDLK_SPACE);
    player_press(SDLK_RETURN);
    const ship_log *log = session_log(player.deck->play);
    assert_int_equal(log->count, 3);
    assert_string_equal(log->lines[1].text, "how hot is it?");
    assert_contains(log->lines[2].text, "288");
    assert_int_equal(player.counts[EVENT_HOP_BEGAN], 0);
    static const char *const ready[][2] = {
        {"WHAT NEXT?", "Mars"}, {"HOW BIG?", "radius"}, {"HOW HOT?", "288"}, {"HOW FAR?", "AU"}};
    for (size_t i = 0; i < SDL_arraysize(ready); i++) {
        player_tap(ready[i][0]);
        assert_contains(log->lines[log->count - 1].text, ready[i][1]);
    }
}

TEST(lines_said_together_are_each_shown) {
    go_to_mars();
    player_press(SDLK_B);
    assert_contains(voice_line(player.deck).text, "14 energy");
    player_wait(4);
    assert_contains(voice_line(player.deck).text, "Recovered");
}

TEST(a_long_callsign_is_cut_between_characters) {
    player_sit(PAGE_TITLE, DEMO_NONE);
    player_type("aééééééééééééééé");
    player_tap("begin");
    assert_string_equal(player_game()->progress.callsign, "aééééééééééé");
}

static void do_anything(uint64_t *seed) {
    static const SDL_Keycode fixed[] = {SDLK_ESCAPE, SDLK_TAB, SDLK_RETURN, SDLK_BACKSPACE};
    ui_screen size = player.shape.screen;
    ui_point at = {(float)random_below(seed, size.width), (float)random_below(seed, size.height)};
    int choice = random_below(seed, 20);
    if (choice < 8) {
        player_touch(at, choice ? at : ui_centre((ui_rect){0, 0, (float)size.width, at.y}));
    } else if (choice < 14) {
        player_press(action_about(random_below(seed, ACTIONS)).key);
    } else if (choice < 17) {
        player_press(fixed[random_below(seed, SDL_arraysize(fixed))]);
    } else if (choice < 19) {
        player_move_hinge(random_between(seed, 20, 140), 0.4);
    } else if (screens_want_text(player.deck)) {
        player_type("%s%n\xFF\t☃ and a good many more letters");
    } else {
        player.shape.screen =
            (ui_screen){1 + random_below(seed, 1600), 1 + random_below(seed, 1000), 1};
    }
}

TEST(whatever_is_pressed_escape_leads_back_and_the_files_stay_sound) {
    for (uint64_t game_number = 1; game_number <= 3; game_number++) {
        uint64_t seed = game_number;
        player_sit(PAGE_NONE, DEMO_NONE);
        assert_true(session_restart(player.deck->play, (int)game_number, NULL));
        for (int move = 0; move < 400; move++) {
            do_anything(&seed);
        }
        for (int press = 0; press <= MOST_OPEN_PAGES && top_page(player.deck) != PAGE_NONE;
             press++) {
            player_press(SDLK_ESCAPE);
        }
        assert_int_equal(top_page(player.deck), PAGE_NONE);
        sit_again();
        assert_int_equal(top_page(player.deck), PAGE_NONE);
        player_leave();
    }
}

TEST(enter_still_works_after_a_tap_on_the_field) {
    player_sit(PAGE_TITLE, DEMO_NONE);
    player_type("Ada");
    player_tap("field");
    assert_int_equal(top_page(player.deck), PAGE_TITLE);
    player_press(SDLK_RETURN);
    assert_string_equal(player_game()->progress.callsign, "Ada");
}

TEST(settings_that_cannot_be_kept_are_reported_after_the_page_has_closed) {
    player_sit(PAGE_SETTINGS, DEMO_NONE);
    write_text("settings.json", "{");
    player_tap("Text size");
    player_press(SDLK_ESCAPE);
    player_wait(1);
    assert_int_equal(top_page(player.deck), PAGE_NONE);
    assert_contains(player.deck->notices[0].text, "Settings last only until you quit");
}

static void drop(const char *path) {
    screens_handle(player.deck, &(SDL_Event){.drop = {.type = SDL_EVENT_DROP_FILE, .data = path}});
    player_wait(0.1);
}

static void disturb_the_window(void) {
    static const SDL_EventType changes[] = {SDL_EVENT_WINDOW_FOCUS_LOST, SDL_EVENT_WINDOW_RESIZED,
                                            SDL_EVENT_WINDOW_FOCUS_GAINED};
    display_shape usual = player.shape;
    player.shape = (display_shape){.screen = {340, 340, 1}, .is_cover = true};
    for (size_t i = 0; i < SDL_arraysize(changes); i++) {
        screens_handle(player.deck, &(SDL_Event){.type = changes[i]});
        screens_set_hidden(player.deck, i == 0);
        player_wait(0.1);
    }
    player.shape = usual;
    player_wait(0.1);
}

TEST(no_field_loses_its_text_to_another_page_or_to_the_window) {
    static const page_kind kinds[] = {PAGE_TITLE, PAGE_CALLSIGN, PAGE_COMPUTER,
                                      PAGE_FIND,  PAGE_EXPORT,   PAGE_LOAD};
    for (size_t i = 0; i < SDL_arraysize(kinds); i++) {
        player_sit(kinds[i], DEMO_NONE);
        screens_set_text(player.deck, "");
        player_type("Zo");
        disturb_the_window();
        if (kinds[i] != PAGE_LOAD) {
            drop("other.json");
            player_tap("back");
        }
        assert_string_equal(screens_text(player.deck), "Zo");

        player_press(SDLK_ESCAPE);
        if (kinds[i] == PAGE_TITLE) {
            player_tap("Settings");
            player_tap("back");
            player_tap("Back to the title");
        } else {
            open_page(player.deck, kinds[i], NULL);
        }
        player_type("ë");
        bool called_off = kinds[i] == PAGE_CALLSIGN || kinds[i] == PAGE_FIND;
        assert_string_equal(screens_text(player.deck), called_off ? "ë" : "Zoë");
        player_leave();
    }
    player_sit(PAGE_NONE, DEMO_NONE);
}

TEST(a_field_is_emptied_only_by_using_its_text) {
    player_sit(PAGE_COMPUTER, DEMO_NONE);
    player_type("how old");
    player_tap("HOW BIG?");
    assert_string_equal(screens_text(player.deck), "how old");
    player_tap("send");
    assert_string_equal(screens_text(player.deck), "");
    player_press(SDLK_ESCAPE);
    open_page(player.deck, PAGE_FIND, NULL);
    player_type("sirius");
    player_press(SDLK_RETURN);
    assert_int_equal(top_page(player.deck), PAGE_NONE);
    open_page(player.deck, PAGE_FIND, NULL);
    assert_string_equal(screens_text(player.deck), "");
}

TEST(a_game_begun_from_the_titles_menu_has_the_typed_callsign) {
    player_sit(PAGE_TITLE, DEMO_NONE);
    player_type("Zoë");
    choose("Jump to act 2");
    player_tap("Start again");
    assert_string_equal(player_game()->progress.callsign, "Zoë");
}

TEST(the_title_shows_a_callsign_that_was_chosen_behind_it) {
    player_sit(PAGE_TITLE, DEMO_NONE);
    player_type("Zo");
    choose("Galactic Registry");
    player_tap("callsign");
    player_type("Ada");
    player_tap("Use this callsign");
    player_tap("back");
    player_tap("back");
    assert_string_equal(screens_text(player.deck), "Ada");
}

static void limit_files(rlim_t bytes) {
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, RLIM_INFINITY}), 0);
}

static int lift_limit(void **state) {
    limit_files(RLIM_INFINITY);
    return player_tear_down(state);
}

TEST(a_game_that_cannot_be_copied_is_replaced_only_when_the_player_says_so) {
    go_to_mars();
    player_leave(); /* which waits for the thread that is saving */
    player_sit(PAGE_NONE, DEMO_NONE);
    limit_files(100);
    choose("Load a save");
    drop("missing.json");
    player_tap("go");
    assert_int_equal(top_page(player.deck), PAGE_LOAD);
    player_tap("back");
    player_tap("New game");
    player_tap("Start again");
    assert_int_equal(top_page(player.deck), PAGE_NO_COPY);
    assert_contains(player.deck->pages.message.message, "save.json.replaced-1");
    assert_no_text_is_cut();
    player_press(SDLK_RETURN);
    assert_string_equal(game_body(player_game())->id, "mars");
    player_tap("Start again");
    player_tap("Replace it with no copy"); /* as the rest of a double tap */
    assert_int_equal(top_page(player.deck), PAGE_NO_COPY);
    player_wait(1);
    player_tap("Replace it with no copy");
    assert_string_equal(game_body(player_game())->id, "earth");
    choose("New game");
    player_tap("Start again");
    assert_int_equal(top_page(player.deck), PAGE_NO_COPY);
}

TEST(enough_presses_of_back_always_leave) {
    for (page_kind kind = PAGE_NONE; kind < PAGES; kind++) {
        player_sit(kind, DEMO_NONE);
        for (int presses = 0; screens_go_back(player.deck); presses++) {
            assert_true(presses < 2);
        }
        assert_true(screens_are_paused(player.deck));
        player_leave();
    }
    player_sit(PAGE_NONE, DEMO_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_menu_stops_a_dive_and_so_does_minimising),
        PLAYER_TEST(gestures_behind_the_menu_do_nothing_but_the_lid_is_found_afterwards),
        PLAYER_TEST(settings_and_keys_last_and_other_keys_in_the_file_are_kept),
        PLAYER_TEST(motion_and_flashes_follow_the_system_until_they_are_set),
        PLAYER_TEST(the_systems_switch_is_read_and_may_be_missing),
        PLAYER_TEST(the_second_window_rests_until_the_map_changes),
        PLAYER_TEST(bad_settings_are_reported_and_left_untouched),
        PLAYER_TEST(the_lid_range_is_measured_and_ignores_a_stray_zero),
        PLAYER_TEST(a_damaged_or_newer_save_is_reported_and_left_untouched),
        PLAYER_TEST(a_new_game_asks_first_and_enter_says_no),
        PLAYER_TEST(an_export_asks_before_replacing_and_loads_again),
        PLAYER_TEST(the_computer_answers_and_typing_gives_no_orders),
        PLAYER_TEST(lines_said_together_are_each_shown),
        PLAYER_TEST(a_long_callsign_is_cut_between_characters),
        PLAYER_TEST(whatever_is_pressed_escape_leads_back_and_the_files_stay_sound),
        PLAYER_TEST(enter_still_works_after_a_tap_on_the_field),
        PLAYER_TEST(settings_that_cannot_be_kept_are_reported_after_the_page_has_closed),
        PLAYER_TEST(no_field_loses_its_text_to_another_page_or_to_the_window),
        PLAYER_TEST(a_field_is_emptied_only_by_using_its_text),
        PLAYER_TEST(a_game_begun_from_the_titles_menu_has_the_typed_callsign),
        PLAYER_TEST(the_title_shows_a_callsign_that_was_chosen_behind_it),
        cmocka_unit_test_setup_teardown(
            a_game_that_cannot_be_copied_is_replaced_only_when_the_player_says_so, scratch_enter,
            lift_limit),
        PLAYER_TEST(enough_presses_of_back_always_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
