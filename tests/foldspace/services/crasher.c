/* Usage: crasher write|call|abort|overflow|thread
 * Starts as the game does, fills the log, and then really crashes. */
#include "play/session.h"
#include "program.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <windows.h>
#endif

#define FAULTY __attribute__((noinline, no_sanitize("address", "undefined"))) static

static int *volatile nowhere;
static void (*volatile no_function)(void);
static volatile int sink;

// NOLINTBEGIN: each fault here is on purpose
FAULTY void *write_nowhere(void *unused) {
    nowhere[4] = 1;
    return unused;
}

FAULTY int recurse(int depth) {
    volatile char room[256] = {(char)depth};
    return depth < 0 ? 0 : recurse(depth + 1) + room[0];
}

FAULTY void go_wrong(const char *how) {
    pthread_t thread;
    if (strcmp(how, "write") == 0) {
        write_nowhere(NULL);
    } else if (strcmp(how, "call") == 0) {
        no_function();
    } else if (strcmp(how, "abort") == 0) {
        abort();
    } else if (strcmp(how, "overflow") == 0) {
#ifdef _WIN32 /* Windows has a guard page that moves down as the stack grows; Wine starts with     \
                 none */
        ULONG_PTR low, high;
        GetCurrentThreadStackLimits(&low, &high);
        VirtualProtect((char *)low + (1 << 20), 1, PAGE_READWRITE | PAGE_GUARD, &(DWORD){0});
#endif
        sink = recurse(sink);
    } else if (pthread_create(&thread, NULL, write_nowhere, NULL) == 0) {
        pthread_join(thread, NULL);
    }
    sink++;
}
// NOLINTEND

int main(int argc, char **argv) {
    static services_config config;
    program_start();
    universe *all = universe_load(NULL, NULL);
    if (argc != 2 || !all || !config_load_default(&config, NULL)) {
        return 2;
    }
    services_start(&config);
    session *play = session_open(
        &(session_options){.universe = all, .demo = DEMO_NONE, .online = &config}, NULL);
    for (int i = 1; i <= 40; i++) {
        char question[32];
        snprintf(question, sizeof question, "Question %d?", i);
        session_ask(play, question);
    }
    puts("crashing");
    fflush(stdout);
    go_wrong(argv[1]);
    puts("survived");
    return 0;
}
