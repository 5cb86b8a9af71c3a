/* Down through a star: over its limb in the corona, onto the granules, then inside. */
#include "space.h"

/* The depth by which the hologram and the Milky Way have faded. */
static const float orbit_end = 0.04f;
/* The depths between which the interior opens from the middle of the screen to its corners. */
static const float surface_start = 0.38f;
static const float surface_end = 0.54f;

static float farthest_corner(const stage *on) {
    box screen = screen_in(on, frame_at(on->view.centre, 1, 0));
    return hypotf(fmaxf(-screen.left, screen.right), fmaxf(-screen.bottom, screen.top));
}

/* `opening` is the radius, in pixels, that the interior will cover. */
static void draw_approach(scenes *space, const scene_body *star, float depth, float opening) {
    stage *on = &space->on;
    globe ball = globe_place(space, star, on->view.centre, on->view.radius);
    float resting = frame_size(ball.local);
    float radius = mixf(resting, on->view.radius, ease(0, 0.1f, depth)) *
                   expf(3.8f * depth + 0.7f * ease(0, 0.14f, depth));
    float limb = resting * ease(0.12f, 0, depth) + radius * 0.5f * ease(0.15f, 0.45f, depth);
    scene_point centre = {on->view.centre.x, on->view.centre.y + limb - radius};
    ball = globe_place(space, star, centre, on->view.radius * radius / resting);
    if (opening > 0 && limb > farthest_corner(on)) {
        globe_use(on, &ball, PROGRAM_STAR);
        draw_ring(on, ball.local, frame_from_view(ball.local, on->view.centre), opening / radius,
                  (farthest_corner(on) + opening) / radius);
    } else {
        ball.surround = ease(orbit_end, 0, depth);
        globe_draw(on, &ball);
    }
}

void dive_draw(scenes *space) {
    stage *on = &space->on;
    float depth = on->view.depth;
    scene_body star = on->view.body;
    look style = look_of(space->looks, star.id ? &star : &(scene_body){.id = "sun"});
    if (!star.id || !look_is(&style, "star")) {
        star = (scene_body){.id = "sun", .temperature = on->view.star_temperature};
        style = look_of(space->looks, &star);
    }
    vec3 colour = star_colour(style.temperature);
    mat3 camera = sky_camera(&on->view, look_number(&style, "heading") * DEGREE);
    float leaving = ease(orbit_end, 0, depth);
    sky_draw(space, camera, (vec3){leaving, leaving, leaving}, ease(0.3f, 0, depth));
    projector_draw(on, on->view.hologram * leaving);
    float opened = (depth - surface_start) / (surface_end - surface_start);
    float opening = farthest_corner(on) * opened * fabsf(opened) / 0.6f;
    if (opened < 1) {
        draw_approach(space, &star, depth, 0.6f * opening);
    }
    if (opened > 0) {
        stage_use(on, PROGRAM_INTERIOR);
        set_float(on, "opening", opening / on->view.radius);
        set_float(on, "depth", depth);
        set_vec3(on, "star_colour", colour);
        draw_disc(on, subject_frame(on), fminf(opening, farthest_corner(on)) / on->view.radius);
    }
    float rush = ease(0.2f, 0.7f, depth);
    if (rush > 0) {
        streaks_draw(on, 160, 0.1f, hw_scaled(colour, rush), hw_scaled(colour, rush));
    }
}
