#include "process.h"

#include "testing.h"

#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

static HANDLE open_stream(const char *path, bool to_write) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileA(path, to_write ? GENERIC_WRITE : GENERIC_READ,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                       to_write ? CREATE_ALWAYS : OPEN_EXISTING, 0, NULL);
}

/* Whatever is in it dies with the test. */
static HANDLE own_job(void) {
    static HANDLE job;
    if (!job) {
        job = CreateJobObjectW(NULL, NULL);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                           JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    }
    return job;
}

void process_launch(process *child, const char *const *command, const char *input) {
    char line[8192] = "";
    for (const char *const *word = command; *word; word++) {
        assert_null(strchr(*word, '"'));
        size_t used = strlen(line);
        snprintf(line + used, sizeof line - used, "\"%s\" ", *word);
    }
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = open_stream(input ? input : "NUL", false),
                          .hStdOutput = open_stream(child->out_path, true),
                          .hStdError = open_stream(child->err_path, true)};
    PROCESS_INFORMATION made;
    if (!CreateProcessA(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &start,
                        &made)) {
        fail_msg("cannot start %s: error %lu", line, GetLastError());
    }
    AssignProcessToJobObject(own_job(), made.hProcess);
    ResumeThread(made.hThread);
    CloseHandle(made.hThread);
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdOutput);
    CloseHandle(start.hStdError);
    child->pid = made.dwProcessId;
    child->handle = made.hProcess;
}

bool process_ends_within(const process *child, double seconds) {
    return WaitForSingleObject(child->handle, (DWORD)(1000 * seconds)) == WAIT_OBJECT_0;
}

int process_reap(const process *child) {
    DWORD status = 0;
    WaitForSingleObject(child->handle, INFINITE);
    assert_true(GetExitCodeProcess(child->handle, &status));
    CloseHandle(child->handle);
    return (int)status;
}

void process_signal(const process *child, int signal_number) {
    TerminateProcess(child->handle, 128 + (UINT)signal_number);
}
