/* One fold, with its picture and its frame. */
#include "exports.h"

#include "fold/gpu/gl.h"
#include "fold/renderer.h"

#include <stdlib.h>
#include <string.h>

/* JavaScript gives each of these, under OpenGL's name less its "gl". */
#define IMPORT(upper, name)                                                                        \
    __attribute__((import_module("gl"),                                                            \
                   import_name(#name))) __typeof__(*(PFNGL##upper##PROC)0) web_gl##name;
GL_FUNCTIONS(IMPORT)

static hw_fold *fold;
static hw_fold *programs; /* outlives every change of size, which then compiles nothing */
static hw_image picture, frame;

static hw_gl_function find_import(const char *wanted) {
#define ENTRY(upper, name) {"gl" #name, (hw_gl_function)web_gl##name},
    static const struct {
        const char *name;
        hw_gl_function function;
    } imports[] = {GL_FUNCTIONS(ENTRY)};
    for (size_t i = 0; i < sizeof imports / sizeof *imports; i++) {
        if (strcmp(imports[i].name, wanted) == 0) {
            return imports[i].function;
        }
    }
    return NULL;
}

static hw_fold_options options_of(int width, int height, hw_renderer renderer) {
    hw_fold_options options = hw_default_fold_options(width, height);
    options.tuning = web_tuning;
    options.renderer = renderer;
    options.gl = find_import;
    options.programs_from = programs;
    return options;
}

static void close_fold(void) {
    hw_fold_destroy(fold);
    free(frame.pixels);
    fold = NULL;
    frame.pixels = NULL;
}

static bool allocate(hw_image *image, int width, int height) {
    *image =
        (hw_image){calloc((size_t)height, 4 * (size_t)width), width, height, 4 * width, HW_RGBA};
    return image->pixels || hw_fail(&web_error, "no memory to fold %d x %d pixels", width, height);
}

/* Takes a new WebGL2 context into use. With HW_RENDERER_AUTO a software one is declined. */
bool EXPORT(start_gpu)(hw_renderer renderer) {
    hw_fold_options options = options_of(1, 1, renderer);
    programs = hw_gpu_create(&options, &web_error);
    return programs;
}

/* Keeps the picture, for open_fold() to go on with. */
void EXPORT(stop_gpu)(void) {
    close_fold();
    hw_fold_destroy(programs);
    programs = NULL;
}

/* Room for the next picture, or NULL. A size out of range leaves the last picture in place. */
uint8_t *EXPORT(picture_room)(int width, int height) {
    hw_fold_options options = options_of(width, height, HW_RENDERER_CPU);
    if (!hw_fold_check_options(&options, &web_error)) {
        return NULL;
    }
    if (width != picture.width || height != picture.height) {
        hw_image next;
        if (!allocate(&next, width, height)) {
            return NULL;
        }
        close_fold();
        free(picture.pixels);
        picture = next;
    }
    return picture.pixels;
}

/* Takes the picture as it now is: on the GPU if that is started and can, else on the CPU. */
bool EXPORT(open_fold)(hw_hinge hinge, bool canvas_fits) {
    hw_fold_options options = options_of(picture.width, picture.height, HW_RENDERER_GPU);
    options.hinge = hinge;
    if (!fold && programs && canvas_fits) {
        fold = hw_fold_create(&options, NULL);
    }
    if (!fold && (frame.pixels || allocate(&frame, picture.width, picture.height))) {
        options.renderer = HW_RENDERER_CPU;
        fold = hw_fold_create(&options, &web_error);
    }
    return fold && hw_fold_set_picture(fold, &picture, &web_error);
}

/* Where draw_fold() leaves a frame; NULL if it draws with WebGL. */
uint8_t *EXPORT(frame_pixels)(void) {
    return frame.pixels;
}

const char *EXPORT(fold_description)(void) {
    return hw_fold_description(fold);
}

bool EXPORT(draw_fold)(double tilt, double progress) {
    hw_pose pose = {tilt, progress};
    if (!fold) {
        return false; /* for the reason that open_fold() left */
    }
    return frame.pixels ? hw_fold_render(fold, pose, &frame, &web_error)
                        : hw_fold_draw(fold, pose, &web_error);
}
