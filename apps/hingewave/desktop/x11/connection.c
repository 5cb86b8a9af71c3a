#include "connection.h"

#include "cli.h"

#include <X11/extensions/XInput2.h>
#include <X11/extensions/Xdamage.h>
#include <X11/extensions/Xrandr.h>
#include <X11/extensions/dpms.h>
#include <X11/extensions/scrnsaver.h>
#include <stdio.h>
#include <unistd.h>

static int first_error;

static int note_error(Display *display, XErrorEvent *event) {
    (void)display;
    first_error = first_error ? first_error : event->error_code;
    return 0;
}

/* Xlib does not let this return. */
static int leave_with_server(Display *display) {
    (void)display;
    cli_say("the X server has closed the connection");
    _exit(STATUS_FAILED);
}

static bool find_extensions(x11_connection *x, hw_error *error) {
    int unused;
    const struct {
        const char *name;
        int *opcode, *events;
    } needed[] = {
        {"Composite", &unused, &unused},
        {"DAMAGE", &unused, &x->damage_events},
        {"MIT-SHM", &unused, &unused},
        {"Present", &x->present_opcode, &unused},
        {"RANDR", &unused, &x->randr_events},
        {"RENDER", &unused, &unused},
        {"SHAPE", &unused, &x->shape_events},
        {"XFIXES", &unused, &unused},
        {"XInputExtension", &x->input_opcode, &unused},
    };
    for (size_t i = 0; i < sizeof needed / sizeof *needed; i++) {
        if (!XQueryExtension(x->display, needed[i].name, needed[i].opcode, needed[i].events,
                             &unused)) {
            return hw_fail(error, "the X server lacks the %s extension; enable it in xorg.conf",
                           needed[i].name);
        }
    }
    x->has_saver = XScreenSaverQueryExtension(x->display, &unused, &unused);
    x->has_dpms = DPMSQueryExtension(x->display, &unused, &unused);

    /* The server holds each client to the version that it announces. From XInput 2.1, raw events
     * arrive even while a menu or a game has grabbed the device. */
    XDamageQueryVersion(x->display, &(int){1}, &(int){1});
    XRRQueryVersion(x->display, &(int){1}, &(int){3});
    XIQueryVersion(x->display, &(int){2}, &(int){2});
    return true;
}

bool x11_connect(x11_connection *x, hw_error *error) {
    *x = (x11_connection){.display = XOpenDisplay(NULL)};
    if (!x->display) {
        return hw_fail(error, "cannot open the X display \"%s\"; check DISPLAY and XAUTHORITY",
                       XDisplayName(NULL));
    }
    XSetErrorHandler(note_error);
    XSetIOErrorHandler(leave_with_server);
    x->screen = DefaultScreen(x->display);
    x->root = RootWindow(x->display, x->screen);
    bool xwayland = XQueryExtension(x->display, "XWAYLAND", &(int){0}, &(int){0}, &(int){0});
    if (xwayland) {
        hw_fail(error,
                "this X display is XWayland, which cannot see the desktop; set WAYLAND_DISPLAY");
    }
    if (xwayland || !find_extensions(x, error)) {
        XCloseDisplay(x->display);
        x->display = NULL;
        return false;
    }
    return true;
}

void x11_begin_checked(const x11_connection *x) {
    XSync(x->display, False);
    first_error = 0;
}

bool x11_end_checked(const x11_connection *x, const char *purpose, hw_error *error) {
    XSync(x->display, False);
    if (!first_error) {
        return true;
    }
    char text[128];
    XGetErrorText(x->display, first_error, text, sizeof text);
    return hw_fail(error, "the X server refused to %s: %s", purpose, text);
}

Atom x11_atom(const x11_connection *x, const char *name) {
    return XInternAtom(x->display, name, False);
}

unsigned long x11_property(const x11_connection *x, Window window, const char *name,
                           unsigned long otherwise) {
    Atom type;
    int format = 0;
    unsigned long count = 0;
    unsigned long remaining;
    unsigned char *data = NULL;
    XGetWindowProperty(x->display, window, x11_atom(x, name), 0, 1, False, AnyPropertyType, &type,
                       &format, &count, &remaining, &data);
    unsigned long value =
        data && format == 32 && count ? *(unsigned long *)data & 0xFFFFFFFF : otherwise;
    XFree(data);
    return value;
}

bool x11_has_compositor(const x11_connection *x) {
    char selection[32];
    snprintf(selection, sizeof selection, "_NET_WM_CM_S%d", x->screen);
    return XGetSelectionOwner(x->display, x11_atom(x, selection)) != None;
}
