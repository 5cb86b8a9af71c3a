/* Pictures in memory: packed, opaque RGBA. */
#pragma once

#include <hingewave/fold.h>

enum {
    PICTURE_MAX_PIXELS = 210000000 /* a phone's largest photo has 200 million */
};

/* Refuses a size past HW_MAX_SIDE or PICTURE_MAX_PIXELS. The pixels start as zeros. */
bool picture_create(hw_image *picture, size_t width, size_t height, hw_error *error);

/* An ICC profile, which says what colours RGB values stand for. Empty means sRGB. */
typedef struct {
    uint8_t *bytes;
    size_t size;
} color_profile;

/* Reads a PNG or JPEG file, or standard input for "-", upright and laid over black. `profile` may
 * be NULL; it is set only if the file has one, and the caller frees its bytes. */
bool picture_load(hw_image *picture, color_profile *profile, const char *path, hw_error *error);

/* Accepts a zeroed picture, and one that failed to load. */
void picture_free(hw_image *picture);

static inline uint8_t *picture_row(const hw_image *picture, int y) {
    return picture->pixels + y * picture->stride;
}
