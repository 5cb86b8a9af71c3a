/* The demo in a real window, which fills the screen of an X server of the test's own. */
#include "media/pictures.h"
#include "support/eventually.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "support/x_server.h"

#include <X11/Xutil.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static const unsigned green = 0x00C800, accent = 0xFFB074;

static process server, program;
static Display *display;

static int start_server(void **state) {
    int status = scratch_enter(state);
    save_png("green.png", (png_recipe){.header = {.width = 1, 1, 8, SPNG_COLOR_TYPE_TRUECOLOR},
                                       .data = "\0\xC8\0",
                                       .size = 3});
    write_text("still.csv", "t,angle\n0,110\n");
    server = x_server_start("750x480x24");
    display = XOpenDisplay(NULL);
    return status || !display;
}

static int stop_server(void **state) {
    XCloseDisplay(display);
    process_stop(&server, SIGTERM);
    return scratch_leave(state);
}

static int stop_program(void **state) {
    (void)state;
    process_dismiss(&program, SIGKILL);
    return 0;
}

static unsigned colour(int x, int y) {
    XImage *image = XGetImage(display, DefaultRootWindow(display), x, y, 1, 1, AllPlanes, ZPixmap);
    unsigned pixel = XGetPixel(image, 0, 0) & 0xFFFFFF;
    XDestroyImage(image);
    return pixel;
}

/* A point in the middle of the laptop's screen. */
static bool open_and_bright(void) {
    return colour(247, 210) == green;
}

static bool folded(void) {
    return (colour(247, 210) & 0xFF00FF) == 0 && colour(247, 210) < 0x00B000 &&
           colour(247, 210) > 0x001000;
}

static void start_with(const char *renderer, const char *source) {
    setenv("SDL_RENDER_DRIVER", renderer, 1);
    program = process_start(COMMAND(HINGEWAVE, "demo", "green.png", "--source", source), NULL);
    eventually(colour(560, 445) == accent);
}

/* Whether the main thread sleeps through a while without being run once. */
static bool sleeps(void) {
    char path[64], before[128] = "", after[128] = "";
    snprintf(path, sizeof path, "/proc/%d/schedstat", program.pid);
    for (int look = 0; look < 2; look++) {
        usleep(look * 400000);
        FILE *file = fopen(path, "r");
        assert_non_null(fgets(look ? after : before, sizeof before, file));
        fclose(file);
    }
    return strcmp(before, after) == 0;
}

static void drive(const char *renderer) {
    start_with(renderer, "trace:still.csv");
    eventually(open_and_bright());
    xdotool("mousemove", "681", "100", "mousedown", "1", "mousemove", "620", "105", "mouseup", "1");
    eventually(folded());
    eventually(sleeps());
    assert_true(folded());
    xdotool("key", "Home");
    eventually(open_and_bright());
    xdotool("mousemove", "247", "210", "click", "--repeat", "10", "--delay", "1", "5");
    eventually(folded());
    xdotool("mousemove", "600", "369", "click", "1"); /* turns the effect off */
    eventually(open_and_bright());
    xdotool("search", "--name", "Hingewave", "windowsize", "420", "480");
    eventually(colour(210, 120) == green && colour(245, 440) == accent);
    xdotool("mousemove", "9", "9", "key", "Escape");
    outcome result = process_wait(&program);
    assert_int_equal(result.status, 0);
}

TEST(mouse_wheel_and_keys_move_the_lid_with_opengl) {
    drive("opengles2");
}

TEST(mouse_wheel_and_keys_move_the_lid_in_software) {
    drive("software");
}

static bool is_green(int x, int y) {
    return colour(x, y) == green;
}

/* The stage's middle is at 247, 237. Only the book is as wide as 340, and the flip as low as 365.
 */
TEST(phones_are_chosen_folded_and_splashed) {
    start_with("software", "trace:still.csv");
    eventually(open_and_bright());
    xdotool("mousemove", "9", "9", "key", "3", "Home");
    eventually(is_green(247, 365) && is_green(247, 150) && !is_green(340, 237));
    xdotool("mousemove", "247", "455", "click", "1");
    eventually(is_green(340, 237) && is_green(200, 237) && !is_green(247, 365));
    xdotool("mousemove", "180", "237", "mousedown", "1", "mousemove", "225", "237", "mouseup", "1");
    eventually(colour(200, 237) < 0x00A000);
    assert_true(is_green(300, 237));
    eventually(sleeps());
    xdotool("mousemove", "600", "369", "click", "1");
    eventually(colour(200, 237) > 0x00A000 && !is_green(300, 237));
    xdotool("click", "1");
    eventually(is_green(200, 237) && is_green(300, 237));
    eventually(sleeps());
    assert_int_equal(process_stop(&program, SIGINT).status, 0);
}

TEST(the_real_lid_moves_it) {
    write_text("close.csv", "t,angle\n0,110\n0.5,110\n0.6,104\n0.7,96\n0.8,88\n0.9,80\n1,78\n");
    assert_int_equal(mkdir("hingewave", 0700), 0);
    write_text("hingewave/settings.json", "{\"stillSeconds\": 30}");
    start_with("software", "trace:close.csv");
    eventually(folded());
    assert_int_equal(process_stop(&program, SIGINT).status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(mouse_wheel_and_keys_move_the_lid_with_opengl, stop_program),
        cmocka_unit_test_teardown(mouse_wheel_and_keys_move_the_lid_in_software, stop_program),
        cmocka_unit_test_teardown(phones_are_chosen_folded_and_splashed, stop_program),
        cmocka_unit_test_teardown(the_real_lid_moves_it, stop_program),
    };
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
