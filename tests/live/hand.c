#include "hand.h"

#include "fold/reference.h"
#include "sensor/fake_lid.h"
#include "support/eventually.h"

void hand_prepare(void) {
    fake_lid_plug("hinge", 0, OPEN);
    /* Standing still outlasts the test's patience, so it is never what clears a fold. */
    write_text("settings.json", "{\"stillSeconds\": 30, \"clearSeconds\": 0.15}");
}

process hand_start(const char *executable, const char *renderer) {
    process program = process_start(COMMAND(executable, "run", "--verbose", "--config",
                                            "settings.json", "--renderer", renderer),
                                    NULL);
    eventually(count_in_file(program.err_path, "following the Intel hinge sensor"));
    return program;
}

void hand_close_lid(void) {
    fake_lid_set(OPEN);
    fake_lid_await_reads(3);
    for (double rested = hw_now() + 0.4; hw_now() < rested;) {
        fake_lid_await_reads(1);
    }
    fake_lid_await_reads(2);
    fake_lid_set(HALF_SHUT);
}

bool hand_try_lid(const process *program) {
    const char *log = program->err_path;
    int armed = count_in_file(log, "armed");
    hand_close_lid();
    double until = hw_now() + BELIEF_SECONDS;
    while (count_in_file(log, "armed") == armed && hw_now() < until) {
        fake_lid_await_reads(1);
    }
    return count_in_file(log, "armed") > armed;
}

/* A starved program rightly skips a fold whose picture is a second late; the lid tries again. */
void hand_fold(const process *program) {
    const char *log = program->err_path;
    int shown = count_in_file(log, "active");
    for (int attempt = 0; attempt < 5 && count_in_file(log, "active") == shown; attempt++) {
        int ended = count_in_file(log, "idle");
        hand_close_lid();
        eventually(count_in_file(log, "active") > shown || count_in_file(log, "idle") > ended);
    }
}

hw_pose hand_pose(void) {
    return reference_pose(OPEN, HALF_SHUT);
}
