/* The Milky Way and Andromeda: the map, the crossing and the arrival. */
#include "space.h"

#include <stdlib.h>

enum {
    LAYER_STARS = 6000,
    LAYERS = 3
};

static const double milky_way_radius = 62000; /* light years to the painting's edge */
static const double andromeda_radius = 125000;
static const double sun_to_centre = 26670;
static const float andromeda_slant = 0.33f;

typedef struct {
    backdrop which;
    frame local; /* one step is the galaxy's radius; its origin is at the focus */
    double focus_x, focus_y;
    float strength;
    float hidden; /* 0 to 1: how much the crease hides of what lies beyond it */
} galaxy;

static void use(scenes *space, const galaxy *seen, program_id program) {
    stage *on = &space->on;
    frame crease = crease_frame(on);
    vec3 up = hw_scaled((vec3){crease.y.x, crease.y.y, 0}, 1 / (on->view.radius * on->view.radius));
    up.z = -(up.x * crease.origin.x + up.y * crease.origin.y) + 4 * powf(1 - seen->hidden, 3);
    stage_use(on, program);
    painting_bind(on, &space->backdrops[seen->which], 0, "painted", 0, 2 * frame_size(seen->local));
    set_float(on, "strength", seen->strength);
    set_vec3(on, "horizon", seen->hidden > 0 ? up : (vec3){0, 0, 1});
}

static frame resized(frame local, float factor) {
    return (frame){local.origin,
                   {local.x.x * factor, local.x.y * factor},
                   {local.y.x * factor, local.y.y * factor}};
}

static void draw_glow(scenes *space, const galaxy *seen) {
    frame local = seen->local;
    local.origin = frame_to_view(local, (float)-seen->focus_x, (float)-seen->focus_y);
    float height = seen->which == BACKDROP_ANDROMEDA ? 0.5f : 1;
    use(space, seen, PROGRAM_GALAXY);
    set_float(&space->on, "height", height);
    draw_box(&space->on, local, (box){-1, -height, 1, height});
}

/* Single stars keep it sharp at any zoom: square tiles of them, each twice as wide as the last,
 * fade in and out as they pass the size of the screen. */
static void draw_stars(scenes *space, const galaxy *seen) {
    stage *on = &space->on;
    float octave = log2f(0.85f * sky_focal_length(&on->view) / frame_size(seen->local));
    use(space, seen, PROGRAM_GALAXY_STARS);
    set_float(on, "height", seen->which == BACKDROP_ANDROMEDA ? 0.5f : 1);
    set_vec2(on, "focus", (float)seen->focus_x, (float)seen->focus_y);
    for (int i = 0; i < LAYERS; i++) {
        float layer = ceilf(octave) + (float)i;
        double tile = exp2f(layer);
        set_frame(on, resized(seen->local, (float)tile));
        set_float(on, "tile", (float)tile);
        set_float(on, "layer", layer);
        set_float(on, "strength", seen->strength * sinf(PI * (layer - octave) / LAYERS));
        set_vec2(on, "phase", (float)fmod(seen->focus_x / tile, 1),
                 (float)fmod(seen->focus_y / tile, 1));
        draw_generated(on, GL_POINTS, LAYER_STARS);
    }
}

static void draw_galaxy(scenes *space, galaxy seen) {
    if (seen.strength > 0) {
        draw_glow(space, &seen);
        draw_stars(space, &seen);
    }
}

/* From galactic space to the screen's, y upward. Unturned, the galaxy's centre is above the Sun. */
static mat3 map_camera(float tilt, float yaw) {
    return product(about_x(-clampf(tilt, 0, 70) * DEGREE),
                   about_z((90 + clampf(yaw, -1e6f, 1e6f)) * DEGREE));
}

static double within(double value, double least, double most) {
    return fmin(fmax(value, least), most);
}

static scene_place map_centre(const scene_view *view) {
    scene_place at = view->map.centre;
    return (scene_place){within(at.x, -1e8, 1e8), within(at.y, -1e8, 1e8), within(at.z, -1e8, 1e8)};
}

static double pixels_per_light_year(const scene_view *view) {
    return view->radius / within(view->map.radius_ly, 1, 1e7);
}

/* From the subject's centre, y upward. */
static vec3 map_offset(const scene_view *view, scene_place place) {
    scene_place centre = map_centre(view);
    vec3 away = {(float)(place.x - centre.x), (float)(place.y - centre.y),
                 (float)(place.z - centre.z)};
    return hw_scaled(turned(map_camera(view->map.tilt, view->yaw), away),
                     (float)pixels_per_light_year(view));
}

scene_point scene_map_project(const scene_view *view, scene_place place) {
    vec3 offset = map_offset(view, place);
    return (scene_point){view->centre.x + offset.x, view->centre.y - offset.y};
}

static frame plane_frame(scene_point origin, mat3 camera, float size) {
    return resized((frame){origin, {camera.x.x, camera.x.y}, {camera.y.x, camera.y.y}}, size);
}

static void upload_charted(scenes *space, const scene_star *stars, int count) {
    vertex *points = malloc((size_t)count * sizeof *points);
    for (int i = 0; points && i < count; i++) {
        float kelvin = stars[i].temperature > 0 ? stars[i].temperature : 6400;
        points[i] = (vertex){{stars[i].x, stars[i].y, stars[i].z},
                             0.7f + 0.3f * fminf((float)stars[i].planets, 8),
                             black_body(kelvin, 6000, 3.2f),
                             0};
    }
    mesh_destroy(&space->on, space->charted.points);
    space->charted.source = stars;
    space->charted.count = points ? count : 0;
    space->charted.points = mesh_create(&space->on, points, space->charted.count);
    free(points);
}

/* They dim as they crowd together, so that a swarm keeps its shape. */
static void draw_charted(scenes *space, mat3 camera) {
    stage *on = &space->on;
    const scene_view *view = &on->view;
    if (view->map.stars != space->charted.source || view->map.star_count != space->charted.count) {
        upload_charted(space, view->map.stars, view->map.star_count);
    }
    scene_place centre = map_centre(view);
    float scale = (float)(pixels_per_light_year(view) / view->radius);
    stage_use(on, PROGRAM_MAP_STARS);
    set_mat3(
        on, "camera",
        (mat3){hw_scaled(camera.x, scale), hw_scaled(camera.y, scale), hw_scaled(camera.z, scale)});
    set_vec3(on, "centre", (vec3){(float)centre.x, (float)centre.y, (float)centre.z});
    set_float(on, "strength", 3.4f * fminf(powf(40 * scale, 0.4f), 1) * ease(2e-6f, 2e-5f, scale));
    mesh_draw(on, space->charted.points, GL_POINTS, 0, space->charted.count);
}

void map_draw(scenes *space) {
    const scene_view *view = &space->on.view;
    mat3 camera = map_camera(view->map.tilt, view->yaw);
    sky_draw(space, camera, (vec3){0}, 0);

    /* The point of the galaxy's plane that lies behind the subject's centre. */
    scene_place centre = map_centre(view);
    vec3 sight = reversed(camera).z;
    double zoom = pixels_per_light_year(view);
    galaxy home = {
        .which = BACKDROP_MILKY_WAY,
        .local = plane_frame(view->centre, camera, (float)(zoom * milky_way_radius)),
        .focus_x = (centre.x - centre.z * sight.x / sight.z - sun_to_centre) / milky_way_radius,
        .focus_y = (centre.y - centre.z * sight.y / sight.z) / milky_way_radius,
        .strength = 1,
    };
    /* The glow stops growing before it turns to blur, and dims to leave the near stars clear. */
    float closeness = (float)(zoom * 5000 / view->radius);
    galaxy glow = home;
    glow.local = resized(home.local, powf(1 + powf(closeness, 4), -0.25f));
    glow.strength = mixf(1, 0.22f, ease(-1.5f, 1.5f, logf(closeness)));
    draw_glow(space, &glow);
    /* Near to, the invented stars give way to the real ones. */
    if (view->map.star_count > 0) {
        home.strength = mixf(1, 0.12f, ease(-1.5f, 0.5f, logf(closeness)));
    }
    draw_stars(space, &home);
    if (view->map.star_count > 0) {
        draw_charted(space, camera);
    }

    vec3 far = map_offset(view, scene_place_from_sky(10.68, 41.27, 2537000));
    scene_point at = {view->centre.x + far.x, view->centre.y + far.y};
    if (hypotf(far.x, far.y) < 4 * sky_focal_length(view) + zoom * andromeda_radius) {
        frame local = frame_at(at, (float)(fmin(zoom * andromeda_radius, 2e4)), andromeda_slant);
        draw_galaxy(space, (galaxy){BACKDROP_ANDROMEDA, local, .strength = 1});
    }
}

void galaxies_draw_crossing(scenes *space, float progress) {
    const stage *on = &space->on;
    float size = on->view.radius;
    if (progress < 0.55f) {
        scene_point at = frame_to_view(subject_frame(on), -3.5f * progress * progress,
                                       -1.5f * progress * progress);
        frame local = plane_frame(at, map_camera(mixf(70, 35, progress * 2), 30 + 60 * progress),
                                  size * 9 * expf(-6.5f * progress));
        float strength = ease(0, 0.1f, progress) * ease(0.55f, 0.4f, progress);
        draw_galaxy(space, (galaxy){BACKDROP_MILKY_WAY, local, .strength = strength});
    } else {
        frame local =
            frame_at(on->view.centre, size * 2.4f * expf(6 * (progress - 1)), andromeda_slant);
        draw_galaxy(space,
                    (galaxy){BACKDROP_ANDROMEDA, local, .strength = ease(0.55f, 0.7f, progress)});
    }
}

void andromeda_draw(scenes *space) {
    stage *on = &space->on;
    const scene_view *view = &on->view;
    float rise = ease(0, 1, view->rise);
    sky_draw(space, sky_camera(view, 2.1f), (vec3){0}, 0.9f);
    scene_point home = frame_to_view(subject_frame(on), -1.25f, 0.95f);
    draw_glow(space, &(galaxy){BACKDROP_MILKY_WAY,
                               plane_frame(home, map_camera(55, 20), 0.16f * view->radius),
                               .strength = 0.8f});

    scene_point below = frame_to_view(crease_frame(on), 0, -0.75f);
    scene_point at = {mixf(below.x, view->centre.x, rise), mixf(below.y, view->centre.y, rise)};
    float slant = andromeda_slant * rise + 0.02f * sinf(stage_turn(on, 0.08));
    float size = fminf(3.1f * view->radius, 0.66f * (float)view->width);
    frame local = frame_at(at, size * mixf(0.75f, 1, rise), slant);
    draw_galaxy(space, (galaxy){BACKDROP_ANDROMEDA, local, .strength = 1,
                                .hidden = ease(1, 0.6f, view->rise)});
    if (view->rise < 1) {
        crease_draw_glow(on, hw_scaled((vec3){0.5f, 0.36f, 0.3f}, ease(1, 0.5f, view->rise)), 0.02f,
                         0);
    }
}
