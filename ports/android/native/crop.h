/* How a photo is scaled, and then cut about its middle. */
#pragma once

typedef struct {
    int scaled_width, scaled_height;
    int left, top, right, bottom;
} crop;

/* Fills a panel exactly. */
crop crop_to_fill(int width, int height, int panel_width, int panel_height);

/* Keeps as much as any panel can show, either way up, and never enlarges. */
crop crop_to_keep(int width, int height);
