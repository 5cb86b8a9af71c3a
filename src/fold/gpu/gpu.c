/* The GPU renderer's life, and its manners in a context that it shares with the caller. */
#include "state.h"

#include "hw_shader_mix_frag.h"
#include "hw_shader_reduce_frag.h"
#include "hw_shader_region_vert.h"
#include "hw_shader_stretch_frag.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    GLint draw, read;
} framebuffers;

/* Sets the state that the passes assume, and returns what the caller gets back. */
static framebuffers enter(const gl_api *gl) {
    static const GLenum switches[] = {GL_BLEND,  GL_CULL_FACE,    GL_DEPTH_TEST,
                                      GL_DITHER, GL_SCISSOR_TEST, GL_STENCIL_TEST};
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) {
        gl->Disable(switches[i]);
    }
    gl->GetError(); /* an earlier one is the caller's */
    gl->ActiveTexture(GL_TEXTURE0);
    gl->BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl->PixelStorei(GL_PACK_ALIGNMENT, 4);
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 4);
    gl->PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    framebuffers callers;
    gl->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &callers.draw);
    gl->GetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &callers.read);
    return callers;
}

static bool leave(const gl_api *gl, framebuffers callers, hw_error *error) {
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)callers.draw);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)callers.read);
    GLenum code = gl->GetError();
    if (code == GL_OUT_OF_MEMORY) {
        return hw_fail(error, "the GPU is out of memory");
    }
    return code == GL_NO_ERROR || hw_fail(error, "OpenGL failed with error 0x%04X", code);
}

static void destroy(hw_fold *fold) {
    gpu_fold *gpu = (gpu_fold *)fold;
    const gl_api *gl = &gpu->gl;
    framebuffers callers = enter(gl);
    for (int level = 0; level < fold->shape.level_count; level++) {
        hw_gl_texture_destroy(gl, &gpu->levels[level]);
    }
    hw_gl_texture_destroy(gl, &gpu->mixed);
    hw_gl_texture_destroy(gl, &gpu->frosted);
    hw_gl_texture_destroy(gl, &gpu->plans);
    hw_gl_texture_destroy(gl, &gpu->whole);
    hw_gl_texture_destroy(gl, &gpu->whole_frame);
    gl->UseProgram(0);
    gl->DeleteProgram(gpu->copy);
    gl->DeleteProgram(gpu->splash);
    if (!gpu->borrows_programs) {
        gl->DeleteProgram(gpu->programs.reduce);
        for (int i = 0; i < MAX_FETCHES; i++) {
            gl->DeleteProgram(gpu->programs.mixes[i]);
        }
        gl->DeleteProgram(gpu->programs.stretch);
    }
    gl->DeleteVertexArrays(1, &gpu->vertex_array);
    leave(gl, callers, NULL);
    free(gpu);
}

static bool take_picture(hw_fold *fold, hw_error *error) {
    gpu_fold *gpu = (gpu_fold *)fold;
    framebuffers callers = enter(&gpu->gl);
    gpu->gl.BindTexture(GL_TEXTURE_2D, gpu->levels[0].name);
    hw_gl_upload(&gpu->gl, &fold->picture);
    if (has_crease(&fold->panel)) {
        gpu->gl.BindTexture(GL_TEXTURE_2D, gpu->whole.name);
        hw_gl_upload(&gpu->gl, &fold->whole_picture);
    }
    return leave(&gpu->gl, callers, error);
}

static bool render(hw_fold *fold, const frame_plan *plan, const hw_image *frame, hw_error *error) {
    gpu_fold *gpu = (gpu_fold *)fold;
    framebuffers callers = enter(&gpu->gl);
    /* The last pass no longer needs the first one's texture. */
    hw_gpu_draw(gpu, plan, (gpu_target){gpu->mixed.framebuffer, true, frame->order, 0, 0});
    hw_gl_download(&gpu->gl, frame);
    return leave(&gpu->gl, callers, error);
}

static bool draw(hw_fold *fold, const frame_plan *plan, hw_error *error) {
    gpu_fold *gpu = (gpu_fold *)fold;
    framebuffers callers = enter(&gpu->gl);
    const panel_layout *panel = &fold->panel;
    gpu_target target = {(GLuint)callers.draw, false, HW_RGBA, panel->moving.x,
                         panel->height - panel->moving.y - panel->moving.height};
    hw_gpu_draw(gpu, plan, target);
    bool drawn = !has_crease(panel) || hw_gpu_copy(gpu, panel->resting, target, error);
    return leave(&gpu->gl, callers, drawn ? error : NULL) && drawn;
}

static bool splash(hw_fold *fold, hw_water water, const hw_image *frame, hw_error *error) {
    gpu_fold *gpu = (gpu_fold *)fold;
    framebuffers callers = enter(&gpu->gl);
    gpu_target target = {.framebuffer = (GLuint)callers.draw};
    if (frame) {
        if (!gpu->whole_frame.name) {
            gpu->whole_frame = hw_gl_texture(&gpu->gl, GL_RGBA8, frame->width, frame->height);
        }
        target = (gpu_target){gpu->whole_frame.framebuffer, true, frame->order, 0, 0};
    }
    bool drawn = hw_gpu_splash(gpu, water, target, error);
    if (drawn && frame) {
        hw_gl_download(&gpu->gl, frame);
    }
    return leave(&gpu->gl, callers, drawn ? error : NULL) && drawn;
}

static bool is_software(const char *device) {
    static const char *const names[] = {"llvmpipe",          "softpipe",     "SwiftShader",
                                        "Software Renderer", "Basic Render", "Software Rasterizer"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strstr(device, names[i])) {
            return true;
        }
    }
    return false;
}

static bool suits(const gl_api *gl, const hw_fold_options *options, hw_error *error) {
    if (options->renderer == HW_RENDERER_AUTO &&
        is_software((const char *)gl->GetString(GL_RENDERER))) {
        return hw_fail(error, "the CPU renderer is faster than a software rasteriser");
    }
    GLint limit = 0;
    gl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    return (options->width <= limit && options->height <= limit) ||
           hw_fail(error, "this GPU takes at most %d pixels a side; the CPU renderer takes %d",
                   limit, HW_MAX_SIDE);
}

static bool create_mixes(gpu_fold *gpu, hw_error *error) {
    for (int i = 0; i < MAX_FETCHES; i++) {
        char source[4096];
        snprintf(source, sizeof source, "#define FETCHES %d\n%s", i + 1, hw_shader_mix_frag);
        gpu->programs.mixes[i] =
            hw_gl_program(&gpu->gl, hw_shader_region_vert, (unsigned char *)source, error);
        if (!gpu->programs.mixes[i]) {
            return false;
        }
    }
    return true;
}

static bool create_objects(gpu_fold *gpu, hw_error *error) {
    const gl_api *gl = &gpu->gl;
    const fold_shape *shape = &gpu->fold.shape;
    int width;
    int height;
    hw_gpu_scratch_size(shape, &width, &height);
    for (int level = 0; level < shape->level_count; level++) {
        gpu->levels[level] =
            hw_gl_texture(gl, GL_RGBA8, shape->levels[level].width, shape->levels[level].height);
    }
    gpu->mixed = hw_gl_texture(gl, GL_RGBA8, width, height);
    gpu->frosted = hw_gl_texture(gl, GL_RGBA8, width, height);
    gpu->plans = hw_gl_texture(gl, GL_RGBA32F, 1 + 2 * TAP_TEXELS, shape->levels[0].lines);
    if (has_crease(&gpu->fold.panel)) {
        gpu->whole = hw_gl_texture(gl, GL_RGBA8, gpu->fold.panel.width, gpu->fold.panel.height);
    }
    gl->GenVertexArrays(1, &gpu->vertex_array);
    if (gpu->borrows_programs) {
        return true;
    }
    gpu->programs.reduce = hw_gl_program(gl, hw_shader_region_vert, hw_shader_reduce_frag, error);
    gpu->programs.stretch = hw_gl_program(gl, hw_shader_region_vert, hw_shader_stretch_frag, error);
    return gpu->programs.reduce && gpu->programs.stretch && create_mixes(gpu, error);
}

hw_fold *hw_gpu_create(const hw_fold_options *options, hw_error *error) {
    static const renderer gpu_renderer = {HW_RENDERER_GPU, destroy, take_picture,
                                          render,          draw,    SPLASH_IF_BUILT(splash)};
    gl_api gl;
    if (!hw_gl_load(&gl, options->gl, error) || !suits(&gl, options, error)) {
        return NULL;
    }
    fold_shape shape = hw_plan_shape(options);
    gpu_fold *gpu = calloc(1, sizeof *gpu + (size_t)shape.levels[0].lines * sizeof(plan_row));
    if (!gpu) {
        hw_fail(error, "no memory to fold %d x %d pixels", options->width, options->height);
        return NULL;
    }
    gpu->fold = new_fold(&gpu_renderer, options);
    gpu->gl = gl;
    if (options->programs_from && options->programs_from->renderer == &gpu_renderer) {
        gpu->programs = ((const gpu_fold *)options->programs_from)->programs;
        gpu->borrows_programs = true;
    }
    snprintf(gpu->fold.description, sizeof gpu->fold.description, "GPU (%s)",
             gl.GetString(GL_RENDERER));
    framebuffers callers = enter(&gl);
    bool created = create_objects(gpu, error);
    if (!leave(&gl, callers, created ? error : NULL) || !created) {
        destroy(&gpu->fold);
        return NULL;
    }
    return &gpu->fold;
}
