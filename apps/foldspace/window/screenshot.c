#include "window/app.h"

#include "output_file.h"
#include "window/painter.h"

#include <stb_image_write.h>
#include <stdlib.h>

#define STEP_SECONDS 0.05

static bool play_script(screens *deck, display_shape shape, hw_error *error) {
    script_status status = SCRIPT_PLAYING;
    for (long step = 1; status == SCRIPT_PLAYING; step++) {
        status = screens_advance(deck, (double)step * STEP_SECONDS, error);
        services_wait(session_services(screens_session(deck)), SERVICE_AWAITED);
        screens_draw(deck, shape);
    }
    return status == SCRIPT_ENDED;
}

static void write_bytes(void *stream, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, stream);
}

static bool write_png(const painter *brush, ui_screen size, FILE *stream, hw_error *error) {
    size_t count = (size_t)size.width * (size_t)size.height;
    uint8_t *pixels = malloc(count * 4);
    if (!pixels) {
        return hw_fail(error, "out of memory");
    }
    brush->gl.ReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (size_t i = 0; i < count * 3; i++) {
        pixels[i] = pixels[i + i / 3];
    }
    stbi_flip_vertically_on_write(1);
    stbi_write_force_png_filter = 1; /* "Sub": quicker than trying all five, and no larger */
    stbi_write_png_compression_level = 5;
    bool written =
        stbi_write_png_to_func(write_bytes, stream, size.width, size.height, 3, pixels, 0);
    free(pixels);
    return written || hw_fail(error, "out of memory");
}

static bool shoot(const app_options *options, FILE *stream, hw_error *error) {
    display_shape shape = {.screen = {options->width, options->height, 1}};
    const screens_options *wanted = &options->screens;
    painter brush = {.window = NULL};
    screens *deck = screens_open(wanted, error);
    bool done = deck && (!wanted->script || play_script(deck, shape, error)) &&
                painter_open_unseen(&brush, options->width, options->height, error);
    if (done) {
        screens_settle(deck, shape); /* which tells the services what the picture needs */
        services_wait(session_services(screens_session(deck)), SERVICE_BUSY);
        screens_settle(deck, shape);
        screen_picture picture = screens_draw(deck, shape);
        painter_finish_textures(&brush, &picture);
        painter_draw(&brush, &picture);
        done =
            scenes_are_whole(brush.space, error) && write_png(&brush, shape.screen, stream, error);
    }
    screens_close(deck);
    painter_close(&brush);
    return done;
}

bool screenshot_write(const app_options *options, const char *path, hw_error *error) {
    output_file output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    if (!shoot(options, output.stream, error)) {
        output_discard(&output);
        return false;
    }
    return output_commit(&output, error);
}
