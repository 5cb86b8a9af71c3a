#include "scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[64];

int scratch_enter(void **state) {
    (void)state;
    snprintf(folder, sizeof folder, "/tmp/hingewave-test-XXXXXX");
    if (!mkdtemp(folder)) {
        return -1;
    }
    const char *homes[] = {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"};
    const char *session[] = {
        "DISPLAY",        "WAYLAND_DISPLAY",     "XDG_SESSION_TYPE", "DBUS_SESSION_BUS_ADDRESS",
        "WAYLAND_SOCKET", "XDG_CURRENT_DESKTOP", "SDL_VIDEODRIVER",  "SDL_VIDEO_DRIVER",
        "GDK_BACKEND",    "GDK_SCALE",           "GTK_THEME"};
    for (size_t i = 0; i < sizeof homes / sizeof *homes; i++) {
        setenv(homes[i], folder, 1);
    }
    for (size_t i = 0; i < sizeof session / sizeof *session; i++) {
        unsetenv(session[i]);
    }
    forget_online_services();
    char no_bus[128];
    snprintf(no_bus, sizeof no_bus, "unix:path=%s/system_bus", folder);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", no_bus, 1);
    return chdir(folder);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_leave(void **state) {
    (void)state;
    return chdir("/") || nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
