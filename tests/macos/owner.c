#include "owner.h"

#include "control/control.h"
#include "fold/pictures.h"
#include "fold/reference.h"

#include <getopt.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/stat.h>

enum {
    OPEN = 110,
    HALF_SHUT = 80,
    FOLD_DECIBELS = 46
};

static struct {
    const cli_command *command;
    const char *option;
    pthread_t thread;
    bool started;
    atomic_bool ended;
    int status;
} program;

long owner_unlock(long value) {
    fake_unlock();
    return value;
}

int owner_arrive(void **state) {
    int failure = scratch_enter(state);
    mac = (fake_world){.lid = {.present = true, .fine_report = true, .hundredths = 100 * OPEN},
                       .monitor = {.present = true, .fine_report = true},
                       .desktop = test_card(320, 200),
                       .preflight = true,
                       .permitted = true,
                       .answer = NO_ANSWER,
                       .executable = "hingewave"};
    mac.desktop.order = HW_BGRA;
    /* Standing still outlasts the test's patience, so it is never what clears a fold. */
    write_text("settings.json",
               "{\"stillSeconds\": 30, \"clearSeconds\": 0.15, \"onBattery\": \"half\"}");
    write_text("launched", "");
    write_text("said", "");
    write_text("hingewave", "#!/bin/sh\necho \"$1\" >>launched\n");
    return failure || chmod("hingewave", 0700);
}

static void *be_program(void *unused) {
    char *words[] = {"hingewave", "--config", "settings.json", (char *)program.option, NULL};
    FILE *out = stdout, *err = stderr;
    fake_lock();
    fake_become_main();
    optind = 0;
    /* Only a command that ends by itself has the streams to itself. */
    FILE *said = program.command == &run_command ? NULL : fopen("said", "w");
    if (said) {
        stdout = stderr = said;
    }
    program.status = cli_run(program.command, program.option ? 4 : 3, words);
    if (said) {
        stdout = out, stderr = err;
        fclose(said);
    }
    fake_drain();
    fake_unlock();
    program.ended = true;
    return unused;
}

void owner_start(const cli_command *command, const char *option) {
    program.command = command;
    program.option = option;
    program.ended = false;
    program.started = pthread_create(&program.thread, NULL, be_program, NULL) == 0;
}

int owner_await_end(void) {
    eventually(program.ended);
    pthread_join(program.thread, NULL);
    program.started = false;
    return program.status;
}

int owner_leave(void **state) {
    if (program.started) {
        json_decref(control_ask(CONTROL_QUIT, NULL));
        assert_int_equal(owner_await_end(), STATUS_DONE);
    }
    assert_true(owner_sees_nothing());
    assert_false(mac.left_unwiped || mac.lid.open);
    free(mac.desktop.pixels);
    return scratch_leave(state);
}

bool owner_hears(const char *part) {
    json_t *status = control_ask(CONTROL_STATUS, NULL);
    char *text = json_dumps(status, JSON_COMPACT);
    bool heard = text && strstr(text, part);
    free(text);
    json_decref(status);
    return heard;
}

void owner_run(void) {
    owner_start(&run_command, NULL);
    eventually(owner_hears("\"angle\":110"));
}

/* Returns once the program has had the readings of at least that long. */
static void hold_lid(int degrees, double seconds) {
    char heard[32];
    snprintf(heard, sizeof heard, "\"angle\":%d", degrees);
    mac.lid.hundredths = 100 * degrees;
    eventually(owner_hears(heard));
    double until = hw_now() + seconds;
    eventually(hw_now() > until);
    int reads = mac.lid.reads;
    eventually(mac.lid.reads > reads + 1 && owner_hears(heard));
}

void owner_close_lid(void) {
    hold_lid(OPEN, 0.6);
    eventually(!owner_hears("\"folding\""));
    hold_lid(HALF_SHUT, 0.3);
}

/* A starved program rightly skips a fold whose picture is a second late; the lid tries again. */
void owner_fold(void) {
    for (int attempt = 0; attempt < 5 && !MAC(mac.shown.pixels != NULL); attempt++) {
        owner_close_lid();
        eventually(MAC(mac.shown.pixels != NULL) || !owner_hears("\"folding\""));
    }
    assert_true(MAC(mac.shown.pixels && mac.window_up && mac.streams == 1));
}

bool owner_sees_fold(hw_hinge hinge, bool tilted) {
    hw_fold_options options = hw_default_fold_options(mac.desktop.width, mac.desktop.height);
    options.hinge = hinge;
    hw_pose pose = reference_pose(OPEN, HALF_SHUT);
    pose.tilt = tilted ? pose.tilt : 0;
    exact_frame exact = reference_fold(&mac.desktop, &options, pose);
    bool seen =
        MAC(mac.shown.pixels && decibels(&exact, &mac.shown, 0, exact.height) >= FOLD_DECIBELS);
    free(exact.colours);
    return seen;
}

bool owner_sees_nothing(void) {
    return MAC(!mac.window_up && mac.streams == 0 && mac.pictures_held == 0);
}
