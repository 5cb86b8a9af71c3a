#include "pictures.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <jpeglib.h>
#include <libdeflate.h>
#include <stdlib.h>

static hw_image loaded;

static void load(const char *path) {
    hw_error error;
    picture_free(&loaded);
    if (!picture_load(&loaded, NULL, path, &error)) {
        fail_msg("%s", error.message);
    }
}

static void assert_not_loaded(const char *path, const char *cause) {
    hw_error error;
    picture_free(&loaded);
    assert_false(picture_load(&loaded, NULL, path, &error));
    assert_null(loaded.pixels);
    assert_contains(error.message, path);
    assert_contains(error.message, cause);
}

static void check_two_pixels(png_recipe recipe, unsigned first, unsigned second) {
    recipe.header.width = 2;
    recipe.header.height = 1;
    for (int interlaced = 0; interlaced < 2; interlaced++) {
        recipe.header.interlace_method = interlaced;
        save_png("a.png", recipe);
        load("a.png");
        assert_int_equal(colour_at(&loaded, 0, 0), first);
        assert_int_equal(colour_at(&loaded, 1, 0), second);
    }
}

#define KIND(depth, type, bytes)                                                                   \
    .header = {.bit_depth = (depth), .color_type = SPNG_COLOR_TYPE_##type}, .data = (bytes),       \
    .size = sizeof(bytes) - 1

TEST(every_kind_of_png_becomes_opaque_rgb) {
    check_two_pixels((png_recipe){KIND(1, GRAYSCALE, "\x80")}, 0xFFFFFF, 0);
    check_two_pixels((png_recipe){KIND(4, GRAYSCALE, "\x3C")}, 0x333333, 0xCCCCCC);
    check_two_pixels((png_recipe){KIND(16, GRAYSCALE, "\x12\x34\xFE\xDC")}, 0x121212, 0xFEFEFE);
    check_two_pixels((png_recipe){KIND(8, GRAYSCALE_ALPHA, "\xFF\x80\x40\xFF")}, 0x808080,
                     0x404040);
    check_two_pixels((png_recipe){KIND(16, TRUECOLOR, "aabbccddeeff")}, 0x616263, 0x646566);
    check_two_pixels((png_recipe){KIND(8, TRUECOLOR_ALPHA, "abc\0\xFF\x80\x40\x80")}, 0, 0x804020);
    check_two_pixels((png_recipe){KIND(8, TRUECOLOR, "abcdef"),
                                  .transparent = &(struct spng_trns){.red = 'a', 'b', 'c'}},
                     0, 0x646566);
    struct spng_plte palette = {2, {{10, 20, 30, 0}, {200, 100, 50, 0}}};
    struct spng_trns faint = {.n_type3_entries = 2, .type3_alpha = {255, 128}};
    check_two_pixels((png_recipe){KIND(2, INDEXED, "\x40"), .palette = &palette}, 0xC86432,
                     0x0A141E);
    check_two_pixels(
        (png_recipe){KIND(2, INDEXED, "\x40"), .palette = &palette, .transparent = &faint},
        0x643219, 0x0A141E);
}

typedef struct {
    J_COLOR_SPACE given, stored;
    const char *colour; /* a byte for each component */
    bool progressive, turned, profiled;
} jpeg_recipe;

static const char turned_right[] =
    "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0";
static const uint8_t rgb_profile[200] = "\0\0\0\xC8....\4...mntrRGB XYZ ";

/* 64 x 32, with its colour in the top half and stripes below. */
static void save_jpeg(jpeg_recipe recipe) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    FILE *file = fopen("a.jpg", "wb");
    jpeg_stdio_dest(&jpeg, file);
    int components = (int)strlen(recipe.colour);
    jpeg.image_width = 64;
    jpeg.image_height = 32;
    jpeg.input_components = components;
    jpeg.in_color_space = recipe.given;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, recipe.stored);
    jpeg_set_quality(&jpeg, 100, TRUE);
    if (recipe.progressive) {
        jpeg_simple_progression(&jpeg);
    }
    jpeg_start_compress(&jpeg, TRUE);
    if (recipe.turned) {
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, (const JOCTET *)"XMP comes first", 15);
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, (const JOCTET *)turned_right, sizeof turned_right);
    }
    if (recipe.profiled) {
        jpeg_write_icc_profile(&jpeg, rgb_profile, sizeof rgb_profile);
    }
    for (int y = 0; y < 32; y++) {
        uint8_t row[64 * 4];
        for (int i = 0; i < 64 * components; i++) {
            row[i] = (uint8_t)(y < 16 ? recipe.colour[i % components] : i * 37);
        }
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    fclose(file);
}

static void check_jpeg(jpeg_recipe recipe, int x, unsigned expected) {
    save_jpeg(recipe);
    load("a.jpg");
    assert_int_equal(loaded.width, recipe.turned ? 32 : 64);
    for (int shift = 0; shift < 24; shift += 8) {
        int channel = (int)(expected >> shift & 255);
        assert_between(colour_at(&loaded, x, 4) >> shift & 255, channel - 2, channel + 2);
    }
}

static const jpeg_recipe photo = {.given = JCS_RGB, JCS_YCbCr, "\xC8\x64\x32"};

TEST(every_kind_of_jpeg_becomes_upright_rgb) {
    check_jpeg(photo, 4, 0xC86432);
    check_jpeg((jpeg_recipe){JCS_RGB, JCS_YCbCr, photo.colour, .progressive = true}, 4, 0xC86432);
    check_jpeg((jpeg_recipe){JCS_RGB, JCS_YCbCr, photo.colour, .turned = true}, 28, 0xC86432);
    check_jpeg((jpeg_recipe){.given = JCS_GRAYSCALE, JCS_GRAYSCALE, "\x70"}, 4, 0x707070);
    check_jpeg((jpeg_recipe){.given = JCS_CMYK, JCS_CMYK, "\xFF\x80\x40\x80"}, 4, 0x804020);
    check_jpeg((jpeg_recipe){.given = JCS_CMYK, JCS_YCCK, "\xFF\x80\x40\x80"}, 4, 0x804020);
}

TEST(all_eight_orientations_come_upright) {
    static const char *const upright[] = {"abcdef", "cbafed", "fedcba", "defabc",
                                          "adbecf", "daebfc", "fcebda", "cfbead"};
    for (int turn = 1; turn <= 8; turn++) {
        char tiff[] = "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0";
        tiff[19] = (char)turn;
        save_png("a.png", (png_recipe){.header = {.width = 3, 2, 8, SPNG_COLOR_TYPE_GRAYSCALE},
                                       .data = "abcdef",
                                       .size = 6,
                                       .exif = &(struct spng_exif){sizeof tiff, tiff}});
        load("a.png");
        assert_int_equal(loaded.width, turn < 5 ? 3 : 2);
        for (int i = 0; i < 6; i++) {
            assert_int_equal(loaded.pixels[i * 4], upright[turn - 1][i]);
        }
    }
}

TEST(a_png_that_lacks_only_its_end_keeps_its_transparency_profile_and_turn) {
    save_png("a.png",
             (png_recipe){
                 .header = {.width = 2, 1, 8, SPNG_COLOR_TYPE_TRUECOLOR},
                 .data = "abcdef",
                 .size = 6,
                 .transparent = &(struct spng_trns){.red = 'a', 'b', 'c'},
                 .exif = &(struct spng_exif){sizeof turned_right - 6, (char *)turned_right + 6},
                 .profile = &(struct spng_iccp){"rgb", sizeof rgb_profile, (char *)rgb_profile}});
    size_t size;
    char *bytes = read_whole("a.png", &size);
    write_bytes("a.png", bytes, size - 12);
    free(bytes);
    color_profile profile = {0};
    picture_free(&loaded);
    assert_true(picture_load(&loaded, &profile, "a.png", NULL));
    assert_int_equal(profile.size, sizeof rgb_profile);
    free(profile.bytes);
    assert_int_equal(loaded.height, 2);
    assert_int_equal(colour_at(&loaded, 0, 0), 0);
    assert_int_equal(colour_at(&loaded, 0, 1), 0x646566);
}

TEST(a_jpeg_gives_its_colour_profile) {
    save_jpeg((jpeg_recipe){JCS_RGB, JCS_YCbCr, photo.colour, .profiled = true});
    color_profile profile = {0};
    picture_free(&loaded);
    assert_true(picture_load(&loaded, &profile, "a.jpg", NULL));
    assert_int_equal(profile.size, sizeof rgb_profile);
    assert_memory_equal(profile.bytes, rgb_profile, sizeof rgb_profile);
    free(profile.bytes);
}

/* `tail` bytes at the end hold no pixels. Damage elsewhere may go unseen but must do no harm. */
static void cut_and_damage(const char *path, size_t tail) {
    size_t size;
    char *bytes = read_whole(path, &size);
    for (size_t kept = 8; kept < size - tail; kept += 7) {
        write_bytes("cut", bytes, kept);
        assert_not_loaded("cut", "ends before the picture does");
    }
    uint64_t seed = size;
    for (int round = 0; round < 100; round++) {
        char *byte = bytes + random_below(&seed, (int)size), was = *byte;
        *byte = (char)random_below(&seed, 256);
        write_bytes("damaged", bytes, size);
        *byte = was;
        picture_free(&loaded);
        bool whole = picture_load(&loaded, NULL, "damaged", NULL);
        assert_int_equal(whole, loaded.pixels != NULL);
    }
    free(bytes);
}

TEST(a_file_cut_anywhere_is_refused) {
    hw_image noise = noise_picture(16, 16, 1);
    save_picture("a.png", &noise);
    picture_free(&noise);
    cut_and_damage("a.png", 20);
    save_jpeg(photo);
    cut_and_damage("a.jpg", 2);
    save_jpeg((jpeg_recipe){JCS_RGB, JCS_YCbCr, photo.colour, .progressive = true, .turned = true});
    cut_and_damage("a.jpg", 2);
}

TEST(a_png_with_a_changed_pixel_is_refused) {
    hw_image noise = noise_picture(16, 16, 1);
    save_picture("a.png", &noise);
    picture_free(&noise);
    size_t size;
    char *bytes = read_whole("a.png", &size);
    bytes[size / 2] ^= 1;
    write_bytes("a.png", bytes, size);
    free(bytes);
    assert_not_loaded("a.png", "damaged PNG");
}

TEST(a_huge_picture_is_refused_from_its_header) {
    uint8_t png[33] = "\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\0\0\x4E\x20\0\0\x4E\x20\x08\x02";
    uint32_t crc = libdeflate_crc32(0, png + 12, 17);
    for (int i = 0; i < 4; i++) {
        png[29 + i] = (uint8_t)(crc >> (24 - 8 * i));
    }
    write_bytes("huge.png", png, sizeof png);
    assert_not_loaded("huge.png", "20000 x 20000 is too large; the limit is 210 million pixels");
    static const char jpeg[] = "\xFF\xD8\xFF\xC2\0\x0B\x08\0\x10\x9C\x40\x01\x01\x11\0"
                               "\xFF\xDA\0\x08\x01\x01\0\0\0\0";
    write_bytes("huge.jpg", jpeg, sizeof jpeg);
    assert_not_loaded("huge.jpg", "40000 x 16 is too large");
}

TEST(a_jpeg_of_endless_scans_is_refused) {
    save_jpeg((jpeg_recipe){JCS_RGB, JCS_YCbCr, photo.colour, .progressive = true});
    size_t size;
    char *bytes = read_whole("a.jpg", &size);
    size_t starts[2] = {0}, found = 0; /* of the first scan, and of the table that follows it */
    for (size_t i = 0; found < 2; i++) {
        if (memcmp(bytes + i, found ? "\xFF\xC4" : "\xFF\xDA", 2) == 0) {
            starts[found++] = i;
        }
    }
    FILE *file = fopen("a.jpg", "wb");
    fwrite(bytes, 1, starts[0], file);
    size_t scan = starts[0];
    bytes[scan + 1 + bytes[scan + 3]] = 0; /* at full precision, a scan may come again */
    for (int i = 0; i < 101; i++) {
        fwrite(bytes + scan, 1, starts[1] - scan, file);
    }
    fputs("\xFF\xD9", file);
    fclose(file);
    free(bytes);
    assert_not_loaded("a.jpg", "at most 100 scans");
}

TEST(other_files_are_refused_with_the_cause) {
    write_text("empty.png", "");
    write_text("gif.png", "GIF89a and so on");
    write_text("utf16.jpg", "\xFF\xFEsome text");
    assert_not_loaded("empty.png", "empty");
    assert_not_loaded("gif.png", "not a PNG or JPEG picture but GIF");
    write_text("web.jpg", "RIFF....WEBPVP8 ");
    assert_not_loaded("web.jpg", "but WebP; convert it");
    write_text("phone.jpg", "....ftypheic....");
    assert_not_loaded("phone.jpg", "but HEIC");
    assert_not_loaded("utf16.jpg", "not a PNG or JPEG");
    assert_not_loaded("absent.png", "No such file");
    assert_not_loaded(".", "Is a directory");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_becomes_opaque_rgb),
        cmocka_unit_test(every_kind_of_jpeg_becomes_upright_rgb),
        cmocka_unit_test(all_eight_orientations_come_upright),
        cmocka_unit_test(a_png_that_lacks_only_its_end_keeps_its_transparency_profile_and_turn),
        cmocka_unit_test(a_jpeg_gives_its_colour_profile),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(a_png_with_a_changed_pixel_is_refused),
        cmocka_unit_test(a_huge_picture_is_refused_from_its_header),
        cmocka_unit_test(a_jpeg_of_endless_scans_is_refused),
        cmocka_unit_test(other_files_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
