#include "window/app.h"

#include "locks.h"
#include "scenes/render_scale.h"
#include "window/audio.h"
#include "window/desktop.h"
#include "window/gamepads.h"
#include "window/painter.h"

#include <SDL3/SDL_hints.h>
#include <hingewave/sensor.h>
#include <stdlib.h>

#define HIDDEN_RATE 5.0 /* enough to keep the sensor's queue short */

struct app {
    painter brush;
    screens *deck;
    hw_sensor *sensor;
    lid_claim claim;
    audio sound;
    gamepads pads;
    bool prints_events;

    render_scale scale;
    double last_frame, rate;
    bool rehearsed; /* in the last frame, whose length therefore says nothing of the device */

    SDL_Window *map_window;
    ui_context *map_ui; /* kept once made, since its glyphs have textures */
};

static void hear(void *context, const session *play, const game_event *event) {
    app *self = context;
    audio_cue(&self->sound, event);
    gamepads_cue(&self->pads, event);
    if (self->prints_events) {
        script_print_event(stdout, play, event);
        fflush(stdout);
    }
}

static bool open_sensor(app *self, const app_options *options, hw_error *error) {
    /* A demo is a sight to look at, whatever the real lid is doing. */
    bool wanted = !options->screens.script && options->screens.session.demo == DEMO_NONE;
    if (wanted || options->source) {
        const char *source = options->source ? options->source : HW_SOURCE_ANGLE;
        self->sensor = hw_sensor_open(&(hw_sensor_options){.source = source}, error);
    }
    return self->sensor || !options->source;
}

app *app_open(const app_options *options, hw_error *error) {
    app *self = calloc(1, sizeof *self);
    if (!self) {
        hw_fail(error, "out of memory");
        return NULL;
    }
    SDL_SetAppMetadata("Foldspace", HINGEWAVE_VERSION, "foldspace");
    ui_window_options window = {"Foldspace", options->width, options->height, 320, 320, 0};
    if (ui_display_open(error) && painter_open(&self->brush, window, error) &&
        open_sensor(self, options, error)) {
        SDL_GL_SetSwapInterval(1);
        SDL_InitSubSystem(SDL_INIT_GAMEPAD);

        self->prints_events = options->prints_events;
        screens_options wanted = options->screens;
        wanted.has_sensor = self->sensor != NULL;
        wanted.system_reduces_motion = desktop_reduces_motion();
        wanted.session.now = self->last_frame = hw_now();
        wanted.session.listener = hear;
        wanted.session.context = self;
        self->deck = screens_open(&wanted, error);
    }
    if (!self->deck) {
        app_close(self);
        return NULL;
    }
    desktop_attach(self->deck, &self->brush);
    return self;
}

static void close_map_window(app *self) {
    if (self->map_window) {
        SDL_DestroyWindow(self->map_window);
        self->map_window = NULL;
    }
}

void app_close(app *self) {
    if (self) {
        screens_close(self->deck);
        audio_close(&self->sound);
        hw_sensor_close(self->sensor);
        lid_claim_set(&self->claim, false);
        close_map_window(self);
        painter_close(&self->brush);
        ui_destroy(self->map_ui);
        free(self);
    }
}

SDL_AppResult app_handle(app *self, const SDL_Event *event) {
    bool in_map = self->map_window && SDL_GetWindowFromEvent(event) == self->map_window;
    bool is_key = event->type == SDL_EVENT_KEY_DOWN || event->type == SDL_EVENT_KEY_UP;
    gamepads_handle(&self->pads, event);
    if (event->type == SDL_EVENT_WINDOW_CLOSE_REQUESTED && in_map) {
        close_map_window(self);
    } else if (event->type == SDL_EVENT_QUIT || event->type == SDL_EVENT_WINDOW_CLOSE_REQUESTED) {
        return SDL_APP_SUCCESS;
    } else if (event->type == EVENT_FILE_CHOSEN) {
        screens_offer_file(self->deck, event->user.data1);
        SDL_free(event->user.data1);
    } else if (!in_map || (!ui_handle(self->map_ui, event) && is_key)) {
        screens_handle(self->deck, event);
    }
    return SDL_APP_CONTINUE;
}

static void open_map_window(app *self) {
    self->map_ui = self->map_ui ? self->map_ui : ui_create();
    if (self->map_window) {
        SDL_RaiseWindow(self->map_window);
    } else if (self->map_ui) {
        self->map_window = ui_window_open(
            (ui_window_options){"Foldspace map", 1100, 680, 320, 320, SDL_WINDOW_OPENGL}, NULL);
    }
}

/* False to quit. */
static bool grant_wishes(app *self) {
    SDL_Window *window = self->brush.window;
    unsigned wishes = screens_take_wishes(self->deck);
    desktop_grant(window, wishes);
    if (wishes & WISH_MAP_WINDOW) {
        open_map_window(self);
    }
    /* To the desktop, a lid or a gamepad is no sign of life. */
    (screens_are_paused(self->deck) ? SDL_EnableScreenSaver : SDL_DisableScreenSaver)();
    bool typing = screens_want_text(self->deck);
    if (typing != SDL_TextInputActive(window) || (typing && (wishes & WISH_KEYBOARD))) {
        (typing ? SDL_StartTextInput : SDL_StopTextInput)(window);
    }
    return !(wishes & WISH_QUIT);
}

static bool is_hidden(SDL_Window *window) {
    return SDL_GetWindowFlags(window) &
           (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN | SDL_WINDOW_OCCLUDED);
}

static double refresh_rate(SDL_Window *window) {
    const SDL_DisplayMode *mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window));
    return mode && mode->refresh_rate >= 24 ? mode->refresh_rate : 60;
}

/* Waiting for the display sets the pace. This is for a driver that does not wait. */
static void limit_rate(app *self, double rate) {
    if (rate != self->rate) {
        char text[32];
        snprintf(text, sizeof text, "%.0f", rate);
        SDL_SetHint(SDL_HINT_MAIN_CALLBACK_RATE, text);
        self->rate = rate;
    }
}

static void draw_map_window(app *self) {
    screen_picture picture;
    if (self->map_window && !is_hidden(self->map_window) &&
        screens_draw_map(self->deck, self->map_ui, window_shape(self->map_window), &picture) &&
        SDL_GL_MakeCurrent(self->map_window, self->brush.context)) {
        SDL_GL_SetSwapInterval(0); /* or the two windows would take turns to wait */
        painter_finish_textures(&self->brush, &picture);
        painter_draw(&self->brush, &picture);
        SDL_GL_SwapWindow(self->map_window);
        SDL_GL_MakeCurrent(self->brush.window, self->brush.context);
        SDL_GL_SetSwapInterval(1);
    }
}

/* A context that is lost refuses shaders too, and has no complete framebuffer. */
static void report_refused_shader(const app *self) {
    hw_error error;
    if (!scenes_are_whole(self->brush.space, &error) &&
        self->brush.gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
        hw_error news;
        hw_fail(&news, "Some sights will be incomplete: %s", error.message);
        screens_tell(self->deck, news.message);
    }
}

static void draw(app *self, double now) {
    SDL_Window *window = self->brush.window;
    screen_picture picture = screens_draw(self->deck, desktop_shape(window));
    double length = self->rehearsed ? 0 : now - self->last_frame, wanted = 1 / refresh_rate(window);
    picture.scene.render_scale = render_scale_update(&self->scale, length, wanted);
    if (!self->rehearsed) {
        services_note_frame(session_services(screens_session(self->deck)), length, wanted);
    }
    bool was_rehearsing = self->rehearsed;
    self->rehearsed = painter_rehearse(&self->brush, &picture);
    if (was_rehearsing && !self->rehearsed) {
        report_refused_shader(self);
    }
    painter_draw(&self->brush, &picture);

    SDL_GL_SwapWindow(window);
    draw_map_window(self);
}

SDL_AppResult app_iterate(app *self, hw_error *error) {
    if (!self->sound.sound && desktop_allows_sound()) {
        self->sound = audio_open();
    }
    bool hidden = is_hidden(self->brush.window) || desktop_covers_game();
    screens_set_hidden(self->deck, hidden);
    lid_claim_set(&self->claim, self->sensor && !hidden);
    for (hw_sample sample; self->sensor && hw_sensor_next(self->sensor, &sample);) {
        screens_sense(self->deck, sample);
    }
    services_pump(session_services(screens_session(self->deck)));
    double now = hw_now();
    script_status status = screens_advance(self->deck, now, error);
    audio_follow(&self->sound, screens_session(self->deck), screens_volume(self->deck));
    if (!hidden) {
        draw(self, now);
    }
    self->last_frame = now;
    limit_rate(self, hidden ? HIDDEN_RATE : 1.1 * refresh_rate(self->brush.window));
    if (status == SCRIPT_FAILED) {
        return SDL_APP_FAILURE;
    }
    return grant_wishes(self) && status == SCRIPT_PLAYING ? SDL_APP_CONTINUE : SDL_APP_SUCCESS;
}
