/* What the game makes of a page's and a shell's messages. tests/web has them in a real browser. */
#include "player.h"

#include "window/host.h"

static host around;

static void hear(const char *text) {
    json_t *message = json_loads(text, 0, NULL);
    assert_non_null(message);
    host_hear(&around, message, player.now);
    json_decref(message);
}

static void sit_at_a_phone(void) {
    player_sit(PAGE_NONE, DEMO_NONE);
    around = host_begin(player.deck, "hinge.json");
    hear("{\"type\": \"browser\", \"tilt\": true}");
}

static void hold(const char *type, const char *key, double value) {
    for (int frame = 0; frame < 20; frame++) {
        hear(words_of("{\"type\": \"%s\", \"%s\": %f, \"gamma\": 0, \"picture\": 0}", type, key,
                      value)
                 .text);
        player_wait(0.03);
    }
}

TEST(tilt_is_the_same_whichever_way_the_picture_is_turned) {
    for (int raised = 0; raised < 90; raised += 11) {
        assert_near(host_tilt_angle(raised, 0, 0), 180 - raised, 1e-9);
        assert_near(host_tilt_angle(0, -raised, 90), 180 - raised, 1e-9);
        assert_near(host_tilt_angle(-raised, 0, 180), 180 - raised, 1e-9);
        assert_near(host_tilt_angle(0, raised, 270), 180 - raised, 1e-9);
    }
    assert_near(host_tilt_angle(105, 0, 0), 75, 1e-9);
    assert_near(host_tilt_angle(180, 75, 90), 75, 1e-9); /* past upright, the angles flip */
    assert_near(host_tilt_angle(-20, 0, 0), 180, 1e-9);
    assert_near(host_tilt_angle(-170, 0, 0), 0, 1e-9);
    assert_true(isnan(host_tilt_angle(0, 85, 0)));
    assert_true(isnan(host_tilt_angle(NAN, NAN, 0)));
}

TEST(turning_tilt_on_and_off_makes_no_gesture) {
    sit_at_a_phone();
    hear("{\"type\": \"hinge\", \"on\": true}");
    hold("tilt", "beta", 104);
    assert_int_equal(player.deck->lid.posture, HW_POSTURE_CLOSED);
    hear("{\"type\": \"hinge\", \"on\": false}");
    hold("tilt", "beta", 104);
    player_wait(1);
    assert_near(player.deck->lid.angle, COCKPIT_ANGLE, 1);
    assert_int_equal(player.counts[EVENT_GESTURE], 0);
}

TEST(a_hinge_that_has_proved_itself_is_trusted_at_the_next_start) {
    sit_at_a_phone();
    hear("{\"type\": \"sensor\", \"hinge\": true}");
    hold("angle", "degrees", 180);
    assert_true(player.deck->lid.on_screen);
    assert_int_equal(host_offer(&around), HINGE_TILT);
    hold("angle", "degrees", 175);
    assert_near(player.deck->lid.angle, 175, 0.5);
    assert_int_equal(host_offer(&around), HINGE_NONE);
    player_leave();

    sit_at_a_phone();
    hear("{\"type\": \"sensor\", \"hinge\": true}");
    hold("angle", "degrees", 90);
    assert_near(player.deck->lid.angle, 90, 0.5);
}

static json_t *random_value(uint64_t *seed) {
    static const double numbers[] = {0, 1, 7, 90, -1, 0.5, 400, 1e300, -1e300};
    switch (random_below(seed, 6)) {
    case 0:
        return json_boolean(random_below(seed, 2));
    case 1:
        return json_string(random_below(seed, 2) ? "outer" : "");
    case 2:
        return json_pack("[[iiii][iiii]]", 0, 0, 9, 9, 400, 0, 9, 9);
    case 3:
        return json_pack("[iiii]", random_below(seed, 8), random_below(seed, 999), 0, 400);
    default:
        return json_real(numbers[random_below(seed, SDL_arraysize(numbers))]);
    }
}

TEST(no_message_leaves_the_game_without_an_angle_or_a_layout) {
    static const char *const types[] = {"angle", "browser", "display", "hinge", "report", "sensor",
                                        "tilt",  "trigger", "view",    "file",  "news",   "text"};
    static const char *const keys[] = {"age",      "beta",  "bytes",  "crease",  "degrees",
                                       "folded",   "gamma", "height", "hinge",   "insets",
                                       "lid",      "on",    "panel",  "picture", "pull",
                                       "segments", "text",  "tilt",   "width"};
    uint64_t seed = 6;
    sit_at_a_phone();
    for (int round = 0; round < 1500; round++) {
        json_t *message =
            json_pack("{ss}", "type", types[random_below(&seed, SDL_arraysize(types))]);
        for (size_t key = 0; key < SDL_arraysize(keys); key++) {
            json_object_set_new(message, keys[key], random_value(&seed));
        }
        host_hear(&around, message, player.now);
        json_decref(message);
        player.shape = host_shape(&around, (ui_screen){800, 700, 1});
        player_wait(0.03);
        assert_between(player.deck->lid.angle, 0, 180);
        assert_between(player.deck->at.screen.scale, 1e-3, 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tilt_is_the_same_whichever_way_the_picture_is_turned),
        PLAYER_TEST(turning_tilt_on_and_off_makes_no_gesture),
        PLAYER_TEST(a_hinge_that_has_proved_itself_is_trusted_at_the_next_start),
        PLAYER_TEST(no_message_leaves_the_game_without_an_angle_or_a_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
