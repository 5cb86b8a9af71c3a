#include "readers.h"
#include "system/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool picture_create(hw_image *picture, size_t width, size_t height, hw_error *error) {
    *picture = (hw_image){0};
    if (width > HW_MAX_SIDE || height > HW_MAX_SIDE || width * height > PICTURE_MAX_PIXELS) {
        return hw_fail(error,
                       "%zu x %zu is too large; the limit is %d million pixels and %d a side",
                       width, height, PICTURE_MAX_PIXELS / 1000000, HW_MAX_SIDE);
    }
    *picture = (hw_image){calloc(width * height, 4), (int)width, (int)height, (ptrdiff_t)width * 4,
                          HW_RGBA};
    return picture->pixels || hw_fail(error, "not enough memory for %zu x %zu", width, height);
}

void picture_free(hw_image *picture) {
    free(picture->pixels);
    *picture = (hw_image){0};
}

void picture_lay_over_black(const hw_image *picture) {
    uint8_t *end = picture_row(picture, picture->height);
    for (uint8_t *pixel = picture->pixels; pixel < end; pixel += 4) {
        if (pixel[3] != 255) {
            for (int channel = 0; channel < 3; channel++) {
                pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
            }
            pixel[3] = 255;
        }
    }
}

/* Browsers and phones save these under names that end in .jpg or .png. */
static bool refuse_other_format(FILE *file, hw_error *error) {
    static const struct {
        int offset;
        const char *mark, *name;
    } formats[] = {{8, "WEBP", "WebP"},    {4, "ftyphei", "HEIC"}, {4, "ftypmif", "HEIF"},
                   {4, "ftypavi", "AVIF"}, {0, "GIF8", "GIF"},     {0, "BM", "BMP"},
                   {0, "II*", "TIFF"},     {0, "%PDF", "PDF"}};
    char start[16] = "";
    size_t size = fread(start, 1, sizeof start, file);
    for (size_t i = 0; size == sizeof start && i < sizeof formats / sizeof *formats; i++) {
        if (memcmp(start + formats[i].offset, formats[i].mark, strlen(formats[i].mark)) == 0) {
            return hw_fail(error, UNKNOWN_FORMAT " but %s; convert it first", formats[i].name);
        }
    }
    return hw_fail(error, UNKNOWN_FORMAT);
}

/* The content decides the format, since files are often misnamed. */
static bool read_any(FILE *file, hw_image *picture, metadata *found, hw_error *error) {
    bool whole = false;
    switch (ungetc(getc(file), file)) {
    case 0x89:
        whole = read_png(file, picture, found, error);
        break;
    case 0xFF:
        whole = read_jpeg(file, picture, found, error);
        break;
    case EOF:
        return hw_fail(error, "%s", ferror(file) ? strerror(errno) : "the file is empty");
    default:
        return refuse_other_format(file, error);
    }
    return whole && orientation_apply(picture, found->orientation, error);
}

/* A profile for grey or for inks does not describe the pixels as they now are. */
static bool describes_rgb(color_profile profile) {
    return profile.size >= 128 && memcmp(profile.bytes + 16, "RGB ", 4) == 0;
}

bool picture_load(hw_image *picture, color_profile *profile, const char *path, hw_error *error) {
    *picture = (hw_image){0};
    bool piped = strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : hw_file_open(path);
    if (!file) {
        return hw_fail(error, "%s: %s", path, strerror(errno));
    }
    hw_error cause;
    metadata found = {.orientation = 1};
    bool loaded = read_any(file, picture, &found, &cause);
    if (loaded && profile && describes_rgb(found.profile)) {
        *profile = found.profile;
    } else {
        free(found.profile.bytes);
    }
    if (!piped) {
        fclose(file);
    }
    if (!loaded) {
        picture_free(picture);
        hw_fail(error, "%s: %s", piped ? "standard input" : path, cause.message);
    }
    return loaded;
}
