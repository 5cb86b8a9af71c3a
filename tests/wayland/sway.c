#include "sway.h"

#include "fold/pictures.h"
#include "live/hand.h"
#include "support/eventually.h"
#include "wallpaper.h"

#include <signal.h>

/* Only hingewave is to see the fake devices. */
#define PLAIN(...) COMMAND("env", "-u", "LD_PRELOAD", "SWAYSOCK=sway.sock", __VA_ARGS__)

static process compositor;

void sway_start(void) {
    write_text("sway.conf", "xwayland disable\nswaybg_command -\noutput * mode 480x360\n");
    unlink("sway.sock");
    compositor = process_start(PLAIN("WLR_BACKENDS=headless", "WLR_RENDERER=pixman",
                                     "WLR_LIBINPUT_NO_DEVICES=1", "sway", "--unsupported-gpu", "-c",
                                     "sway.conf"),
                               NULL);
    eventually(access("sway.sock", F_OK) == 0 &&
               strstr(process_run(PLAIN("swaymsg", "-t", "get_outputs"), NULL).out, PANEL));
    setenv("WAYLAND_DISPLAY", SWAY_SOCKET, 1);
    wallpaper_open();
}

void sway_stop(void) {
    wallpaper_close();
    process_dismiss(&compositor, SIGKILL);
}

const process *sway_process(void) {
    return &compositor;
}

void sway_change(const char *commands) {
    outcome result = process_run(PLAIN("swaymsg", commands), NULL);
    if (result.status) {
        fail_msg("%s: %s%s", commands, result.out, result.err);
    }
    wallpaper_paint();
}

hw_image sway_screenshot(const char *output) {
    static const char display[] = "WAYLAND_DISPLAY=" SWAY_SOCKET;
    outcome result =
        process_run(PLAIN(display, "timeout", "25", "grim", "-o", output, "-t", "ppm", "-"), NULL);
    if (result.status) {
        fail_msg("grim: %s", result.err);
    }
    char *after_width;
    int width = (int)strtol(result.out + strlen("P6"), &after_width, 10);
    hw_image shot = blank_picture(width, (int)strtol(after_width, NULL, 10));
    ptrdiff_t count = (ptrdiff_t)shot.width * shot.height;
    const char *colours = result.out + result.out_size - 3 * count;
    for (ptrdiff_t i = 0; i < count; i++) {
        memcpy(shot.pixels + 4 * i, colours + 3 * i, 3);
        shot.pixels[4 * i + 3] = 255;
    }
    return shot;
}

static void take(const void *output, const hw_image *into) {
    hw_image shot = sway_screenshot(output);
    assert_int_equal(shot.width, into->width);
    assert_int_equal(shot.height, into->height);
    memcpy(into->pixels, shot.pixels, (size_t)(shot.stride * shot.height));
    free(shot.pixels);
}

void sway_await(const char *output, const hw_image *expected) {
    await_likeness(take, output, expected, INFINITY);
}

void sway_await_folded(const hw_image *flat, hw_hinge hinge, hw_pose pose) {
    hw_image folded = blank_picture(flat->width, flat->height);
    fold_as_expected(flat, hinge, pose, &folded);
    await_likeness(take, PANEL, &folded, FOLD_DECIBELS);
    free(folded.pixels);
}
