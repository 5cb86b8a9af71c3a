/* The large view: the device, its caption, and the choice of device. */
#include "demo.h"

#include "phone_view.h"
#include "seat_view.h"
#include "ui/widgets.h"

static const float caption_height = 30, chooser_height = 56;
static const float far_eye = 5; /* nothing is anchored in a splash, so it needs no perspective */

/* Dragging towards the other half pulls it shut. `size` is the moving screen's, across the hinge.
 */
static void grab_stage(demo *self, ui_rect stage, float size) {
    ui_response response = ui_interact(self->ui, "stage", stage, UI_ADJUSTABLE);
    if (response.pressed) {
        *response.memory = (float)self->angle;
    }
    if (response.dragged) {
        float pulled = self->device == DEMO_BOOK ? response.point.x - response.start.x
                                                 : response.point.y - response.start.y;
        demo_move_by_hand(self,
                          *response.memory - (demo_is_phone(self) ? 90.0F : 70) * pulled / size);
    }
    if (response.steps != 0) {
        demo_move_by_hand(self, self->angle + 3 * response.steps);
    }
}

static const char *phone_caption(const demo *self) {
    if (demo_splashes(self)) {
        return "A hinge that reports only 0, 90 and 180 splashes.";
    }
    if (self->angle < 90) {
        return "The cover clears as the phone shuts.";
    }
    return self->pose.tilt > 0 || self->driver != DEMO_BY_HAND
               ? "Half of it turns. The picture stays."
               : "Drag the phone to fold it.";
}

static const char *laptop_caption(const demo *self) {
    if (!self->effect) {
        return "An ordinary screen: the picture tips with the lid.";
    }
    if (self->no_tilt) {
        return "With reduced motion, the picture only frosts and darkens.";
    }
    if (self->pose.tilt > 0 || self->driver == DEMO_PLAYING) {
        return self->pose.tilt < 60 ? "Seen from your seat, the picture does not move." : "";
    }
    return self->driver == DEMO_REAL_LID ? "Start to close your lid." : "Drag the lid to close it.";
}

static void draw_caption(const demo *self, ui_rect stage, float y, const char *caption) {
    if (self->interactive) {
        ui_type type = ui_theme_type(self->ui, self->ui->theme.text, UI_CENTRE);
        type.size = ui_clamp(stage.width / 36, 14, 19);
        ui_text(self->ui->canvas, (ui_point){ui_centre(stage).x, y}, type, caption);
    }
}

/* Fills in the rest of `wanted`. */
static bool update(demo *self, folded_screen *screen, ui_rect place, screen_wish wanted,
                   hw_error *error) {
    wanted.width = (int)lroundf(place.width / ui_pixel(self->ui->canvas));
    wanted.height = (int)lroundf(place.height / ui_pixel(self->ui->canvas));
    wanted.source = self->source.pixels ? &self->source : NULL;
    wanted.phone = demo_is_phone(self);
    wanted.view.splashes = demo_splashes(self);
    wanted.view.water = self->water;
    return folded_screen_update(screen, &wanted, &self->tuning, error);
}

static bool draw_laptop(demo *self, ui_rect stage, ui_rect room, hw_error *error) {
    ui_rect picture = seat_view_fit(self->ui->canvas, room);
    grab_stage(self, stage, picture.height);
    hw_pose pose = {self->no_tilt ? 0 : self->pose.tilt, self->pose.progress};
    if (!update(self, &self->screen, picture,
                (screen_wish){.view.pose = self->effect ? pose : (hw_pose){0}}, error)) {
        return false;
    }
    /* The eye faces the plane that the picture is held in, but never sinks below the desk. */
    float angle = fminf((float)self->angle, 180);
    seat_view view = {picture, (float)self->tuning.eye_distance,
                      fmaxf(angle + (float)self->pose.tilt, 90), angle, &self->screen.texture};
    seat_view_draw(self->ui, stage, &view);
    draw_caption(self, stage, fmaxf(picture.y / 2, picture.y - 0.3F * picture.height) - 6,
                 laptop_caption(self));
    return true;
}

static bool draw_phone(demo *self, ui_rect stage, ui_rect room, hw_error *error) {
    bool book = self->device == DEMO_BOOK;
    ui_cut_top(&room, self->interactive ? 16 : 0);
    ui_cut_bottom(&room, self->interactive ? chooser_height - 16 : 0);
    phone_view view = {.book = book,
                       .screen = phone_view_fit(self->ui->canvas, room, book),
                       .eye_distance = self->splash ? far_eye : (float)self->tuning.eye_distance,
                       .inner = &self->screen.texture,
                       .cover = &self->cover.texture};
    ui_rect half = phone_view_moving_half(&view);
    grab_stage(self, stage, book ? half.width : half.height);
    view.angle = (float)self->angle;
    screen_wish inner = {.half = book ? HW_LEFT_HALF : HW_TOP_HALF, .view.pose = self->pose};
    screen_wish cover = {.hinge = book ? HW_HINGE_LEFT : HW_HINGE_TOP,
                         .view.pose = hw_phone_pose(&self->tuning, HW_PANEL_COVER, self->angle)};
    if (!update(self, &self->screen, view.screen, inner, error) ||
        (phone_view_shows_cover(&view) && !update(self, &self->cover, half, cover, error))) {
        return false;
    }
    phone_view_draw(self->ui, &view);
    if (!self->splash) {
        seat_view_draw_anchor(self->ui, half, 180 - view.angle);
    }
    draw_caption(self, stage, stage.y + caption_height + 4, phone_caption(self));
    return true;
}

static void draw_chooser(demo *self, ui_rect stage) {
    static const char *const names[] = {"Laptop", "Book", "Flip"};
    ui_rect row = ui_around(ui_centre(ui_cut_bottom(&stage, chooser_height + 12)), 3 * 92, 34);
    for (demo_device device = DEMO_LAPTOP; device <= DEMO_FLIP; device++) {
        if (ui_button(self->ui, names[device], ui_inset(ui_cut_left(&row, 92), 3, 0), names[device],
                      device == self->device ? UI_PRIMARY : UI_PLAIN)) {
            demo_choose(self, device, self->splash);
        }
    }
}

bool demo_draw_stage(demo *self, ui_rect stage, hw_error *error) {
    ui_rect room = stage;
    ui_cut_top(&room, self->interactive ? caption_height : 0);
    ui_save(self->ui->canvas);
    ui_clip(self->ui->canvas, stage);
    bool drawn = (demo_is_phone(self) ? draw_phone : draw_laptop)(self, stage, room, error);
    ui_restore(self->ui->canvas);
    if (self->interactive && !self->surround) {
        draw_chooser(self, stage);
    }
    return drawn;
}
