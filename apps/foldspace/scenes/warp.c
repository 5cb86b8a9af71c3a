/* Folded space: between the stars, and between the galaxies. */
#include "space.h"

void streaks_draw(stage *on, int count, float length, vec3 ahead, vec3 behind) {
    stage_use(on, PROGRAM_STREAKS);
    set_float(on, "stretch", on->view.reduced_motion ? 0.01f : length);
    set_vec3(on, "ahead", ahead);
    set_vec3(on, "behind", behind);
    draw_generated(on, GL_TRIANGLES, 6 * count);
}

/* 0 at either end of the journey, and 1 under way. */
static float cruise_of(const scene_view *view) {
    return ease(0, 0.14f, view->warp.progress) * ease(1, 0.9f, view->warp.progress);
}

static float speed_of(const scene_view *view) {
    return cruise_of(view) * ease(0.8f, 0.1f, view->warp.collapse);
}

static void draw_folded_space(stage *on, float tunnel, vec3 ahead, vec3 behind) {
    const scene_view *view = &on->view;
    float speed = speed_of(view);
    float unrest = fmaxf(1 - view->warp.stability, ease(0, 0.15f, view->warp.collapse));
    float shake = view->reduced_motion ? 0 : 0.02f * unrest * unrest * speed;
    frame local = subject_frame(on);
    local.origin =
        frame_to_view(local, shake * sinf(stage_turn(on, 53)), shake * sinf(stage_turn(on, 41)));
    float alarm = ease(0.3f, 0.8f, unrest);
    ahead = plus(hw_scaled(ahead, 1 - alarm), hw_scaled((vec3){1, 0.22f, 0.04f}, alarm));

    stage_use(on, PROGRAM_TUNNEL);
    set_float(on, "strength", tunnel * speed);
    set_float(on, "unrest", unrest);
    set_vec3(on, "ahead", ahead);
    set_vec3(on, "behind", behind);
    if (tunnel > 0) {
        draw_everywhere(on, local);
    }
    float lit = speed * mixf(0.25f, 1, tunnel);
    streaks_draw(on, 420, 0.3f * speed, hw_scaled(ahead, lit), hw_scaled(behind, lit));
    crease_draw_glow(on, hw_scaled(ahead, 0.2f * speed), 0.012f, unrest);

    float burst = view->warp.collapse;
    float size = mixf(0.25f, 0.8f, cruise_of(view));
    stage_use(on, PROGRAM_BUBBLE);
    set_float(on, "strength", tunnel * (burst > 0 ? ease(1, 0.3f, burst) : speed));
    set_float(on, "unrest", unrest);
    set_float(on, "burst", burst);
    set_vec3(on, "ahead", ahead);
    set_vec3(on, "behind", behind);
    draw_disc(on, frame_at(local.origin, view->radius * size * (1 + 0.9f * burst), 0), 1.3f);
    if (burst > 0) {
        sparks_draw(on, frame_at(local.origin, view->radius * size, 0), burst,
                    ease(0, 0.05f, burst) * ease(1, 0.6f, burst));
    }
}

void warp_draw(scenes *space) {
    stage *on = &space->on;
    sky_draw(space, sky_camera(&on->view, 0), (vec3){0}, 1 - 0.8f * speed_of(&on->view));
    draw_folded_space(on, 1, (vec3){0.12f, 0.5f, 1}, (vec3){1, 0.1f, 0.3f});
}

void jump_draw(scenes *space) {
    stage *on = &space->on;
    float progress = on->view.warp.progress;
    sky_draw(space, sky_camera(&on->view, 0), (vec3){0}, ease(0.15f, 0, progress));
    galaxies_draw_crossing(space, progress);
    float tunnel = ease(0.27f, 0.48f, progress) * ease(0.88f, 0.66f, progress);
    draw_folded_space(on, tunnel, (vec3){1, 0.62f, 0.2f}, (vec3){0.35f, 0.12f, 1});
}
