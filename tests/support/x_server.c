#include "x_server.h"

#include "eventually.h"

#include <stdio.h>

process x_server_start(const char *screen) {
    process server =
        process_start(COMMAND("env", "-u", "LD_PRELOAD", "Xvfb", "-displayfd", "1", "-screen", "0",
                              screen, "-noreset", "-nolisten", "tcp", "-nocursor", "-s", "0"),
                      NULL);
    eventually(count_in_file(server.out_path, "\n"));
    char *number = read_whole(server.out_path, NULL), name[32];
    snprintf(name, sizeof name, ":%ld", strtol(number, NULL, 10));
    free(number);
    setenv("DISPLAY", name, 1);
    /* Or libdbus would start a bus for this display, and keep memory that looks like a leak. */
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("SDL_SHUTDOWN_DBUS_ON_QUIT", "1", 1);
    return server;
}
