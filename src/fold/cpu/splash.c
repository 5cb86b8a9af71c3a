/* The splash without a GPU: chooses a lattice, and shares its tiles out among the threads. */
#include "splash.h"

#include "state.h"

enum {
    BAND = 48 /* cells high */
};

static void draw_band(void *context, int task, int worker) {
    (void)worker;
    const splashing *job = context;
    int width = job->cell * clamp_int(SPLASH_TILE_WIDTH / job->cell, 1, SPLASH_NODES - 3);
    int height = job->cell * BAND;
    span rows = task_lines((span){0, job->frame->height}, height, task);
    for (int left = 0; left < job->frame->width; left += width) {
        job->kernels->splash(job, (span){left, clamp_int(left + width, 0, job->frame->width)},
                             rows);
    }
}

/* A cubic's error in pixels goes as cell^4 / unit^3, which this holds steady. */
static int cell_for(float unit) {
    return clamp_int((int)(sqrtf(unit * sqrtf(unit)) / 42), 1, LARGEST_CELL);
}

bool hw_cpu_splash(hw_fold *fold, hw_water water, const hw_image *frame, hw_error *error) {
    (void)error;
    cpu_fold *cpu = (cpu_fold *)fold;
    water_layout layout = hw_lay_out_water(&fold->panel);
    splashing job = {.picture = &fold->whole_picture,
                     .frame = frame,
                     .layout = layout,
                     .water = water,
                     .cell = cell_for(layout.unit),
                     .kernels = cpu->kernels};
    for (int step = 0; step < job.cell; step++) {
        float t = (float)step / (float)job.cell; /* Lagrange's weights for nodes at -1 to 2 */
        const float weights[] = {-t * (t - 1) * (t - 2) / 6, (t + 1) * (t - 1) * (t - 2) / 2,
                                 -(t + 1) * t * (t - 2) / 2, (t + 1) * t * (t - 1) / 6};
        for (int tap = 0; tap < 4; tap++) {
            job.cubic[tap][step] = weights[tap];
        }
    }
    int band = BAND * job.cell;
    hw_workers_run(&cpu->workers, MAX_WORKERS, task_count((span){0, frame->height}, band),
                   draw_band, &job);
    return true;
}
