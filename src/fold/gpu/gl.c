#include "gl.h"

#include "hw_shader_common_glsl.h"

#include <limits.h>
#include <string.h>

enum {
    DESKTOP_PROGRAM_POINT_SIZE = 0x8642 /* OpenGL ES has it always on, and no name for it */
};

static bool is_desktop(const gl_api *gl) {
    return !strstr((const char *)gl->GetString(GL_VERSION), "OpenGL ES");
}

bool hw_gl_load(gl_api *gl, hw_gl_loader loader, hw_error *error) {
    bool whole = true;
#define LOAD(upper, name) whole &= (gl->name = (PFNGL##upper##PROC)loader("gl" #name)) != NULL;
    GL_FUNCTIONS(LOAD)
#undef LOAD
    if (!whole || !gl->GetString(GL_RENDERER)) {
        return hw_fail(error, "no OpenGL ES 3 context is current");
    }
    if (is_desktop(gl)) {
        gl->Enable(DESKTOP_PROGRAM_POINT_SIZE);
    }
    return true;
}

static GLuint add_shader(const gl_api *gl, GLuint program, GLenum stage,
                         const unsigned char *source) {
    /* The two dialects differ in nothing that the shaders use but their first line. */
    const char *parts[] = {is_desktop(gl) ? "#version 330 core" : "#version 300 es",
                           strchr((const char *)hw_shader_common_glsl, '\n'), (const char *)source};
    GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, 3, parts, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
    return shader;
}

GLuint hw_gl_program_start(const gl_api *gl, const unsigned char *vertex,
                           const unsigned char *fragment) {
    GLuint program = gl->CreateProgram();
    gl->DeleteShader(add_shader(gl, program, GL_VERTEX_SHADER, vertex));
    gl->DeleteShader(add_shader(gl, program, GL_FRAGMENT_SHADER, fragment));
    gl->LinkProgram(program);
    return program;
}

bool hw_gl_program_is_linked(const gl_api *gl, GLuint program) {
    GLint linked = 0;
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    return linked;
}

static bool attach(const gl_api *gl, GLuint program, GLenum stage, const unsigned char *source,
                   hw_error *error) {
    GLuint shader = add_shader(gl, program, stage, source);
    GLint compiled = 0;
    char log[256] = "";
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
    gl->DeleteShader(shader);
    return compiled || hw_fail(error, "the driver cannot compile a shader: %s", log);
}

GLuint hw_gl_program(const gl_api *gl, const unsigned char *vertex, const unsigned char *fragment,
                     hw_error *error) {
    GLuint program = gl->CreateProgram();
    if (attach(gl, program, GL_VERTEX_SHADER, vertex, error) &&
        attach(gl, program, GL_FRAGMENT_SHADER, fragment, error)) {
        gl->LinkProgram(program);
        if (hw_gl_program_is_linked(gl, program)) {
            return program;
        }
        char log[256] = "";
        gl->GetProgramInfoLog(program, sizeof log, NULL, log);
        hw_fail(error, "the driver cannot link the shaders: %s", log);
    }
    gl->DeleteProgram(program);
    return 0;
}

gl_texture hw_gl_texture(const gl_api *gl, GLenum format, int width, int height) {
    gl_texture texture = {.width = width, .height = height};
    GLint filter = format == GL_RGBA8 ? GL_LINEAR : GL_NEAREST;
    gl->GenTextures(1, &texture.name);
    gl->BindTexture(GL_TEXTURE_2D, texture.name);
    gl->TexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (format == GL_RGBA8) {
        gl->GenFramebuffers(1, &texture.framebuffer);
        gl->BindFramebuffer(GL_FRAMEBUFFER, texture.framebuffer);
        gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name,
                                 0);
    }
    return texture;
}

void hw_gl_texture_destroy(const gl_api *gl, const gl_texture *texture) {
    if (texture->framebuffer) {
        gl->BindFramebuffer(GL_FRAMEBUFFER, texture->framebuffer);
        gl->ClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
        gl->Finish(); /* a driver may drop a pending clear of a deleted texture */
        gl->DeleteFramebuffers(1, &texture->framebuffer);
    }
    gl->DeleteTextures(1, &texture->name);
}

/* OpenGL knows only strides of whole pixels, downward. Other images go a row at a time. */
static int rows_at_once(const gl_api *gl, GLenum row_length, const hw_image *image) {
    bool regular = image->stride > 0 && image->stride % 4 == 0 && image->stride < INT_MAX;
    gl->PixelStorei(row_length, regular ? (GLint)(image->stride / 4) : 0);
    return regular ? image->height : 1;
}

void hw_gl_upload(const gl_api *gl, const hw_image *image) {
    int rows = rows_at_once(gl, GL_UNPACK_ROW_LENGTH, image);
    for (int y = 0; y < image->height; y += rows) {
        gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, y, image->width, rows, GL_RGBA, GL_UNSIGNED_BYTE,
                          image->pixels + y * image->stride);
    }
    gl->PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void hw_gl_download(const gl_api *gl, const hw_image *image) {
    int rows = rows_at_once(gl, GL_PACK_ROW_LENGTH, image);
    for (int y = 0; y < image->height; y += rows) {
        gl->ReadPixels(0, y, image->width, rows, GL_RGBA, GL_UNSIGNED_BYTE,
                       image->pixels + y * image->stride);
    }
    gl->PixelStorei(GL_PACK_ROW_LENGTH, 0);
}
