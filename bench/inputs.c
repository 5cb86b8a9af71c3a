#include "inputs.h"

#include "timing.h"

#include "fold/pictures.h"
#include "support/random.h"
#include "support/testing.h"

#include <jpeglib.h>
#include <png.h>
#include <stdlib.h>

enum {
    READINGS_A_SECOND = 50
};

/* A sum of waves, each half as long and less high than the one before. */
static float *ridge(int count, uint64_t *seed) {
    float *heights = calloc((size_t)count, sizeof *heights);
    for (int octave = 0; octave < 9; octave++) {
        double turns = random_between(seed, 1, 2) * (1 << octave), phase = random_unit(seed);
        for (int i = 0; i < count; i++) {
            heights[i] += (float)(pow(0.6, octave) * sin(2 * M_PI * (phase + turns * i / count)));
        }
    }
    return heights;
}

hw_image photo(int width, int height) {
    uint64_t seed = 1;
    hw_image picture = blank_picture(width, height);
    float *across = ridge(width, &seed), *down = ridge(height, &seed);
    float *slant = ridge(width + height, &seed);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            float light = 115 + 14 * across[x] * down[y] + 12 * slant[x + y] +
                          (across[x] > down[y] ? 25.0F : 0) + 6 * (float)random_unit(&seed);
            uint8_t *pixel = pixel_at(&picture, x, y);
            pixel[0] = (uint8_t)(int)(light + 10 * across[x]);
            pixel[1] = (uint8_t)(int)light;
            pixel[2] = (uint8_t)(int)(light + 10 * down[y]);
            pixel[3] = 255;
        }
    }
    free(across);
    free(down);
    free(slant);
    return picture;
}

void libpng_write(const char *path, const hw_image *picture) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, picture->width, picture->height, 8, PNG_COLOR_TYPE_RGB, 0, 0, 0);
    png_write_info(png, info);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < picture->height; y++) {
        png_write_row(png, pixel_at(picture, 0, y));
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(file), 0);
}

hw_image libpng_read(const char *path) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&png, path));
    png.format = PNG_FORMAT_RGBA;
    hw_image picture = blank_picture((int)png.width, (int)png.height);
    assert_true(png_image_finish_read(&png, NULL, picture.pixels, 0, NULL));
    return picture;
}

void libjpeg_write(const char *path, const hw_image *picture) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = picture->width;
    jpeg.image_height = picture->height;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_EXT_RGBA;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 92, TRUE); /* a camera's */
    jpeg_start_compress(&jpeg, TRUE);
    for (int y = 0; y < picture->height; y++) {
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){pixel_at(picture, 0, y)}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    assert_int_equal(fclose(file), 0);
}

hw_image libjpeg_read(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_decompress(&jpeg);
    jpeg_stdio_src(&jpeg, file);
    jpeg_read_header(&jpeg, TRUE);
    jpeg.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&jpeg);
    hw_image picture = blank_picture((int)jpeg.output_width, (int)jpeg.output_height);
    for (int y = 0; y < picture.height; y++) {
        jpeg_read_scanlines(&jpeg, &(JSAMPROW){pixel_at(&picture, 0, y)}, 1);
    }
    jpeg_destroy_decompress(&jpeg);
    fclose(file);
    return picture;
}

hw_trace restless_trace(double seconds) {
    hw_trace trace = {.count = (size_t)(seconds * READINGS_A_SECOND) + 1};
    trace.samples = calloc(trace.count, sizeof *trace.samples);
    uint64_t seed = 2;
    double from = 112, to = 25, sets_out = 0.4, takes = 0.9;
    for (size_t i = 0; i < trace.count; i++) {
        double time = (double)i / READINGS_A_SECOND;
        if (time > sets_out + takes) {
            from = to;
            to = from < 90 ? random_between(&seed, 100, 180) : random_between(&seed, 0, 80);
            sets_out = time + random_between(&seed, 0, 2);
            takes = random_between(&seed, 0.4, 2);
        }
        double share = fmax(0, (time - sets_out) / takes);
        double angle = from + (to - from) * share * share * (3 - 2 * share);
        trace.samples[i] = hw_reading(time, round(10 * angle) / 10);
    }
    return trace;
}

void trace_save(const char *path, const hw_trace *trace) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    hw_trace_write_header(file, false);
    for (size_t i = 0; i < trace->count; i++) {
        hw_trace_write(file, trace->samples[i], false);
    }
    assert_int_equal(fclose(file), 0);
}

double strtod_read(const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    double sum = 0;
    for (char line[HW_TRACE_MAX_LINE], *comma; fgets(line, sizeof line, file);) {
        sum += strtod(line, &comma);
        sum += strtod(comma + 1, NULL);
    }
    fclose(file);
    return sum;
}

double copy_milliseconds(const hw_image *picture) {
    hw_image copy = blank_picture(picture->width, picture->height);
    double best = INFINITY;
    for (int round = 0; round < 5; round++) {
        double start = cpu_milliseconds();
        memcpy(copy.pixels, picture->pixels, (size_t)(copy.stride * copy.height));
        best = fmin(best, cpu_milliseconds() - start);
    }
    free(copy.pixels);
    return best;
}
