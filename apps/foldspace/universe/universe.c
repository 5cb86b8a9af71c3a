#include "universe/universe.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct text_block {
    struct text_block *older;
    size_t used;
    char bytes[1 << 16];
};

const char *universe_keep_text(universe *all, const char *text) {
    size_t size = strlen(text) + 1;
    struct text_block *block = all->texts;
    if (!block || block->used + size > sizeof block->bytes) {
        block = size <= sizeof block->bytes ? malloc(sizeof *block) : NULL;
        if (!block) {
            return "?";
        }
        block->older = all->texts;
        block->used = 0;
        all->texts = block;
    }
    block->used += size;
    return memcpy(block->bytes + block->used - size, text, size);
}

void universe_free(universe *all) {
    if (all) {
        json_decref(all->document);
        json_decref(all->body_index);
        json_decref(all->system_index);
        for (struct text_block *older; all->texts; all->texts = older) {
            older = all->texts->older;
            free(all->texts);
        }
        free(all->systems);
        free(all->bodies);
        free(all);
    }
}

static int look_up(const json_t *index, const char *id) {
    const json_t *found = json_object_get(index, id);
    return found ? (int)json_integer_value(found) : NOWHERE;
}

int universe_body_by_id(const universe *all, const char *id) {
    return look_up(all->body_index, id);
}

int universe_system_by_id(const universe *all, const char *id) {
    return look_up(all->system_index, id);
}

double universe_distance(const universe *all, int from, int to) {
    const double *a = all->systems[from].position;
    const double *b = all->systems[to].position;
    return hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
}

void universe_place(universe_system *system) {
    /* From J2000 equatorial axes to galactic ones. */
    static const double rotation[3][3] = {{-0.0548755604, -0.8734370902, -0.4838350155},
                                          {0.4941094279, -0.4448296300, 0.7469822445},
                                          {-0.8676661490, -0.1980763734, 0.4559837762}};
    double ra = system->ra_deg * M_PI / 180;
    double dec = system->dec_deg * M_PI / 180;
    for (int axis = 0; axis < 3; axis++) {
        const double *row = rotation[axis];
        system->position[axis] =
            system->distance_ly *
            (row[0] * cos(dec) * cos(ra) + row[1] * cos(dec) * sin(ra) + row[2] * sin(dec));
    }
}

bool universe_is_world(const universe_body *body) {
    return body->kind == BODY_PLANET || body->kind == BODY_WHITE_DWARF;
}

const char *universe_kind_name(body_kind kind) {
    static const char *const names[BODY_KINDS] = {"star",         "planet",     "white dwarf",
                                                  "neutron star", "black hole", "galaxy"};
    return names[kind];
}

const char *universe_figure_key(body_figure figure) {
    static const char *const keys[FIGURES] = {"period_days", "orbit_au", "mass_earths",
                                              "radius_earths", "temperature_k"};
    return keys[figure];
}
