/* OpenGL through the caller's loader, so that the library links against no driver. */
#pragma once

#include <hingewave/fold.h>

#define GL_GLES_PROTOTYPES 0
#include <GLES3/gl3.h>

/* clang-format off */
#define GL_FUNCTIONS(X) \
    X(ACTIVETEXTURE, ActiveTexture) X(ATTACHSHADER, AttachShader) X(BINDBUFFER, BindBuffer) \
    X(BINDFRAMEBUFFER, BindFramebuffer) X(BINDTEXTURE, BindTexture) \
    X(BINDVERTEXARRAY, BindVertexArray) \
    X(CLEARBUFFERFV, ClearBufferfv) X(COMPILESHADER, CompileShader) \
    X(CREATEPROGRAM, CreateProgram) X(CREATESHADER, CreateShader) \
    X(DELETEFRAMEBUFFERS, DeleteFramebuffers) X(DELETEPROGRAM, DeleteProgram) \
    X(DELETESHADER, DeleteShader) X(DELETETEXTURES, DeleteTextures) \
    X(DELETEVERTEXARRAYS, DeleteVertexArrays) X(DISABLE, Disable) X(DRAWARRAYS, DrawArrays) \
    X(ENABLE, Enable) X(FINISH, Finish) X(FRAMEBUFFERTEXTURE2D, FramebufferTexture2D) \
    X(GENFRAMEBUFFERS, GenFramebuffers) X(GENTEXTURES, GenTextures) \
    X(GENVERTEXARRAYS, GenVertexArrays) X(GETERROR, GetError) X(GETINTEGERV, GetIntegerv) \
    X(GETPROGRAMIV, GetProgramiv) X(GETPROGRAMINFOLOG, GetProgramInfoLog) \
    X(GETSHADERIV, GetShaderiv) X(GETSHADERINFOLOG, GetShaderInfoLog) X(GETSTRING, GetString) \
    X(GETUNIFORMLOCATION, GetUniformLocation) X(LINKPROGRAM, LinkProgram) \
    X(PIXELSTOREI, PixelStorei) X(READPIXELS, ReadPixels) X(SCISSOR, Scissor) \
    X(SHADERSOURCE, ShaderSource) X(TEXPARAMETERI, TexParameteri) X(TEXSTORAGE2D, TexStorage2D) \
    X(TEXSUBIMAGE2D, TexSubImage2D) X(UNIFORM1F, Uniform1f) X(UNIFORM1I, Uniform1i) \
    X(UNIFORM2F, Uniform2f) X(UNIFORM2I, Uniform2i) X(UNIFORM4F, Uniform4f) \
    X(USEPROGRAM, UseProgram) X(VIEWPORT, Viewport) \
    X(BLENDFUNC, BlendFunc) X(BUFFERDATA, BufferData) \
    X(CHECKFRAMEBUFFERSTATUS, CheckFramebufferStatus) X(DELETEBUFFERS, DeleteBuffers) \
    X(DRAWBUFFERS, DrawBuffers) X(ENABLEVERTEXATTRIBARRAY, EnableVertexAttribArray) \
    X(GENBUFFERS, GenBuffers) X(UNIFORM3F, Uniform3f) X(UNIFORM4FV, Uniform4fv) \
    X(UNIFORMMATRIX3FV, UniformMatrix3fv) X(VERTEXATTRIBPOINTER, VertexAttribPointer) \
    X(DRAWELEMENTS, DrawElements) X(TEXIMAGE2D, TexImage2D)
/* clang-format on */

typedef struct {
#define DECLARE(upper, name) PFNGL##upper##PROC name;
    GL_FUNCTIONS(DECLARE)
#undef DECLARE
} gl_api;

typedef struct {
    GLuint name;
    GLuint framebuffer; /* 0 for a texture that is never drawn into */
    int width, height;
} gl_texture;

bool hw_gl_load(gl_api *gl, hw_gl_loader loader, hw_error *error);

/* Links two shaders, each after shaders/common.glsl. Returns 0 on failure. */
GLuint hw_gl_program(const gl_api *gl, const unsigned char *vertex, const unsigned char *fragment,
                     hw_error *error);

/* The same without waiting, so that a driver can work on many at once. Asking then waits. */
GLuint hw_gl_program_start(const gl_api *gl, const unsigned char *vertex,
                           const unsigned char *fragment);
bool hw_gl_program_is_linked(const gl_api *gl, GLuint program);

/* GL_RGBA8 gives a filtered texture to draw into; any other format a table to fetch from. */
gl_texture hw_gl_texture(const gl_api *gl, GLenum format, int width, int height);

/* Wipes and frees it. Accepts a zeroed one. */
void hw_gl_texture_destroy(const gl_api *gl, const gl_texture *texture);

/* To the bound texture and from the bound framebuffer; row 0 of either is the image's top. */
void hw_gl_upload(const gl_api *gl, const hw_image *image);
void hw_gl_download(const gl_api *gl, const hw_image *image);
