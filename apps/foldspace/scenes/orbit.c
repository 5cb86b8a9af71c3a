/* The scenes of one body before the sky: the hologram, the title and the wreck. */
#include "space.h"

const scene_body wreck_body = {.id = "wreck"};

static const vec3 untinted = {1, 1, 1};

/* Each body stands before its own stretch of the Milky Way. */
static float heading_of(const scenes *space, const scene_body *body) {
    if (!body->id) {
        return 0;
    }
    look style = look_of(space->looks, body);
    return look_number(&style, "heading") * DEGREE;
}

void projector_draw(stage *on, float strength) {
    if (strength > 0) {
        frame base = crease_frame(on);
        float height = fmaxf(frame_from_view(base, on->view.centre).y, 0.5f);
        stage_use(on, PROGRAM_HOLOGRAM);
        set_float(on, "strength", strength);
        set_float(on, "height", height);
        set_float(on, "opening", clampf(0.13f + 0.003f * on->view.pitch, 0.06f, 0.25f));
        draw_box(on, base, (box){-1.4f, -0.35f, 1.4f, height});
    }
}

static void draw_beacon(stage *on, const globe *ball, float landed) {
    if (landed > 0) {
        stage_use(on, PROGRAM_BEACON);
        set_float(on, "landed", landed);
        set_float(on, "strength", ball->opacity);
        set_vec3(on, "site", turned(reversed(ball->to_equator), unit((vec3){0.5f, 0.6f, 0.62f})));
        draw_disc(on, ball->local, 1.5f);
    }
}

/* `away` is 0 in the fold, and 1 or -1 far off along the crease. */
static void draw_body(scenes *space, const scene_body *body, float away) {
    stage *on = &space->on;
    float opacity = ease(1, 0.6f, fabsf(away));
    if (!body->id || opacity <= 0) {
        return;
    }
    float travel = on->view.reduced_motion ? 0 : away;
    float nearness = 1 / (1 + 5 * travel * travel);
    scene_point along = crease_frame(on).x;
    scene_point centre = {on->view.centre.x + 3.2f * travel * along.x,
                          on->view.centre.y + 3.2f * travel * along.y};
    globe ball = globe_place(space, body, centre, on->view.radius * nearness);
    ball.opacity = on->view.reduced_motion ? ease(0.5f, 0, fabsf(away)) : opacity;
    if (ball.opacity <= 0) {
        return;
    }
    if (on->view.lance.fired > 0 && away == 0 && ball.texture) {
        lance_draw_kill(space, &ball);
    } else {
        globe_draw(on, &ball);
        draw_beacon(on, &ball, body->beacon);
    }
}

void orbit_draw(scenes *space) {
    const scene_view *view = &space->on.view;
    float hop = ease(0, 1, view->hop.progress);
    float heading = heading_of(space, &view->body);
    float swing = remainderf(heading_of(space, &view->hop.to) - heading, 2 * PI);
    float dim = view->reduced_motion ? fabsf(2 * hop - 1) : 1;
    heading += swing * (view->reduced_motion ? roundf(hop) : hop);
    sky_draw(space, sky_camera(view, heading), hw_scaled(untinted, dim), dim);
    projector_draw(&space->on, view->hologram * ease(SCENE_LANCE_BURST, 0.2f, view->lance.fired));
    draw_body(space, &view->body, -hop);
    draw_body(space, &view->hop.to, 1 - hop);
}

void title_draw(scenes *space) {
    stage *on = &space->on;
    const scene_view *view = &on->view;
    sky_draw(space, sky_camera(view, 0.3f + 0.2f * sinf(stage_turn(on, 0.02))), untinted, 1);
    if (!view->body.id) {
        return;
    }
    globe ball = globe_place(space, &view->body, view->centre, view->radius);
    float aside = fminf(0.47f, 0.26f * (float)view->width / view->radius);
    float bearing = acosf(aside * (1 + 0.1f * sinf(stage_turn(on, 0.07))));
    scene_point rim =
        frame_from_view(ball.local, frame_to_view(subject_frame(on), cosf(bearing), sinf(bearing)));
    vec3 outward = unit((vec3){rim.x, rim.y, 0});
    ball.light = unit(plus(outward, (vec3){0, 0, -1.15f}));
    globe_draw(on, &ball);
    scene_point sun = frame_to_view(ball.local, 1.02f * outward.x, 1.02f * outward.y);
    float size = fminf(view->radius * 1.3f, 0.3f * sky_focal_length(view));
    flare_draw(on, frame_at(sun, size, 0), black_body(view->star_temperature, 7500, 2), 1);
}

void ship_lost_draw(scenes *space) {
    stage *on = &space->on;
    mat3 adrift = product(sky_camera(&(scene_view){0}, 0.1f), about_z(stage_turn(on, 0.015)));
    sky_draw(space, adrift, (vec3){0.8f, 0.22f, 0.2f}, 0.6f);
    float pulse = 0.75f + 0.25f * sinf(stage_turn(on, 1.6));
    flare_draw(on, frame_at(on->view.centre, 1.6f * on->view.radius, 0),
               hw_scaled((vec3){0.3f, 0.035f, 0.015f}, pulse), 0.7f);
    globe wreck = globe_place(space, &wreck_body, on->view.centre, on->view.radius);
    wreck.to_equator = product(about_y(stage_turn(on, 0.05)), wreck.to_equator);
    fragments_draw(space, &wreck, 1.1f + 0.3f * sinf(stage_turn(on, 0.09)), 0.42f,
                   0.3f + 0.15f * pulse);
    sparks_draw(on, subject_frame(on), -1, 0.5f);
}
