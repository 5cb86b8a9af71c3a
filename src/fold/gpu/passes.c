/* The OpenGL calls of one frame. */
#include "state.h"

typedef struct {
    gpu_fold *gpu;
    gpu_target target;
} drawing;

static gl_texture surface(const drawing *self, int number) {
    const gpu_fold *gpu = self->gpu;
    if (number == SURFACE_FRAME) {
        gl_texture canvas = gpu->levels[0];
        canvas.framebuffer = self->target.framebuffer;
        return canvas;
    }
    if (number < MAX_LEVELS) {
        return gpu->levels[number];
    }
    return number == SURFACE_MIXED ? gpu->mixed : gpu->frosted;
}

static void clear(const gl_api *gl, pixel_box box) {
    gl->Scissor(box.x, box.y, box.width, box.height);
    gl->Enable(GL_SCISSOR_TEST);
    gl->ClearBufferfv(GL_COLOR, 0, (const GLfloat[]){0, 0, 0, 1});
    gl->Disable(GL_SCISSOR_TEST);
}

/* Also sets the uniforms that only this pass has. */
static GLuint use_program(const drawing *self, const gpu_step *step) {
    const gpu_fold *gpu = self->gpu;
    const gl_api *gl = &gpu->gl;
    GLuint program = step->pass == PASS_REDUCE ? gpu->programs.reduce
                     : step->pass == PASS_MIX  ? gpu->programs.mixes[step->fetches - 1]
                                               : gpu->programs.stretch;
    gl->UseProgram(program);
    if (step->pass == PASS_MIX) {
        gl->Uniform2f(gl->GetUniformLocation(program, "axis"), (float)step->along,
                      (float)!step->along);
        gl->Uniform1i(gl->GetUniformLocation(program, "first_texel"), first_tap_texel(step));
    } else if (step->pass == PASS_STRETCH) {
        gl->Uniform1f(gl->GetUniformLocation(program, "frame_length"), (float)step->length);
        gl->Uniform1i(gl->GetUniformLocation(program, "swap_red_blue"),
                      self->target.order != gpu->fold.picture.order);
    }
    return program;
}

static void take_step(void *context, const gpu_step *step) {
    const drawing *self = context;
    const gl_api *gl = &self->gpu->gl;
    const fold_shape *shape = &self->gpu->fold.shape;
    gl_texture source = surface(self, step->source);
    gl_texture target = surface(self, step->target);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    bool last = step->target == SURFACE_FRAME;
    pixel_box box = {last ? self->target.x : 0, last ? self->target.y : 0, target.width,
                     target.height};
    gl->Viewport(box.x, box.y, box.width, box.height);
    if (step->pass == PASS_CLEAR) {
        clear(gl, box);
        return;
    }
    GLuint program = use_program(self, step);
    float down = !last || self->target.top_row_first ? 1 : -1;
    GLint filter = step->unfiltered ? GL_NEAREST : GL_LINEAR;
    float region[4];
    hw_gpu_step_region(shape, step, region);
    gl->BindTexture(GL_TEXTURE_2D, source.name);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl->Uniform4f(gl->GetUniformLocation(program, "to_clip"), 2 / (float)target.width,
                  2 * down / (float)target.height, -1, -down);
    gl->Uniform4f(gl->GetUniformLocation(program, "region"), region[0], region[1], region[2],
                  region[3]);
    gl->Uniform1i(gl->GetUniformLocation(program, "sideways"), shape->sideways);
    gl->Uniform1i(gl->GetUniformLocation(program, "plans"), 1);
    gl->Uniform2f(gl->GetUniformLocation(program, "source_pixel"), 1 / (float)source.width,
                  1 / (float)source.height);
    gl->Uniform1f(gl->GetUniformLocation(program, "source_length"), (float)step->source_length);
    gl->DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void hw_gpu_draw(gpu_fold *gpu, const frame_plan *plan, gpu_target target) {
    const gl_api *gl = &gpu->gl;
    hw_gpu_plan_rows(plan, gpu->rows);
    gl->ActiveTexture(GL_TEXTURE1);
    gl->BindTexture(GL_TEXTURE_2D, gpu->plans.name);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, plan->lit.first, gpu->plans.width,
                      span_length(plan->lit), GL_RGBA, GL_FLOAT, gpu->rows + plan->lit.first);
    gl->ActiveTexture(GL_TEXTURE0);
    gl->BindVertexArray(gpu->vertex_array);
    drawing self = {gpu, target};
    hw_gpu_take_steps(plan, gpu->rows, &gpu->fold.pyramid, take_step, &self);
}
