#include "present_gl.h"

#include "fold/gpu/gl.h"
#include "ui_shader_list_vert.h"
#include "ui_shader_plain_frag.h"
#include "ui_shader_textured_frag.h"

#include <stdlib.h>
#include <string.h>

enum {
    PLAIN,
    TEXTURED,
    PROGRAMS
};

struct ui_gl {
    gl_api gl;
    GLuint programs[PROGRAMS];
    GLuint array, buffers[2];
    unsigned number;
};

/* OpenGL takes offsets into buffers as pointers. */
static const void *offset(size_t bytes) {
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr): see above */
}

static void describe_vertices(ui_gl *presenter) {
    static const struct {
        GLint floats;
        size_t start;
    } attributes[] = {{2, offsetof(ui_vertex, position)},
                      {4, offsetof(ui_vertex, color)},
                      {2, offsetof(ui_vertex, uv)}};
    const gl_api *gl = &presenter->gl;
    gl->GenVertexArrays(1, &presenter->array);
    gl->GenBuffers(2, presenter->buffers);
    gl->BindVertexArray(presenter->array);
    gl->BindBuffer(GL_ARRAY_BUFFER, presenter->buffers[0]);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, presenter->buffers[1]);
    for (GLuint i = 0; i < 3; i++) {
        gl->VertexAttribPointer(i, attributes[i].floats, GL_FLOAT, GL_FALSE, sizeof(ui_vertex),
                                offset(attributes[i].start));
        gl->EnableVertexAttribArray(i);
    }
    gl->BindVertexArray(0);
}

ui_gl *ui_gl_open(hw_gl_loader loader, hw_error *error) {
    const unsigned char *fragments[PROGRAMS] = {ui_shader_plain_frag, ui_shader_textured_frag};
    ui_gl *presenter = calloc(1, sizeof *presenter);
    if (!presenter) {
        hw_fail(error, "out of memory");
        return NULL;
    }
    if (!hw_gl_load(&presenter->gl, loader, error)) {
        free(presenter);
        return NULL;
    }
    static unsigned opened;
    presenter->number = ++opened;
    describe_vertices(presenter);
    for (int i = 0; i < PROGRAMS; i++) {
        presenter->programs[i] =
            hw_gl_program(&presenter->gl, ui_shader_list_vert, fragments[i], error);
        if (!presenter->programs[i]) {
            ui_gl_close(presenter);
            return NULL;
        }
    }
    return presenter;
}

void ui_gl_close(ui_gl *presenter) {
    if (presenter) {
        for (int i = 0; i < PROGRAMS; i++) {
            presenter->gl.DeleteProgram(presenter->programs[i]);
        }
        presenter->gl.DeleteVertexArrays(1, &presenter->array);
        presenter->gl.DeleteBuffers(2, presenter->buffers);
        free(presenter);
    }
}

static void bind_texture(const ui_gl *presenter, ui_texture *texture) {
    const gl_api *gl = &presenter->gl;
    if (!texture->handle.name || (texture->pixels && texture->presenter != presenter->number)) {
        texture->presenter = presenter->number;
        gl->GenTextures(1, &texture->handle.name);
        texture->stale_top = 0;
        texture->stale_bottom = texture->height;
    }
    gl->BindTexture(GL_TEXTURE_2D, texture->handle.name);
    int rows = texture->stale_bottom - texture->stale_top;
    if (texture->pixels && rows == texture->height) {
        gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture->width, rows, 0, GL_RGBA,
                       GL_UNSIGNED_BYTE, texture->pixels);
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    } else if (texture->pixels && rows > 0) {
        gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, texture->stale_top, texture->width, rows, GL_RGBA,
                          GL_UNSIGNED_BYTE,
                          texture->pixels + (ptrdiff_t)texture->stale_top * texture->width * 4);
    }
    texture->stale_top = texture->stale_bottom = 0;
}

void ui_gl_present(ui_gl *presenter, const ui_draw_list *list) {
    const gl_api *gl = &presenter->gl;
    gl->Viewport(0, 0, list->width, list->height);
    gl->Enable(GL_BLEND);
    gl->Enable(GL_SCISSOR_TEST);
    gl->BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl->BindVertexArray(presenter->array);
    gl->BindBuffer(GL_ARRAY_BUFFER, presenter->buffers[0]);
    gl->BufferData(GL_ARRAY_BUFFER, list->vertex_count * (GLsizeiptr)sizeof *list->vertices,
                   list->vertices, GL_STREAM_DRAW);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, list->index_count * (GLsizeiptr)sizeof *list->indices,
                   list->indices, GL_STREAM_DRAW);
    for (int i = 0; i < PROGRAMS; i++) {
        gl->UseProgram(presenter->programs[i]);
        gl->Uniform2f(gl->GetUniformLocation(presenter->programs[i], "screen"), (float)list->width,
                      (float)list->height);
    }
    /* Calls are dear in a browser, so none repeats what is already set. */
    const ui_texture *bound = NULL;
    for (const ui_batch *batch = list->batches; batch < list->batches + list->batch_count;
         batch++) {
        const ui_batch *last = batch > list->batches ? batch - 1 : NULL;
        if (!last || !last->texture != !batch->texture) {
            gl->UseProgram(presenter->programs[batch->texture ? TEXTURED : PLAIN]);
        }
        if (batch->texture && batch->texture != bound) {
            bind_texture(presenter, batch->texture);
            bound = batch->texture;
        }
        if (!last || memcmp(&last->clip, &batch->clip, sizeof batch->clip) != 0) {
            gl->Scissor(batch->clip.x, list->height - batch->clip.y - batch->clip.height,
                        batch->clip.width, batch->clip.height);
        }
        gl->DrawElements(GL_TRIANGLES, batch->index_count, GL_UNSIGNED_INT,
                         offset(batch->first_index * sizeof *list->indices));
    }
    gl->BindVertexArray(0);
    gl->Disable(GL_SCISSOR_TEST);
    gl->Disable(GL_BLEND);
}
