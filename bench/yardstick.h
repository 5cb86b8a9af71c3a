/* Foldspace's unit of cost: one bilinear tap of a screen-sized RGBA8 picture, without blending. */
#pragma once

#include "fold/gpu/gl.h"
#include "scenes/scenes.h"

#include <time.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720
};

#define MOST_QUADS 10.0 /* in a frame, on llvmpipe */

typedef struct {
    const gl_api *gl;
    const char *device;
    bool software;
    clockid_t clock; /* CPU time for a software rasteriser, else elapsed time */
    GLuint program;
    gl_texture picture;
} yardstick;

/* Keeps the bound framebuffer. */
yardstick yardstick_open(const gl_api *gl, scenes *space);

/* Milliseconds. */
double yardstick_time(const yardstick *quad);

/* Prints the verdict, and returns the exit status. */
int yardstick_judge(const yardstick *quad, double worst);
