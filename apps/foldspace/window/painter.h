/* Puts a screen's picture into a window or a framebuffer: space, then the overlay. */
#pragma once

#include "fold/gpu/gl.h"
#include "screens/screens.h"
#include "ui/present_gl.h"
#include "ui/window.h"

typedef struct {
    SDL_Window *window;
    SDL_GLContext context;
    gl_api gl;
    scenes *space;
    ui_gl *overlay; /* NULL while it cannot draw */
    bool has_shown; /* a picture, since it was loaded */
} painter;

/* After SDL's video has started. On failure, too, finish with painter_close(). */
bool painter_open(painter *self, ui_window_options options, hw_error *error);
void painter_close(painter *self);

/* For a context that is lost and comes back: these drop and remake all that was in it. */
void painter_unload(painter *self);
bool painter_load(painter *self, hw_error *error);

/* Starts SDL's video and opens a painter that nobody sees, with or without a display. It draws into
 * a framebuffer of this size. */
bool painter_open_unseen(painter *self, int width, int height, hw_error *error);

/* Paints every texture that the picture needs now, however long that takes. */
void painter_finish_textures(const painter *self, const screen_picture *picture);

/* Before each picture of a game that is being played. Shaders are compiled a step at a time behind
 * the title, and any that are left when it goes, at once. True if this frame paid for any. */
bool painter_rehearse(painter *self, const screen_picture *picture);

/* Also paints a slice of what comes next. */
void painter_draw(const painter *self, const screen_picture *picture);

display_shape window_shape(SDL_Window *window);
