#include "user.h"

#include "sensor/fake_lid.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>

process program;
hw_image flat;

int user_enter(void **state) {
    if (fake_lid_enter(state)) {
        return -1;
    }
    hand_prepare();
    sway_start();
    user_look();
    return 0;
}

int user_leave(void **state) {
    print_error("%s", process_dismiss(&program, SIGKILL));
    relay_stop();
    sway_stop();
    return fake_lid_leave(state);
}

const char *kit(const char *name) {
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", getenv("KIT"), name);
    return path;
}

void user_look(void) {
    free(flat.pixels);
    flat = sway_screenshot(PANEL);
}

void user_start(const char *renderer) {
    program = hand_start(kit("hingewave"), renderer);
}

void user_stop(void) {
    assert_int_equal(process_stop(&program, SIGTERM).status, 0);
}

int user_told(const char *text) {
    return count_in_file(program.err_path, text);
}

const char *user_doctor(void) {
    return process_run(COMMAND(kit("hingewave"), "doctor"), NULL).out;
}

/* While it holds pictures, the process hides its memory even from its own user. */
static FILE *open_memory_map(void) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/maps", program.pid);
    return fopen(path, "r");
}

static bool holds_pictures(void) {
    FILE *map = open_memory_map();
    bool found = !map;
    for (char line[512]; map && fgets(line, sizeof line, map);) {
        found |= strstr(line, "hingewave-pixels") || strstr(line, "mesa-shared");
    }
    assert_true(!map || fclose(map) == 0);
    return found;
}

void user_await_effect(void) {
    eventually(hand_try_lid(&program));
    fake_lid_await_reads(2);
    fake_lid_set(OPEN);
    user_await_cleared();
}

void user_fold(hw_hinge hinge) {
    hand_fold(&program);
    sway_await_folded(&flat, hinge, hand_pose());
    assert_null(open_memory_map());
}

void user_await_released(void) {
    eventually(user_told("idle") == user_told("armed") && !holds_pictures());
}

void user_await_cleared(void) {
    user_await_released();
    sway_await(PANEL, &flat);
}
