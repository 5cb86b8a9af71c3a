#include "commands.h"
#include "gl_context.h"
#include "media/film.h"
#include "media/picture.h"
#include "models.h"
#include "settings.h"

#include <hingewave/replay.h>
#include <hingewave/trace.h>

#include <stdlib.h>

enum {
    MAX_FRAMES = 1000000
};

typedef struct {
    int hinge, half, model, renderer;
    settings loaded;
    hw_phone_view view; /* the one asked for, or the replay's latest */
    hw_replay replay;   /* has no frames for a still picture */
    hw_phone phone;
    hw_replay_options timing;
    color_profile profile;
    hw_fold *fold;
} job;

/* A laptop's pose is given as a phone's view, so that one test finds the frames that repeat. */
static hw_phone_view next_view(job *work) {
    hw_replay_frame next;
    if (work->model != MODEL_LAPTOP) {
        hw_replay_next_on_phone(&work->replay, &work->phone, &next.time);
        return hw_phone_at(&work->phone, next.time);
    }
    hw_replay_next(&work->replay, &next);
    return (hw_phone_view){.pose = next.view.pose};
}

static bool paint(void *context, int index, const hw_image *frame, hw_error *error) {
    job *work = context;
    if (work->replay.frame_count > 0) {
        hw_phone_view view = next_view(work);
        if (index > 0 && !hw_phone_views_differ(&view, &work->view)) {
            return true;
        }
        work->view = view;
    }
    return work->view.splashes ? hw_fold_render_splash(work->fold, work->view.water, frame, error)
                               : hw_fold_render(work->fold, work->view.pose, frame, error);
}

static bool fold_picture(job *work, const hw_image *picture, const char *out, hw_error *error) {
    gl_context *gl = gl_context_open(work->renderer, error);
    if (!gl && work->renderer == HW_RENDERER_GPU) {
        return false;
    }
    hw_fold_options options = hw_default_fold_options(picture->width, picture->height);
    options.hinge = work->hinge;
    options.half = work->half;
    options.tuning = work->loaded.tuning;
    options.renderer = work->renderer;
    options.gl = gl_context_loader(gl);
    work->fold = hw_fold_create(&options, error);
    int frames = work->replay.frame_count > 0 ? (int)work->replay.frame_count : 1;
    png_format format = {picture->width,   picture->height, frames,
                         work->timing.fps, false,           work->profile};
    bool done = work->fold && hw_fold_set_picture(work->fold, picture, error) &&
                film_write(out, format, paint, work, error);
    hw_fold_destroy(work->fold);
    gl_context_close(gl);
    return done;
}

static bool start_replay(job *work, const char *path, hw_trace *trace, hw_error *error) {
    if (!hw_trace_load(path, trace, error)) {
        return false;
    }
    hw_replay_init(&work->replay, trace->samples, trace->count, &work->loaded.tuning, work->timing);
    hw_phone_init(&work->phone, &work->loaded.tuning, model_phone_options(work->model));
    return work->replay.frame_count <= MAX_FRAMES ||
           hw_fail(error, "%s: it would make %zu frames; the limit is %d", path,
                   work->replay.frame_count, MAX_FRAMES);
}

/* NULL if the options make sense together. */
static const char *find_conflict(const cli_arguments *arguments) {
    bool posed = cli_text(arguments, "tilt") || cli_text(arguments, "progress");
    if (cli_text(arguments, "half") && cli_text(arguments, "hinge")) {
        return "--half puts the hinge in the middle, so it takes the place of --hinge";
    }
    if (cli_text(arguments, "trace")) {
        return posed ? "--trace takes the place of --tilt and --progress" : NULL;
    }
    if (cli_text(arguments, "fps")) {
        return "--fps needs --trace";
    }
    if (cli_text(arguments, "model")) {
        return "--model needs --trace";
    }
    return posed ? NULL : "render needs --tilt and --progress, or --trace";
}

/* A phone is a book unless the options say otherwise. */
static void place_hinge(const cli_arguments *arguments, job *work) {
    if (cli_text(arguments, "half")) {
        work->half += HW_LEFT_HALF;
    } else if (work->model == MODEL_COVER && !cli_text(arguments, "hinge")) {
        work->hinge = HW_HINGE_LEFT;
    } else if (work->model != MODEL_LAPTOP && !cli_text(arguments, "hinge")) {
        work->half = HW_LEFT_HALF;
    }
}

static int render(const cli_arguments *arguments) {
    const char *in = arguments->operands[0], *out = arguments->operands[1];
    job work = {.timing = hw_default_replay_options()};
    if (!cli_number(arguments, "tilt", 0, 180, &work.view.pose.tilt) ||
        !cli_number(arguments, "progress", 0, 1, &work.view.pose.progress) ||
        !cli_number(arguments, "fps", 1, film_is_raw(out) ? 1000 : PNG_MAX_FPS, &work.timing.fps) ||
        !cli_choice(arguments, "hinge", &work.hinge) ||
        !cli_choice(arguments, "model", &work.model) ||
        !cli_choice(arguments, "half", &work.half) ||
        !cli_choice(arguments, "renderer", &work.renderer)) {
        return STATUS_USAGE;
    }
    hw_error error;
    const char *conflict = find_conflict(arguments), *trace_path = cli_text(arguments, "trace");
    if (conflict || !film_check_name(out, &error)) {
        return cli_misuse(arguments->command, conflict ? conflict : error.message);
    }
    place_hinge(arguments, &work);
    hw_image picture = {0};
    hw_trace trace = {0};
    bool done = settings_load(cli_text(arguments, "config"), &work.loaded, &error) &&
                (!trace_path || start_replay(&work, trace_path, &trace, &error)) &&
                picture_load(&picture, &work.profile, in, &error) &&
                fold_picture(&work, &picture, out, &error);
    picture_free(&picture);
    free(work.profile.bytes);
    hw_trace_free(&trace);
    return done ? STATUS_DONE : cli_failure(&error);
}

const cli_command render_command = {
    .name = "render",
    .operands = "IN OUT",
    .summary = "Fold a picture, into one frame or an animation",
    .details = "IN is a PNG or JPEG file of up to 210 million pixels. OUT is a PNG file, animated\n"
               "with --trace; \"-\" or a name ending in .rgba gets raw RGBA frames.",
    .least_operands = 2,
    .most_operands = 2,
    .options = {{"tilt", "DEGREES", "How far the panel has turned, 0 to 180"},
                {"progress", "SHARE", "How far frost and darkness have come, 0 to 1"},
                {"trace", "FILE", "Animate a recorded lid instead"},
                {"fps", "N", "Frames a second with --trace; 60 by default"},
                {"model", PICTURE_MODELS, "What plays the trace; laptop by default"},
                HINGE_OPTION,
                {"half", "left|top|right|bottom", "Fold only this half, about a crease"},
                RENDERER_OPTION,
                CONFIG_OPTION},
    .run = render,
};
