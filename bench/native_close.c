/* Usage: native_close WIDTH HEIGHT HINGE CLOSES
 * Prints the mean CPU time of a frame on one thread, in milliseconds, for each instruction set. */
#include "close.h"

#include "fold/cpu/cpu.h"
#include "fold/pictures.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 5) {
        return 2;
    }
    hw_fold_options options = hw_default_fold_options(atoi(argv[1]), atoi(argv[2]));
    options.hinge = (hw_hinge)atoi(argv[3]);
    options.threads = 1;
    int closes = atoi(argv[4]);
    hw_image picture = test_card(options.width, options.height);
    hw_image frame = blank_picture(options.width, options.height);
    for (int i = 0; hw_usable_kernels(i + 1); i++) { /* all but plain C */
        memory_job work = {hw_cpu_create(&options, hw_usable_kernels(i), NULL), frame};
        contender runner = {draw_in_memory, &work, {0}};
        hw_fold_set_picture(work.fold, &picture, NULL);
        double sum = 0;
        for (int close = -1; close < closes; close++) { /* the first builds the pyramid */
            race(&runner, 1, 1, CLOCK_THREAD_CPUTIME_ID);
            sum += close < 0 ? 0 : mean_time(&runner);
        }
        printf("%s,%f\n", hw_usable_kernels(i)->name, sum / closes);
        hw_fold_destroy(work.fold);
    }
    free(picture.pixels);
    free(frame.pixels);
    return 0;
}
