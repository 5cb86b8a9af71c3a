#include "x11_fixture.h"

#include <signal.h>
#include <stdio.h>

stage desk;
process program;
screenshot flat, rearranged;

int x11_leave(void **state) {
    print_error("%s", process_dismiss(&program, SIGKILL));
    stage_close(&desk);
    return fake_lid_leave(state);
}

int said(const char *text) {
    return count_in_file(program.err_path, text);
}

void open_desktop(stage_options options) {
    stage_open(&desk, options);
    stage_arrange(&desk, true);
    stage_settle(&desk, &rearranged);
    stage_arrange(&desk, false);
    stage_settle(&desk, &flat);
    hand_prepare();
}

void start(const char *renderer) {
    program = hand_start(HINGEWAVE, renderer);
}

void stop(void) {
    kill(program.pid, SIGTERM);
    assert_true(process_ends_within(&program, PATIENCE_SECONDS));
    assert_int_equal(process_wait(&program).status, 0);
}

void await_folded(const screenshot *picture) {
    static screenshot expected;
    screenshot_fold(picture, desk.panel, hand_pose(), &expected);
    await_screen(desk.display, &expected, FOLD_DECIBELS);
}

void fold(void) {
    hand_fold(&program);
    await_folded(&flat);
}

/* The kernel lists a process's shared memory, which is where the pictures are. */
bool holds_pictures(void) {
    FILE *list = fopen("/proc/sysvipc/shm", "r");
    bool found = false;
    for (char line[512]; list && fgets(line, sizeof line, list);) {
        char *at = line;
        long creator = 0;
        for (int column = 0; column < 5; column++) {
            creator = strtol(at, &at, 10);
        }
        found |= creator == program.pid;
    }
    assert_true(list && fclose(list) == 0);
    return found;
}

void await_cleared(const screenshot *picture) {
    eventually(!holds_pictures());
    await_screen(desk.display, picture, INFINITY);
}
