/* The shader programs, put together from the files in shaders/foldspace. */
#pragma once

#include "fold/gpu/gl.h"

typedef enum {
    PROGRAM_SHRINK,
    PROGRAM_SPREAD,
    PROGRAM_DEVELOP,
    PROGRAM_PAINT_SKY,
    PROGRAM_PAINT_ROCK,
    PROGRAM_PAINT_GIANT,
    PROGRAM_PAINT_GALAXY,
    PROGRAM_PAINT_DISC,
    PROGRAM_SKY,
    PROGRAM_STARS,
    PROGRAM_WORLD,
    PROGRAM_RINGS,
    PROGRAM_BEACON,
    PROGRAM_HOLOGRAM,
    PROGRAM_STAR,
    PROGRAM_CORONA,
    PROGRAM_PROMINENCES,
    PROGRAM_FLARE,
    PROGRAM_PULSAR,
    PROGRAM_TUNNEL,
    PROGRAM_BUBBLE,
    PROGRAM_STREAKS,
    PROGRAM_INTERIOR,
    PROGRAM_BEAM,
    PROGRAM_BLAST,
    PROGRAM_FRAGMENTS,
    PROGRAM_SPARKS,
    PROGRAM_BLACK_HOLE,
    PROGRAM_LENSED_STARS,
    PROGRAM_GALAXY,
    PROGRAM_GALAXY_STARS,
    PROGRAM_MAP_STARS,
    PROGRAM_COUNT
} program_id;

/* On failure, too, the caller deletes them all. */
bool programs_compile(const gl_api *gl, GLuint programs[PROGRAM_COUNT], hw_error *error);

/* False for one that replaces what is there. The others lay premultiplied light over it. */
bool program_blends(program_id id);
