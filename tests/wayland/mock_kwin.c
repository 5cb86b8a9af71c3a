#include "mock_kwin.h"

#include "fold/copy.h"
#include "fold/pictures.h"
#include "support/bus.h"
#include "support/eventually.h"
#include "sway.h"

#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <systemd/sd-bus.h>

#define SCREENSHOT "org.kde.KWin.ScreenShot2"

enum {
    QT_ARGB32 = 5
};

static process daemon_process;
static sd_bus *bus;
static pthread_t thread;
static atomic_bool running, waiting;
static _Atomic kwin_manner manner;
static hw_image served;

static bool is_authorised(sd_bus_message *call) {
    sd_bus_creds *caller = NULL;
    pid_t pid = 0;
    sd_bus_query_sender_creds(call, SD_BUS_CREDS_PID, &caller);
    sd_bus_creds_get_pid(caller, &pid);
    sd_bus_creds_unref(caller);
    char link[64];
    char program[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/%d/exe", pid);
    FILE *entry =
        readlink(link, program, sizeof program - 1) > 0 ? fopen(INSTALLED_ENTRY, "re") : NULL;
    bool named = false;
    bool allowed = false;
    for (char line[PATH_MAX]; entry && fgets(line, sizeof line, entry);) {
        const char *command = strncmp(line, "Exec=", 5) == 0 ? strtok(line + 5, "\" \n") : NULL;
        named |= command && strcmp(command, program) == 0;
        allowed |= strcmp(line, "X-KDE-DBUS-Restricted-Interfaces=" SCREENSHOT "\n") == 0;
    }
    return entry && fclose(entry) == 0 && named && allowed;
}

static bool wants_native_resolution(sd_bus_message *call) {
    bool native = false;
    const char *key;
    int value;
    sd_bus_message_enter_container(call, 'a', "{sv}");
    while (sd_bus_message_read(call, "{sv}", &key, "b", &value) > 0) {
        native |= value && strcmp(key, "native-resolution") == 0;
    }
    sd_bus_message_exit_container(call);
    return native;
}

static void wait_while(kwin_manner slow) {
    while (running && manner == slow) {
        waiting = true;
        usleep(2000);
    }
    waiting = false;
}

static void send_rows(int pipe, int first, int end) {
    for (int y = first;
         y < end && write(pipe, pixel_at(&served, 0, y), (size_t)served.stride) > 0;) {
        y++;
    }
}

static int on_call(sd_bus_message *call, void *data, sd_bus_error *error) {
    (void)data;
    if (!sd_bus_message_is_method_call(call, SCREENSHOT, "CaptureScreen") ||
        !sd_bus_message_has_signature(call, "sa{sv}h")) {
        return 0;
    }
    if (!is_authorised(call)) {
        return sd_bus_error_set(error, SCREENSHOT ".Error.NoAuthorized", "Not authorised");
    }
    const char *name = "";
    int pipe = -1;
    sd_bus_message_read(call, "s", &name);
    if (strcmp(name, PANEL) != 0 || !wants_native_resolution(call)) {
        return sd_bus_error_set(error, SCREENSHOT ".Error.InvalidScreen", "No such screen");
    }
    sd_bus_message_read(call, "h", &pipe);
    wait_while(KWIN_SILENT);
    int height = manner == KWIN_SHAPELESS ? 0 : served.height;
    sd_bus_reply_method_return(call, "a{sv}", 7, "format", "u", QT_ARGB32, "height", "u", height,
                               "scale", "d", 1.0, "screen", "s", name, "stride", "u",
                               (int)served.stride, "type", "s", "raw", "width", "u", served.width);
    send_rows(pipe, 0, height / 2);
    wait_while(KWIN_STALLING);
    send_rows(pipe, height / 2, manner == KWIN_BREAKING ? 0 : height);
    return 1;
}

static void *run(void *unused) {
    while (running) {
        if (sd_bus_process(bus, NULL) <= 0) {
            sd_bus_wait(bus, 5000);
        }
    }
    return unused;
}

void mock_bus_start(void) {
    daemon_process = bus_start("DBUS_SESSION_BUS_ADDRESS");
}

void mock_kwin_start(const hw_image *picture) {
    signal(SIGPIPE, SIG_IGN);
    served = blank_picture(picture->width, picture->height);
    served.order = HW_BGRA;
    hw_copy_pixels(*picture, served);
    manner = KWIN_PROMPT;
    assert_true(sd_bus_open_user(&bus) >= 0 &&
                sd_bus_add_object(bus, NULL, "/org/kde/KWin/ScreenShot2", on_call, NULL) >= 0 &&
                sd_bus_request_name(bus, SCREENSHOT, 0) >= 0);
    running = true;
    assert_int_equal(pthread_create(&thread, NULL, run, NULL), 0);
}

void mock_kwin_behave(kwin_manner wanted) {
    manner = wanted;
}

bool mock_kwin_is_waiting(void) {
    return waiting;
}

void mock_kwin_stop(void) {
    if (atomic_exchange(&running, false)) {
        pthread_join(thread, NULL);
        bus = sd_bus_close_unref(bus);
        free(served.pixels);
    }
    process_dismiss(&daemon_process, SIGTERM);
}
