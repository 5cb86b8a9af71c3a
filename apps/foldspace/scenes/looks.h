/* How each body looks: data/looks.json, whose keys are mostly the shaders' uniforms. */
#pragma once

#include "stage.h"

#include <jansson.h>

typedef struct {
    json_t *defaults, *own;
    uint32_t identity; /* a hash of the body's id */
    float seed;
    float temperature;
    bool borrowed; /* from a body like it, and so varied by its identity */
    float size;    /* from its radius, or 0 for that of the look */
} look;

/* The caller owns the result, which outlives every look taken from it. */
json_t *looks_load(hw_error *error);

/* The body's own look, or that of the listed body most like it, varied. */
look look_of(json_t *looks, const scene_body *body);

float look_number(const look *style, const char *key);
int look_list_length(const look *style, const char *key);
/* The kinds are "rock", "giant" and "star". */
bool look_is(const look *style, const char *kind);

/* Sets every key as a uniform of the program in use: a number as a float, "#rrggbb" as a vec3 of
 * linear light, and a list of fours as an array of vec4 with its length in KEY_count. */
void look_apply(const look *style, const stage *on);
