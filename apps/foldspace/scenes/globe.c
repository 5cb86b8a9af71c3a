/* One world or star, with its air, rings or corona. */
#include "space.h"

#include <string.h>

enum {
    SUNSPOTS = 10
};

vec3 star_colour(float kelvin) {
    return black_body(kelvin, 7700,
                      8.6f * fminf(powf(kelvin / 5772, 1.7f), powf(5772 / kelvin, 1.2f)));
}

/* As an eye that has half got used to it sees it. */
static vec3 daylight(float kelvin) {
    vec3 light = black_body(kelvin, 5772, 0.5f);
    light.y = mixf(light.y, light.z, 0.3f);
    return hw_scaled(light, 1 / sqrtf(light.y));
}

globe globe_place(scenes *space, const scene_body *body, scene_point centre, float radius) {
    const scene_view *view = &space->on.view;
    const surface *kept = gallery_surface(space, body);
    look own = look_of(space->looks, body);
    const look *style = &own;
    float lean = look_number(style, "lean") * DEGREE;
    mat3 camera = product(about_y(view->yaw * DEGREE), about_x(-view->pitch * DEGREE));
    mat3 posture = product(about_z(lean), about_x(look_number(style, "nod") * DEGREE));
    mat3 to_view = product(reversed(camera), posture);
    float roll = atan2f(-to_view.y.x, to_view.y.y);
    vec3 light = turned(reversed(camera), unit((vec3){-0.76f, 0.36f, 0.54f}));

    frame local = frame_at(centre, radius * look_number(style, "size"), roll);
    float squash = 1 - look_number(style, "flattening") * (1 - to_view.y.z * to_view.y.z);
    local.y = (scene_point){local.y.x * squash, local.y.y * squash};
    return (globe){.style = *style,
                   .texture = kept ? &kept->texture : NULL,
                   .local = local,
                   .to_equator = product(reversed(to_view), about_z(roll)),
                   .light = turned(about_z(-roll), light),
                   .opacity = 1,
                   .surround = 1};
}

/* Pairs of them, a large one leading, in two belts at latitudes 17 to 26. */
static void set_sunspots(const stage *on, const globe *ball, mat3 to_ground) {
    float spots[SUNSPOTS * 4];
    float *next = spots;
    float size = look_number(&ball->style, "spot_size") * DEGREE;
    box screen = screen_in(on, ball->local);
    uint32_t series = ball->style.identity;
    for (int i = 0; i < SUNSPOTS && size > 0; i++) {
        int pair = i / 2;
        float follows = (float)(i % 2);
        float longitude = 4 * PI * (float)pair / SUNSPOTS - 0.3f - 3.2f * size * follows;
        float latitude = mixf(17, 26, scatter(&series)) * (pair % 2 ? -DEGREE : DEGREE);
        float radius = size * mixf(0.6f, 1.2f, scatter(&series)) / (1 + 0.7f * follows);
        vec3 at = direction_at(longitude, latitude);
        at = turned(reversed(to_ground), (vec3){at.y, at.z, at.x});
        if (at.z > -5 * radius && at.y + 5 * radius > screen.bottom) {
            memcpy(next, (const float[]){at.x, at.y, at.z, 1 / radius}, 4 * sizeof *next);
            next += 4;
        }
    }
    set_vec4s(on, "sunspots", spots, (int)(next - spots) / 4);
    set_float(on, "sunspots_count", (float)(next - spots) / 4);
}

/* Air is drawn thicker than life so that it shows, which a world seen close up needs less. */
static float air_height(const stage *on, const globe *ball) {
    float smallness = 0.4f * sky_focal_length(&on->view) / frame_size(ball->local);
    return look_number(&ball->style, "air_height") * clampf(smallness, 0.45f, 1);
}

void globe_use(stage *on, const globe *ball, program_id program) {
    const look *style = &ball->style;
    float spin = look_number(style, "spin");
    float facing = look_number(style, "longitude") * DEGREE;
    /* A world that keeps one face to its star only rocks a little. */
    float turn = spin != 0 ? stage_turn(on, spin) : 0.12f * sinf(stage_turn(on, 0.11));
    float drift = stage_turn(on, spin + 0.008);
    mat3 to_ground = product(about_y(facing - turn), ball->to_equator);
    stage_use(on, program);
    set_frame(on, ball->local);
    look_apply(style, on);
    set_float(on, "air_height", air_height(on, ball));
    if (ball->texture) {
        float quarter_turn = frame_size(ball->local) * PI / 2;
        painting_bind(on, ball->texture, 0, "painted", 0, quarter_turn);
        painting_bind(on, ball->texture, 1, "painted_too", 1, quarter_turn);
    } else {
        set_sunspots(on, ball, to_ground);
        set_float(on, "glare", mixf(1, look_number(style, "glare"), ball->surround));
    }
    set_mat3(on, "to_ground", to_ground);
    set_mat3(on, "to_clouds", product(about_y(facing - drift), ball->to_equator));
    set_vec3(on, "pole", reversed(ball->to_equator).y);
    set_vec3(on, "light", ball->light);
    set_vec3(on, "sunlight", daylight(on->view.star_temperature));
    set_vec3(on, "star_colour", star_colour(style->temperature));
    set_float(on, "strength", ball->opacity);
    set_float(on, "strain", ball->strain);
}

void globe_draw_rings(stage *on, const globe *ball) {
    float reach = look_number(&ball->style, "ring_reach");
    if (reach > 0 && ball->surround > 0) {
        float opening = fabsf(ball->to_equator.z.y) + 0.02f;
        globe_use(on, ball, PROGRAM_RINGS);
        set_float(on, "strength", ball->opacity * ball->surround);
        draw_box(on, ball->local, (box){-reach, -reach * opening, reach, reach * opening});
    }
}

/* A pulsar's, slowed to a lazy sweep. */
static void draw_beams(stage *on, const globe *ball) {
    if (look_number(&ball->style, "beams") > 0) {
        float sweep = stage_turn(on, 0.9), size = frame_size(ball->local);
        vec3 light = hw_scaled((vec3){0.35f, 0.55f, 1}, ball->opacity);
        flare_draw(on, frame_at(ball->local.origin, 13 * size, 0), light, 0);
        stage_use(on, PROGRAM_PULSAR);
        set_vec3(on, "colour", light);
        frame along =
            frame_at(ball->local.origin, (21 + 3 * cosf(sweep)) * size, 0.75f + 0.3f * sinf(sweep));
        draw_box(on, along, (box){-1, -0.3f, 1, 0.3f});
    }
}

void globe_draw(stage *on, const globe *ball) {
    float edge = 1 + 2 / (frame_size(ball->local) * on->scale);
    if (!ball->texture) {
        globe_use(on, ball, PROGRAM_CORONA);
        draw_ring(on, ball->local, (scene_point){0}, 0.97f, 3);
        globe_use(on, ball, PROGRAM_PROMINENCES);
        draw_ring(on, ball->local, (scene_point){0}, 0.97f, 1.3f);
        globe_use(on, ball, PROGRAM_STAR);
        draw_disc(on, ball->local, edge);
        draw_beams(on, ball);
    } else {
        globe_use(on, ball, PROGRAM_WORLD);
        draw_disc(on, ball->local, edge + 7 * air_height(on, ball));
    }
    globe_draw_rings(on, ball);
}

void flare_draw(stage *on, frame local, vec3 colour, float streak) {
    stage_use(on, PROGRAM_FLARE);
    set_vec3(on, "colour", colour);
    set_float(on, "streak", 0);
    draw_disc(on, local, 1);
    if (streak > 0) {
        set_float(on, "streak", streak);
        draw_box(on, local, (box){-3, -0.06f, 3, 0.06f});
    }
}
