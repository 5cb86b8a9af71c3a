#include "likeness.h"

#include "fold/pictures.h"
#include "support/eventually.h"

#include <stdio.h>

static void save(const hw_image *image, const char *folder, const char *name) {
    char path[64];
    snprintf(path, sizeof path, "%s/%s.pam", folder, name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fprintf(file, "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n",
            image->width, image->height);
    for (int y = 0; y < image->height; y++) {
        fwrite(pixel_at(image, 0, y), 4, (size_t)image->width, file);
    }
    fclose(file);
}

void await_likeness(void (*take)(const void *source, const hw_image *shot), const void *source,
                    const hw_image *expected, double decibels) {
    hw_image shot = blank_picture(expected->width, expected->height);
    for (double deadline = hw_now() + PATIENCE_SECONDS; hw_now() < deadline; usleep(20000)) {
        take(source, &shot);
        if (likeness(&shot, expected) >= decibels) {
            free(shot.pixels);
            return;
        }
    }
    char folder[] = "/tmp/hingewave-failure-XXXXXX";
    assert_non_null(mkdtemp(folder));
    save(&shot, folder, "seen");
    save(expected, folder, "expected");
    fail_msg("the screen stays at %.1f dB of %g; see %s", likeness(&shot, expected), decibels,
             folder);
}
