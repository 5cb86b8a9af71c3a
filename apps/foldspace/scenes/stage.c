#include "stage.h"

enum {
    DISC_SIDES = 16,
    RING_SIDES = 32
};

bool stage_open(stage *on, hw_gl_loader loader, hw_error *error) {
    if (!loader || !hw_gl_load(&on->gl, loader, error)) {
        return hw_fail(error, "no OpenGL ES 3 context is current");
    }
    on->gl.GenVertexArrays(1, &on->no_vertices);
    return true;
}

void stage_close(const stage *on) {
    programs_delete(&on->gl, &on->programs);
    on->gl.DeleteVertexArrays(1, &on->no_vertices);
}

static bool may_play(solo *only, program_id id) {
    if (only && only->soloist == PROGRAM_COUNT && !only->had[id]) {
        only->soloist = id;
        only->had[id] = true;
    }
    return !only || only->soloist == id;
}

void stage_use(stage *on, program_id id) {
    const scene_view *view = &on->view;
    on->program = may_play(on->only, id) ? program_get(&on->gl, &on->programs, id) : 0;
    on->gl.UseProgram(on->program);
    (program_blends(id) ? on->gl.Enable : on->gl.Disable)(GL_BLEND);
    set_vec2(on, "screen", (float)view->width, (float)view->height);
    set_float(on, "render_scale", on->scale);
    set_float(on, "time", on->time);
    set_float(on, "flicker", view->reduced_flashes ? 0 : 1);
    set_float(on, "strength", 1);
    set_frame(on, subject_frame(on));
}

/* False if the pass has no such uniform: most lack some of those that they are offered. */
static bool locate(const stage *on, const char *name, GLint *at) {
    *at = on->program ? on->gl.GetUniformLocation(on->program, name) : -1;
    return *at >= 0;
}

bool has_uniform(const stage *on, const char *name) {
    GLint at;
    return locate(on, name, &at);
}

void set_float(const stage *on, const char *name, float value) {
    GLint at;
    if (locate(on, name, &at)) {
        on->gl.Uniform1f(at, value);
    }
}

void set_vec2(const stage *on, const char *name, float x, float y) {
    GLint at;
    if (locate(on, name, &at)) {
        on->gl.Uniform2f(at, x, y);
    }
}

void set_vec3(const stage *on, const char *name, vec3 value) {
    GLint at;
    if (locate(on, name, &at)) {
        on->gl.Uniform3f(at, value.x, value.y, value.z);
    }
}

void set_vec4s(const stage *on, const char *name, const float *values, int count) {
    GLint at;
    if (count > 0 && locate(on, name, &at)) {
        on->gl.Uniform4fv(at, count, values);
    }
}

void set_mat3(const stage *on, const char *name, mat3 value) {
    const float columns[] = {value.x.x, value.x.y, value.x.z, value.y.x, value.y.y,
                             value.y.z, value.z.x, value.z.y, value.z.z};
    GLint at;
    if (locate(on, name, &at)) {
        on->gl.UniformMatrix3fv(at, 1, GL_FALSE, columns);
    }
}

void set_texture(const stage *on, const char *name, int unit, GLenum target, GLuint texture) {
    on->gl.ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    on->gl.BindTexture(target, texture);
    on->gl.ActiveTexture(GL_TEXTURE0);
    GLint at;
    if (locate(on, name, &at)) {
        on->gl.Uniform1i(at, unit);
    }
}

void set_frame(const stage *on, frame local) {
    set_vec2(on, "origin", local.origin.x, local.origin.y);
    set_vec4s(on, "axes", (const float[]){local.x.x, local.x.y, local.y.x, local.y.y}, 1);
    set_float(on, "pixel", 1 / (frame_size(local) * on->scale));
}

frame frame_at(scene_point origin, float size, float angle) {
    scene_point x = {size * cosf(angle), size * sinf(angle)};
    return (frame){origin, x, {-x.y, x.x}};
}

frame subject_frame(const stage *on) {
    return frame_at(on->view.centre, on->view.radius, 0);
}

frame crease_frame(const stage *on) {
    const scene_point *ends = on->view.crease;
    float slant = atan2f(ends[1].y - ends[0].y, ends[1].x - ends[0].x);
    frame along = frame_at(ends[0], on->view.radius, slant);
    scene_point subject = frame_from_view(along, on->view.centre);
    bool upside_down = fabsf(subject.y) < 0.01f ? along.y.y < 0 : subject.y < 0;
    return frame_at(frame_to_view(along, subject.x, 0), on->view.radius,
                    upside_down ? slant + PI : slant);
}

scene_point frame_to_view(frame local, float x, float y) {
    return (scene_point){local.origin.x + x * local.x.x + y * local.y.x,
                         local.origin.y + x * local.x.y + y * local.y.y};
}

scene_point frame_from_view(frame local, scene_point point) {
    float x = point.x - local.origin.x;
    float y = point.y - local.origin.y;
    float area = local.x.x * local.y.y - local.x.y * local.y.x;
    return (scene_point){(x * local.y.y - y * local.y.x) / area,
                         (y * local.x.x - x * local.x.y) / area};
}

float frame_size(frame local) {
    return hypotf(local.x.x, local.x.y);
}

void draw_generated(const stage *on, GLenum mode, int count) {
    mesh_draw(on, (mesh){.array = on->no_vertices}, mode, 0, count);
}

static void draw_shape(const stage *on, frame local, box bounds, int sides, float hole) {
    set_frame(on, local);
    set_vec4s(on, "bounds", (const float[]){bounds.left, bounds.bottom, bounds.right, bounds.top},
              1);
    set_float(on, "sides", (float)sides);
    set_float(on, "hole", hole);
    draw_generated(on, GL_TRIANGLE_STRIP, hole > 0 ? 2 * sides + 2 : sides);
}

void draw_box(const stage *on, frame local, box bounds) {
    draw_shape(on, local, bounds, 4, 0);
}

void draw_ring(const stage *on, frame local, scene_point centre, float inner, float outer) {
    box bounds = {centre.x - outer, centre.y - outer, centre.x + outer, centre.y + outer};
    draw_shape(on, local, bounds, inner > 0 ? RING_SIDES : DISC_SIDES, inner / outer);
}

void draw_disc(const stage *on, frame local, float radius) {
    draw_ring(on, local, (scene_point){0}, 0, radius);
}

box screen_in(const stage *on, frame local) {
    box all = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        scene_point at =
            frame_from_view(local, (scene_point){corner & 1 ? (float)on->view.width + 4 : -4,
                                                 corner & 2 ? (float)on->view.height + 4 : -4});
        all = (box){fminf(all.left, at.x), fminf(all.bottom, at.y), fmaxf(all.right, at.x),
                    fmaxf(all.top, at.y)};
    }
    return all;
}

void draw_everywhere(const stage *on, frame local) {
    draw_box(on, local, screen_in(on, local));
}

void draw_viewport(const stage *on) {
    frame whole = {.x = {(float)on->view.width, 0}, .y = {0, (float)on->view.height}};
    draw_box(on, whole, (box){0, 0, 1, 1});
}

mesh mesh_create(const stage *on, const vertex *vertices, int count) {
    const gl_api *gl = &on->gl;
    mesh shape;
    gl->GenVertexArrays(1, &shape.array);
    gl->GenBuffers(1, &shape.buffer);
    gl->BindVertexArray(shape.array);
    gl->BindBuffer(GL_ARRAY_BUFFER, shape.buffer);
    gl->BufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *vertices, vertices, GL_STATIC_DRAW);
    gl->VertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof *vertices, NULL);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers */
    const void *detail = (const void *)offsetof(vertex, detail);
    gl->VertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof *vertices, detail);
    gl->EnableVertexAttribArray(0);
    gl->EnableVertexAttribArray(1);
    gl->BindVertexArray(0);
    gl->BindBuffer(GL_ARRAY_BUFFER, 0);
    return shape;
}

void mesh_draw(const stage *on, mesh shape, GLenum mode, int first, int count) {
    if (on->program) {
        on->gl.BindVertexArray(shape.array);
        on->gl.DrawArrays(mode, first, count);
    }
}

void mesh_destroy(const stage *on, mesh shape) {
    on->gl.DeleteVertexArrays(1, &shape.array);
    on->gl.DeleteBuffers(1, &shape.buffer);
}

float stage_turn(const stage *on, double rate) {
    return (float)fmod(on->view.time * rate, 2 * M_PI);
}

vec3 black_body(float kelvin, float white, float vividness) {
    static const float micrometres[] = {0.61f, 0.55f, 0.465f};
    const float second_radiation_constant = 14388;
    float light[3];
    for (int i = 0; i < 3; i++) {
        float energy = second_radiation_constant / micrometres[i];
        light[i] = expm1f(energy / white) / expm1f(energy / clampf(kelvin, 1500, 40000));
    }
    float most = fmaxf(light[0], fmaxf(light[1], light[2]));
    return (vec3){powf(light[0] / most, vividness), powf(light[1] / most, vividness),
                  powf(light[2] / most, vividness)};
}
