#include "session.h"

#include "desktop/gnome/shell.h"
#include "live/likeness.h"
#include "media/picture.h"
#include "support/bus.h"
#include "support/eventually.h"
#include "user_file.h"

#include <signal.h>
#include <stdio.h>
#include <systemd/sd-bus.h>

#define SHELL "org.gnome.Shell", "/org/gnome/Shell"

static process buses[2], shell;
static sd_bus *bus;

static void write_settings(void) {
    char path[PATH_MAX];
    assert_true(user_file_path(USER_CONFIG, "glib-2.0/settings/keyfile", path, NULL));
    user_file_make_folders(path);
    write_text(path, "[org/gnome/desktop/interface]\nenable-animations=false\n"
                     "enable-hot-corners=false\n"
                     "[org/gnome/desktop/background]\npicture-uri=''\npicture-options='none'\n"
                     "color-shading-type='vertical'\nsecondary-color='#e09040'\n"
                     "[org/gnome/shell]\nwelcome-dialog-last-shown-version='999'\n"
                     "[org/gnome/mutter]\nexperimental-features=['scale-monitor-framebuffer']\n");
    setenv("GSETTINGS_BACKEND", "keyfile", 1);
}

/* The shell gets only the system's data that it needs, lest it find an installed Hingewave. */
static void hide_system_extensions(void) {
    char folder[PATH_MAX];
    assert_true(user_file_path(USER_DATA, "system/", folder, NULL));
    user_file_make_folders(folder);
    outcome linked = process_run(
        COMMAND("ln", "-sft", folder, "/usr/share/glib-2.0", "/usr/share/icons", "/usr/share/mime"),
        NULL);
    assert_int_equal(linked.status, 0);
    setenv("XDG_DATA_DIRS", folder, 1);
}

bool session_eval(const char *code) {
    sd_bus_message *reply = NULL;
    int worked = 0;
    const char *result = "no answer";
    if (sd_bus_call_method(bus, SHELL, "org.gnome.Shell", "Eval", NULL, &reply, "s", code) >= 0) {
        sd_bus_message_read(reply, "bs", &worked, &result);
    }
    if (!worked) {
        fail_msg("%s: %s", code, result);
    }
    bool is_true = strcmp(result, "true") == 0;
    sd_bus_message_unref(reply);
    return is_true;
}

void session_arrange(const char *layout) {
    char code[128];
    snprintf(code, sizeof code, "void hand.arrange({%s})", layout);
    session_eval(code);
    eventually(session_eval("hand.isArranged"));
}

void session_open(int width, int height) {
    buses[0] = bus_start("DBUS_SYSTEM_BUS_ADDRESS");
    buses[1] = bus_start("DBUS_SESSION_BUS_ADDRESS");
    write_settings();
    hide_system_extensions();
    char size[32];
    snprintf(size, sizeof size, "%dx%d", width, height);
    /* In unsafe mode it answers Eval. */
    shell = process_start(COMMAND("env", ("LD_PRELOAD=" BUILT_IN_MONITOR), "NO_AT_BRIDGE=1",
                                  "gnome-shell", "--headless", "--wayland", "--no-x11",
                                  "--unsafe-mode", "--wayland-display=stage", "--virtual-monitor",
                                  size, "--virtual-monitor", size),
                          NULL);
    setenv("WAYLAND_DISPLAY", "stage", 1);
    assert_true(sd_bus_open_user(&bus) >= 0);
    eventually(shell_version() > 0);
    session_eval("void import('file://" TEST_DIR "/stagehand.js').then("
                 "({Stagehand}) => globalThis.hand = new Stagehand(Main)).catch(logError)");
    eventually(session_eval("globalThis.hand?.tidy()"));
    session_arrange("");
}

void session_close(void) {
    bus = sd_bus_flush_close_unref(bus);
    process_dismiss(&shell, SIGKILL);
    process_dismiss(&buses[0], SIGKILL);
    process_dismiss(&buses[1], SIGKILL);
}

process *session_shell(void) {
    return &shell;
}

void session_enable_extension(bool enable) {
    assert_true(sd_bus_call_method(bus, SHELL, "org.gnome.Shell.Extensions",
                                   enable ? "EnableExtension" : "DisableExtension", NULL, NULL, "s",
                                   EXTENSION_UUID) >= 0);
}

hw_image session_photograph(monitor which) {
    char code[PATH_MAX];
    snprintf(code, sizeof code, "hand.photograph('%s', '%s/shot.png')",
             which == PANEL ? "eDP-1" : "Meta-0", getenv("HOME"));
    unlink("shot.png");
    eventually(session_eval(code));
    eventually(access("shot.png", F_OK) == 0);
    hw_image shot;
    assert_true(picture_load(&shot, NULL, "shot.png", NULL));
    return shot;
}

static void take(const void *which, const hw_image *shot) {
    hw_image seen = session_photograph(*(const monitor *)which);
    bool fits = seen.width == shot->width && seen.height == shot->height;
    memset(shot->pixels, 0, (size_t)(shot->height * shot->stride));
    memcpy(shot->pixels, seen.pixels, fits ? (size_t)(shot->height * shot->stride) : 0);
    picture_free(&seen);
}

void await_monitor(monitor which, const hw_image *expected, double decibels) {
    await_likeness(take, &which, expected, decibels);
}
