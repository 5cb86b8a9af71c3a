#include "bus.h"

#include "eventually.h"

#include <stdio.h>

process bus_start(const char *variable) {
    write_text("bus.conf",
               "<busconfig><listen>unix:tmpdir=/tmp</listen><policy context='default'>"
               "<allow send_destination='*'/><allow receive_sender='*'/><allow own='*'/>"
               "</policy></busconfig>");
    char listen[256];
    snprintf(listen, sizeof listen, "--address=unix:path=%s/%s", getenv("HOME"), variable);
    process bus = process_start(COMMAND("env", "-u", "LD_PRELOAD", "dbus-daemon", "--nofork",
                                        "--config-file=bus.conf", "--print-address", listen),
                                NULL);
    eventually(count_in_file(bus.out_path, "\n"));
    setenv(variable, strchr(listen, '=') + 1, 1);
    return bus;
}
