#include "demo.h"

#include "settings.h"
#include "tray/icon.h"
#include "ui/present.h"
#include "ui/window.h"

#include <SDL3/SDL.h>
#include <hingewave/laptop.h>
#include <hingewave/sensor.h>

typedef struct {
    demo *page;
    SDL_Window *window;
    SDL_Renderer *renderer;
    hw_sensor *sensor;
    hw_laptop laptop;
    hw_tuning tuning; /* the model's */
    double lid_due;   /* when the real lid next changes the page, unless a sample does sooner */
    double heard_at;
    bool has_angle, stale, closed;
} session;

static const double settling_seconds = 1; /* for the estimate, after the last reading */

static void wake(void *context) {
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_USER});
}

static void handle_key(session *self, const SDL_KeyboardEvent *key) {
    demo *page = self->page;
    if (key->key == SDLK_ESCAPE || key->key == SDLK_Q) {
        self->closed = true;
    } else if (key->key == SDLK_SPACE && !key->repeat) {
        demo_toggle_play(page);
    } else if (key->key == SDLK_UP || key->key == SDLK_RIGHT) {
        demo_move_by_hand(page, page->angle + 3);
    } else if (key->key == SDLK_DOWN || key->key == SDLK_LEFT) {
        demo_move_by_hand(page, page->angle - 3);
    } else if (key->key == SDLK_HOME || key->key == SDLK_END) {
        demo_move_by_hand(page, key->key == SDLK_HOME ? demo_rest(page) : 0);
    } else if (key->key >= SDLK_1 && key->key <= SDLK_3 && !page->surround) {
        demo_choose(page, (demo_device)(key->key - SDLK_1), page->splash);
    }
    self->stale = true;
}

static bool wants_frame(const session *self) {
    const demo *page = self->page;
    return self->stale || page->driver == DEMO_PLAYING || page->water_moves || page->rechosen ||
           ui_needs_frame(page->ui);
}

static void take_events(session *self) {
    double patience = wants_frame(self) ? 0 : fmax(self->lid_due - hw_now(), 0);
    patience = self->page->surround ? fmin(patience, 0.25) : patience;
    SDL_Event event;
    bool found = SDL_WaitEventTimeout(&event, patience > 3600 ? -1 : (int)ceil(patience * 1000));
    self->page->now = hw_now();
    for (; found; found = SDL_PollEvent(&event)) {
        if (event.type == SDL_EVENT_QUIT) {
            self->closed = true;
        } else if (!ui_handle(self->page->ui, &event) && event.type == SDL_EVENT_KEY_DOWN) {
            handle_key(self, &event.key);
        }
    }
}

/* The laptop model sleeps through an opening lid, which a phone must show. */
static void follow_with_phone(session *self, double angle) {
    double now = hw_now();
    self->lid_due = now < self->heard_at + settling_seconds ? now : INFINITY;
    if (fabs(fmin(angle, DEMO_FLAT) - self->page->angle) > 0.05) {
        demo_set_angle(self->page, angle);
        self->stale = true;
    }
}

static void follow_lid(session *self) {
    demo *page = self->page;
    if (page->pose.tilt == 0 && !settings_same_tuning(&page->tuning, &self->tuning)) {
        self->tuning = page->tuning;
        hw_laptop_init(&self->laptop, &self->tuning);
        self->has_angle = false;
    }
    for (hw_sample sample; hw_sensor_next(self->sensor, &sample);) {
        self->heard_at = sample.time;
        self->has_angle |= !isnan(sample.angle);
        hw_laptop_feed(&self->laptop, sample);
        hw_laptop_feed(&self->laptop, hw_happening(sample.time, HW_EVENT_PICTURE));
    }
    self->lid_due = INFINITY;
    hw_laptop_view view = hw_laptop_at(&self->laptop, hw_now());
    if (page->driver != DEMO_REAL_LID || !self->has_angle) {
        return;
    }
    self->lid_due = view.sleep_until;
    if (demo_is_phone(page)) {
        follow_with_phone(self, view.angle);
        return;
    }
    /* A lid at rest still flickers by a degree, which is not worth a frame. */
    if (fabs(view.angle - page->angle) > 1.5 || view.pose.tilt != page->pose.tilt ||
        view.pose.progress != page->pose.progress) {
        page->angle = view.angle;
        page->pose = view.pose;
        self->stale = true;
    }
}

static bool draw(session *self, hw_error *error) {
    demo_driver driver = self->page->driver;
    const ui_draw_list *list = demo_draw(self->page, ui_window_screen(self->window), error);
    self->stale = driver != self->page->driver;
    return list && ((SDL_RenderClear(self->renderer) && ui_present(self->renderer, list) &&
                     SDL_RenderPresent(self->renderer)) ||
                    hw_fail(error, "cannot draw: %s", SDL_GetError()));
}

static bool run(session *self, hw_error *error) {
    while (!self->closed) {
        take_events(self);
        if (self->sensor) {
            follow_lid(self);
        }
        const demo_surround *surround = self->page->surround;
        self->stale |= surround && surround->tick(surround->context);
        if (wants_frame(self)) {
            if (!draw(self, error)) {
                return false;
            }
        } else if (self->lid_due <= hw_now()) {
            SDL_Delay(8); /* the model is awake but the page is unchanged */
        }
    }
    return true;
}

static bool open_window(session *self, int width, int height, hw_error *error) {
    const demo_surround *surround = self->page->surround;
    ui_window_options options = {"Hingewave", width, height, 420, 420, 0};
    if (surround) {
        options = (ui_window_options){
            surround->title, width, height, surround->width * 3 / 4, surround->height * 3 / 4, 0};
    }
    self->window = ui_window_open(options, error);
    if (!self->window) {
        return false;
    }
    SDL_Surface *icon = icon_create(128, true);
    SDL_SetWindowIcon(self->window, icon);
    SDL_DestroySurface(icon);
    self->renderer = SDL_CreateRenderer(self->window, NULL);
    if (!self->renderer) {
        return hw_fail(error, "cannot draw: %s", SDL_GetError());
    }
    SDL_SetRenderVSync(self->renderer, 1);
    return true;
}

bool demo_show_window(demo *page, int width, int height, const char *source, hw_error *error) {
    session self = {.page = page, .tuning = page->tuning, .lid_due = INFINITY, .stale = true};
    hw_laptop_init(&self.laptop, &page->tuning);
    self.sensor = hw_sensor_open(
        &(hw_sensor_options){.source = source ? source : HW_SOURCE_ANGLE, .wake = wake}, error);
    bool shown = (self.sensor || !source) && open_window(&self, width, height, error);
    if (shown) {
        page->now = hw_now();
        page->has_sensor = self.sensor != NULL;
        if (self.sensor && (source || !demo_is_phone(page))) {
            page->driver = DEMO_REAL_LID;
        } else {
            demo_toggle_play(page);
        }
        page->interactive = true;
        shown = run(&self, error);
    }
    hw_sensor_close(self.sensor);
    SDL_DestroyRenderer(self.renderer);
    SDL_DestroyWindow(self.window);
    return shown;
}
