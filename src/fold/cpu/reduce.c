/* Builds the pyramid's levels. */
#include "state.h"

enum {
    ROWS_PER_TASK = 32
};

typedef struct {
    cpu_fold *cpu;
    int level;
    span rows, columns;
} reduction;

static void reduce_row(const reduction *job, const scratch *own, int row) {
    const cpu_fold *cpu = job->cpu;
    plane from = cpu->levels[job->level - 1];
    int from_width = cpu->fold.shape.levels[job->level - 1].width;
    int from_height = cpu->fold.shape.levels[job->level - 1].height;
    span wanted = reduced_from(job->columns);
    span inside = span_within(wanted, from_width);

    const uint8_t *rows[4];
    int top = reduced_from((span){row, row + 1}).first;
    for (int i = 0; i < 4; i++) {
        rows[i] = from.pixels + clamp_int(top + i, 0, from_height - 1) * from.stride +
                  inside.first * PIXEL;
    }
    int before = inside.first - wanted.first;
    cpu->kernels->binomial(own->lines[0], rows, span_length(inside));
    repeat_ends(own->lines[0], span_length(inside), before, wanted.end - inside.end);

    int count = span_length(job->columns);
    uint8_t *even = own->lines[1];
    uint8_t *odd = even + (count + 1) * PIXEL;
    cpu->kernels->unzip(even, odd, own->lines[0] - before * PIXEL, count + 1);
    const uint8_t *columns[] = {even, odd, even + PIXEL, odd + PIXEL};
    plane to = cpu->levels[job->level];
    cpu->kernels->binomial(to.pixels + row * to.stride + job->columns.first * PIXEL, columns,
                           count);
}

static void reduce_rows(void *context, int task, int worker) {
    const reduction *job = context;
    span rows = task_lines(job->rows, ROWS_PER_TASK, task);
    for (int row = rows.first; row < rows.end; row++) {
        reduce_row(job, &job->cpu->scratch[worker], row);
    }
}

void hw_cpu_reduce(void *context, int level, span lines) {
    cpu_fold *cpu = context;
    const fold_shape *shape = &cpu->fold.shape;
    span whole = {0, shape->levels[level].length};
    reduction job = {cpu, level, shape->sideways ? whole : lines, shape->sideways ? lines : whole};
    int tasks = task_count(job.rows, ROWS_PER_TASK);
    hw_workers_run(&cpu->workers, workers_worth(2 * whole.end, span_length(lines)), tasks,
                   reduce_rows, &job);
}
