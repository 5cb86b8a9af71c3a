/* What `hingewave run` costs while nothing happens: after one fold of a 1920 x 1080 Xvfb, with an
 * IIO sensor under umockdev, whose overhead is included, and with mocks of logind and UPower. */
#include "usage.h"

#include "everyday/services.h"
#include "live/hand.h"
#include "sensor/fake_lid.h"
#include "sensor/linux_udev.h"
#include "support/eventually.h"
#include "support/x_server.h"

#include <signal.h>
#include <stdio.h>

static const unsigned seconds = 20;

static pid_t child_of(pid_t parent) {
    char path[64], text[32] = "";
    snprintf(path, sizeof path, "/proc/%d/task/%d/children", parent, parent);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    pid_t child = fgets(text, sizeof text, file) ? (pid_t)strtol(text, NULL, 10) : 0;
    fclose(file);
    return child;
}

static void print_row(const char *name, usage before, usage after) {
    printf("%-28s %8.3f%% %12.2f %9.1f MB %9.1f MB\n", name,
           100 * (after.cpu_seconds - before.cpu_seconds) / seconds,
           (double)(after.wake_ups - before.wake_ups) / seconds, after.resident_mb,
           after.private_mb);
}

static void measure(const char *name, const char *renderer, bool with_tray) {
    process program =
        process_start(COMMAND(HINGEWAVE, "run", "--verbose", "--config", "settings.json",
                              "--renderer", renderer, with_tray ? NULL : "--no-tray"),
                      NULL);
    eventually(count_in_file(program.err_path, "following"));
    if (with_tray) {
        eventually(child_of(program.pid));
    }
    hand_fold(&program);
    fake_lid_set(OPEN);
    eventually(count_in_file(program.err_path, "idle") == count_in_file(program.err_path, "armed"));
    sleep(with_tray ? 20 : 8); /* the sensor slows down, and GTK's spare threads end */
    pid_t tray = with_tray ? child_of(program.pid) : program.pid;
    usage before = usage_of(program.pid), tray_before = usage_of(tray);
    int folds = count_in_file(program.err_path, "armed");
    sleep(seconds);
    print_row(name, before, usage_of(program.pid));
    if (with_tray) {
        print_row("  the tray's own process", tray_before, usage_of(tray));
    }
    assert_int_equal(count_in_file(program.err_path, "armed"), folds);
    process_stop(&program, SIGTERM);
}

/* The baseline: what waking and reading the fake sensor cost on this machine by themselves. */
static void measure_bare_loop(void) {
    usage before = usage_of(getpid());
    for (double end = hw_now() + seconds; hw_now() < end; usleep(98000)) {
        double raw;
        assert_true(hw_sysfs_read("/sys/devices/iio:device0/in_angl0_raw", &raw));
    }
    print_row("baseline: sleep and read", before, usage_of(getpid()));
}

int main(int argc, char **argv) {
    if (argc == 1) {
        execlp("umockdev-wrapper", "umockdev-wrapper", argv[0], "wrapped", NULL);
    }
    if (fake_lid_enter(NULL) != 0) {
        return 1;
    }
    setenv("NO_AT_BRIDGE", "1", 1);
    process server = x_server_start("1920x1080x24");
    buses_start();
    service_start(&logind);
    service_start(&upower);
    hand_prepare();

    printf("At rest, over %u s; the sensor refreshes 10.2 times a second\n", seconds);
    printf("%-28s %9s %12s %12s %12s\n", "", "of a core", "wake-ups/s", "resident", "unshared");
    measure_bare_loop();
    measure("no tray", "auto", false);
    measure("no tray, with a GL driver", "gpu", false);
    process *panel = helper_start(COMMAND("trayer"));
    measure("with a tray", "auto", true);
    process_stop(panel, SIGTERM);

    services_stop();
    process_stop(&server, SIGTERM);
    return fake_lid_leave(NULL);
}
