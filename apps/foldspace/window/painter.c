#include "window/painter.h"

#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>

bool painter_open(painter *self, ui_window_options options, hw_error *error) {
    *self = (painter){.window = NULL};
    self->context = ui_window_open_gl(options, &self->window, error);
    return self->context && painter_load(self, error);
}

bool painter_load(painter *self, hw_error *error) {
    return hw_gl_load(&self->gl, SDL_GL_GetProcAddress, error) &&
           (self->space = scenes_open(SDL_GL_GetProcAddress, error)) &&
           (self->overlay = ui_gl_open(SDL_GL_GetProcAddress, error));
}

void painter_unload(painter *self) {
    ui_gl_close(self->overlay);
    scenes_close(self->space);
    self->overlay = NULL;
    self->space = NULL;
    self->has_shown = false;
}

void painter_close(painter *self) {
    painter_unload(self);
    if (self->context) {
        SDL_GL_DestroyContext(self->context);
    }
    if (self->window) {
        SDL_DestroyWindow(self->window);
    }
    *self = (painter){.window = NULL};
}

bool painter_open_unseen(painter *self, int width, int height, hw_error *error) {
    *self = (painter){.window = NULL};
    if (!ui_display_open(NULL)) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
        if (!SDL_InitSubSystem(SDL_INIT_VIDEO)) {
            return hw_fail(error, "cannot draw: %s", SDL_GetError());
        }
    }
    if (!painter_open(self, (ui_window_options){"Foldspace", 64, 64, 1, 1, SDL_WINDOW_HIDDEN},
                      error)) {
        return false;
    }
    hw_gl_texture(&self->gl, GL_RGBA8, width, height);
    return self->gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
           hw_fail(error, "the graphics driver cannot draw %d by %d pixels", width, height);
}

void painter_finish_textures(const painter *self, const screen_picture *picture) {
    while (!scenes_prepare(self->space, &picture->scene)) {
    }
}

bool painter_rehearse(painter *self, const screen_picture *picture) {
    bool is_first = !self->has_shown;
    self->has_shown = true;
    if (picture->scene.kind == SCENE_TITLE) {
        return is_first || scenes_rehearse(self->space);
    }
    bool paid = false;
    while (scenes_rehearse(self->space)) {
        paid = true;
    }
    return paid;
}

void painter_draw(const painter *self, const screen_picture *picture) {
    ui_color ground = picture->ground;
    self->gl.ClearBufferfv(GL_COLOR, 0, (const GLfloat[]){ground.r, ground.g, ground.b, 1});
    scenes_draw(self->space, &picture->scene);
    ui_gl_present(self->overlay, picture->overlay);
    if (picture->looks_ahead) {
        scenes_prepare(self->space, &picture->ahead);
    }
}

display_shape window_shape(SDL_Window *window) {
    SDL_Rect safe = {0};
    SDL_GetWindowSafeArea(window, &safe);
    float density = SDL_GetWindowPixelDensity(window);
    return (display_shape){.screen = ui_window_screen(window),
                           .safe = {(float)safe.x * density, (float)safe.y * density,
                                    (float)safe.w * density, (float)safe.h * density}};
}
