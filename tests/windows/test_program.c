/* hingewave.exe from end to end, with no fakes: a trace folds the desktop. */
#include "fold/reference.h"
#include "stage.h"
#include "support/process.h"
#include "support/scratch.h"

#include <stdlib.h>

enum {
    OPEN = 110,
    HALF_SHUT = 80,
    FOLD_DECIBELS = 48,
    ATTEMPTS = 5
};

/* A starved program rightly skips a fold whose picture is a second late; the trace is played again.
 */
static process start_folding(const char *renderer) {
    write_text("settings.json", "{\"stillSeconds\": 30, \"clearSeconds\": 0.15}");
    write_text("close.csv", "t,angle\n0,110\n0.5,110\n0.9,110\n1,110\n1.1,104\n1.2,95\n1.3,86\n"
                            "1.4,80\n1.5,80\n1.6,80\n2,80\n250,80\n");
    for (int attempt = 1;; attempt++) {
        process program = process_start(COMMAND(HINGEWAVE, "run", "--no-tray", "--verbose",
                                                "--config", "settings.json", "--source",
                                                "trace:close.csv", "--renderer", renderer),
                                        NULL);
        eventually(count_in_file(program.err_path, "active") ||
                   count_in_file(program.err_path, "idle"));
        if (count_in_file(program.err_path, "active") || attempt == ATTEMPTS) {
            return program;
        }
        process_stop(&program, SIGKILL);
    }
}

static void await_fold(void) {
    hw_image expected = stage_folded(&stage.card, HW_HINGE_BOTTOM, reference_pose(OPEN, HALF_SHUT));
    double found;
    eventually((found = stage_likeness(&expected)) >= FOLD_DECIBELS);
    print_message("the screenshot is %.1f dB from the CPU renderer's frame\n", found);
    free(expected.pixels);
}

static void assert_cleared_and_quit(process *program) {
    eventually(count_in_file(program->err_path, "idle") && isinf(stage_likeness(&stage.card)));
    assert_null(FindWindowW(L"HingewaveOverlay", NULL));
    process_stop(program, SIGKILL);
}

TEST(a_trace_folds_on_the_gpu_and_a_click_clears) {
    process program = start_folding("gpu");
    await_fold();
    stage_click();
    assert_cleared_and_quit(&program);
}

TEST(a_trace_folds_on_the_cpu_and_the_lock_clears) {
    process program = start_folding("cpu");
    await_fold();
    PostMessageW(FindWindowW(L"HingewaveListener", L"Hingewave session"), WM_WTSSESSION_CHANGE,
                 WTS_SESSION_LOCK, 0);
    assert_cleared_and_quit(&program);
}

TEST(the_overlay_dies_with_the_process) {
    process program = start_folding("cpu");
    await_fold();
    process_stop(&program, SIGKILL);
    eventually(isinf(stage_likeness(&stage.card)));
}

TEST(doctor_names_each_part) {
    outcome result = hingewave("doctor", "--source", "sweep");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "GDI, one picture; cannot duplicate the desktop");
    assert_contains(result.out, "1280 x 800 at 60 Hz, hinge at the bottom");
    assert_contains(result.out, "GPU (Direct3D 11");
    assert_contains(result.out, "Ready: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_trace_folds_on_the_gpu_and_a_click_clears),
        SCRATCH_TEST(a_trace_folds_on_the_cpu_and_the_lock_clears),
        SCRATCH_TEST(the_overlay_dies_with_the_process),
        SCRATCH_TEST(doctor_names_each_part),
    };
    return cmocka_run_group_tests(tests, stage_open, NULL);
}
