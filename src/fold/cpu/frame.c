/* Shares a frame's lines among the threads. */
#include "state.h"

enum {
    ROWS_PER_TASK = 64
};

typedef struct {
    cpu_fold *cpu;
    const frame_plan *plan;
    const hw_image *frame;
    span columns; /* for a side hinge: the lit lines, widened to whole vectors */
    int column_tasks;
} drawing;

static void draw_rows(void *context, int task, int worker) {
    const drawing *job = context;
    const cpu_fold *cpu = job->cpu;
    const hw_image *frame = job->frame;
    line_tools tools = tools_for(cpu, &cpu->scratch[worker], frame);
    span rows = task_lines((span){0, frame->height}, ROWS_PER_TASK, task);
    for (int row = rows.first; row < rows.end; row++) {
        uint8_t *out = frame->pixels + row * frame->stride;
        line_recipe recipe;
        hw_cpu_line_recipe(job->plan, row, &recipe);
        if (!span_is_empty(recipe.shown)) {
            plane from = cpu->levels[recipe.level];
            int last = cpu->fold.shape.levels[recipe.level].lines - 1;
            tools.source = (line_source){from.pixels, from.stride, 0, 0};
            tools.soon[0] =
                from.pixels + clamp_int(lines_read_by(&recipe).end, 0, last) * from.stride;
            tools.soon[1] = out;
        }
        hw_cpu_draw_line(&tools, &recipe, (span){0, frame->width}, out);
    }
}

/* The black beside the lit columns is filled row by row. */
static void draw_columns(void *context, int task, int worker) {
    const drawing *job = context;
    const cpu_fold *cpu = job->cpu;
    const hw_image *frame = job->frame;
    if (task < job->column_tasks) {
        hw_cpu_draw_columns(cpu, &cpu->scratch[worker], job->plan,
                            task_lines(job->columns, cpu->tile.lines, task), frame);
        return;
    }
    span rows = task_lines((span){0, frame->height}, ROWS_PER_TASK, task - job->column_tasks);
    for (int row = rows.first; row < rows.end; row++) {
        uint8_t *pixels = frame->pixels + row * frame->stride;
        cpu->kernels->fill(pixels, OPAQUE_BLACK, job->columns.first);
        cpu->kernels->fill(pixels + job->columns.end * PIXEL, OPAQUE_BLACK,
                           frame->width - job->columns.end);
    }
}

void hw_cpu_draw(cpu_fold *cpu, const frame_plan *plan, const hw_image *frame) {
    drawing job = {.cpu = cpu, .plan = plan, .frame = frame};
    int threads = workers_worth(frame->width, frame->height);
    int row_tasks = task_count((span){0, frame->height}, ROWS_PER_TASK);
    if (!cpu->fold.shape.sideways) {
        hw_workers_run(&cpu->workers, threads, row_tasks, draw_rows, &job);
        return;
    }
    int end = (plan->lit.end + MAX_LANES - 1) / MAX_LANES * MAX_LANES;
    job.columns = (span){plan->lit.first / MAX_LANES * MAX_LANES, clamp_int(end, 0, frame->width)};
    job.column_tasks = task_count(job.columns, cpu->tile.lines);
    hw_workers_run(&cpu->workers, threads, job.column_tasks + row_tasks, draw_columns, &job);
}
