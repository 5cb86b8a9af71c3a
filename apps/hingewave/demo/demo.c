#include "demo.h"

#include "media/picture.h"
#include "motion/numbers.h"

bool demo_init(demo *self, const char *picture, const hw_tuning *tuning, hw_error *error) {
    *self = (demo){.ui = ui_create(), .tuning = *tuning, .effect = true, .angle = DEMO_REST};
    if (!self->ui) {
        return hw_fail(error, "not enough memory");
    }
    return !picture || picture_load(&self->source, NULL, picture, error);
}

void demo_free(demo *self) {
    folded_screen_free(&self->screen);
    folded_screen_free(&self->cover);
    picture_free(&self->source);
    ui_destroy(self->ui);
}

void demo_set_angle(demo *self, double angle) {
    if (demo_is_phone(self)) {
        self->angle = clamp(angle, 0, DEMO_FLAT);
        self->pose = hw_phone_pose(&self->tuning, HW_PANEL_INNER, self->angle);
        hw_splash_feed(&self->timeline, hw_reading(self->now, self->angle));
        self->water_moves |= self->splash;
        return;
    }
    self->angle = clamp(angle, 0, DEMO_WIDEST);
    double tilt = fmax(DEMO_REST - self->angle, 0);
    self->pose = (hw_pose){tilt, smoothstep(tilt / (DEMO_REST - self->tuning.laptop.end_angle))};
}

void demo_choose(demo *self, demo_device device, bool splash) {
    self->device = device;
    self->splash = splash;
    self->rechosen = true;
    self->driver = self->has_sensor && !demo_is_phone(self) ? DEMO_REAL_LID : DEMO_BY_HAND;
    hw_splash_init(&self->timeline, &self->tuning);
    if (self->interactive) {
        hw_splash_feed(&self->timeline, hw_happening(self->now, HW_EVENT_PANEL));
    }
    demo_set_angle(self, demo_rest(self));
}

void demo_move_by_hand(demo *self, double angle) {
    self->driver = DEMO_BY_HAND;
    demo_set_angle(self, angle);
}

void demo_toggle_play(demo *self) {
    self->driver = self->driver == DEMO_PLAYING ? DEMO_BY_HAND : DEMO_PLAYING;
    self->played_angle = self->angle;
    /* The first moments bring the lid back to rest; someone who is waiting can skip them. */
    self->played_from = self->now - (self->interactive && self->angle == demo_rest(self) ? 0.6 : 0);
}

/* Degrees from rest. A laptop turns back while its whole lid is still on the stage; a phone lingers
 * where its fold is seen best, or snaps so that its splash is. */
static double closed_by(const demo *self, double seconds) {
    if (!demo_is_phone(self)) {
        return 44 * (smoothstep((seconds - 0.7) / 1.6) - smoothstep((seconds - 2.7) / 1.0));
    }
    if (self->splash) {
        return DEMO_FLAT * (smoothstep((seconds - 0.7) / 0.5) - smoothstep((seconds - 3.7) / 0.45));
    }
    return 42 * (smoothstep((seconds - 0.7) / 1.4) - smoothstep((seconds - 5.2) / 1.3)) +
           138 * (smoothstep((seconds - 2.2) / 1.3) - smoothstep((seconds - 4.1) / 1.4));
}

static void play(demo *self) {
    double seconds = self->now - self->played_from;
    double away = (self->played_angle - demo_rest(self)) * (1 - smoothstep(seconds / 0.7));
    demo_set_angle(self, demo_rest(self) + away - closed_by(self, seconds));
    if (seconds >= demo_sweep_seconds(self)) {
        self->driver = DEMO_BY_HAND;
    }
}

static ui_rect begin_page(demo *self, ui_screen screen) {
    ui_rect page = ui_begin(self->ui, screen, self->now);
    if (self->driver == DEMO_PLAYING) {
        play(self);
    }
    hw_splash_view splash =
        demo_splashes(self) ? hw_splash_at(&self->timeline, self->now) : (hw_splash_view){0};
    self->water = splash.water;
    self->water_moves = splash.state != HW_SPLASH_IDLE;
    self->rechosen = false;
    ui_box(self->ui->canvas, ui_inset(page, -2, -2), 0, self->ui->theme.background);
    return page;
}

static const ui_draw_list *draw_surrounded(demo *self, ui_screen screen, hw_error *error) {
    const demo_surround *surround = self->surround;
    float fit = fminf((float)screen.width / (float)surround->width,
                      (float)screen.height / (float)surround->height);
    screen.scale = ui_clamp(screen.scale, fit / 1.4F, fit);
    ui_rect stage = surround->draw(surround->context, begin_page(self, screen));
    if (self->driver == DEMO_BY_HAND) {
        demo_set_angle(self, self->angle); /* the tuning may have changed */
    }
    return demo_draw_stage(self, stage, error) ? ui_end(self->ui) : NULL;
}

const ui_draw_list *demo_draw(demo *self, ui_screen screen, hw_error *error) {
    if (self->surround) {
        return draw_surrounded(self, screen, error);
    }
    /* The page is designed at one size and shrinks or grows from there. */
    bool wide = screen.width * 7 >= screen.height * 8;
    float fit = fminf((float)screen.width / (wide ? 860.0F : 560.0F),
                      (float)screen.height / (wide ? 640.0F : 760.0F));
    screen.scale = self->interactive ? ui_clamp(screen.scale, fit / 1.4F, fit) : fit * 1.15F;
    ui_rect page = begin_page(self, screen);
    demo_draw_sidebar(self, wide ? ui_cut_right(&page, self->interactive ? 340 : 280)
                                 : ui_cut_bottom(&page, 330));
    return demo_draw_stage(self, page, error) ? ui_end(self->ui) : NULL;
}
