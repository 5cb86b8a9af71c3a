#include "film.h"

#include "output_file.h"
#include "picture.h"
#include "stop.h"
#include "system/files.h"

#include <hingewave/sensor.h>

#include <string.h>
#include <strings.h>

static bool has_ending(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot + 1, ending) == 0;
}

bool film_is_raw(const char *path) {
    return strcmp(path, "-") == 0 || has_ending(path, "rgba");
}

bool film_check_name(const char *path, hw_error *error) {
    static const char *const others[] = {"avi", "avif", "bmp", "gif", "heic", "jpeg", "jpg", "jxl",
                                         "mkv", "mov",  "mp4", "tif", "tiff", "webm", "webp"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        if (has_ending(path, others[i])) {
            return hw_fail(error, "%s: only PNG and raw frames are written, so end it in .png",
                           path);
        }
    }
    return true;
}

/* A terminal gets one line that is redrawn; a log gets a line now and then. */
typedef struct {
    double start, due;
    bool terminal, shown;
} progress;

static progress progress_start(void) {
    bool terminal = hw_is_terminal(stderr);
    return (progress){hw_now(), terminal ? 0.5 : 2, terminal, false};
}

static void progress_show(progress *meter, int done, int total) {
    double elapsed = hw_now() - meter->start;
    if (elapsed >= meter->due && done < total) {
        fprintf(stderr, "hingewave: frame %d of %d, about %.0f s left%s", done, total,
                0.51 + elapsed / done * (total - done), meter->terminal ? "\033[K\r" : "\n");
        fflush(stderr);
        meter->due = elapsed + (meter->terminal ? 0.2 : 5);
        meter->shown = true;
    }
}

static void progress_end(const progress *meter) {
    if (meter->terminal && meter->shown) {
        fputs("\033[K", stderr);
    }
}

/* A failed write ends this early but is left for output_commit() to report. */
static bool write_frames(const output_file *output, png_writer *png, const hw_image *frame,
                         int frames, film_painter paint, void *context, hw_error *error) {
    progress meter = progress_start();
    bool painted = true;
    for (int i = 0; i < frames && !ferror(output->stream) && !stop_requested(); i++) {
        painted = paint(context, i, frame, error);
        if (!painted) {
            break;
        }
        if (png) {
            png_writer_add(png, frame);
        } else {
            fwrite(frame->pixels, frame->stride, frame->height, output->stream);
        }
        progress_show(&meter, i + 1, frames);
    }
    progress_end(&meter);
    if (stop_requested()) {
        return hw_fail(error, "%s: interrupted%s", output->name,
                       output->temporary[0] ? ", so nothing was written" : "");
    }
    return painted;
}

bool film_write(const char *path, png_format format, film_painter paint, void *context,
                hw_error *error) {
    stop_listen();
    output_file output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    bool raw = film_is_raw(path), whole = false;
    hw_image frame = {0};
    png_writer *png = raw ? NULL : png_writer_create(output.stream, format);
    if (hw_is_terminal(output.stream)) {
        hw_fail(error, "%s is a terminal; send the frames to a file or a pipe", output.name);
    } else if (!raw && !png) {
        hw_fail(error, "%s: not enough memory", output.name);
    } else if (picture_create(&frame, format.width, format.height, error)) {
        whole = write_frames(&output, png, &frame, format.frames, paint, context, error);
    }
    png_writer_destroy(png);
    picture_free(&frame);
    if (!whole) {
        output_discard(&output);
        return false;
    }
    return output_commit(&output, error);
}
