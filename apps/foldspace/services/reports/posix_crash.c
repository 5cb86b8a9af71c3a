#include "services/reports/crash.h"

#include <execinfo.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/ucontext.h>
#endif

static struct {
    int number;
    const char *name, *meaning;
    struct sigaction before;
} signals[] = {{.number = SIGSEGV, .name = "SIGSEGV", .meaning = "Invalid memory access"},
               {.number = SIGBUS, .name = "SIGBUS", .meaning = "Bus error"},
               {.number = SIGILL, .name = "SIGILL", .meaning = "Illegal instruction"},
               {.number = SIGFPE, .name = "SIGFPE", .meaning = "Arithmetic error"},
               {.number = SIGTRAP, .name = "SIGTRAP", .meaning = "Trap"},
               {.number = SIGABRT, .name = "SIGABRT", .meaning = "Aborted"}};

enum {
    SIGNALS = sizeof signals / sizeof *signals
};

static const crash_paths *paths;
static _Atomic(uintptr_t) crashed_thread;
static crash_facts facts = {.mechanism = "signalhandler"};
static void *frames[CRASH_MOST_FRAMES + 1];
static void *handlers_caller;
static volatile sig_atomic_t walking;

static void write_all(void *file, const char *bytes, size_t size) {
    for (ssize_t done; size > 0 && (done = write(*(int *)file, bytes, size)) > 0; size -= done) {
        bytes += done;
    }
}

/* A broken stack can fault the walk too. The handler then runs again, with what was found. */
static void walk(ucontext_t *context, const void *touched) {
    (void)context, (void)touched;
#if defined(__APPLE__) && defined(__aarch64__)
    frames[0] = (void *)context->uc_mcontext->__ss.__pc;
    backtrace_from_fp((void *)context->uc_mcontext->__ss.__fp, frames + 1, CRASH_MOST_FRAMES - 1);
#elif defined(__APPLE__)
    frames[0] = (void *)context->uc_mcontext->__ss.__rip;
    backtrace_from_fp((void *)context->uc_mcontext->__ss.__rbp, frames + 1, CRASH_MOST_FRAMES - 1);
#elif defined(__x86_64__) && defined(REG_RIP)
    /* After a call to nowhere there is no function to unwind, so step back into the caller. */
    greg_t *registers = context->uc_mcontext.gregs, at = registers[REG_RIP],
           top = registers[REG_RSP];
    if (at == (greg_t)touched) {
        registers[REG_RIP] =
            *(const greg_t *)top - 1; // NOLINT(performance-no-int-to-ptr): it is one
        registers[REG_RSP] += sizeof at;
    }
    backtrace(frames, CRASH_MOST_FRAMES);
    registers[REG_RIP] = at;
    registers[REG_RSP] = top;
#else
    backtrace(frames, CRASH_MOST_FRAMES);
#endif
}

static void store(void) {
    int first = 0, end = 0;
    for (; frames[end]; end++) {
        first = first == 0 && frames[end] == handlers_caller ? end + 1 : first;
    }
    facts.frames = frames + first;
    facts.count = end - first;
    int file = open(paths->draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (file >= 0) {
        crash_write(&facts, write_all, &file);
        close(file);
        rename(paths->draft, paths->report);
    }
}

static void handle(int number, siginfo_t *info, void *context) {
    uintptr_t self = (uintptr_t)pthread_self(), first = 0;
    if (atomic_compare_exchange_strong(&crashed_thread, &first, self)) {
        int which = 0;
        while (signals[which].number != number) {
            which++;
        }
        facts.name = signals[which].name;
        facts.meaning = signals[which].meaning;
        facts.address = info->si_code > 0 && number != SIGABRT ? (uintptr_t)info->si_addr : 0;
        handlers_caller = __builtin_return_address(0);
        walking = true;
        walk(context, number == SIGSEGV ? info->si_addr : NULL);
    } else if (first != self) {
        sleep(5); /* the first thread to crash ends the process */
    }
    if (walking && atomic_load(&crashed_thread) == self) {
        walking = false;
        store();
    }
    /* The signal then ends the process as it would have, core file and all, on return. */
    for (int i = 0; i < SIGNALS; i++) {
        sigaction(signals[i].number, &signals[i].before, NULL);
    }
    sigset_t this_one;
    sigemptyset(&this_one);
    sigaddset(&this_one, number);
    pthread_sigmask(SIG_BLOCK, &this_one, NULL);
    raise(number);
}

void crash_watch(const crash_paths *where) {
    static char spare_stack[128 << 10]; /* for when this thread's own has run out */
    paths = where;
    backtrace(&(void *){NULL}, 1); /* only the first call loads a library and allocates */
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && (present.ss_flags & SS_DISABLE)) {
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    }
    struct sigaction action = {.sa_sigaction = handle,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < SIGNALS; i++) {
        sigaction(signals[i].number, &action, &signals[i].before);
    }
}
