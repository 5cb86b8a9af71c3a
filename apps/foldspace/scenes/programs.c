#include "programs.h"

#include "scene_shaders.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_PARTS = 3,
    MAX_SOURCE = 32768
};

typedef const unsigned char *parts[MAX_PARTS];

#define QUAD                                                                                       \
    { scene_quad_glsl, scene_quad_vert }
#define PAINTER(name)                                                                              \
    { QUAD, {scene_paint_glsl, name}, false }

static const struct {
    parts vertex, fragment;
    bool blends;
} recipes[PROGRAM_COUNT] = {
    [PROGRAM_SHRINK] = {QUAD, {scene_shrink_frag}, false},
    [PROGRAM_SPREAD] = {QUAD, {scene_spread_frag}, true},
    [PROGRAM_DEVELOP] = {QUAD, {scene_develop_frag}, false},
    [PROGRAM_PAINT_SKY] = PAINTER(scene_paint_sky_frag),
    [PROGRAM_PAINT_ROCK] = PAINTER(scene_paint_rock_frag),
    [PROGRAM_PAINT_GIANT] = PAINTER(scene_paint_giant_frag),
    [PROGRAM_PAINT_GALAXY] = PAINTER(scene_paint_galaxy_frag),
    [PROGRAM_PAINT_DISC] = PAINTER(scene_paint_disc_frag),
    [PROGRAM_SKY] = {{scene_quad_glsl, scene_rays_vert}, {scene_sky_frag}, false},
    [PROGRAM_STARS] = {{scene_point_glsl, scene_stars_vert}, {scene_point_frag}, true},
    [PROGRAM_WORLD] = {QUAD, {scene_rings_glsl, scene_surface_glsl, scene_world_frag}, true},
    [PROGRAM_RINGS] = {QUAD, {scene_rings_glsl, scene_rings_frag}, true},
    [PROGRAM_BEACON] = {QUAD, {scene_beacon_frag}, true},
    [PROGRAM_HOLOGRAM] = {QUAD, {scene_hologram_frag}, true},
    [PROGRAM_STAR] = {QUAD, {scene_star_frag}, true},
    [PROGRAM_CORONA] = {QUAD, {scene_corona_frag}, true},
    [PROGRAM_PROMINENCES] = {QUAD, {scene_prominences_frag}, true},
    [PROGRAM_FLARE] = {QUAD, {scene_flare_frag}, true},
    [PROGRAM_PULSAR] = {QUAD, {scene_pulsar_frag}, true},
    [PROGRAM_TUNNEL] = {QUAD, {scene_tunnel_frag}, true},
    [PROGRAM_BUBBLE] = {QUAD, {scene_bubble_frag}, true},
    [PROGRAM_STREAKS] = {{scene_streak_glsl, scene_streaks_vert}, {scene_streak_frag}, true},
    [PROGRAM_INTERIOR] = {QUAD, {scene_interior_frag}, true},
    [PROGRAM_BEAM] = {QUAD, {scene_beam_frag}, true},
    [PROGRAM_BLAST] = {QUAD, {scene_blast_frag}, true},
    [PROGRAM_FRAGMENTS] = {{scene_fragments_vert}, {scene_fragments_frag}, true},
    [PROGRAM_SPARKS] = {{scene_streak_glsl, scene_sparks_vert}, {scene_streak_frag}, true},
    [PROGRAM_BLACK_HOLE] = {{scene_quad_glsl, scene_rays_vert},
                            {scene_disc_glsl, scene_black_hole_frag},
                            false},
    [PROGRAM_LENSED_STARS] = {{scene_point_glsl, scene_disc_glsl, scene_lensed_stars_vert},
                              {scene_point_frag},
                              true},
    [PROGRAM_GALAXY] = {QUAD, {scene_galaxy_glsl, scene_galaxy_frag}, true},
    [PROGRAM_GALAXY_STARS] = {{scene_point_glsl, scene_galaxy_glsl, scene_galaxy_stars_vert},
                              {scene_point_frag},
                              true},
    [PROGRAM_MAP_STARS] = {{scene_point_glsl, scene_map_stars_vert}, {scene_point_frag}, true},
};

static const char *text_of(const unsigned char *part) {
    return part ? (const char *)part : "";
}

static bool join(const parts files, char *source, hw_error *error) {
    return snprintf(source, MAX_SOURCE, "%s%s%s%s%s", text_of(scene_common_glsl),
                    text_of(scene_noise_glsl), text_of(files[0]), text_of(files[1]),
                    text_of(files[2])) < MAX_SOURCE ||
           hw_fail(error, "a shader is longer than %d bytes", MAX_SOURCE);
}

static GLuint compile(const gl_api *gl, program_id id, bool checked, hw_error *error) {
    char *vertex = malloc((size_t)2 * MAX_SOURCE);
    if (!vertex) {
        hw_fail(error, "out of memory");
        return 0;
    }
    char *fragment = vertex + MAX_SOURCE;
    GLuint program = 0;
    if (join(recipes[id].vertex, vertex, error) && join(recipes[id].fragment, fragment, error)) {
        program = checked
                      ? hw_gl_program(gl, (unsigned char *)vertex, (unsigned char *)fragment, error)
                      : hw_gl_program_start(gl, (unsigned char *)vertex, (unsigned char *)fragment);
    }
    free(vertex);
    return program;
}

bool program_begin(const gl_api *gl, program_set *set, program_id id) {
    if (set->names[id] || set->settled[id]) {
        return false;
    }
    set->names[id] = compile(gl, id, false, &set->trouble);
    set->settled[id] = !set->names[id];
    return true;
}

/* In a browser every question to the driver is a wait for another process. So only one that failed
 * is compiled again, for the reason. */
GLuint program_get(const gl_api *gl, program_set *set, program_id id) {
    program_begin(gl, set, id);
    if (!set->settled[id] && !hw_gl_program_is_linked(gl, set->names[id])) {
        gl->DeleteProgram(set->names[id]);
        set->names[id] = compile(gl, id, true, &set->trouble);
    }
    set->settled[id] = true;
    return set->names[id];
}

void programs_delete(const gl_api *gl, const program_set *set) {
    for (program_id id = 0; id < PROGRAM_COUNT; id++) {
        gl->DeleteProgram(set->names[id]);
    }
}

bool program_blends(program_id id) {
    return recipes[id].blends;
}
