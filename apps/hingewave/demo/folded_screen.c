#include "folded_screen.h"

#include "media/picture.h"
#include "sample_desktop.h"
#include "settings.h"
#include "ui/raster.h"

/* Averages squares of `factor` pixels a side. */
static bool shrink(const hw_image *source, int factor, hw_image *small, hw_error *error) {
    if (!picture_create(small, source->width / factor, source->height / factor, error)) {
        return false;
    }
    for (int y = 0; y < small->height; y++) {
        for (int x = 0; x < small->width; x++) {
            uint64_t sums[4] = {0}, count = (uint64_t)factor * factor;
            for (int row = 0; row < factor; row++) {
                const uint8_t *pixel = picture_row(source, y * factor + row) + x * factor * 4;
                for (int column = 0; column < factor; column++, pixel += 4) {
                    for (int channel = 0; channel < 4; channel++) {
                        sums[channel] += pixel[channel];
                    }
                }
            }
            for (int channel = 0; channel < 4; channel++) {
                picture_row(small, y)[x * 4 + channel] = (sums[channel] + count / 2) / count;
            }
        }
    }
    return true;
}

/* The user's picture fills the screen as a wallpaper would, losing its edges if its shape differs.
 */
static bool paint_source(folded_screen *self, ui_canvas *canvas, hw_error *error) {
    ui_rect all =
        ui_canvas_begin(canvas, (ui_screen){self->picture.width, self->picture.height, 1});
    float width = (float)self->shown.source->width, height = (float)self->shown.source->height;
    float zoom = fmaxf(all.width / width, all.height / height);
    hw_image small;
    if (!shrink(self->shown.source, (int)fmaxf(1 / zoom + 0.25F, 1), &small, error)) {
        return false;
    }
    ui_texture texture = {.pixels = small.pixels, .width = small.width, .height = small.height};
    ui_image(canvas, &texture, ui_around(ui_centre(all), width * zoom, height * zoom), UI_WHITE);
    ui_rasterise(ui_canvas_list(canvas), self->picture.pixels);
    picture_free(&small);
    return true;
}

static bool paint(folded_screen *self, hw_error *error) {
    ui_canvas *canvas = ui_canvas_create();
    if (!canvas) {
        return hw_fail(error, "not enough memory");
    }
    bool painted = true;
    if (self->shown.source) {
        painted = paint_source(self, canvas, error);
    } else {
        const hw_image *picture = &self->picture;
        float scale = self->shown.phone ? (float)picture->height / SAMPLE_DESKTOP_HEIGHT
                                        : (float)picture->width / SAMPLE_DESKTOP_WIDTH;
        ui_rect all = ui_canvas_begin(canvas, (ui_screen){picture->width, picture->height, scale});
        if (self->shown.phone) {
            sample_wallpaper_draw(canvas, all.width);
        } else {
            sample_desktop_draw(canvas);
        }
        ui_rasterise(ui_canvas_list(canvas), picture->pixels);
    }
    ui_canvas_destroy(canvas);
    return painted;
}

static void drop_fold(folded_screen *self) {
    hw_fold_destroy(self->fold);
    self->fold = NULL;
}

void folded_screen_free(folded_screen *self) {
    drop_fold(self);
    picture_free(&self->picture);
    picture_free(&self->frame);
}

static bool make_fold(folded_screen *self, const hw_tuning *tuning, hw_error *error) {
    drop_fold(self);
    hw_fold_options options = hw_default_fold_options(self->picture.width, self->picture.height);
    options.tuning = self->tuning = *tuning;
    options.hinge = self->shown.hinge;
    options.half = self->shown.half;
    options.renderer = HW_RENDERER_CPU;
    self->fold = hw_fold_create(&options, error);
    return self->fold && hw_fold_set_picture(self->fold, &self->picture, error);
}

bool folded_screen_update(folded_screen *self, const screen_wish *wanted, const hw_tuning *tuning,
                          hw_error *error) {
    screen_wish was = self->shown;
    self->shown = *wanted;
    if (wanted->width != was.width || wanted->height != was.height || wanted->half != was.half ||
        wanted->hinge != was.hinge) {
        folded_screen_free(self);
        if (!picture_create(&self->picture, wanted->width, wanted->height, error) ||
            !picture_create(&self->frame, wanted->width, wanted->height, error) ||
            !paint(self, error)) {
            return false;
        }
    }
    const hw_phone_view *view = &wanted->view;
    if (!self->fold || !settings_same_tuning(tuning, &self->tuning)) {
        if (!make_fold(self, tuning, error)) {
            return false;
        }
    } else if (view->splashes == was.view.splashes && !hw_phone_views_differ(view, &was.view)) {
        return true;
    }
    ui_texture_set(&self->texture, self->frame.pixels, wanted->width, wanted->height);
    return view->splashes ? hw_fold_render_splash(self->fold, view->water, &self->frame, error)
                          : hw_fold_render(self->fold, view->pose, &self->frame, error);
}
