/* A screen of the demo's device: a picture at the size it is shown, folded into a texture. */
#pragma once

#include "ui/draw_list.h"

#include <hingewave/fold.h>
#include <hingewave/phone.h>

typedef struct {
    const hw_image *source; /* the user's picture, the same each time; NULL for a sample */
    bool phone;             /* the sample is a wallpaper, not a desktop */
    int width, height;      /* pixels */
    hw_hinge hinge;
    hw_half half;
    hw_phone_view view; /* only the pose, or the water */
} screen_wish;

/* Starts zeroed. */
typedef struct {
    ui_texture texture;

    hw_image picture, frame;
    hw_fold *fold;
    hw_tuning tuning;
    screen_wish shown;
} folded_screen;

/* Brings the texture up to date, doing only what has changed. */
bool folded_screen_update(folded_screen *self, const screen_wish *wanted, const hw_tuning *tuning,
                          hw_error *error);

void folded_screen_free(folded_screen *self);
