#include "yardstick.h"

#include "timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

yardstick yardstick_open(const gl_api *gl, scenes *space) {
    static const unsigned char corners[] = "out vec2 p; void main() {"
                                           "p = vec2(gl_VertexID & 1, gl_VertexID >> 1);"
                                           "gl_Position = vec4(2.0 * p - 1.0, 0.0, 1.0); }";
    static const unsigned char copy[] = "uniform sampler2D picture; in vec2 p; out vec4 result;"
                                        "void main() { result = texture(picture, p); }";
    yardstick quad = {.gl = gl, .device = (const char *)gl->GetString(GL_RENDERER)};
    quad.software = strstr(quad.device, "llvmpipe");
    quad.clock = quad.software ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC;
    GLint screen = 0;
    gl->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
    quad.program = hw_gl_program(gl, corners, copy, NULL);
    quad.picture = hw_gl_texture(gl, GL_RGBA8, WIDTH, HEIGHT);
    scene_view view = scene_view_default(SCENE_WARP, WIDTH, HEIGHT);
    scenes_draw(space, &view);
    gl->BindFramebuffer(GL_FRAMEBUFFER, (GLuint)screen);
    return quad;
}

double yardstick_time(const yardstick *quad) {
    const gl_api *gl = quad->gl;
    double start = milliseconds_on(quad->clock);
    gl->Viewport(0, 0, WIDTH, HEIGHT);
    gl->UseProgram(quad->program);
    gl->BindTexture(GL_TEXTURE_2D, quad->picture.name);
    gl->DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    gl->Finish();
    return milliseconds_on(quad->clock) - start;
}

int yardstick_judge(const yardstick *quad, double worst) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak memory, with the driver's: %ld MB\n", usage.ru_maxrss / 1024);
    printf("the dearest median is %.1f quads; the limit on llvmpipe is %.0f\n", worst, MOST_QUADS);
    return quad->software && worst > MOST_QUADS;
}
