/* Runs programs as a user would. Their output goes to files in the working folder. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#ifdef _WIN32
#define SIGKILL 9
#endif

#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Runs the built hingewave to its end. */
#define hingewave(...) process_run(COMMAND(HINGEWAVE, __VA_ARGS__), NULL)

typedef struct {
    pid_t pid;
    void *handle; /* on Windows */
    char out_path[32], err_path[32];
} process;

/* The texts last until the next process is waited for. */
typedef struct {
    int status; /* the exit status, or 128 plus the signal */
    const char *out, *err;
    size_t out_size;
} outcome;

/* `input` names the file for standard input, or is NULL. The child dies with the test. */
process process_start(const char *const *command, const char *input);

/* Each of these fails if the child is still running after three minutes. */
outcome process_wait(process *child);
outcome process_stop(process *child, int signal_number);
outcome process_run(const char *const *command, const char *input);

/* For tidying up: stops the child if it was started and has not been waited for. Returns what it
 * wrote to standard error. */
const char *process_dismiss(process *child, int signal_number);

/* The status, nothing on standard output, and one line on standard error that holds `part`. */
void assert_refused(outcome result, int status, const char *part);

/* Each system's part of the above. On Windows every signal kills. */
void process_launch(process *child, const char *const *command, const char *input);
bool process_ends_within(const process *child, double seconds); /* it is still to be reaped */
int process_reap(const process *child);
void process_signal(const process *child, int signal_number);
