#include "readers.h"

#include <spng.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_METADATA_BYTES = 256 << 20
};

static bool refuse(int code, hw_error *error) {
    if (code == SPNG_ESIGNATURE) {
        return hw_fail(error, UNKNOWN_FORMAT);
    }
    if (code == SPNG_IO_EOF) {
        return hw_fail(error, CUT_SHORT);
    }
    if (code == SPNG_ECHUNK_LIMITS) {
        return hw_fail(error, "too much metadata; the limit is %d MiB and 1000 chunks",
                       MAX_METADATA_BYTES >> 20);
    }
    return hw_fail(error, "damaged PNG: %s", spng_strerror(code));
}

static void find_orientation(spng_ctx *png, metadata *found) {
    struct spng_exif exif;
    if (spng_get_exif(png, &exif) == SPNG_OK) {
        found->orientation = orientation_from_exif(exif.data, exif.length);
    }
}

static void find_profile(spng_ctx *png, metadata *found) {
    struct spng_iccp icc;
    if (spng_get_iccp(png, &icc) == SPNG_OK) {
        found->profile.bytes = malloc(icc.profile_len);
    }
    if (found->profile.bytes) {
        memcpy(found->profile.bytes, icc.profile, icc.profile_len);
        found->profile.size = icc.profile_len;
    }
}

static bool decode(spng_ctx *png, hw_image *picture, metadata *found, hw_error *error) {
    struct spng_ihdr header;
    int code = spng_get_ihdr(png, &header);
    if (code != SPNG_OK) {
        return refuse(code, error);
    }
    if (!picture_create(picture, header.width, header.height, error)) {
        return false;
    }
    code = spng_decode_chunks(png);
    if (code != SPNG_OK) {
        return refuse(code, error);
    }
    /* Asked before the pixels: afterwards, every question fails if the file's end is missing. */
    bool transparent = header.color_type == SPNG_COLOR_TYPE_GRAYSCALE_ALPHA ||
                       header.color_type == SPNG_COLOR_TYPE_TRUECOLOR_ALPHA ||
                       spng_get_trns(png, &(struct spng_trns){0}) == SPNG_OK;
    find_profile(png, found);
    find_orientation(png, found);
    code = spng_decode_image(png, picture->pixels, picture->height * picture->stride,
                             SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    if (code != SPNG_OK) {
        return refuse(code, error);
    }
    if (transparent) {
        picture_lay_over_black(picture);
    }
    code = spng_decode_chunks(png);
    find_orientation(png, found); /* some programs put it last */
    return code == SPNG_OK || code == SPNG_IO_EOF || refuse(code, error);
}

bool read_png(FILE *file, hw_image *picture, metadata *found, hw_error *error) {
    spng_ctx *png = spng_ctx_new(0);
    if (!png) {
        return hw_fail(error, "not enough memory");
    }
    spng_set_chunk_limits(png, MAX_METADATA_BYTES, MAX_METADATA_BYTES);
    spng_set_png_file(png, file);
    bool whole = decode(png, picture, found, error);
    spng_ctx_free(png);
    return whole;
}
