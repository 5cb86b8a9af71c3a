/* When shaders are compiled, as the driver sees it. */
#include "studio.h"

#include "support/testing.h"

static studio room;
static gl_api real;
static GLuint in_use, refused;
static int links, first_draws;
static bool has_drawn[1024];

static void GL_APIENTRY link_program(GLuint program) {
    links++;
    real.LinkProgram(program);
}

static void GL_APIENTRY use_program(GLuint program) {
    in_use = program;
    real.UseProgram(program);
}

static void GL_APIENTRY draw_arrays(GLenum mode, GLint first, GLsizei count) {
    assert_in_range(in_use, 1, sizeof has_drawn - 1);
    first_draws += !has_drawn[in_use];
    has_drawn[in_use] = true;
    real.DrawArrays(mode, first, count);
}

static void GL_APIENTRY refuse_to_link(GLuint program) {
    refused = program;
}

static int open_watched(void **state) {
    (void)state;
    room = studio_open();
    gl_api *gl = &room.space->on.gl;
    real = *gl;
    gl->LinkProgram = link_program;
    gl->UseProgram = use_program;
    gl->DrawArrays = draw_arrays;
    return 0;
}

static int close_watched(void **state) {
    (void)state;
    studio_close(&room);
    return 0;
}

TEST(the_title_compiles_only_its_own_and_the_rest_follow_one_by_one) {
    scene_view title = scene_view_default(SCENE_TITLE, 120, 90);
    int at_opening = 0;
    for (program_id id = 0; id < PROGRAM_COUNT; id++) {
        at_opening += room.space->on.programs.names[id] != 0;
    }
    studio_shoot(&room, &title);
    assert_int_equal(links, 0);
    assert_int_equal(first_draws, at_opening);
    assert_between(at_opening, 1, 9);

    const surface *on_screen = gallery_surface(room.space, &title.body);
    uint32_t identity = on_screen->style.identity;
    int steps = 0;
    for (int before = first_draws; scenes_rehearse(room.space); before = first_draws) {
        assert_between(first_draws - before, 0, 1);
        assert_true(++steps < 60); /* a second's frames */
    }
    assert_int_equal(first_draws, PROGRAM_COUNT);
    assert_int_equal(links, PROGRAM_COUNT - at_opening);
    assert_int_equal(room.gl->GetError(), GL_NO_ERROR);
    assert_true(scenes_are_whole(room.space, NULL));
    assert_int_equal(on_screen->style.identity, identity);
}

TEST(a_shader_that_is_refused_late_is_reported_and_left_out) {
    hw_error error;
    room.space->on.gl.LinkProgram = refuse_to_link;
    scene_view view = scene_view_default(SCENE_ORBIT, 120, 90);
    studio_shoot(&room, &view);
    assert_int_not_equal(refused, 0);
    assert_false(scenes_are_whole(room.space, &error));
    assert_contains(error.message, "cannot link");
    assert_int_equal(room.gl->GetError(), GL_NO_ERROR);
    assert_between(studio_luminance(&room, (int)view.centre.x, (int)view.centre.y), 0.01, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            the_title_compiles_only_its_own_and_the_rest_follow_one_by_one, open_watched,
            close_watched),
        cmocka_unit_test_setup_teardown(a_shader_that_is_refused_late_is_reported_and_left_out,
                                        open_watched, close_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
