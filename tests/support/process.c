#include "process.h"

#include "scratch.h"
#include "testing.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const double longest_wait = 180; /* seconds; less than ctest gives a whole program */

process process_start(const char *const *command, const char *input) {
    static int started;
    process child;
    snprintf(child.out_path, sizeof child.out_path, "process-%d.out", ++started);
    snprintf(child.err_path, sizeof child.err_path, "process-%d.err", started);
    process_launch(&child, command, input);
    return child;
}

outcome process_wait(process *child) {
    static char *out;
    static char *err;
    bool stuck = !process_ends_within(child, longest_wait);
    if (stuck) {
        process_signal(child, SIGKILL);
    }
    outcome result = {.status = process_reap(child)};
    child->pid = 0;
    free(out);
    free(err);
    result.out = out = read_whole(child->out_path, &result.out_size);
    result.err = err = read_whole(child->err_path, NULL);
    unlink(child->out_path);
    unlink(child->err_path);
    if (stuck) {
        fail_msg("a program had not ended after %g seconds. It said: %s", longest_wait, err);
    }
    /* A sanitizer exits with 1, which could pass for a refusal. */
    if (strstr(err, "Sanitizer")) {
        fail_msg("%s", err);
    }
    return result;
}

outcome process_stop(process *child, int signal_number) {
    assert_true(child->pid > 0);
    process_signal(child, signal_number);
    return process_wait(child);
}

const char *process_dismiss(process *child, int signal_number) {
    return child->pid ? process_stop(child, signal_number).err : "";
}

outcome process_run(const char *const *command, const char *input) {
    process child = process_start(command, input);
    return process_wait(&child);
}

void assert_refused(outcome result, int status, const char *part) {
    assert_contains(result.err, part);
    assert_int_equal(result.status, status);
    assert_string_equal(result.out, "");
    assert_ptr_equal(strchr(result.err, '\n'), result.err + strlen(result.err) - 1);
}
