#include "kwin.h"

#include "tray/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <systemd/sd-bus.h>
#include <unistd.h>

#define SCREENSHOT "org.kde.KWin.ScreenShot2"

static void watch(const kwin_capture *capture, int descriptor) {
    epoll_ctl(capture->events, EPOLL_CTL_ADD, descriptor, &(struct epoll_event){.events = EPOLLIN});
}

/* From QImage::Format. What is not known maps to a code that no wl_shm format has. */
static uint32_t shm_format(uint32_t qt_format) {
    static const struct {
        uint32_t first, last, code;
    } ranges[] = {{4, 6, WL_SHM_FORMAT_XRGB8888},
                  {16, 18, WL_SHM_FORMAT_XBGR8888},
                  {19, 20, WL_SHM_FORMAT_XBGR2101010},
                  {21, 22, WL_SHM_FORMAT_XRGB2101010}};
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        if (qt_format >= ranges[i].first && qt_format <= ranges[i].last) {
            return ranges[i].code;
        }
    }
    return 0xFF000000 | qt_format;
}

static void explain_refusal(wayland_picture *picture, const sd_bus_error *refusal) {
    if (sd_bus_error_has_name(refusal, SCREENSHOT ".Error.NoAuthorized")) {
        char program[PATH_MAX];
        own_program_path(program);
        hw_fail(&picture->failure, "KWin lets a program take pictures only if its desktop entry "
                                   "asks for that; 'hingewave doctor' says what to do");
        hw_fail(
            &picture->advice,
            "Copy packaging/hingewave.desktop to ~/.local/share/applications, make its Exec "
            "line Exec=\"%s\" and run kbuildsycoca6 (kbuildsycoca5 on Plasma 5). Every entry "
            "that starts this program needs the line X-KDE-DBUS-Restricted-Interfaces=" SCREENSHOT,
            program);
    } else if (sd_bus_error_has_names(refusal, SD_BUS_ERROR_SERVICE_UNKNOWN,
                                      SD_BUS_ERROR_NAME_HAS_NO_OWNER)) {
        hw_fail(&picture->failure, "this compositor offers neither wlr-screencopy nor " SCREENSHOT);
        hw_fail(&picture->advice,
                "On KDE Plasma, KWin must composite with OpenGL and have its "
                "screenshot plugin enabled. Other compositors must allow wlr-screencopy.");
    } else {
        hw_fail(&picture->failure, "KWin took no picture: %s",
                refusal->message ? refusal->message : refusal->name);
    }
}

static void read_shape(sd_bus_message *reply, wayland_picture *picture) {
    static const char *const keys[] = {"format", "width", "height", "stride"};
    uint32_t values[4] = {0};
    int status = sd_bus_message_enter_container(reply, 'a', "{sv}");
    while (status >= 0 && (status = sd_bus_message_enter_container(reply, 'e', "sv")) > 0) {
        const char *key = "";
        sd_bus_message_read(reply, "s", &key);
        int i = 0;
        while (i < 4 && strcmp(key, keys[i]) != 0) {
            i++;
        }
        status = i < 4 ? sd_bus_message_read(reply, "v", "u", &values[i])
                       : sd_bus_message_skip(reply, "v");
        sd_bus_message_exit_container(reply);
    }
    if (status < 0) {
        hw_fail(&picture->failure, "KWin's reply does not describe a picture");
    } else {
        wayland_picture_expect(picture, shm_format(values[0]), values[1], values[2], values[3]);
    }
}

static int on_reply(sd_bus_message *reply, void *picture, UNUSED sd_bus_error *error) {
    if (sd_bus_message_is_method_error(reply, NULL)) {
        explain_refusal(picture, sd_bus_message_get_error(reply));
    } else {
        read_shape(reply, picture);
    }
    return 1;
}

static int call(kwin_capture *capture, const char *output, int pipe) {
    int status = sd_bus_open_user(&capture->bus);
    if (status < 0) {
        return status;
    }
    watch(capture, sd_bus_get_fd(capture->bus));
    return sd_bus_call_method_async(capture->bus, NULL, SCREENSHOT, "/org/kde/KWin/ScreenShot2",
                                    SCREENSHOT, "CaptureScreen", on_reply, capture->picture,
                                    "sa{sv}h", output, 2, "native-resolution", "b", 1,
                                    "include-cursor", "b", 0, pipe);
}

void kwin_ask(kwin_capture *capture, const char *output, int events, wayland_picture *picture) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        hw_fail(&picture->failure, "no pipe for KWin's picture: %s", strerror(errno));
        return;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETPIPE_SZ, 1 << 20);
    *capture = (kwin_capture){.picture = picture, .events = events, .pipe = ends[0]};
    /* KWin knows its caller by /proc/PID/exe, which a process that cannot dump core hides. Until
     * the reply, this one holds no pixels. */
    prctl(PR_SET_DUMPABLE, 1);
    int status = call(capture, output, ends[1]);
    close(ends[1]);
    if (status < 0) {
        hw_fail(&picture->failure,
                "this compositor has no wlr-screencopy, and the session bus, "
                "where KWin would be, is out of reach: %s",
                strerror(-status));
        hw_fail(&picture->advice, "On KDE Plasma, check DBUS_SESSION_BUS_ADDRESS.");
    }
    kwin_advance(capture);
}

static void leave_bus(kwin_capture *capture) {
    capture->bus = sd_bus_close_unref(capture->bus);
    prctl(PR_SET_DUMPABLE, 0);
}

static void await_reply(kwin_capture *capture) {
    wayland_picture *picture = capture->picture;
    for (int status = 1; status > 0 && !picture->format && !picture->failure.message[0];) {
        status = sd_bus_process(capture->bus, NULL);
        if (status < 0) {
            hw_fail(&picture->failure, "the session bus failed: %s", strerror(-status));
        }
    }
    if (picture->format) {
        leave_bus(capture);
        watch(capture, capture->pipe);
    }
}

static void read_pixels(kwin_capture *capture) {
    wayland_picture *picture = capture->picture;
    size_t size = (size_t)picture->image.stride * (size_t)picture->image.height;
    while (capture->received < size) {
        ssize_t count = read(capture->pipe, picture->memory.bytes + capture->received,
                             size - capture->received);
        if (count <= 0) {
            if (count == 0 || errno != EAGAIN) {
                hw_fail(&picture->failure, "KWin's picture broke off after %zu of %zu bytes",
                        capture->received, size);
            }
            return;
        }
        capture->received += (size_t)count;
    }
    wayland_picture_finish(picture, false);
}

void kwin_advance(kwin_capture *capture) {
    const wayland_picture *picture = capture->picture;
    if (!picture) {
        return;
    }
    if (capture->bus) {
        await_reply(capture);
    }
    if (picture->format) {
        read_pixels(capture);
    }
    if (picture->ready || picture->failure.message[0]) {
        kwin_cancel(capture);
    }
}

void kwin_cancel(kwin_capture *capture) {
    if (capture->picture) {
        leave_bus(capture);
        close(capture->pipe);
    }
    *capture = (kwin_capture){0};
}
