/* A world in pieces: each is a cell of the surface, over a wedge of the mantle. */
#include "space.h"

#include <stdlib.h>

enum {
    SECTORS = 11,
    RINGS = 5, /* the cell's centre, halfway out, its edge, a ledge below and the tip */
    FRAGMENT_VERTICES = SECTORS * (RINGS - 1) * 6
};

static vec3 cell_centre(int index) {
    uint32_t series = (uint32_t)index * 7919U;
    float height = 1 - 2 * ((float)index + 0.5f) / FRAGMENT_COUNT;
    vec3 even = direction_at((float)index * PI * (3 - sqrtf(5)), asinf(height));
    float way = 2 * PI * scatter(&series);
    return unit(plus(even, hw_scaled(direction_at(way, 2 * scatter(&series) - 1), 0.2f)));
}

static void outline(int index, int sector, vec3 points[RINGS]) {
    vec3 centre = cell_centre(index);
    vec3 east = unit(cross((vec3){0, 0, 1}, centre));
    float bearing = 2 * PI * (float)sector / SECTORS;
    vec3 way = plus(hw_scaled(east, cosf(bearing)), hw_scaled(cross(centre, east), sinf(bearing)));
    float edge = PI;
    for (int other = 0; other < FRAGMENT_COUNT; other++) {
        vec3 rival = cell_centre(other);
        edge = other == index ? edge : fminf(edge, atan2f(1 - dot(centre, rival), dot(way, rival)));
    }
    uint32_t series = (uint32_t)(index * SECTORS + sector) * 104729U;
    float rough = scatter(&series);
    const float angles[RINGS] = {0, edge / 2, edge * (0.92f + 0.1f * rough), edge * 0.9f, 0};
    const float radii[RINGS] = {1, 1, 1, 0.72f + 0.1f * rough, 0.5f};
    for (int i = 0; i < RINGS; i++) {
        points[i] = hw_scaled(
            plus(hw_scaled(centre, cosf(angles[i])), hw_scaled(way, sinf(angles[i]))), radii[i]);
    }
}

static vertex *add_triangle(vertex *next, vec3 a, vec3 b, vec3 c, bool buried) {
    vec3 normal = cross(minus(b, a), minus(c, a));
    *next++ = (vertex){a, buried, normal, 0};
    *next++ = (vertex){b, buried, normal, 0};
    *next++ = (vertex){c, buried, normal, 0};
    return next;
}

bool fragments_open(scenes *space, hw_error *error) {
    vertex *vertices = malloc(sizeof *vertices * FRAGMENT_COUNT * FRAGMENT_VERTICES);
    if (!vertices) {
        return hw_fail(error, "out of memory");
    }
    vertex *next = vertices;
    for (int wedge = 0; wedge < FRAGMENT_COUNT * SECTORS; wedge++) {
        vec3 left[RINGS];
        vec3 right[RINGS];
        outline(wedge / SECTORS, wedge % SECTORS, right);
        outline(wedge / SECTORS, (wedge + 1) % SECTORS, left);
        for (int i = 0; i + 1 < RINGS; i++) {
            next = add_triangle(next, right[i], right[i + 1], left[i + 1], i >= 2);
            next = add_triangle(next, right[i], left[i + 1], left[i], i >= 2);
        }
    }
    space->fragments = mesh_create(&space->on, vertices, FRAGMENT_COUNT * FRAGMENT_VERTICES);
    free(vertices);
    return true;
}

typedef struct {
    int index;
    float size;
    vec3 pivot, position;
    mat3 tumble;
} flight;

static int farthest_first(const void *one, const void *other) {
    float gap = ((const flight *)one)->position.z - ((const flight *)other)->position.z;
    return (gap > 0) - (gap < 0);
}

void fragments_draw(scenes *space, const globe *ball, float spread, float size, float heat) {
    stage *on = &space->on;
    mat3 to_local = reversed(ball->to_equator);
    flight flights[FRAGMENT_COUNT];
    uint32_t series = ball->style.identity;
    for (int i = 0; i < FRAGMENT_COUNT; i++) {
        vec3 pivot = hw_scaled(cell_centre(i), 0.85f);
        float speed = 0.45f + scatter(&series);
        mat3 nod = about_x(spread * 3 * (scatter(&series) - 0.5f));
        mat3 tumble = product(nod, about_y(spread * 3 * (scatter(&series) - 0.5f)));
        flights[i] = (flight){i, 1 - fminf(spread, 1) * 0.55f * scatter(&series), pivot,
                              turned(to_local, hw_scaled(pivot, 1 + spread * speed)),
                              product(tumble, to_local)};
    }
    qsort(flights, FRAGMENT_COUNT, sizeof *flights, farthest_first);

    globe_use(on, ball, PROGRAM_FRAGMENTS);

    set_mat3(on, "from_equator", to_local);

    set_float(on, "heat", heat);
    set_float(on, "spread", spread);
    on->gl.Enable(GL_CULL_FACE);
    for (const flight *piece = flights; piece < flights + FRAGMENT_COUNT; piece++) {
        mat3 turn = piece->tumble;
        vec3 at = piece->position;
        const float placing[4][4] = {{turn.x.x, turn.x.y, turn.x.z, piece->pivot.x},
                                     {turn.y.x, turn.y.y, turn.y.z, piece->pivot.y},
                                     {turn.z.x, turn.z.y, turn.z.z, piece->pivot.z},
                                     {at.x, at.y, at.z, size * piece->size}};
        set_vec4s(on, "piece", (const float *)placing, 4);
        mesh_draw(on, space->fragments, GL_TRIANGLES, piece->index * FRAGMENT_VERTICES,
                  FRAGMENT_VERTICES);
    }
    on->gl.Disable(GL_CULL_FACE);
}
