/* The settings window, worked with the real pointer. It fills the stage's screen. */
#include "sensor/fake_chips.h"
#include "user.h"

#include <signal.h>
#include <stdio.h>

/* Places are in the window's units, with x from the left of its panel of controls. */
enum {
    TAB_ROW = 89,
    BUTTON_ROW = 612,
    LEFT_END = 30,
    RIGHT_END = 370
};

static const unsigned accent = 0xFFB074;
static const double scale = SCREEN_HEIGHT / 660.0;

static process window;

static int column(int x) {
    return SCREEN_WIDTH + (int)((x - 400) * scale);
}

static unsigned colour_at(int x, int y) {
    return screenshot_colour(desk.display, column(x), (int)(y * scale));
}

static void click(int x, int y) {
    char across[16], down[16];
    snprintf(across, sizeof across, "%d", column(x));
    snprintf(down, sizeof down, "%d", (int)(y * scale));
    xdotool("mousemove", across, down, "click", "1", "mousemove", "1", "1");
}

static void open_window(void) {
    window = process_start(COMMAND(HINGEWAVE, "settings", "--config", "settings.json"), NULL);
    eventually(colour_at(350, BUTTON_ROW) == accent);
}

static void choose_tab(int tab) {
    click(72 + 85 * tab, TAB_ROW);
    eventually(colour_at(38 + 85 * tab, TAB_ROW - 10) == 0x363B4D);
}

#define await_saved(text) eventually(count_in_file("settings.json", text))

TEST(every_slider_saves_its_own_key_and_reset_undoes_them_all) {
    static const char *const look[] = {"\"maxBlur\": 0.108", "\"blurFloor\": 1",
                                       "\"darkenGain\": 6", "\"eyeDistance\": 5"};
    static const char *const motion[] = {
        "\"armDelta\": 45",    "\"armVelocity\": 100", "\"endAngle\": 45", "\"stillSeconds\": 10",
        "\"clearSeconds\": 2", "\"restSeconds\": 2",   "\"springHz\": 30"};
    open_window();
    unsigned open = screenshot_colour(desk.display, 143, 100);
    for (int i = 0; i < 4; i++) {
        click(RIGHT_END, 164 + 98 * i);
        await_saved(look[i]);
    }
    eventually(screenshot_colour(desk.display, 143, 100) != open); /* the preview */
    choose_tab(1);
    for (int i = 0; i < 7; i++) {
        click(RIGHT_END, 164 + 63 * i);
        await_saved(motion[i]);
    }
    click(LEFT_END + 40, BUTTON_ROW);
    await_saved("\"springHz\": 6");
    static const char *const defaults[] = {"\"maxBlur\": 0.036", "\"blurFloor\": 0.3",
                                           "\"stillSeconds\": 2,", "\"armVelocity\": 15"};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(count_in_file("settings.json", defaults[i]), 1);
    }
    assert_int_equal(process_stop(&window, SIGTERM).status, 0);
}

TEST(the_window_and_the_running_program_follow_each_other) {
    start("cpu");
    open_window();
    choose_tab(2);
    click(350, 148);
    await_state("paused");
    eventually(colour_at(337, 148) != accent && colour_at(362, 148) == 0x363B4D);
    hingewave("resume");
    eventually(colour_at(337, 148) == accent);
    click(350, 188);
    eventually(status_has("\"startAtLogin\": true"));
    click(200, 271);
    await_saved("\"onBattery\": \"half\"");
    click(200, 361);
    eventually(status_has("\"reducedMotion\": true"));
    click(200, 440);
    eventually(said("active"));
    assert_int_equal(process_stop(&window, SIGTERM).status, 0);
    stop();
}

static bool says_that_the_sensor_works(void) {
    bool green = false;
    for (int x = 330; x < RIGHT_END; x += 2) {
        unsigned colour = colour_at(x, 141);
        green |= (colour >> 8 & 0xFF) > (colour >> 16) + 30;
    }
    return green;
}

TEST(the_machine_tab_shows_the_doctors_findings) {
    open_window();
    choose_tab(3);
    eventually(says_that_the_sensor_works());
    assert_int_equal(process_stop(&window, SIGTERM).status, 0);
}

static void hold(double angle) {
    fake_chips_pose(angle, 0);
    eventually(colour_at(350, BUTTON_ROW) == accent);
    click(300, BUTTON_ROW);
}

/* The bar of steps takes the place of the tabs. */
static bool has_reached(int step) {
    return colour_at(200 * step - 100, 78) == accent;
}

TEST(calibration_gives_the_running_program_a_better_sensor_at_once) {
    fake_lid_unplug();
    fake_chips_plug(&(fake_chip){.soldered = HWDB_LID}, NULL);
    buses_start();
    start_lid_switch();
    program = process_start(COMMAND(HINGEWAVE, "run", "--no-tray"), NULL);
    eventually(status_has("\"timed\": true"));
    open_window();
    choose_tab(2);
    click(200, 490);
    eventually(has_reached(1));
    hold(92);
    eventually(has_reached(2));
    process watch = process_start(COMMAND(HINGEWAVE, "status", "--watch"), NULL);
    hold(130);
    eventually((fake_chips_pose(130, 0), count_in_file(watch.out_path, "from the accelerometer")));
    process_stop(&watch, SIGTERM);
    eventually(status_has("\"angle\": 130, \"source\": \"accelerometer\""));
    assert_int_equal(process_stop(&window, SIGTERM).status, 0);
    assert_int_equal(hingewave("calibrate", "--forget").status, 0);
    eventually(status_has("\"timed\": true"));
    stop();
}

TEST(a_damaged_file_opens_and_is_left_alone) {
    write_text("settings.json", "{\"maxBlur\": 0,05}");
    open_window();
    click(RIGHT_END, 164);
    choose_tab(1);
    assert_refused(process_stop(&window, SIGTERM), 1, "not saved: settings.json:1:");
    assert_int_equal(count_in_file("settings.json", "{\"maxBlur\": 0,05}"), 1);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        EVERYDAY_TEST(every_slider_saves_its_own_key_and_reset_undoes_them_all),
        EVERYDAY_TEST(the_window_and_the_running_program_follow_each_other),
        EVERYDAY_TEST(the_machine_tab_shows_the_doctors_findings),
        EVERYDAY_TEST(calibration_gives_the_running_program_a_better_sensor_at_once),
        EVERYDAY_TEST(a_damaged_file_opens_and_is_left_alone),
    };
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    return RUN_EVERYDAY_TESTS(tests, argc, argv);
}
