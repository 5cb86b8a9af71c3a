/* The program in a real window, which fills the screen of an X server of the test's own. */
#include "player.h"

#include "locks.h"
#include "support/eventually.h"
#include "support/x_server.h"

#include <signal.h>
#include <sys/stat.h>

static const display_shape window = {.screen = {680, 320, 1}};

static process server, program;

static int start_server(void **state) {
    int status = scratch_enter(state);
    server = x_server_start("680x320x24");
    setenv("SDL_AUDIO_DRIVER", "none such", 1);
    return status;
}

static int stop_server(void **state) {
    process_stop(&server, SIGTERM);
    return scratch_leave(state);
}

static int stop_program(void **state) {
    (void)state;
    process_dismiss(&program, SIGKILL);
    return 0;
}

#define start(...)                                                                                 \
    (program =                                                                                     \
         process_start(COMMAND(FOLDSPACE, "--size", "680x320", "--events", __VA_ARGS__), NULL))
#define await_event(text) eventually(count_in_file(program.out_path, text))

static bool window_is_up(const char *name) {
    return process_run(COMMAND("xdotool", "search", "--onlyvisible", "--name", name), NULL)
               .status == 0;
}

static void focus_window(void) {
    eventually(window_is_up("^Foldspace$"));
    xdotool("search", "--name", "^Foldspace$", "windowfocus", "--sync");
}

static void point_at(ui_point at) {
    xdotool("mousemove", words_of("%.0f", at.x).text, words_of("%.0f", at.y).text);
}

TEST(the_hinge_script_reaches_andromeda_with_the_same_events_as_headless) {
    static const char voyage[] = TEST_DIR "/../rules/voyage.script";
    char *headless = strdup(foldspace("--script", voyage, "--headless").out);
    outcome result = foldspace("--script", voyage, "--speed", "25", "--size", "400x240");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "andromeda_reached");
    assert_string_equal(result.out, headless);
    free(headless);
}

TEST(real_keys_a_probe_drag_and_the_wheel_play_and_the_game_is_saved) {
    layout at = layout_plan(window, 1);
    start("--save", "played.json", "--page", "computer");
    focus_window();
    /* Keys are lost until the first frame has turned text input on. */
    eventually((process_run(COMMAND("xdotool", "key", "ctrl+u", "h", "o", "t", "Return"), NULL),
                count_in_file(program.out_path, "288 K")));
    xdotool("key", "Escape", "h");
    await_event("hop_arrived mars");

    point_at(ui_centre(layout_probe(&at)));
    xdotool("mousedown", "1");
    point_at(ui_within(at.stage, 0.5F, 0.65F));
    xdotool("mouseup", "1");
    await_event("beacon mars");

    xdotool("click", "--repeat", "16", "--delay", "5", "5");
    await_event("docked mars");
    xdotool("keydown", "Up");
    await_event("laid_flat");
    xdotool("keyup", "Up");
    assert_int_equal(process_stop(&program, SIGTERM).status, 0);
    assert_int_equal(count_in_file("played.json", "\"place\": \"mars\""), 1);
}

static long user_ticks(void) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/stat", program.pid);
    char line[1024] = "";
    FILE *file = fopen(path, "r");
    assert_non_null(fgets(line, sizeof line, file));
    fclose(file);
    char *field = strrchr(line, ')');
    for (int skipped = 0; skipped < 12; skipped++) {
        field = strchr(field + 1, ' ');
    }
    return strtol(field, NULL, 10);
}

/* Hundredths of a second in user mode, over a second. */
static long busyness(void) {
    long before = user_ticks();
    sleep(1);
    return user_ticks() - before;
}

TEST(it_has_the_lid_while_it_is_seen_and_not_when_hidden_or_killed) {
    write_text("still.csv", "t,angle\n0,100\n");
    assert_false(lid_is_claimed());
    start("--save", "claim.json", "--source", "trace:still.csv");
    eventually(lid_is_claimed());
    xdotool("search", "--name", "^Foldspace$", "windowunmap");
    eventually(!lid_is_claimed());
    eventually(busyness() <= 1);
    xdotool("search", "--name", "^Foldspace$", "windowmap");
    eventually(lid_is_claimed());
    eventually(busyness() > 3);
    process_stop(&program, SIGKILL);
    assert_false(lid_is_claimed());
}

static bool has_sound(void) {
    size_t size = 0;
    char *bytes = access("sound.raw", F_OK) == 0 ? read_whole("sound.raw", &size) : NULL;
    size_t loud = 0;
    for (size_t i = 0; i < size; i++) {
        loud += bytes[i] != 0;
    }
    free(bytes);
    return loud > 20000;
}

TEST(a_sensor_moves_the_game_and_the_speaker_gets_sound) {
    write_text("hop.csv", "t,angle\n");
    FILE *trace = fopen("hop.csv", "a");
    for (int reading = 0; reading < 400; reading++) { /* over and over, for a slow start */
        fprintf(trace, "%.1f,%.0f\n", reading / 10.0,
                reading % 20 < 8 ? 95 - 36 * sin(reading % 20 * M_PI / 8) : 95);
    }
    fclose(trace);
    setenv("SDL_AUDIO_DRIVER", "disk", 1);
    setenv("SDL_AUDIO_DISK_OUTPUT_FILE", "sound.raw", 1);
    start("--demo", "cockpit", "--source", "trace:hop.csv");
    setenv("SDL_AUDIO_DRIVER", "none such", 1);
    await_event("hop_arrived");
    eventually(has_sound());
    assert_int_equal(process_stop(&program, SIGINT).status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hinge_script_reaches_andromeda_with_the_same_events_as_headless),
        cmocka_unit_test_teardown(real_keys_a_probe_drag_and_the_wheel_play_and_the_game_is_saved,
                                  stop_program),
        cmocka_unit_test_teardown(it_has_the_lid_while_it_is_seen_and_not_when_hidden_or_killed,
                                  stop_program),
        cmocka_unit_test_teardown(a_sensor_moves_the_game_and_the_speaker_gets_sound, stop_program),
    };
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
