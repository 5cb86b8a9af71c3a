#include "process.h"

#include "testing.h"

#include <hingewave/sensor.h>

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#define die_with_parent() prctl(PR_SET_PDEATHSIG, SIGTERM)
#else
#define die_with_parent()
#endif

void process_launch(process *child, const char *const *command, const char *input) {
    int streams[] = {open(input ? input : "/dev/null", O_RDONLY | O_CLOEXEC),
                     open(child->out_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600),
                     open(child->err_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600)};
    child->pid = fork();
    assert_true(child->pid >= 0);
    for (int i = 0; i < 3; i++) {
        if (child->pid != 0) {
            close(streams[i]);
        } else if (dup2(streams[i], i) == streams[i]) { /* the test itself has no such stream */
            fcntl(i, F_SETFD, 0);
        }
    }
    if (child->pid == 0) {
        sigset_t none; /* umockdev can leave this thread with another's signal mask */
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        die_with_parent();
        execvp(command[0], (char *const *)command);
        perror(command[0]);
        _exit(127);
    }
}

bool process_ends_within(const process *child, double seconds) {
    siginfo_t ended = {0};
    for (double deadline = hw_now() + seconds;; usleep(2000)) {
        assert_int_equal(waitid(P_PID, (id_t)child->pid, &ended, WEXITED | WNOHANG | WNOWAIT), 0);
        if (ended.si_pid || hw_now() > deadline) {
            return ended.si_pid != 0;
        }
    }
}

int process_reap(const process *child) {
    int status = 0;
    assert_int_equal(waitpid(child->pid, &status, 0), child->pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void process_signal(const process *child, int signal_number) {
    kill(child->pid, signal_number);
}
