/* Sagittarius A*. docs/physics.md has the equations. */
#include "space.h"

#include "rules/slingshot_radii.h"

void black_hole_open(scenes *space) {
    space->hole.crossings = half_float_texture(&space->on, RAYS, CROSSING_ANGLES);
    space->hole.images = hw_gl_texture(&space->on.gl, GL_R32F, IMAGE_ANGLES, 1);
}

static void retrace(scenes *space, float radius) {
    const gl_api *gl = &space->on.gl;
    light_paths *paths = &space->hole.paths;
    light_paths_trace(paths, radius);
    gl->BindTexture(GL_TEXTURE_2D, space->hole.crossings.name);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, RAYS, CROSSING_ANGLES, GL_RGBA, GL_FLOAT,
                      paths->crossings);
    gl->BindTexture(GL_TEXTURE_2D, space->hole.images.name);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, IMAGE_ANGLES, 1, GL_RED, GL_FLOAT, paths->images);
}

/* On the way down the lens widens and looks up, to keep the shadow's edge in sight. */
hole_camera black_hole_camera(const scene_view *view, float shadow_angle) {
    float descent = (float)(log(TOP_RS / view->orbit_rs) / log(TOP_RS / BOTTOM_RS));
    float focal = view->radius * (5.6f - descent * (10.6f - 7.9f * descent));
    float edge_height = mixf(0.9f, -0.95f, ease(0.35f, 0.95f, descent)) * view->radius;
    float look_up = fmaxf(shadow_angle - 2 * atanf(edge_height / focal), 0);
    float bank = mixf(9, 16, descent) * DEGREE;
    return (hole_camera){frame_at(view->centre, focal, 0),
                         product(about_x(look_up * ease(0, 0.7f, descent)), about_z(-bank))};
}

static void use(scenes *space, program_id program, hole_camera camera) {
    stage *on = &space->on;
    float elevation = clampf(12 + 0.15f * on->view.pitch, 4, 21) * DEGREE;
    mat3 round_orbit = about_y(on->view.yaw * DEGREE + stage_turn(on, 0.012));
    mat3 sky = sky_camera(&(scene_view){0}, 0.2f);
    stage_use(on, program);
    set_frame(on, camera.local);
    set_mat3(on, "to_hole", camera.to_hole);
    set_mat3(on, "camera", product(sky, product(round_orbit, about_x(-elevation))));
    set_vec2(on, "disc_normal", cosf(elevation), sinf(elevation));
    set_float(on, "camera_u", 1 / space->hole.paths.radius);
    set_float(on, "shadow_angle", space->hole.paths.shadow_angle);
    set_texture(on, "crossings", 1, GL_TEXTURE_2D, space->hole.crossings.name);
}

void black_hole_draw(scenes *space) {
    stage *on = &space->on;
    if (space->hole.paths.radius != on->view.orbit_rs) {
        retrace(space, on->view.orbit_rs);
    }
    hole_camera camera = black_hole_camera(&on->view, space->hole.paths.shadow_angle);
    use(space, PROGRAM_BLACK_HOLE, camera);
    painting_bind(on, &space->backdrops[BACKDROP_SKY], 0, "painted", 0, INFINITY);
    painting_bind(on, &space->backdrops[BACKDROP_DISC], 0, "gas", 2, INFINITY);
    draw_everywhere(on, camera.local);

    use(space, PROGRAM_LENSED_STARS, camera);
    set_texture(on, "images", 2, GL_TEXTURE_2D, space->hole.images.name);
    for (int image = 0; image < 2; image++) {
        set_float(on, "second_image", (float)image);
        mesh_draw(on, space->stars, GL_POINTS, 0, image == 0 ? REAL_STARS : REAL_STARS / 4);
    }
    if (on->view.lance.fired > 0) {
        lance_draw_beams(on, on->view.centre, 1);
    }
}
