/* Whole games by each way of playing, doing only what the objective on the screen says. */
#include "player.h"

#include <SDL3/SDL.h>
#include <stdlib.h>

#define LONGEST_GAME 900.0

/* `steer` takes one step towards the end. */
static void finish_game(void (*steer)(const game_objective *objective)) {
    double limit = player.now + LONGEST_GAME;
    while (player_game()->phase != PHASE_ANDROMEDA) {
        game_objective objective = game_next_objective(player_game());
        if (player.now > limit) {
            fail_msg("stuck at \"%s\"", objective.step);
        }
        if (objective.kind == STEP_WAIT || player.deck->lid.performing) {
            player_wait(0.1);
        } else {
            steer(&objective);
        }
    }
    assert_int_equal(player_game()->progress.ships_lost, 0);
    assert_int_equal(player_game()->progress.collapses, 0);
    assert_int_equal(player.counts[EVENT_WORLD_DESTROYED], 1);
}

static void press_action(int action) {
    player_press(player.deck->chosen.keys[action]);
}

static void hold_key_towards(double angle) {
    double way = angle - lid_aim(player.deck);
    SDL_Keycode key = player.deck->chosen.keys[way > 0 ? ACTION_RAISE : ACTION_LOWER];
    player_key(key, fabs(way) > 2);
    step_until(fabs(angle - lid_aim(player.deck)) <= 4) {
        player_wait(0);
    }
    player_key(key, false);
    player_wait(0.1);
}

static void steer_by_keys(const game_objective *objective) {
    verb_kind verb = session_suggested_verb(player.deck->play);
    if (verb == VERB_TARGET) {
        step_until(player.deck->map.selected == objective->command.index) {
            press_action(ACTION_NEXT);
        }
    }
    if (verb == VERBS && player_game()->phase != PHASE_WEAPON_CHARGING) {
        hold_key_towards(objective->angle);
    } else {
        press_action(verb == VERBS ? VERB_LANCE : (int)verb);
    }
}

TEST(the_keyboard_alone_finishes_the_game) {
    player_sit(PAGE_TITLE, DEMO_NONE);
    player_type("Zoë");
    player_press(SDLK_RETURN);
    assert_string_equal(player_game()->progress.callsign, "Zoë");
    finish_game(steer_by_keys);
    player_wait(1);
    for (int paragraph = 0; player_game()->phase == PHASE_ANDROMEDA; paragraph++) {
        assert_int_equal(player.deck->paragraph, paragraph);
        press_action(VERB_CONTINUE);
    }
    assert_between(player.deck->paragraph, 3, 5);
}

TEST(so_do_keys_that_were_all_rebound) {
    preferences chosen = preferences_default(), usual = chosen;
    for (int action = 0; action < ACTIONS; action++) {
        chosen.keys[action] = usual.keys[(action + 7) % ACTIONS];
    }
    assert_true(preferences_write("settings.json", &chosen, NULL));
    player_sit(PAGE_NONE, DEMO_NONE);
    assert_memory_equal(player.deck->chosen.keys, chosen.keys, sizeof chosen.keys);
    finish_game(steer_by_keys);
}

TEST(holding_the_key_down_makes_a_perfect_warp) {
    player_sit(PAGE_NONE, DEMO_GALAXY);
    press_action(VERB_MAP);
    player_wait(1);
    player_key(SDLK_DOWN, true);
    player_wait(1.5);
    assert_int_equal(player_game()->phase, PHASE_WARPING);
    assert_near(player_game()->action.quality, 1, 0.01);
    assert_int_equal(player.deck->view, VIEW_OUTER);
}

/* ---- A laptop's lid, between 37 and 128 degrees, and fingers ---- */

static void hinge(double stretched, double seconds) {
    hw_range range = hw_laptop_range();
    player_move_hinge(fmin(fmax(range.shut + stretched / 180 * (range.flat - range.shut), 37), 128),
                      seconds);
}

static void tap_verb_slot(int slot) {
    ui_point at = player_pixel(ui_centre(layout_cell(player.deck->at.verbs, 5, 2, slot, 0)));
    player_touch(at, at);
}

static void drag_probe(ui_point to) {
    player_touch(player_pixel(ui_centre(layout_probe(&player.deck->at))), player_pixel(to));
}

static void steer_by_hinge(const game_objective *objective) {
    if (objective->kind == STEP_FOLD) {
        hinge(objective->angle, fmax(fabs(objective->angle - player.deck->lid.angle) / 120, 0.2));
        return;
    }
    switch (objective->command.kind) {
    case COMMAND_HOP:
    case COMMAND_PUMP:
        hinge(110, 0.3);
        hinge(46, 0.4);
        hinge(110, 0.4);
        break;
    case COMMAND_BEACON:
        drag_probe(player.deck->subject);
        break;
    case COMMAND_TARGET:
        hinge(180, 0.8);
        hinge(180, 0.4);
        player_tap(cosmos()->systems[objective->command.index].id);
        hinge(110, 0.7);
        hinge(110, 0.4);
        break;
    case COMMAND_WARP:
    case COMMAND_JUMP:
        hinge(0, 1.1);
        hinge(0, 0.5);
        hinge(110, 1);
        break;
    case COMMAND_CHARGE:
        hinge(25, 0.7);
        hinge(25, 0.8);
        break;
    case COMMAND_FIRE:
        hinge(120, 0.2);
        hinge(120, 0.3);
        break;
    default:
        tap_verb_slot(objective->command.kind == COMMAND_FOLD_CORE ? 8
                      : objective->command.kind == COMMAND_REPAIR  ? 9
                                                                   : 3);
    }
}

TEST(a_lid_that_is_never_shut_finishes_the_game) {
    player_sit(PAGE_NONE, DEMO_NONE);
    hinge(110, 0.5);
    finish_game(steer_by_hinge);
    assert_false(player.deck->lid.on_screen);
}

TEST(the_probe_plants_a_beacon_only_in_the_hologram) {
    player_sit(PAGE_NONE, DEMO_NONE);
    player.shape.screen = (ui_screen){1170, 2532, 3};
    player_wait(1);
    drag_probe(ui_centre(player.deck->at.bodies));
    drag_probe(ui_centre(player.deck->at.objective));
    assert_int_equal(player.counts[EVENT_BEACON], 0);
    assert_contains(player.deck->notices[0].text, "all the way");
    drag_probe(player.deck->subject);
    assert_int_equal(player.counts[EVENT_BEACON], 1);
}

TEST(a_tap_on_the_chart_picks_the_star_under_it) {
    player_sit(PAGE_NONE, DEMO_GALAXY);
    player_tap("sol");
    player_wait(3);
    scene_point star =
        scene_map_project(&player.deck->scene, place_of(player.deck, system_at("sirius")));
    player_touch((ui_point){star.x + 5, star.y}, (ui_point){star.x + 5, star.y});
    assert_int_equal(player_game()->progress.target, system_at("sirius"));
    player_tap("andromeda");
    assert_int_equal(player.deck->map.selected, system_at("andromeda"));
    assert_int_equal(player_game()->progress.target, system_at("sirius"));
}

TEST(the_galaxy_demo_selects_what_its_objective_names) {
    player_sit(PAGE_NONE, DEMO_GALAXY);
    player_wait(0.5);
    assert_int_equal(player.deck->map.selected, system_at("sagittarius-a"));
    assert_contains(player.deck->objective.step, "Sagittarius A*");
}

TEST(the_amber_button_leads_on_from_andromeda) {
    player_sit(PAGE_NONE, DEMO_ANDROMEDA);
    for (int press = 0; press < 20 && player.deck->view != VIEW_MAP; press++) {
        player_press(SDLK_SPACE);
        player_wait(3);
    }
    assert_int_equal(player.deck->view, VIEW_MAP);
    assert_string_equal(in_light_years(2549958).text, "2,550,000");
}

TEST(left_and_right_hop_round_the_system) {
    static const struct {
        SDL_Keycode key;
        const char *body;
    } hops[] = {{SDLK_LEFT, "venus"},
                {SDLK_LEFT, "mercury"},
                {SDLK_LEFT, "sun"},
                {SDLK_LEFT, "neptune"},
                {SDLK_RIGHT, "sun"}};
    player_sit(PAGE_NONE, DEMO_NONE);
    for (size_t i = 0; i < SDL_arraysize(hops); i++) {
        player_press(hops[i].key);
        player_wait(1.2);
        assert_string_equal(game_body(player_game())->id, hops[i].body);
    }
}

TEST(the_same_refusal_shows_once) {
    player_sit(PAGE_NONE, DEMO_NONE);
    player_press(SDLK_W);
    player_press(SDLK_S);
    player_press(SDLK_W);
    assert_int_equal(player.counts[EVENT_REFUSED], 3);
    assert_string_not_equal(player.deck->notices[1].text, "");
    assert_string_equal(player.deck->notices[2].text, "");
}

TEST(each_lid_button_makes_its_gesture) {
    static const struct {
        const char *id;
        event_kind outcome;
    } steps[] = {{"lid_hop", EVENT_HOP_BEGAN},    {"lid_squeeze", EVENT_CHARGE_READY},
                 {"lid_snap", EVENT_LANCE_FIRED}, {"lid_slam", EVENT_DOCKED},
                 {"open", EVENT_UNDOCKED},        {"lid_close", EVENT_DOCKED}};
    player_sit(PAGE_NONE, DEMO_WEAPON);
    player_press(SDLK_O);
    player_wait(4);
    player_tap("sun");
    player_wait(2);
    for (size_t i = 0; i < SDL_arraysize(steps); i++) {
        int before = player.counts[steps[i].outcome];
        player_tap(steps[i].id);
        player_wait(4.5);
        assert_int_equal(player.counts[steps[i].outcome], before + 1);
    }
}

/* ---- A virtual gamepad ---- */

static SDL_Joystick *pad;
static int rumbles;

static bool count_rumble(void *context, Uint16 heavy, Uint16 light) {
    (void)context;
    rumbles += heavy > 0 || light > 0;
    return true;
}

static void pull(SDL_GamepadAxis trigger, double share) {
    SDL_SetJoystickVirtualAxis(pad, trigger, (Sint16)(SDL_JOYSTICK_AXIS_MIN + share * 65535));
    player_wait(0);
}

static void plug_in(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    SDL_SetHint(SDL_HINT_SHUTDOWN_DBUS_ON_QUIT, "1");
    assert_true(SDL_Init(SDL_INIT_GAMEPAD));
    SDL_VirtualJoystickDesc wanted;
    SDL_INIT_INTERFACE(&wanted);
    wanted.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    wanted.naxes = SDL_GAMEPAD_AXIS_COUNT;
    wanted.nbuttons = SDL_GAMEPAD_BUTTON_COUNT;
    wanted.Rumble = count_rumble;
    pad = SDL_OpenJoystick(SDL_AttachVirtualJoystick(&wanted));
    assert_non_null(pad);
    rumbles = 0;
    player_wait(0.1);
}

static void push(SDL_GamepadButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_SetJoystickVirtualButton(pad, button, down);
        player_wait(0);
    }
}

static void steer_by_pad(const game_objective *objective) {
    if (objective->kind == STEP_FOLD && session_suggested_verb(player.deck->play) == VERBS &&
        player_game()->phase != PHASE_WEAPON_CHARGING) {
        pull(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 0.04 + 0.92 * (1 - objective->angle / COCKPIT_ANGLE));
    } else {
        pull(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 0);
        push(SDL_GAMEPAD_BUTTON_SOUTH);
    }
}

TEST(a_gamepad_finishes_the_game_and_rumbles) {
    player_sit(PAGE_TITLE, DEMO_NONE);
    plug_in();
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    assert_int_equal(top_page(player.deck), PAGE_NONE);
    finish_game(steer_by_pad);
    assert_between(rumbles, 20, 1000);
}

TEST(the_triggers_are_a_hinge_and_the_cross_steers_menus) {
    player_sit(PAGE_NONE, DEMO_NONE);
    plug_in();
    for (int frame = 0; frame <= 24; frame++) {
        pull(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 0.58 * sin(M_PI * frame / 24));
    }
    player_wait(1.5);
    assert_string_equal(game_body(player_game())->id, "mars");
    pull(SDL_GAMEPAD_AXIS_LEFT_TRIGGER, 1);
    player_wait(1);
    assert_int_equal(player.deck->view, VIEW_MAP);

    push(SDL_GAMEPAD_BUTTON_START);
    push(SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    push(SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    assert_int_equal(top_page(player.deck), PAGE_SETTINGS);
    push(SDL_GAMEPAD_BUTTON_DPAD_LEFT);
    assert_near(player.deck->chosen.volume, 75, 0);
    push(SDL_GAMEPAD_BUTTON_EAST);
    push(SDL_GAMEPAD_BUTTON_EAST);
    assert_int_equal(top_page(player.deck), PAGE_NONE);

    SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad));
    player_wait(1);
    assert_int_equal(player.deck->view, VIEW_COCKPIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_keyboard_alone_finishes_the_game),
        PLAYER_TEST(so_do_keys_that_were_all_rebound),
        PLAYER_TEST(holding_the_key_down_makes_a_perfect_warp),
        PLAYER_TEST(a_lid_that_is_never_shut_finishes_the_game),
        PLAYER_TEST(the_probe_plants_a_beacon_only_in_the_hologram),
        PLAYER_TEST(a_tap_on_the_chart_picks_the_star_under_it),
        PLAYER_TEST(the_galaxy_demo_selects_what_its_objective_names),
        PLAYER_TEST(the_amber_button_leads_on_from_andromeda),
        PLAYER_TEST(left_and_right_hop_round_the_system),
        PLAYER_TEST(the_same_refusal_shows_once),
        PLAYER_TEST(each_lid_button_makes_its_gesture),
        PLAYER_TEST(a_gamepad_finishes_the_game_and_rumbles),
        PLAYER_TEST(the_triggers_are_a_hinge_and_the_cross_steers_menus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
