/*
 * What the browser's frames are held to.
 *
 *     web_judge                                 the golden set, a case on each line
 *     web_judge WIDTH HEIGHT                    the test card, as RGBA
 *     web_judge WIDTH HEIGHT HINGE TILT PROGRESS
 *         For each RGBA frame on standard input: its decibels against the exact frame, and the
 *         number of bytes in which it differs from the native CPU renderer's.
 */
#include "fold/pictures.h"
#include "fold/reference.h"

#include <stdio.h>
#include <stdlib.h>

static void list_cases(void) {
    for (const golden_case *one = golden_set; one < golden_set + GOLDEN_CASES; one++) {
        printf("%d %d %d %g %g\n", one->width, one->height, (int)one->hinge, one->pose.tilt,
               one->pose.progress);
    }
}

static void judge_frames(const hw_image *card, size_t size, hw_hinge hinge, hw_pose pose) {
    hw_fold_options options = hw_default_fold_options(card->width, card->height);
    options.hinge = hinge;
    exact_frame exact = reference_fold(card, &options, pose);
    hw_image native = blank_picture(card->width, card->height);
    hw_image frame = blank_picture(card->width, card->height);
    hw_fold *fold = hw_fold_create(&options, NULL);
    hw_fold_set_picture(fold, card, NULL);
    hw_fold_render(fold, pose, &native, NULL);
    while (fread(frame.pixels, size, 1, stdin) == 1) {
        size_t different = 0;
        for (size_t i = 0; i < size; i++) {
            different += frame.pixels[i] != native.pixels[i];
        }
        printf("%.2f %zu\n", decibels(&exact, &frame, 0, frame.height), different);
    }
    hw_fold_destroy(fold);
    free(frame.pixels);
    free(native.pixels);
    free(exact.colours);
}

int main(int argc, char **argv) {
    if (argc < 3) {
        list_cases();
        return 0;
    }
    hw_image card = test_card(atoi(argv[1]), atoi(argv[2]));
    size_t size = (size_t)card.stride * (size_t)card.height;
    if (argc == 6) {
        judge_frames(&card, size, (hw_hinge)atoi(argv[3]), (hw_pose){atof(argv[4]), atof(argv[5])});
    } else {
        fwrite(card.pixels, size, 1, stdout);
    }
    free(card.pixels);
    return 0;
}
