#include "demo.h"

#include "media/film.h"
#include "ui/raster.h"

typedef struct {
    demo *page;
    double fps;
    double drawn_angle;
    bool drawn_wet;
} filming;

static bool paint(void *context, int index, const hw_image *frame, hw_error *error) {
    filming *film = context;
    film->page->now = index / film->fps;
    const ui_draw_list *list =
        demo_draw(film->page, (ui_screen){frame->width, frame->height, 1}, error);
    bool wet = film->page->water.level > 0;
    if (list && (film->page->angle != film->drawn_angle || wet || film->drawn_wet)) {
        film->drawn_wet = wet;
        film->drawn_angle = film->page->angle;
        ui_rasterise(list, frame->pixels);
    }
    return list != NULL;
}

bool demo_write_film(demo *self, const char *path, int width, int height, double fps,
                     hw_error *error) {
    demo_toggle_play(self);
    png_format format = {width, height, (int)ceil(demo_sweep_seconds(self) * fps), fps, true, {0}};
    return film_write(path, format, paint, &(filming){self, fps, NAN, false}, error);
}
