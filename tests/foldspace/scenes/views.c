/* What scenes.h promises, for any view. */
#include "studio.h"

#include "support/random.h"
#include "support/testing.h"

enum {
    WIDTH = 120,
    HEIGHT = 90,
    BYTES = WIDTH * HEIGHT * 4
};

static studio room;

/* Mostly within range, often at an end of it, and sometimes nonsense. */
static float any_between(uint64_t *seed, float least, float most) {
    const float odd[] = {least, least, least, least, most, most, most, 0, -1e30f, INFINITY, NAN};
    int pick = random_below(seed, 44);
    return pick < 11 ? odd[pick] : (float)random_between(seed, least, most);
}

static scene_body any_body(uint64_t *seed) {
    static const char *const ids[] = {"saturn",          "sun",      "uranus", "earth",
                                      "epsilon-eridani", "unlisted", "",       NULL};
    scene_body body = {.id = ids[random_below(seed, 8)]};
    body.kind = (scene_body_kind)random_below(seed, 2);
    body.radius_earths = any_between(seed, 0, 20);
    body.temperature = any_between(seed, 0, 30000);
    body.beacon = any_between(seed, 0, 1);
    return body;
}

static scene_view any_view(uint64_t *seed) {
    static const int sizes[][2] = {{WIDTH, HEIGHT}, {45, 99}, {150, 30}, {1, 1}};
    const int *size = sizes[random_below(seed, 4)];
    scene_kind kind = (scene_kind)random_below(seed, SCENE_KIND_COUNT + 3);
    scene_view view = scene_view_default(kind, size[0], size[1]);
    const struct {
        float *value;
        float least, most;
    } fields[] = {
        {&view.centre.x, 0, (float)size[0]},
        {&view.centre.y, 0, (float)size[1]},
        {&view.crease[0].x, 0, 100},
        {&view.crease[0].y, 0, 100},
        {&view.crease[1].x, 0, 100},
        {&view.crease[1].y, 0, 100},
        {&view.radius, 0, 80},
        {&view.pitch, -60, 60},
        {&view.yaw, -180, 180},
        {&view.brightness, 0, 1},
        {&view.star_temperature, 0, 30000},
        {&view.hologram, 0, 1},
        {&view.hop.progress, -1, 1},
        {&view.lance.charge, -1, 1},
        {&view.lance.fired, -1, 2.4f},
        {&view.warp.progress, 0, 1},
        {&view.warp.stability, 0, 1},
        {&view.warp.collapse, -1, 1},
        {&view.depth, 0, 1},
        {&view.orbit_rs, 1.2f, 12},
        {&view.rise, 0, 1},
        {&view.map.tilt, 0, 70},
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        *fields[i].value = any_between(seed, fields[i].least, fields[i].most);
    }
    view.time = any_between(seed, 0, 1e5f);
    view.render_scale = random_below(seed, 2) ? 1 : 0.6f;
    view.reduced_motion = random_below(seed, 2);
    view.reduced_flashes = random_below(seed, 2);
    view.body = any_body(seed);
    view.hop.to = any_body(seed);
    view.map.radius_ly = pow(10, any_between(seed, 0, 7));
    view.map.centre.x = any_between(seed, -3e4f, 3e4f);
    return view;
}

TEST(any_view_draws_finite_light_without_errors) {
    for (uint64_t i = 0; i < 500; i++) {
        uint64_t seed = i;
        scene_view view = any_view(&seed);
        studio_shoot(&room, &view);
        assert_int_equal(room.gl->GetError(), GL_NO_ERROR);
        gl_texture picture = room.space->light.levels[0];
        for (int at = 0; at < picture.width * picture.height * 4; at++) {
            if (!(room.light[at] > -0.01f && room.light[at] < 5000)) {
                fail_msg("seed %d, scene %d: the light is %g", (int)i, view.kind, room.light[at]);
            }
        }
        assert_int_equal(studio_pixel(&room, view.width - 1, view.height - 1)[3], 255);
    }
}

static int prepare(const scene_view *view) {
    int slices = 1;
    while (!scenes_prepare(room.space, view)) {
        assert_true(++slices < 500);
    }
    return slices;
}

TEST(a_picture_depends_only_on_its_view) {
    static uint8_t first[SCENE_KIND_COUNT][BYTES];
    for (int i = 0; i < 2 * SCENE_KIND_COUNT; i++) {
        int kind = i < SCENE_KIND_COUNT ? i : 2 * SCENE_KIND_COUNT - 1 - i;
        scene_view view = scene_view_default((scene_kind)kind, WIDTH, HEIGHT);
        view.body.id = "neptune";
        view.time = 7;
        prepare(&view);
        studio_shoot(&room, &view);
        if (i < SCENE_KIND_COUNT) {
            memcpy(first[kind], room.pixels, BYTES);
            assert_memory_not_equal(first[kind], first[(kind + 1) % SCENE_KIND_COUNT], BYTES);
        }
        assert_memory_equal(first[kind], room.pixels, BYTES);
        uint64_t seed = (uint64_t)i;
        scene_view other = any_view(&seed);
        other.body.id = other.hop.to.id = "sun";
        studio_shoot(&room, &other);
    }
}

TEST(a_body_shows_at_once_and_sharpens_in_slices) {
    scene_view view = scene_view_default(SCENE_ORBIT, WIDTH, HEIGHT);
    view.body.id = "venus";
    studio_shoot(&room, &view);
    assert_between(studio_luminance(&room, (int)view.centre.x, (int)view.centre.y), 0.2, 2);

    studio_aim(&room, &view);
    assert_between(prepare(&view), 30, 300);
    assert_int_equal(prepare(&view), 1);
    GLint bound = 0;
    room.gl->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    assert_int_equal(bound, room.screen.framebuffer);
}

/* The most that the screen's mean rises in a sixtieth of a second while a world bursts. */
static double sharpest_rise(bool reduced_flashes) {
    scene_view view = scene_view_default(SCENE_ORBIT, WIDTH, HEIGHT);
    view.reduced_flashes = reduced_flashes;
    double last = INFINITY;
    double sharpest = 0;
    for (int tick = 0; tick < 70; tick++) {
        view.time = view.lance.fired = (float)tick / 60;
        studio_shoot(&room, &view);
        double mean = 0;
        for (int i = 0; i < BYTES; i++) {
            mean += i % 4 < 3 ? room.pixels[i] / (BYTES * 0.75) : 0;
        }
        sharpest = fmax(sharpest, mean - last);
        last = mean;
    }
    return sharpest;
}

TEST(reduced_flashes_take_the_flash_out_of_the_lance) {
    assert_between(sharpest_rise(false), 30, 255);
    assert_between(sharpest_rise(true), 0, 10);
}

TEST(a_dive_starts_from_the_picture_of_the_star_in_orbit) {
    static uint8_t orbit[BYTES];
    scene_view view = scene_view_default(SCENE_ORBIT, WIDTH, HEIGHT);
    view.body.id = "epsilon-eridani";
    prepare(&view);
    studio_shoot(&room, &view);
    memcpy(orbit, room.pixels, BYTES);
    view.kind = SCENE_DIVE;
    studio_shoot(&room, &view);
    for (int i = 0; i < BYTES; i++) {
        assert_between(room.pixels[i] - orbit[i], -2, 2);
    }
}

/* The mean change of the picture in the hundredth of a second before `time`. */
static double change_at(scene_view view, double time) {
    static uint8_t before[BYTES];
    view.time = time - 0.01;
    studio_shoot(&room, &view);
    memcpy(before, room.pixels, BYTES);
    view.time = time;
    studio_shoot(&room, &view);
    double change = 0;
    for (int i = 0; i < BYTES; i++) {
        change += fabs((double)room.pixels[i] - before[i]) / BYTES;
    }
    return change;
}

TEST(nothing_jumps_when_the_shaders_clock_starts_again) {
    static const scene_kind kinds[] = {SCENE_WARP, SCENE_DIVE, SCENE_BLACK_HOLE};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        scene_view view = scene_view_default(kinds[i], WIDTH, HEIGHT);
        view.body.id = "sun";
        view.depth = 0.5f;
        prepare(&view);
        double usual = change_at(view, 4090);
        for (int second = 4094; second <= 4096; second++) {
            double rounding = second == 4095 ? 0.5 : 0.1; /* midway, two 8-bit pictures mix */
            assert_between(change_at(view, second + 0.005), 0, 2 * usual + rounding);
        }
    }
}

/* The roughest paintings that the view says it needs, and no others. */
static void sketch(const scene_view *view) {
    GLuint framebuffer = scenes_begin(room.space, view);
    gallery_paint(room.space, SLICE_NONE);
    scenes_end(room.space, framebuffer);
}

static void expose(const scene_view *view, uint8_t pixels[BYTES]) {
    studio_aim(&room, view);
    GLuint framebuffer = scenes_begin(room.space, view);
    scenes_expose(room.space, &room.space->light, 0, 1, framebuffer);
    scenes_end(room.space, framebuffer);
    hw_gl_download(room.gl, &(hw_image){pixels, WIDTH, HEIGHT, WIDTH * 4, HW_RGBA});
}

TEST(no_scene_relies_on_what_another_has_painted) {
    static uint8_t alone[BYTES], after_others[BYTES];
    for (scene_kind kind = 0; kind < SCENE_KIND_COUNT; kind++) {
        gallery_close(room.space);
        gallery_open(room.space);
        scene_view view = scene_view_default(kind, WIDTH, HEIGHT);
        view.body.id = "sun";
        view.warp.progress = 0.3f;
        sketch(&view);
        expose(&view, alone);
        scene_view other = view;
        for (other.kind = 0; other.kind < SCENE_KIND_COUNT; other.kind++) {
            sketch(&other);
        }
        expose(&view, after_others);
        if (memcmp(alone, after_others, BYTES) != 0) {
            fail_msg("scene %d shows a painting that it did not ask for", kind);
        }
    }
}

TEST(opening_without_a_context_says_so) {
    hw_error error;
    assert_null(scenes_open(NULL, &error));
    assert_contains(error.message, "OpenGL ES 3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_view_draws_finite_light_without_errors),
        cmocka_unit_test(a_picture_depends_only_on_its_view),
        cmocka_unit_test(a_body_shows_at_once_and_sharpens_in_slices),
        cmocka_unit_test(reduced_flashes_take_the_flash_out_of_the_lance),
        cmocka_unit_test(a_dive_starts_from_the_picture_of_the_star_in_orbit),
        cmocka_unit_test(nothing_jumps_when_the_shaders_clock_starts_again),
        cmocka_unit_test(no_scene_relies_on_what_another_has_painted),
        cmocka_unit_test(opening_without_a_context_says_so),
    };
    room = studio_open();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    studio_close(&room);
    return failures;
}
