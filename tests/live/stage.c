#include "stage.h"

#include "support/eventually.h"
#include "support/x_server.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xrandr.h>
#include <X11/extensions/Xrender.h>
#include <X11/extensions/shape.h>
#include <X11/keysym.h>
#include <signal.h>
#include <stdio.h>

/* Only hingewave is to see the fake devices. */
#define START(...) process_start(COMMAND("env", "-u", "LD_PRELOAD", __VA_ARGS__), NULL)

static const unsigned glass_colour = 0x406000;

/* Odd-sized checks, so that nothing looks right in the wrong place. */
static Pixmap checks(const stage *self, unsigned first, unsigned second) {
    Display *display = self->display;
    Pixmap pixmap = XCreatePixmap(display, self->root, 38, 26, (unsigned)self->options.depth);
    Picture picture = XRenderCreatePicture(
        display, pixmap, XRenderFindVisualFormat(display, DefaultVisual(display, 0)), 0, NULL);
    for (int i = 0; i < 4; i++) {
        unsigned rgb = i == 0 || i == 3 ? first : second;
        XRenderColor colour = {(rgb >> 16) * 257, (rgb >> 8 & 255) * 257, (rgb & 255) * 257,
                               0xFFFF};
        XRenderFillRectangle(display, PictOpSrc, picture, &colour, i % 2 * 19, i / 2 * 13, 19, 13);
    }
    XRenderFreePicture(display, picture);
    return pixmap;
}

static void paint(const stage *self, Window window, unsigned first, unsigned second) {
    XSetWindowBackgroundPixmap(self->display, window, checks(self, first, second));
    XClearWindow(self->display, window);
}

Window stage_unmanaged(const stage *self, XRectangle area, unsigned colour) {
    Window window =
        XCreateWindow(self->display, self->root, area.x, area.y, area.width, area.height, 0,
                      CopyFromParent, InputOutput, CopyFromParent, CWOverrideRedirect,
                      &(XSetWindowAttributes){.override_redirect = True});
    paint(self, window, colour, colour);
    return window;
}

static Window show_managed(const stage *self, const char *title, int x, int y) {
    Display *display = self->display;
    Window window = XCreateSimpleWindow(display, self->root, x, y, 200, 130, 3, 0, 0);
    XStoreName(display, window, title);
    XSetWMNormalHints(display, window, &(XSizeHints){.flags = USPosition});
    XSelectInput(display, window, ButtonPressMask | KeyPressMask | StructureNotifyMask);
    XMapWindow(display, window);
    eventually(XCheckTypedWindowEvent(display, window, MapNotify, &(XEvent){0}));
    return window;
}

static Window create_glass(const stage *self) {
    XVisualInfo argb;
    assert_true(XMatchVisualInfo(self->display, 0, 32, TrueColor, &argb));
    XSetWindowAttributes attributes = {
        .background_pixel = 0x80000000 | glass_colour,
        .override_redirect = True,
        .colormap = XCreateColormap(self->display, self->root, argb.visual, AllocNone)};
    return XCreateWindow(self->display, self->root, 60, 150, 150, 140, 0, 32, InputOutput,
                         argb.visual, CWBackPixel | CWBorderPixel | CWOverrideRedirect | CWColormap,
                         &attributes);
}

/* The window manager answers this only after all that it was told before. */
static void await_manager(const stage *self) {
    Display *display = self->display;
    Window asker = XCreateSimpleWindow(display, self->root, 0, 0, 1, 1, 0, 0, 0);
    XSelectInput(display, asker, PropertyChangeMask);
    XEvent request = {
        .xclient = {.type = ClientMessage,
                    .window = asker,
                    .message_type = XInternAtom(display, "_NET_REQUEST_FRAME_EXTENTS", False),
                    .format = 32}};
    eventually(XSendEvent(display, self->root, False, SubstructureRedirectMask, &request) &&
               XCheckTypedWindowEvent(display, asker, PropertyNotify, &(XEvent){0}));
}

void stage_settle(const stage *self, screenshot *shot) {
    for (int i = 0; i < 3 && self->options.openbox; i++) {
        await_manager(self);
    }
    /* Likewise a compositor shows the marker's change only with all earlier ones. */
    for (unsigned colour = 0xFF0000; colour >= 0xFF00; colour >>= 8) {
        paint(self, self->marker, colour, colour);
        eventually(screenshot_colour(self->display, 1, 1) == colour);
    }
    screenshot_take(self->display, shot);
}

void stage_arrange(const stage *self, bool second) {
    paint(self, self->back, second ? 0xFFD040 : 0xE03030, 0x401060);
    XMoveWindow(self->display, self->front, second ? 250 : 170, second ? 150 : 100);
    (second ? XMapRaised : XUnmapWindow)(self->display, self->popup);
    XSync(self->display, False);
}

static void start_server(stage *self) {
    char screen[32];
    snprintf(screen, sizeof screen, "%dx%dx%d", SCREEN_WIDTH, SCREEN_HEIGHT, self->options.depth);
    self->server = x_server_start(screen);
    self->display = XOpenDisplay(NULL);
    assert_non_null(self->display);
    self->root = DefaultRootWindow(self->display);
}

void stage_open(stage *self, stage_options options) {
    static screenshot unused;
    *self = (stage){.options = options, .panel = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}};
    start_server(self);
    Display *display = self->display;
    if (options.openbox) {
        self->manager = START("openbox", "--sm-disable");
        await_manager(self);
    }
    paint(self, self->root, 0x2060C0, 0x80C0F0);
    self->back = show_managed(self, "Back", 40, 40);
    self->front = show_managed(self, "Front", 170, 100);
    paint(self, self->front, 0xFFFFFF, 0x20A050);
    XSetInputFocus(display, self->front, RevertToParent, CurrentTime);
    self->glass = create_glass(self);
    self->marker = stage_unmanaged(self, (XRectangle){0, 0, 3, 3}, 0);
    self->popup = stage_unmanaged(self, (XRectangle){300, 30, 120, 100}, 0xF080F0);
    XShapeCombineRectangles(display, self->popup, ShapeBounding, 0, 0,
                            (XRectangle[]){{0, 35, 120, 30}, {45, 0, 30, 100}}, 2, ShapeSet,
                            Unsorted);
    XMapWindow(display, self->glass);
    XMapWindow(display, self->marker);
    stage_arrange(self, false);
    stage_settle(self, &unused);
    if (options.picom && !options.secret_wallpaper) {
        Pixmap wallpaper = checks(self, 0x603080, 0xC090E0);
        XChangeProperty(display, self->root, XInternAtom(display, "_XROOTPMAP_ID", False),
                        XA_PIXMAP, 32, PropModeReplace, (unsigned char *)&wallpaper, 1);
        XSync(display, False);
    }
    if (options.picom) {
        self->compositor = START("picom", "--config", "/dev/null", "--backend", "xrender",
                                 options.shadows ? "--shadow" : "--no-vsync");
        eventually(screenshot_colour(display, 70, 280) != glass_colour);
    }
}

void stage_close(stage *self) {
    if (self->display) {
        XCloseDisplay(self->display);
    }
    process_dismiss(&self->compositor, SIGKILL);
    process_dismiss(&self->manager, SIGKILL);
    process_dismiss(&self->server, SIGTERM);
    *self = (stage){0};
}

void stage_shrink_panel(stage *self, XRectangle panel) {
    Display *display = self->display;
    char name[] = "panel";
    XRRScreenResources *resources = XRRGetScreenResources(display, self->root);
    RRMode mode = XRRCreateMode(display, self->root,
                                &(XRRModeInfo){.width = panel.width,
                                               .height = panel.height,
                                               .name = name,
                                               .nameLength = sizeof name - 1});
    XRRAddOutputMode(display, resources->outputs[0], mode);
    assert_int_equal(XRRSetCrtcConfig(display, resources, resources->crtcs[0], CurrentTime, panel.x,
                                      panel.y, mode, RR_Rotate_0, resources->outputs, 1),
                     RRSetConfigSuccess);
    XRRFreeScreenResources(resources);
    self->panel = panel;
}

void stage_click(const stage *self) {
    XTestFakeMotionEvent(self->display, 0, 320, 200, CurrentTime);
    XTestFakeButtonEvent(self->display, Button1, True, CurrentTime);
    XTestFakeButtonEvent(self->display, Button1, False, CurrentTime);
    eventually(XCheckTypedWindowEvent(self->display, self->front, ButtonPress, &(XEvent){0}));
}

void stage_press_key(const stage *self) {
    KeyCode key = XKeysymToKeycode(self->display, XK_a);
    XTestFakeKeyEvent(self->display, key, True, CurrentTime);
    XTestFakeKeyEvent(self->display, key, False, CurrentTime);
    eventually(XCheckTypedWindowEvent(self->display, self->front, KeyPress, &(XEvent){0}));
}
