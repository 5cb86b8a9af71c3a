/* A real headless sway of the test's own, with a wallpaper, seen through grim. */
#pragma once

#include "live/likeness.h"
#include "support/process.h"

#define SWAY_SOCKET "wayland-1"
#define PANEL "HEADLESS-1"
#define MONITOR "HEADLESS-2"

/* One output of 480 x 360. Sets WAYLAND_DISPLAY. */
void sway_start(void);

/* Kills it, as a crash would. Harmless at any time. */
void sway_stop(void);

const process *sway_process(void);

/* Runs sway commands, and repaints the wallpaper to suit. */
void sway_change(const char *commands);

/* Upright, in native pixels. Free its pixels. */
hw_image sway_screenshot(const char *output);

/* Waits until the output shows exactly this. */
void sway_await(const char *output, const hw_image *expected);

/* Waits until the panel shows `flat` as the library folds it. */
void sway_await_folded(const hw_image *flat, hw_hinge hinge, hw_pose pose);
