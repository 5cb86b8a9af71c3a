/* On any display, at any text size, every screen keeps its controls whole and apart. */
#include "player.h"

#include "computer/computer.h"
#include "ui/input.h"

static char context[600];

static bool overlap(ui_rect a, ui_rect b) {
    ui_rect both = ui_intersect(a, b);
    return both.width > 0.1F && both.height > 0.1F;
}

static void require(bool holds, const char *rule, ui_rect control) {
    if (!holds) {
        fail_msg("%s: the control at %.1f,%.1f of %.1fx%.1f %s", context, control.x, control.y,
                 control.width, control.height, rule);
    }
}

static void check_controls(void) {
    const layout *at = &player.deck->at;
    const ui_input *input = player.deck->ui->input;
    float scale = at->screen.scale;
    ui_rect safe = {at->safe.x * scale, at->safe.y * scale, at->safe.width * scale,
                    at->safe.height * scale};
    ui_rect crease = {at->crease.x * scale, at->crease.y * scale, at->crease.width * scale,
                      at->crease.height * scale};
    bool has_crease = at->folds || top_page(player.deck) == PAGE_NONE;
    safe = player.shape.safe.width > 0 ? player.shape.safe : safe;
    crease = ui_inset(at->folds ? player.shape.crease : crease, -2 * scale, -2 * scale);
    assert_between(input->known_count, 1, UI_MAX_WIDGETS - 1);
    for (int i = 0; i < input->known_count; i++) {
        ui_rect control = input->known[i].pixels, inside = ui_intersect(control, safe);
        require(inside.width > control.width - 0.1F && inside.height > control.height - 0.1F,
                "leaves the safe area", control);
        require(!has_crease || !overlap(control, crease), "lies on the crease", control);
        require(control.width + 1 >= LEAST_CONTROL_WIDTH * scale &&
                    control.height + 1 >= LEAST_CONTROL_HEIGHT * scale,
                "is too small", control);
        for (int other = 0; other < i; other++) {
            require(!overlap(control, input->known[other].pixels), "overlaps another", control);
            require(input->known[i].id != input->known[other].id, "shares its id", control);
        }
    }
}

static void check_frame(const char *screen) {
    ui_screen size = player.shape.screen;
    snprintf(context, sizeof context, "%s at %dx%d, scale %.2f, text %.0f%%", screen, size.width,
             size.height, size.scale, player.deck->chosen.text_size);
    screens_draw(player.deck, player.shape);
    check_controls();
}

static display_shape random_display(uint64_t *seed) {
    static const float scales[] = {1, 1, 1.25F, 1.5F, 2, 2.625F, 3};
    float scale = scales[random_below(seed, SDL_arraysize(scales))];
    float width = floorf(320 * scale * powf(12 / scale, (float)random_unit(seed)));
    float height = floorf(320 * scale * powf(7 / scale, (float)random_unit(seed)));
    display_shape shape = {.screen = {(int)width, (int)height, scale},
                           .safe = {0, 0, width, height}};
    if (random_below(seed, 2)) {
        ui_cut_top(&shape.safe, scale * (float)random_below(seed, 50));
        ui_cut_bottom(&shape.safe, scale * (float)random_below(seed, 35));
        ui_cut_left(&shape.safe, scale * (float)random_below(seed, 50));
        ui_cut_right(&shape.safe, scale * (float)random_below(seed, 50));
    }
    float thickness = scale * (float)random_below(seed, 30),
          place = (float)random_between(seed, 0.42, 0.58);
    if (random_below(seed, 2)) {
        shape.crease = random_below(seed, 2) ? (ui_rect){0, height * place, width, thickness}
                                             : (ui_rect){width * place, 0, thickness, height};
    }
    shape.is_cover = shape.crease.width + shape.crease.height == 0 && random_below(seed, 2);
    return shape;
}

static void check_displays(const char *screen, uint64_t seed) {
    for (int i = 0; i < 60; i++) {
        player.shape = random_display(&seed);
        player.deck->chosen.text_size = random_between(&seed, 100, MOST_TEXT_SIZE);
        player.deck->pages.leaf = random_below(&seed, 3);
        player.deck->host = (screens_host){i % 2, false, i % 2 ? HINGE_TILT : HINGE_NONE};
        player.deck->hinge = (hinge_kind)(i / 2 % (HINGE_TILT + 1));
        check_frame(screen);
        assert_int_equal(player.deck->at.folds,
                         player.shape.crease.width + player.shape.crease.height > 0);
    }
}

TEST(every_sight_holds_on_any_display) {
    for (demo_kind demo = 0; demo < DEMOS; demo++) {
        player_sit(PAGE_NONE, demo);
        check_displays(words_of("demo %d", demo).text, 1 + demo);
        player_leave();
    }
}

TEST(every_page_holds_on_any_display) {
    for (page_kind page = 0; page < PAGES; page++) {
        write_text("save.json", "{");
        player_sit(PAGE_NONE, DEMO_NONE);
        close_pages(player.deck);
        open_page(player.deck, page, NULL);
        check_displays(words_of("page %d", page).text, 100 + page);
        player_leave();
    }
}

static const ui_screen usual[] = {{390, 844, 1},  {844, 390, 1},  {1080, 2400, 3},
                                  {1280, 720, 1}, {1024, 768, 1}, {3840, 2160, 2}};

static void check_usual_displays(const char *screen) {
    for (size_t i = 0; i < 2 * SDL_arraysize(usual); i++) {
        player.shape.screen = usual[i / 2];
        player.deck->chosen.text_size = i % 2 ? MOST_TEXT_SIZE : 100;
        check_frame(screen);
        assert_true(player.deck->at.screen.scale >= usual[i / 2].scale);
        if (player.deck->cut_text[0]) {
            fail_msg("%s: \"%s\" is cut", context, player.deck->cut_text);
        }
    }
}

/* The game is put in each state that following the objectives passes through. */
TEST(no_text_is_cut_on_the_way_to_andromeda) {
    player_sit(PAGE_NONE, DEMO_NONE);
    game ship = *player_game();
    player.deck->state = &ship;
    words last = {""};
    step_until(ship.phase == PHASE_ANDROMEDA) {
        game_follow_objective(&ship);
        words step = words_of("%s", game_next_objective(&ship).step);
        if (strcmp(step.text, last.text) != 0) {

            check_usual_displays(step.text);
        }
        last = step;
    }
    for (int paragraph = 0; paragraph < 6; paragraph++) {
        player.deck->paragraph = paragraph;
        check_usual_displays("the log");
    }
}

static void say_on_the_console(const char *text) {
    log_add((ship_log *)session_log(player.deck->play), false, text);
    check_usual_displays(text);
}

TEST(no_text_is_cut_at_any_body) {
    player_sit(PAGE_NONE, DEMO_COCKPIT);
    game ship = *player_game();
    player.deck->state = &ship;
    for (int body = 0; body < cosmos()->body_count; body++) {
        ship.progress.body = body;
        say_on_the_console(
            computer_narrate(&ship, (game_event){EVENT_HOP_ARRIVED, body, 1, NULL}).text);
    }
    say_on_the_console(computer_narrate(&ship, (game_event){.kind = EVENT_WARP_COLLAPSED}).text);
}

TEST(no_text_is_cut_on_a_page_or_the_map) {
    player_sit(PAGE_NONE, DEMO_GALAXY);
    for (int system = 0; system < cosmos()->system_count; system++) {
        map_select(player.deck, system);
        check_usual_displays(cosmos()->systems[system].name);
    }
    for (page_kind page = 0; page < PAGE_TROUBLE; page++) {
        open_page(player.deck, page, NULL);
        for (int leaf = 0; leaf < 5; leaf++) {
            player.deck->pages.leaf = leaf;
            check_usual_displays(words_of("page %d", page).text);
        }
        close_pages(player.deck);
    }
}

TEST(no_text_is_cut_on_the_title_in_a_browser) {
    player_sit(PAGE_TITLE, DEMO_NONE);
    screens_set_host(player.deck, (screens_host){true, false, HINGE_TILT}, false);
    for (hinge_kind hinge = HINGE_NONE; hinge <= HINGE_TILT; hinge++) {
        screens_set_hinge(player.deck, hinge);
        check_usual_displays(hinge_sentence(player.deck));
    }
}

TEST(a_small_cover_shows_the_outer_display_at_full_size) {
    player_sit(PAGE_NONE, DEMO_OUTER);
    player.shape = (display_shape){.screen = {720, 748, 2}, .is_cover = true};
    check_frame("a flip phone's cover");
    assert_near(player.deck->at.screen.scale, 2, 0.01);
    assert_string_equal(player.deck->cut_text, "");
}

TEST(the_text_size_always_enlarges_sentences) {
    for (size_t i = 0; i < SDL_arraysize(usual); i++) {
        layout plain = layout_plan((display_shape){.screen = usual[i]}, 1);
        layout large = layout_plan((display_shape){.screen = usual[i]}, 1.5F);
        assert_near(large.screen.scale * large.text / (plain.screen.scale * plain.text), 1.5, 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(every_sight_holds_on_any_display),
        PLAYER_TEST(every_page_holds_on_any_display),
        PLAYER_TEST(no_text_is_cut_on_the_way_to_andromeda),
        PLAYER_TEST(no_text_is_cut_at_any_body),
        PLAYER_TEST(no_text_is_cut_on_a_page_or_the_map),
        PLAYER_TEST(no_text_is_cut_on_the_title_in_a_browser),
        PLAYER_TEST(a_small_cover_shows_the_outer_display_at_full_size),
        PLAYER_TEST(the_text_size_always_enlarges_sentences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
