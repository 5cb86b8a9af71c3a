/* The stars as seen from the Sun, and the band of the Milky Way. */
#include "space.h"

#include "scene_stars_csv.h"

#include <stdlib.h>
#include <string.h>

enum {

    /* Invented, and all fainter than the catalogue's limit: they give the band its grain. */
    FAINT_STARS = 22000
};

scene_place scene_place_from_sky(double right_ascension, double declination, double light_years) {
    static const mat3 galactic_axes = {{-0.05487556f, -0.87343709f, -0.48383502f},
                                       {0.49410943f, -0.44482963f, 0.74698224f},
                                       {-0.86766615f, -0.19807637f, 0.45598378f}};
    vec3 toward = turned(reversed(galactic_axes), direction_at((float)right_ascension * DEGREE,
                                                               (float)declination * DEGREE));
    return (scene_place){toward.x * light_years, toward.y * light_years, toward.z * light_years};
}

static vertex star_at(vec3 toward, float magnitude, float colour_index) {
    /* Ballesteros's formula. */
    float kelvin = 4600 * (1 / (0.92f * colour_index + 1.7f) + 1 / (0.92f * colour_index + 0.62f));
    return (vertex){toward, magnitude, black_body(kelvin, 6400, 1.5f), 0};
}

static vertex read_star(char **text) {
    float fields[4];
    for (int i = 0; i < 4; i++) {
        fields[i] = (float)strtol(*text + 1, text, 10) / 100;
    }
    scene_place at = scene_place_from_sky(fields[0], fields[1], 1);
    return star_at((vec3){(float)at.x, (float)at.y, (float)at.z}, fields[2], fields[3]);
}

static vertex invent_star(uint32_t *series) {
    float longitude = 2 * PI * scatter(series);
    float height = 2 * scatter(series) - 1;
    height *= scatter(series) < 0.5f ? 1 : 0.3f * scatter(series);
    float magnitude = 6.1f + 2 * sqrtf(scatter(series));
    return star_at(direction_at(longitude, asinf(height)), magnitude, 1.3f * scatter(series));
}

bool sky_open(scenes *space, hw_error *error) {
    vertex *stars = malloc((REAL_STARS + FAINT_STARS) * sizeof *stars);
    if (!stars) {
        return hw_fail(error, "out of memory");
    }
    char *text = strchr((const char *)scene_stars_csv, '\n');
    uint32_t series = 1;
    for (int i = 0; i < REAL_STARS + FAINT_STARS; i++) {
        stars[i] = i < REAL_STARS ? read_star(&text) : invent_star(&series);
    }
    space->stars = mesh_create(&space->on, stars, REAL_STARS + FAINT_STARS);
    free(stars);
    return true;
}

mat3 sky_camera(const scene_view *view, float heading) {
    static const mat3 facing_centre = {{0, -1, 0}, {0, 0, 1}, {-1, 0, 0}};
    const float slant = -24 * DEGREE;
    mat3 level = product(about_z(heading), product(facing_centre, about_z(slant)));
    return product(level, product(about_y(view->yaw * DEGREE), about_x(-view->pitch * DEGREE)));
}

float sky_focal_length(const scene_view *view) {
    return 0.55f * hypotf((float)view->width, (float)view->height);
}

void sky_draw(scenes *space, mat3 camera, vec3 tint, float star_strength) {
    stage *on = &space->on;
    float width = (float)on->view.width;
    float height = (float)on->view.height;
    /* An axis far off the middle of the screen would stretch the sky. */
    scene_point axis = {clampf(on->view.centre.x, width / 4, 3 * width / 4),
                        clampf(on->view.centre.y, height / 4, 3 * height / 4)};
    frame lens = frame_at(axis, sky_focal_length(&on->view), 0);
    bool shows_band = dot(tint, tint) > 0;
    if (shows_band) {
        stage_use(on, PROGRAM_SKY);
        set_mat3(on, "camera", camera);
        set_vec3(on, "tint", tint);
        painting_bind(on, &space->backdrops[BACKDROP_SKY], 0, "painted", 0, INFINITY);
        draw_everywhere(on, lens);
    } else {
        on->gl.ClearBufferfv(GL_COLOR, 0, (const GLfloat[]){0.001f, 0.0013f, 0.003f, 1});
    }
    if (star_strength > 0) {
        stage_use(on, PROGRAM_STARS);
        set_frame(on, lens);
        set_mat3(on, "camera", camera);
        set_float(on, "strength", star_strength);
        mesh_draw(on, space->stars, GL_POINTS, 0, REAL_STARS + (shows_band ? FAINT_STARS : 0));
    }
}
