#include "fake_lid.h"

#include "support/eventually.h"

#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <sys/inotify.h>
#include <umockdev.h>

static UMockdevTestbed *testbed;
static char device[64];
static const char *raw_name;

int fake_lid_enter(void **state) {
    /* First, since setenv() is not safe beside the test bed's thread as that starts. */
    int status = scratch_enter(state);
    testbed = umockdev_testbed_new();
    return umockdev_in_mock_environment() ? status : -1;
}

int fake_lid_leave(void **state) {
    g_object_unref(testbed);
    return scratch_leave(state);
}

void *fake_testbed(void) {
    return testbed;
}

void fake_lid_set_attribute(const char *name, const char *text) {
    umockdev_testbed_set_attribute(testbed, device, name, text);
}

void fake_lid_set(int raw) {
    char text[16];
    snprintf(text, sizeof text, "%d\n", raw);
    fake_lid_set_attribute(raw_name, text);
}

void fake_lid_plug(const char *driver, int number, int raw) {
    char name[32];
    snprintf(name, sizeof name, "iio:device%d", number);
    char *path = umockdev_testbed_add_device(testbed, "iio", name, NULL, NULL, NULL);
    snprintf(device, sizeof device, "%s", path);
    g_free(path);
    raw_name = "in_angl_raw";
    if (strcmp(driver, "hinge") == 0) {
        static const char *const attributes[][2] = {
            {"in_angl0_label", "hinge\n"},    {"in_angl1_label", "screen\n"},
            {"in_angl2_label", "keyboard\n"}, {"in_angl1_raw", "201\n"},
            {"in_angl2_raw", "3\n"},          {"in_angl_scale", "0.017453293\n"},
            {"in_angl_offset", "0\n"}};
        for (size_t i = 0; i < sizeof attributes / sizeof *attributes; i++) {
            fake_lid_set_attribute(attributes[i][0], attributes[i][1]);
        }
        raw_name = "in_angl0_raw";
    }
    fake_lid_set(raw);
    fake_lid_set_attribute("name", driver); /* last, so that nobody finds half a device */
}

void fake_lid_plug_display(const char *name) {
    g_free(umockdev_testbed_add_device(testbed, "drm", name, NULL, "status", "connected\n", NULL,
                                       NULL));
}

void fake_lid_unplug(void) {
    umockdev_testbed_remove_device(testbed, device);
}

void fake_lid_await_reads(int count) {
    char path[PATH_MAX];
    char *root = umockdev_testbed_get_root_dir(testbed);
    snprintf(path, sizeof path, "%s%s/%s", root, device, raw_name);
    g_free(root);
    int watcher = inotify_init1(IN_CLOEXEC);
    /* Opening is watched as well, since the kernel merges equal events that follow each other. */
    assert_true(inotify_add_watch(watcher, path, IN_OPEN | IN_CLOSE_NOWRITE) >= 0);
    while (count > 0) {
        struct inotify_event event;
        assert_int_equal(poll(&(struct pollfd){watcher, POLLIN, 0}, 1, 1000 * PATIENCE_SECONDS), 1);
        assert_int_equal(read(watcher, &event, sizeof event), sizeof event);
        count -= (event.mask & IN_CLOSE_NOWRITE) != 0;
    }
    close(watcher);
}

hw_sample next_sample(hw_sensor *sensor) {
    hw_sample sample;
    eventually(hw_sensor_next(sensor, &sample));
    return sample;
}
