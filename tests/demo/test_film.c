#include "media/pictures.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <math.h>

typedef struct {
    double x, y, area;
} spot;

/* The centre of all that is green, which nothing but the test's picture is. */
static spot find_green(const hw_image *frame) {
    spot sum = {0};
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            const uint8_t *pixel = picture_row(frame, y) + x * 4;
            double share = fmax(pixel[1] - fmax(pixel[0], pixel[2]) - 2, 0) / 253;
            sum = (spot){sum.x + x * share, sum.y + y * share, sum.area + share};
        }
    }
    return (spot){sum.x / sum.area, sum.y / sum.area, sum.area};
}

TEST(the_picture_stays_where_it_is_while_the_lid_turns) {
    hw_image picture;
    assert_true(picture_create(&picture, 800, 500, NULL));
    for (int y = 200; y < 260; y++) {
        for (int x = 60; x < 120; x++) {
            memcpy(picture_row(&picture, y) + x * 4, (uint8_t[]){0, 255, 0, 255}, 4);
        }
    }
    save_picture("spot.png", &picture);
    picture_free(&picture);
    write_text("clear.json", "{\"darkenGain\": 0, \"maxBlur\": 0}");
    assert_int_equal(hingewave("demo", "spot.png", "--output", "a.png", "--size", "640x360",
                               "--fps", "3", "--config", "clear.json")
                         .status,
                     0);
    animation film = load_animation("a.png");
    hw_image first = strip_frame(&film, 0);
    spot rest = find_green(&first);
    assert_between(rest.area, 350, 550);
    int moved = 0;
    for (int i = 1; i < film.frames; i++) {
        hw_image frame = strip_frame(&film, i);
        spot now = find_green(&frame);
        assert_between(hypot(now.x - rest.x, now.y - rest.y), 0, 0.25);
        assert_between(now.area / rest.area, 0.97, 1.03);
        moved += largest_difference(&frame, &first) > 100;
    }
    assert_between(moved, 7, film.frames - 2);
    picture_free(&film.strip);
}

static void save_spot(int x, int y) {
    hw_image picture;
    assert_true(picture_create(&picture, 400, 400, NULL));
    for (int i = 0; i < 40 * 40; i++) {
        memcpy(picture_row(&picture, y - 20 + i / 40) + (x - 20 + i % 40) * 4,
               (uint8_t[]){0, 255, 0, 255}, 4);
    }
    save_picture("spot.png", &picture);
    picture_free(&picture);
}

/* The first five frames cover the slow half of the close; the eighth is shut. */
TEST(a_phones_moving_half_holds_the_picture_and_its_cover_shows_it) {
    write_text("clear.json", "{\"darkenGain\": 0, \"maxBlur\": 0}");
    for (int book = 0; book <= 1; book++) {
        save_spot(book ? 140 : 190, 120);
        assert_int_equal(hingewave("demo", "spot.png", "--device", book ? "book" : "flip",
                                   "--output", "a.png", "--size", "480x270", "--fps", "2",
                                   "--config", "clear.json")
                             .status,
                         0);
        animation film = load_animation("a.png");
        hw_image flat = strip_frame(&film, 0), turned = strip_frame(&film, 4);
        hw_image shut = strip_frame(&film, 8), last = strip_frame(&film, film.frames - 1);
        spot rest = find_green(&flat), held = find_green(&turned), cover = find_green(&shut);
        assert_between(largest_difference(&flat, &turned), 100, 255);
        assert_between(hypot(held.x - rest.x, held.y - rest.y), 0, 0.3);
        assert_between(book ? cover.x - rest.x : cover.y - rest.y, 30, 150);
        assert_between(largest_difference(&flat, &last), 0, 1);
        picture_free(&film.strip);
    }
}

TEST(a_phone_that_splashes_is_wet_once_open_and_dry_in_the_end) {
    assert_int_equal(hingewave("demo", "--device", "book", "--splash", "--output", "a.png",
                               "--size", "320x200", "--fps", "2")
                         .status,
                     0);
    animation film = load_animation("a.png");
    hw_image dry = strip_frame(&film, 0), wet = strip_frame(&film, 9);
    hw_image last = strip_frame(&film, film.frames - 1);
    assert_between(largest_difference(&dry, &last), 0, 1);
    dry.width = wet.width = 200; /* the stage, without the figures */
    assert_between(largest_difference(&dry, &wet), 60, 255);
    picture_free(&film.strip);
}

TEST(with_no_display_it_writes_a_loop_and_says_where) {
    outcome result = hingewave("demo", "--size", "320x200", "--fps", "5");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "no display");
    assert_contains(result.out, "/hingewave-demo.png\n");
    assert_null(strstr(result.err, "error"));
    animation film = load_animation("hingewave-demo.png");
    assert_between(film.seconds, 4, 5);
    hw_image first = strip_frame(&film, 0), last = strip_frame(&film, film.frames - 1);
    hw_image middle = strip_frame(&film, film.frames / 2);
    assert_between(largest_difference(&first, &last), 0, 1);
    assert_between(largest_difference(&first, &middle), 150, 255);
    picture_free(&film.strip);
}

TEST(a_picture_of_any_shape_is_shown) {
    static const int sizes[][2] = {{1, 1}, {4000, 1}, {2, 3000}, {1999, 1203}};
    for (int i = 0; i < 4; i++) {
        hw_image picture;
        assert_true(picture_create(&picture, sizes[i][0], sizes[i][1], NULL));
        for (int at = 0; at < picture.width * picture.height; at++) {
            memcpy(picture.pixels + at * 4, (uint8_t[]){10, 200, 30, 255}, 4);
        }
        save_picture("green.png", &picture);
        picture_free(&picture);
        assert_int_equal(
            hingewave("demo", "green.png", "--output", "a.png", "--size", "320x480", "--fps", "1")
                .status,
            0);
        assert_true(picture_load(&picture, NULL, "a.png", NULL));
        assert_int_equal(colour_at(&picture, 160, 100), 0x0AC81E);
        picture_free(&picture);
    }
}

TEST(bad_input_is_refused) {
    assert_refused(hingewave("demo", "absent.jpg"), 1, "absent.jpg: No such file");
    assert_refused(hingewave("demo", "--output", "no/a.png"), 1, "no/a.png: No such file");
    assert_refused(hingewave("demo", "--output", "a.gif"), 2, "end it in .png");
    assert_refused(hingewave("demo", "--device", "scroll"), 2, "--device");
    assert_refused(hingewave("demo", "--splash"), 2, "needs --device book");
    assert_refused(hingewave("demo", "--size", "800"), 2, "--size must be");
    assert_refused(hingewave("demo", "--size", "99999x600"), 2, "--size must be");
    assert_refused(hingewave("demo", "--source", "psychic"), 2, "psychic");
    assert_refused(hingewave("demo", "--source", "sweep"), 1, "no display");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_stays_where_it_is_while_the_lid_turns),
        cmocka_unit_test(a_phones_moving_half_holds_the_picture_and_its_cover_shows_it),
        cmocka_unit_test(a_phone_that_splashes_is_wet_once_open_and_dry_in_the_end),
        cmocka_unit_test(with_no_display_it_writes_a_loop_and_says_where),
        cmocka_unit_test(a_picture_of_any_shape_is_shown),
        cmocka_unit_test(bad_input_is_refused),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
