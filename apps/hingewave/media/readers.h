/* The parts of picture_load(). Their errors lack the file's name, and the caller frees the picture
 * even after a failure. */
#pragma once

#include "picture.h"

#include <stdio.h>

#define CUT_SHORT "the file ends before the picture does"
#define UNKNOWN_FORMAT "not a PNG or JPEG picture"

/* Each is set only if the file has it. */
typedef struct {
    int orientation;
    color_profile profile;
} metadata;

bool read_png(FILE *file, hw_image *picture, metadata *found, hw_error *error);
bool read_jpeg(FILE *file, hw_image *picture, metadata *found, hw_error *error);

/* Multiplies each pixel's colours by its fourth byte, and makes it opaque. */
void picture_lay_over_black(const hw_image *picture);

/* EXIF's orientation, 1 to 8, from a TIFF structure. 1, upright, if it has none. */
int orientation_from_exif(const void *tiff, size_t size);
bool orientation_apply(hw_image *picture, int orientation, hw_error *error);

/* What JPEG, and libexif, put before the TIFF structure. */
static const char exif_header[6] = "Exif\0";
