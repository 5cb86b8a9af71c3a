#include "readers.h"

#include <jpeglib.h>

#include <jerror.h>
#include <setjmp.h>
#include <string.h>

enum {
    MAX_SCANS = 100 /* encoders write about ten */
};

typedef struct {
    struct jpeg_decompress_struct jpeg; /* first, so that callbacks can find the rest */
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    hw_error *error;
} reader;

static void give_up(j_common_ptr jpeg) {
    reader *self = (reader *)jpeg;
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    if (jpeg->err->msg_code == JERR_NO_SOI) {
        hw_fail(self->error, UNKNOWN_FORMAT);
    } else if (jpeg->err->msg_code == JWRN_JPEG_EOF) {
        hw_fail(self->error, CUT_SHORT);
    } else {
        hw_fail(self->error, "unreadable JPEG: %s", cause);
    }
    longjmp(self->escape, 1);
}

/* After most warnings libjpeg goes on with invented pixels. These few, which cameras really cause,
 * lose nothing. */
static void judge_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL && code != JWRN_BOGUS_ICC) {
        give_up(jpeg);
    }
}

/* A scan of a few bytes costs a pass over the whole picture. */
static void count_scans(j_common_ptr jpeg) {
    reader *self = (reader *)jpeg;
    if (self->jpeg.input_scan_number > MAX_SCANS) {
        hw_fail(self->error, "a progressive JPEG may have at most %d scans", MAX_SCANS);
        longjmp(self->escape, 1);
    }
}

static int find_orientation(jpeg_saved_marker_ptr marker) {
    for (; marker; marker = marker->next) {
        if (marker->data_length > sizeof exif_header &&
            memcmp(marker->data, exif_header, sizeof exif_header) == 0) {
            return orientation_from_exif(marker->data + sizeof exif_header,
                                         marker->data_length - sizeof exif_header);
        }
    }
    return 1;
}

static bool decode(reader *self, FILE *file, hw_image *picture, metadata *found) {
    j_decompress_ptr jpeg = &self->jpeg;
    if (setjmp(self->escape)) {
        return false;
    }
    jpeg_create_decompress(jpeg);
    jpeg->progress = &self->progress;
    jpeg_stdio_src(jpeg, file);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xFFFF);
    jpeg_save_markers(jpeg, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(jpeg, TRUE);
    if (!picture_create(picture, jpeg->image_width, jpeg->image_height, self->error)) {
        return false;
    }
    found->orientation = find_orientation(jpeg->marker_list);
    unsigned profile_size = 0;
    jpeg_read_icc_profile(jpeg, &found->profile.bytes, &profile_size);
    found->profile.size = profile_size;
    if (jpeg->out_color_space != JCS_CMYK) {
        jpeg->out_color_space = JCS_EXT_RGBA;
    }
    jpeg_start_decompress(jpeg);
    for (int y = 0; y < picture->height; y++) {
        uint8_t *row = picture_row(picture, y);
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    /* JPEG stores inks as Adobe does, where 255 is none, so black ink works as alpha does. */
    if (jpeg->out_color_space == JCS_CMYK) {
        picture_lay_over_black(picture);
    }
    return true;
}

bool read_jpeg(FILE *file, hw_image *picture, metadata *found, hw_error *error) {
    reader self = {.progress = {.progress_monitor = count_scans}, .error = error};
    self.jpeg.err = jpeg_std_error(&self.errors);
    self.errors.error_exit = give_up;
    self.errors.emit_message = judge_message;
    bool whole = decode(&self, file, picture, found);
    jpeg_destroy_decompress(&self.jpeg);
    return whole;
}
