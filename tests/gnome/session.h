/* A headless GNOME Shell of the test's own, on private buses, with two monitors of one size. */
#pragma once

#include "support/process.h"

#include <hingewave/fold.h>

enum {
    MONITOR_WIDTH = 1000,
    MONITOR_HEIGHT = 600
};

typedef enum {
    EXTERNAL,
    PANEL
} monitor;

/* Sets the environment of a GNOME session, and returns once the desktop is still. */
void session_open(int width, int height);

/* Accepts a session that is half open. */
void session_close(void);

process *session_shell(void);

/* Evaluates JavaScript in the shell, where `hand` is a Stagehand, and says whether it gave true. */
bool session_eval(const char *code);

/* Returns once the monitors lie as asked, in the words of Stagehand.arrange: "scale: 2". */
void session_arrange(const char *layout);

void session_enable_extension(bool enable);

/* Free its pixels. */
hw_image session_photograph(monitor which);

void await_monitor(monitor which, const hw_image *expected, double decibels);
