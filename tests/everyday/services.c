#include "services.h"

#include "support/bus.h"
#include "support/eventually.h"

#include <signal.h>
#include <stdio.h>

enum {
    MAX_HELPERS = 16,
    MAX_WORDS = 24
};

const service logind = {"--system", "org.freedesktop.login1", "/org/freedesktop/login1", NULL,
                        "logind"};
const service upower = {"--system", "org.freedesktop.UPower", "/org/freedesktop/UPower", NULL,
                        "upower"};

static process helpers[MAX_HELPERS];
static int helper_count;

static process start_joined(const char *const *first, const char *const *second) {
    const char *words[MAX_WORDS] = {"env", "-u", "LD_PRELOAD"};
    int count = 3;
    while (*first) {
        words[count++] = *first++;
    }
    while (*second) {
        words[count++] = *second++;
    }
    return process_start(words, NULL);
}

process *helper_start(const char *const *command) {
    assert_true(helper_count < MAX_HELPERS);
    helpers[helper_count] = start_joined(command, COMMAND(NULL));
    return &helpers[helper_count++];
}

void buses_start(void) {
    helpers[helper_count++] = bus_start("DBUS_SYSTEM_BUS_ADDRESS");
    helpers[helper_count++] = bus_start("DBUS_SESSION_BUS_ADDRESS");
}

void services_stop(void) {
    while (helper_count > 0) {
        process_dismiss(&helpers[--helper_count], SIGKILL);
    }
}

process *service_start(const service *mock) {
    process *started =
        helper_start(mock->template_name ? COMMAND("/usr/bin/python3", "-m", "dbusmock",
                                                   "--template", mock->template_name)
                                         : COMMAND("/usr/bin/python3", "-m", "dbusmock", mock->name,
                                                   mock->path, mock->interface));
    eventually(service_try(mock, COMMAND(MOCK ".ClearCalls")).status == 0);
    return started;
}

outcome service_try(const service *to, const char *const *method_and_arguments) {
    process caller = start_joined(COMMAND("gdbus", "call", to->bus, "--dest", to->name,
                                          "--object-path", to->path, "--method"),
                                  method_and_arguments);
    return process_wait(&caller);
}

const char *service_call(const service *to, const char *const *method_and_arguments) {
    outcome reply = service_try(to, method_and_arguments);
    if (reply.status != 0) {
        fail_msg("%s: %s", method_and_arguments[0], reply.err);
    }
    return reply.out;
}

int bus_clients(const char *bus, char names[MAX_CLIENTS][32]) {
    const service daemon = {bus, "org.freedesktop.DBus", "/", NULL, NULL};
    int count = 0;
    for (const char *at = call(&daemon, "org.freedesktop.DBus.ListNames");
         count < MAX_CLIENTS && (at = strstr(at + 1, ":1."));) {
        snprintf(names[count++], sizeof *names, "%.*s", (int)strcspn(at, "'"), at);
    }
    return count;
}

void start_lid_switch(void) {
    service_start(&upower);
    call(&upower, "org.freedesktop.DBus.Mock.UpdateProperties", upower.name,
         "{'LidIsPresent': <true>}");
}
