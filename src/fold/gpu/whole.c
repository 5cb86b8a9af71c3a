/* The OpenGL draws that read the whole picture: the half at rest, and the splash. */
#include "state.h"

#include "hw_shader_copy_frag.h"
#include "hw_shader_region_vert.h"
#include "hw_shader_splash_frag.h"
#include "hw_shader_water_glsl.h"

#include <stdio.h>

static void draw_box(const gpu_fold *gpu, GLuint program, pixel_box box, gpu_target target) {
    const gl_api *gl = &gpu->gl;
    const panel_layout *panel = &gpu->fold.panel;
    float down = target.top_row_first ? 1 : -1;
    gl->BindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    gl->Viewport(0, 0, panel->width, panel->height);
    gl->BindVertexArray(gpu->vertex_array);
    gl->BindTexture(GL_TEXTURE_2D, has_crease(panel) ? gpu->whole.name : gpu->levels[0].name);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    gl->Uniform4f(gl->GetUniformLocation(program, "to_clip"), 2 / (float)panel->width,
                  2 * down / (float)panel->height, -1, -down);
    gl->Uniform4f(gl->GetUniformLocation(program, "region"), (float)box.x, (float)box.y,
                  (float)(box.x + box.width), (float)(box.y + box.height));
    gl->DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

bool hw_gpu_copy(gpu_fold *gpu, pixel_box box, gpu_target target, hw_error *error) {
    const gl_api *gl = &gpu->gl;
    if (!gpu->copy &&
        !(gpu->copy = hw_gl_program(gl, hw_shader_region_vert, hw_shader_copy_frag, error))) {
        return false;
    }
    gl->UseProgram(gpu->copy);
    gl->Uniform1i(gl->GetUniformLocation(gpu->copy, "swap_red_blue"),
                  target.order != gpu->fold.picture.order);
    draw_box(gpu, gpu->copy, box, target);
    return true;
}

static GLuint splash_program(const gl_api *gl, hw_error *error) {
    char source[12288];
    snprintf(source, sizeof source, "%s%s", hw_shader_water_glsl, hw_shader_splash_frag);
    return hw_gl_program(gl, hw_shader_region_vert, (unsigned char *)source, error);
}

bool hw_gpu_splash(gpu_fold *gpu, hw_water water, gpu_target target, hw_error *error) {
    const gl_api *gl = &gpu->gl;
    const panel_layout *panel = &gpu->fold.panel;
    pixel_box all = {0, 0, panel->width, panel->height};
    if (!gpu->splash && !(gpu->splash = splash_program(gl, error))) {
        return false;
    }
    if (is_dry(water)) {
        return hw_gpu_copy(gpu, all, target, error);
    }
    GLuint program = gpu->splash;
    water_layout layout = hw_lay_out_water(panel);
    gl->UseProgram(program);
    gl->Uniform4f(gl->GetUniformLocation(program, "state"), (float)water.level, (float)water.front,
                  (float)water.swell, (float)water.ahead);
    gl->Uniform2f(gl->GetUniformLocation(program, "reach"), layout.across, layout.along);
    gl->Uniform2f(gl->GetUniformLocation(program, "middle"), layout.middle_x, layout.middle_y);
    gl->Uniform1f(gl->GetUniformLocation(program, "unit"), layout.unit);
    gl->Uniform1i(gl->GetUniformLocation(program, "sideways"), layout.sideways);
    gl->Uniform2f(gl->GetUniformLocation(program, "source_pixel"), 1 / (float)panel->width,
                  1 / (float)panel->height);
    gl->Uniform1i(gl->GetUniformLocation(program, "bgra_source"),
                  gpu->fold.picture.order == HW_BGRA);
    gl->Uniform1i(gl->GetUniformLocation(program, "swap_red_blue"), target.order == HW_BGRA);
    draw_box(gpu, program, all, target);
    return true;
}
