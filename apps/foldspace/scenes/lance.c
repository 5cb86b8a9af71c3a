/* The Nova Lance: the charge on the crease, the beams, and a world's end. */
#include "space.h"

static const vec3 lance_colour = {1, 0.16f, 0.42f};

/* Along the frame's x, with widths in its units. */
static void draw_line(stage *on, frame local, float start, float end, float start_width,
                      float end_width) {
    float reach = 9 * fmaxf(start_width, end_width);
    set_vec4s(on, "line", (const float[]){start, end, start_width, end_width}, 1);
    draw_box(on, local, (box){start, -reach, end, reach});
}

static void use_beam(stage *on, vec3 colour, float arcs, float swallowed) {
    stage_use(on, PROGRAM_BEAM);
    set_vec3(on, "colour", colour);
    set_float(on, "arcs", arcs);
    set_float(on, "swallowed", swallowed);
}

/* Where the crease starts and ends, in its own frame. */
static scene_point crease_span(const stage *on) {
    float one = frame_from_view(crease_frame(on), on->view.crease[0]).x;
    float other = frame_from_view(crease_frame(on), on->view.crease[1]).x;
    return (scene_point){fminf(one, other), fmaxf(one, other) + 0.01f};
}

void crease_draw_glow(stage *on, vec3 colour, float width, float arcs) {
    scene_point span = crease_span(on);
    use_beam(on, colour, arcs, 0);
    draw_line(on, crease_frame(on), span.x, span.y, width, width);
}

void lance_draw_charge(stage *on) {
    float charge = on->view.lance.charge;
    if (charge > 0) {
        vec3 colour = hw_scaled(lance_colour, ease(0, 0.15f, charge) * mixf(0.3f, 1.2f, charge));
        crease_draw_glow(on, colour, mixf(0.015f, 0.045f, charge), ease(0.25f, 0.9f, charge));
    }
}

void lance_draw_beams(stage *on, scene_point target, float swallowed) {
    float age = on->view.lance.fired;
    float lasts = swallowed > 0 ? SCENE_LANCE_END : SCENE_LANCE_BURST + 0.15f;
    float power = ease(lasts, 0.75f * lasts, age);
    scene_point span = crease_span(on);
    for (int side = -1; side <= 1 && power > 0; side += 2) {
        scene_point muzzle =
            frame_to_view(crease_frame(on), clampf(2.1f * (float)side, span.x, span.y) * 0.9f, 0);
        float x = target.x - muzzle.x;
        float y = target.y - muzzle.y;
        float length = hypotf(x, y) / on->view.radius * ease(0, 0.18f, age) + 0.01f;
        use_beam(on, hw_scaled(lance_colour, 1.6f * power), 0.7f, swallowed);
        draw_line(on, frame_at(muzzle, on->view.radius, atan2f(y, x)), 0, length, 0.05f,
                  swallowed > 0 ? 0.008f : 0.02f);
        flare_draw(on, frame_at(muzzle, 0.7f * on->view.radius, 0), hw_scaled(lance_colour, power),
                   1);
    }
}

void sparks_draw(stage *on, frame local, float age, float strength) {
    stage_use(on, PROGRAM_SPARKS);
    set_frame(on, local);
    set_float(on, "age", age);
    set_float(on, "strength", strength);
    draw_generated(on, GL_TRIANGLES, 6 * 420);
}

static void draw_blast(stage *on, const globe *ball, float part) {
    stage_use(on, PROGRAM_BLAST);
    set_float(on, "age", part);
    set_float(on, "strength", on->view.reduced_flashes ? 0.6f * powf(ease(0, 0.35f, part), 2) : 1);
    float reach = 1.3f + 3.6f * sqrtf(part);
    float height = 1.3f + 0.5f * sqrtf(part);
    set_vec2(on, "reach", reach, height);
    draw_box(on, frame_at(ball->local.origin, frame_size(ball->local), 0.2f),
             (box){-reach, -height, reach, height});
}

void lance_draw_kill(scenes *space, const globe *ball) {
    stage *on = &space->on;
    float age = on->view.lance.fired;

    float part = (age - SCENE_LANCE_BURST) / (SCENE_LANCE_END - SCENE_LANCE_BURST);
    globe shaken = *ball;
    if (part < 0) {
        float strain = ease(0.15f, SCENE_LANCE_BURST, age);
        float shake = on->view.reduced_motion ? 0 : 0.012f * strain;
        shaken.local.origin =
            frame_to_view(ball->local, shake * sinf(age * 97), shake * sinf(age * 71));
        shaken.strain = strain;
        globe_draw(on, &shaken);
        lance_draw_beams(on, ball->local.origin, 0);
        flare_draw(on, frame_at(ball->local.origin, on->view.radius * (0.4f + strain), 0),
                   hw_scaled((vec3){1, 0.45f, 0.4f}, ease(0.12f, 0.2f, age)), 1);
        return;
    }
    shaken.surround = ease(0.2f, 0, part);
    globe_draw_rings(on, &shaken);
    draw_blast(on, ball, part);
    fragments_draw(space, ball, 0.03f + 2.2f * part * (1 - 0.3f * part),
                   ease(1, 0.7f, part) * (1 - 0.2f * part), ease(1.1f, 0, part));
    sparks_draw(on, ball->local, part, ease(1, 0.6f, part));
    lance_draw_beams(on, ball->local.origin, 0);
    float flash = on->view.reduced_flashes ? 0 : ease(0.2f, 0, part);
    if (flash > 0) {
        flare_draw(on, frame_at(ball->local.origin, 2.1f * on->view.radius, 0),
                   hw_scaled((vec3){7, 5, 3.6f}, flash * flash), 1);
    }
}
