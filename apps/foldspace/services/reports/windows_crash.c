#include "services/reports/crash.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <windows.h>

static wchar_t draft[PATH_MAX], report[PATH_MAX]; /* converting them later would allocate */
static atomic_flag crashed = ATOMIC_FLAG_INIT;

static void write_all(void *file, const char *bytes, size_t size) {
    WriteFile(file, bytes, (DWORD)size, &(DWORD){0}, NULL);
}

// NOLINTBEGIN(bugprone-signal-handler): it knows only POSIX; none of these calls allocates
// NOLINTBEGIN(performance-no-int-to-ptr): registers hold addresses
static int walk(CONTEXT *context, void **frames) {
    ULONG_PTR low, high;
    GetCurrentThreadStackLimits(&low, &high);
    int count = 0;
    do {
        DWORD64 base;
        frames[count++] = (void *)context->Rip;
        if (context->Rsp < low || context->Rsp + 8 > high) {
            break;
        }
        RUNTIME_FUNCTION *function = RtlLookupFunctionEntry(context->Rip, &base, NULL);
        if (function) {
            RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, context->Rip, function, context,
                             &(void *){NULL}, &(DWORD64){0}, NULL);
        } else { /* a leaf, or a call to nowhere */
            context->Rip = *(const DWORD64 *)context->Rsp;
            context->Rsp += 8;
        }
    } while (count < CRASH_MOST_FRAMES && context->Rip);
    return count;
}
// NOLINTEND(performance-no-int-to-ptr)

static void store(crash_facts facts, const CONTEXT *context) {
    static CONTEXT registers;
    static void *frames[CRASH_MOST_FRAMES];
    if (atomic_flag_test_and_set(&crashed)) {
        Sleep(5000); /* the first thread to crash ends the process */
        return;
    }
    registers = *context;
    facts.frames = frames;
    facts.count = walk(&registers, frames);
    HANDLE file = CreateFileW(draft, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        crash_write(&facts, write_all, file);
        CloseHandle(file);
        MoveFileW(draft, report);
    }
}

static LONG WINAPI filter(EXCEPTION_POINTERS *exception) {
    static const struct {
        DWORD code;
        const char *name, *meaning;
    } known[] = {
        {EXCEPTION_ACCESS_VIOLATION, "EXCEPTION_ACCESS_VIOLATION", "Invalid memory access"},
        {EXCEPTION_STACK_OVERFLOW, "EXCEPTION_STACK_OVERFLOW", "Stack overflow"},
        {EXCEPTION_ILLEGAL_INSTRUCTION, "EXCEPTION_ILLEGAL_INSTRUCTION", "Illegal instruction"},
        {EXCEPTION_INT_DIVIDE_BY_ZERO, "EXCEPTION_INT_DIVIDE_BY_ZERO", "Arithmetic error"},
        {EXCEPTION_BREAKPOINT, "EXCEPTION_BREAKPOINT", "Trap"}};
    const EXCEPTION_RECORD *record = exception->ExceptionRecord;
    crash_facts facts = {.name = "EXCEPTION", .meaning = "Unhandled", .mechanism = "seh"};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (known[i].code == record->ExceptionCode) {
            facts.name = known[i].name;
            facts.meaning = known[i].meaning;
        }
    }
    if (record->ExceptionCode == EXCEPTION_ACCESS_VIOLATION) {
        facts.address = record->ExceptionInformation[1];
    }
    store(facts, exception->ContextRecord);
    return EXCEPTION_CONTINUE_SEARCH;
}

static void handle_abort(int number) {
    (void)number;
    CONTEXT context;
    RtlCaptureContext(&context);
    store((crash_facts){.name = "SIGABRT", .meaning = "Aborted", .mechanism = "signalhandler"},
          &context);
}
// NOLINTEND(bugprone-signal-handler)

void crash_watch(const crash_paths *where) {
    MultiByteToWideChar(CP_UTF8, 0, where->draft, -1, draft, PATH_MAX);
    MultiByteToWideChar(CP_UTF8, 0, where->report, -1, report, PATH_MAX);
    SetThreadStackGuarantee(&(ULONG){64 << 10}); /* for when this thread's stack has run out */
    SetUnhandledExceptionFilter(filter);
    signal(SIGABRT, handle_abort);
}
