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

/* Zeroed, it has compiled none. */
typedef struct {
    GLuint names[PROGRAM_COUNT];
    bool settled[PROGRAM_COUNT]; /* the driver has said whether it links */
    hw_error trouble;            /* of the last that did not; empty if all have */
} program_set;

/* Has the driver begin on it, without waiting. False if it had begun already. */
bool program_begin(const gl_api *gl, program_set *set, program_id id);

/* Waits for it, compiling it first if need be. 0 if the driver cannot. */
GLuint program_get(const gl_api *gl, program_set *set, program_id id);

void programs_delete(const gl_api *gl, const program_set *set);

/* False for one that replaces what is there. The others lay premultiplied light over it. */
bool program_blends(program_id id);
