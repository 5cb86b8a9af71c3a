/* The registry on the HUD, the map and its own pages. */
#include "caller.h"
#include "foldspace/screens/player.h"
#include "mock.h"

#include "screens/registry.h"

static char callsign[CALLSIGN_SIZE];

static mock_answer one_beacon(void *context, const mock_request *request) {
    static char body[512];
    (void)context;
    snprintf(body, sizeof body,
             "[{\"id\":\"1\",\"number\":1,\"created_at\":\"\",\"kind\":\"beacon\",\"callsign\":"
             "\"%s\",\"system\":\"sol\",\"body\":\"mars\",\"place\":\"%s\"}]",
             callsign, callsign);
    return (mock_answer){.body = strstr(request->target, "tallies") ? "[]" : body};
}

static int vertices(void) {
    screens_settle(player.deck, player.shape);
    services_wait(session_services(player.deck->play), SERVICE_BUSY);
    return screens_draw(player.deck, player.shape).overlay->vertex_count;
}

/* Of the HUD, the map and the page, when another commander has this callsign. */
static void draw_with(const char *name, int counts[3]) {
    mock *server = mock_start();
    snprintf(callsign, sizeof callsign, "%s", name);
    mock_handle(server, one_beacon, NULL);
    screens_options options = {.session = {.universe = cosmos(),
                                           .demo = DEMO_NONE,
                                           .online = registry_at(mock_url(server))},
                               .page = PAGE_NONE};
    player = (struct player){screens_open(&options, NULL), .shape.screen = {1280, 720, 1}};
    player_wait(1);
    counts[0] = vertices();
    player_press(SDLK_M);
    player_wait(3);
    assert_int_equal(player.deck->view, VIEW_MAP);
    counts[1] = vertices();
    open_page(player.deck, PAGE_REGISTRY, NULL);
    counts[2] = vertices();
    player_leave();
    mock_stop(server);
}

TEST(every_character_of_markup_is_drawn_as_itself) {
    int one[3], markup[3];
    draw_with("x", one);
    draw_with("<b>%s%n&lt;", markup);
    for (int screen = 0; screen < 3; screen++) { /* four corners, in the callsign and the place */
        assert_int_equal(markup[screen] - one[screen], (strlen("<b>%s%n&lt;") - 1) * 4 * 2);
    }
}

TEST(offline_the_hud_leads_to_pages_of_the_players_own_deeds) {
    player_sit(PAGE_NONE, DEMO_NONE);
    for (int deeds = 0; deeds < REGISTRY_PAGE_ROWS + 2; deeds++) {
        assert_true(session_restart(player.deck->play, 1, NULL));
        session_press(player.deck->play, VERB_BEACON, NOWHERE);
    }
    player_wait(0.1);
    player_tap("registry");
    assert_int_equal(top_page(player.deck), PAGE_REGISTRY);
    for (int tap = 0; tap < 2; tap++) {
        player_tap("older");
        assert_int_equal(registry_events(player.deck->play, player.deck->pages.before).count, 2);
    }
    player_tap("newest");
    assert_int_equal(player.deck->pages.before, 0);
}

TEST(a_new_callsign_signs_later_deeds) {
    player_sit(PAGE_MENU, DEMO_NONE);
    player_tap("Galactic Registry");
    player_tap("callsign");
    player_press(SDLK_RETURN);
    assert_int_equal(top_page(player.deck), PAGE_CALLSIGN);
    player_type("Zoë");
    player_press(SDLK_RETURN);
    assert_int_equal(top_page(player.deck), PAGE_REGISTRY);
    session_press(player.deck->play, VERB_BEACON, NOWHERE);
    assert_string_equal(registry_events(player.deck->play, 0).rows[0].done.callsign, "Zoë");
}

TEST(offline_the_map_flags_the_players_own_beacons) {
    player_sit(PAGE_NONE, DEMO_GALAXY);
    ui_point at = {400, 200};
    assert_true(draw_beacon_flag(player.deck, system_at("sol"), at).width > 0);
    assert_true(draw_beacon_flag(player.deck, system_at("andromeda"), at).width == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(every_character_of_markup_is_drawn_as_itself),
        PLAYER_TEST(offline_the_hud_leads_to_pages_of_the_players_own_deeds),
        PLAYER_TEST(a_new_callsign_signs_later_deeds),
        PLAYER_TEST(offline_the_map_flags_the_players_own_beacons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
