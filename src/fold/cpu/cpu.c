/* The CPU renderer's life and memory. */
#include "cpu.h"

#include "../../system/machine.h"
#include "state.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LONGEST_TILE = 1200 /* pixels; with its source, such a tile fits in 1 MB of cache */
};

/* Hands out pieces of one allocation. With no base it only adds up their sizes. */
typedef struct {
    uint8_t *base;
    size_t used;
} arena;

static void *take(arena *memory, size_t size) {
    void *taken = memory->base ? memory->base + memory->used : NULL;
    memory->used += (size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return taken;
}

static plane take_plane(arena *memory, int width, int height) {
    ptrdiff_t stride = padded_stride(width);
    return (plane){take(memory, (size_t)stride * (size_t)height), stride};
}

static void take_levels(arena *memory, cpu_fold *cpu) {
    const fold_shape *shape = &cpu->fold.shape;
    for (int level = 1; level < shape->level_count; level++) {
        cpu->levels[level] =
            take_plane(memory, shape->levels[level].width, shape->levels[level].height);
    }
}

/* Small pictures have small tiles, to stay within half a frame. */
static tile_shape choose_tile(const fold_shape *shape) {
    int length = shape->levels[0].length;
    int vectors = (int)sqrt((double)shape->levels[0].lines * length) / 500;
    int parts = length / LONGEST_TILE + 1;
    tile_shape tile = {.lines = clamp_int(vectors, 1, 4) * MAX_LANES,
                       .length = (length / parts / MAX_LANES + 1) * MAX_LANES};
    ptrdiff_t usual =
        padded_stride(clamp_int(tile.length * 5 / 4, 0, length)) * (tile.lines + MAX_TAPS);
    ptrdiff_t one_line = padded_stride(length) * MAX_LANES;
    tile.turned_size = usual > one_line ? usual : one_line;
    return tile;
}

static void take_scratch(arena *memory, const cpu_fold *cpu, scratch *own) {
    const fold_shape *shape = &cpu->fold.shape;
    for (int i = 0; i < 2; i++) {
        take_plane(memory, LINE_PAD, 1);
        int longest = shape->levels[0].width > shape->levels[0].length ? shape->levels[0].width
                                                                       : shape->levels[0].length;
        own->lines[i] = take_plane(memory, longest + LINE_PAD, 1).pixels;
    }
    if (shape->sideways) {
        own->recipes = take(memory, (size_t)cpu->tile.lines * sizeof *own->recipes);
        own->turned = take(memory, (size_t)cpu->tile.turned_size);
        own->drawn = take_plane(memory, cpu->tile.length, cpu->tile.lines);
    }
}

static size_t lay_out(cpu_fold *cpu, uint8_t *base, int threads) {
    arena memory = {0};
    memory.base = base;
    take(&memory, sizeof *cpu);
    take_levels(&memory, cpu);
    for (int i = 0; i < threads; i++) {
        take_scratch(&memory, cpu, &cpu->scratch[i]);
    }
    return memory.used;
}

static int choose_threads(const hw_fold_options *options, cpu_fold *draft) {
    int threads =
        clamp_int(options->threads ? options->threads : hw_processor_count(), 1,
                  clamp_int(workers_worth(options->width, options->height), 1, MAX_WORKERS));
    size_t half_a_frame = (size_t)options->width * (size_t)options->height * PIXEL / 2;
    while (threads > 1 && lay_out(draft, NULL, threads) > half_a_frame) {
        threads--;
    }
    return threads;
}

static void destroy(hw_fold *fold) {
    /* Through a volatile pointer, or the compiler would drop a write that only free() follows. */
    static void *(*const volatile wipe)(void *, int, size_t) = memset;
    cpu_fold *cpu = (cpu_fold *)fold;
    hw_workers_stop(&cpu->workers);
    wipe(cpu, 0, cpu->size);
    hw_aligned_free(cpu);
}

static bool render(hw_fold *fold, const frame_plan *plan, const hw_image *frame, hw_error *error) {
    (void)error;
    cpu_fold *cpu = (cpu_fold *)fold;
    cpu->levels[0] = (plane){fold->picture.pixels, fold->picture.stride};
    hw_pyramid_prepare(&fold->pyramid, plan, hw_cpu_reduce, cpu);
    hw_cpu_draw(cpu, plan, frame);
    return true;
}

hw_fold *hw_cpu_create(const hw_fold_options *options, const kernel_set *kernels, hw_error *error) {
    static const renderer cpu_renderer = {.kind = HW_RENDERER_CPU,
                                          .destroy = destroy,
                                          .render = render,
                                          .splash = SPLASH_IF_BUILT(hw_cpu_splash)};
    cpu_fold draft = {.fold = new_fold(&cpu_renderer, options), .kernels = kernels};
    draft.tile = choose_tile(&draft.fold.shape);
    int threads = choose_threads(options, &draft);
    draft.size = lay_out(&draft, NULL, threads);
    cpu_fold *cpu = hw_aligned_alloc(CACHE_LINE, draft.size);
    if (!cpu) {
        hw_fail(error, "no memory to fold %d x %d pixels", options->width, options->height);
        return NULL;
    }
    *cpu = draft;
    lay_out(cpu, (uint8_t *)cpu, threads);
    hw_workers_start(&cpu->workers, threads);
    snprintf(cpu->fold.description, sizeof cpu->fold.description, "CPU (%s, %d thread%s)",
             kernels->name, cpu->workers.count, cpu->workers.count == 1 ? "" : "s");
    return &cpu->fold;
}
