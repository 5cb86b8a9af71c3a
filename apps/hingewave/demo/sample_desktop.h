/* A made-up desktop: dusk over mountains, two windows and a dock. */
#pragma once

#include "ui/canvas.h"

enum {
    SAMPLE_DESKTOP_WIDTH = 640, /* units */
    SAMPLE_DESKTOP_HEIGHT = 400
};

void sample_desktop_draw(ui_canvas *canvas);

/* Its landscape alone, with balloons, cropped to a width. */
void sample_wallpaper_draw(ui_canvas *canvas, float width);
