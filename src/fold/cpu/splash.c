/*
 * The splash without a GPU. The water is smooth, so shaders/water.glsl is run only at the corners
 * of small cells; each pixel takes a cubic blend of those and looks the picture up.
 */
#include "state.h"

/* Good to 1e-5 over the water's few dozen turns, with no call and no branch. */
static inline float quick_sine(float angle) {
    int halves = (int)(angle * (float)M_1_PI + 1024.5F) - 1024;
    float x = angle - (float)halves * (float)M_PI;
    float square = x * x;
    float series =
        1 + square * (-0.16666657F + square * (8.3330173e-3F +
                                               square * (-1.9806615e-4F + square * 2.6000548e-6F)));
    return (float)(1 - 2 * (halves & 1)) * x * series;
}

#define HW_WATER_IN_C
#define INLINE static inline
#define sin quick_sine
#define cos(angle) quick_sine((angle) + (float)M_PI_2)
#define exp expf
#define sqrt sqrtf
#include "../../../shaders/water.glsl"

enum {
    LARGEST_CELL = 32, /* pixels */
    TILE = 64          /* cells a side */
};

typedef float floats __attribute__((vector_size(16)));
typedef int32_t ints __attribute__((vector_size(16)));

typedef struct {
    floats shift_and_glint; /* right and down in pixels; in levels */
    floats gains;           /* in the picture's order, for what colours_at() gives */
} node;

typedef struct {
    const hw_image *picture, *frame;
    water_layout layout;
    pool water;
    int cell; /* pixels a side */
    float cubic[LARGEST_CELL][4];
} splashing;

static node node_at(const splashing *job, int x, int y) {
    const water_layout *layout = &job->layout;
    float right = ((float)x + 0.5F - layout->middle_x) / layout->unit;
    float down = ((float)y + 0.5F - layout->middle_y) / layout->unit;
    bool sideways = layout->sideways;
    bool swapped = job->picture->order == HW_BGRA;
    optics seen = water_at(job->water, sideways ? right : down, sideways ? down : right);
    return (node){{layout->unit * (sideways ? seen.shift_x : seen.shift_y),
                   layout->unit * (sideways ? seen.shift_y : seen.shift_x), 255 * seen.glint},
                  {swapped ? seen.blue : seen.red, seen.green * 0x1p-8F,
                   (swapped ? seen.red : seen.blue) * 0x1p-16F}};
}

static inline node blend(const float weights[4], node a, node b, node c, node d) {
    return (node){weights[0] * a.shift_and_glint + weights[1] * b.shift_and_glint +
                      weights[2] * c.shift_and_glint + weights[3] * d.shift_and_glint,
                  weights[0] * a.gains + weights[1] * b.gains + weights[2] * c.gains +
                      weights[3] * d.gains};
}

/* Each byte keeps its place value, which spares the shifts. */
static inline floats colours_at(const uint8_t *pixel) {
    int32_t word;
    memcpy(&word, pixel, PIXEL);
    return __builtin_convertvector(word & ((ints){0xFF, 0xFF00, 0xFF0000, 0}), floats);
}

static inline uint32_t pixel_under(const hw_image *picture, int x, int y, node seen) {
    float from_x = within((float)x + seen.shift_and_glint[0], 0, (float)(picture->width - 1));
    float from_y = within((float)y + seen.shift_and_glint[1], 0, (float)(picture->height - 1));
    int left = (int)from_x;
    int top = (int)from_y;
    const uint8_t *upper = picture->pixels + top * picture->stride + left * PIXEL;
    const uint8_t *lower = upper + (top + 1 < picture->height ? picture->stride : 0);
    int next = left + 1 < picture->width ? PIXEL : 0;
    floats above = colours_at(upper);
    floats below = colours_at(lower);
    above += (colours_at(upper + next) - above) * (from_x - (float)left);
    below += (colours_at(lower + next) - below) * (from_x - (float)left);
    floats under = above + (below - above) * (from_y - (float)top);
    ints lit = __builtin_convertvector(under * seen.gains + (seen.shift_and_glint[2] + 0.5F), ints);
    lit = ((lit & (lit > 0)) | (lit > 255)) & 255;
    return (uint32_t)(lit[0] | lit[1] << 8 | lit[2] << 16) | OPAQUE_BLACK;
}

/* The second node lies on the first pixel. */
static void draw_row(const splashing *job, const node *nodes, span columns, int y) {
    hw_image picture = *job->picture;
    uint8_t *out = job->frame->pixels + y * job->frame->stride;
    for (int x = columns.first; x < columns.end; nodes++) {
        int count = clamp_int(columns.end - x, 0, job->cell);
        for (int step = 0; step < count; step++, x++) {
            node seen = blend(job->cubic[step], nodes[0], nodes[1], nodes[2], nodes[3]);
            uint32_t pixel = pixel_under(&picture, x, y, seen);
            memcpy(out + x * PIXEL, &pixel, PIXEL);
        }
    }
    if (picture.order != job->frame->order) {
        hw_usable_kernels(0)->swap_red_blue(out + columns.first * PIXEL,
                                            columns.end - columns.first);
    }
}

static void draw_tile(const splashing *job, span columns, span rows) {
    int cell = job->cell;
    int count = (columns.end - columns.first + cell - 1) / cell + 3;
    node lattice[4][TILE + 3] = {0}; /* the last four rows, in turn */
    node blended[TILE + 3] = {0};
    for (int row = 0, top = rows.first - 3 * cell; top < rows.end; row++, top += cell) {
        for (int i = 0; i < count; i++) {
            lattice[row % 4][i] = node_at(job, columns.first + (i - 1) * cell, top + 2 * cell);
        }
        for (int step = 0; top >= rows.first && step < cell && top + step < rows.end; step++) {
            for (int i = 0; i < count; i++) {
                blended[i] =
                    blend(job->cubic[step], lattice[(row + 1) % 4][i], lattice[(row + 2) % 4][i],
                          lattice[(row + 3) % 4][i], lattice[row % 4][i]);
            }
            draw_row(job, blended, columns, top + step);
        }
    }
}

static void draw_band(void *context, int task, int worker) {
    (void)worker;
    const splashing *job = context;
    int side = TILE * job->cell;
    span rows = {task * side, clamp_int((task + 1) * side, 0, job->frame->height)};
    for (int left = 0; left < job->frame->width; left += side) {
        draw_tile(job, (span){left, clamp_int(left + side, 0, job->frame->width)}, rows);
    }
}

/* A cubic's error in pixels goes as cell^4 / unit^3, which this holds steady. */
static int cell_for(float unit) {
    return clamp_int((int)(sqrtf(unit * sqrtf(unit)) / 42), 1, LARGEST_CELL);
}

bool hw_cpu_splash(hw_fold *fold, hw_water water, const hw_image *frame, hw_error *error) {
    (void)error;
    water_layout layout = hw_lay_out_water(&fold->panel);
    splashing job = {.picture = &fold->whole_picture,
                     .frame = frame,
                     .layout = layout,
                     .water = {(float)water.level, (float)water.front, (float)water.swell,
                               (float)water.ahead, layout.across, layout.along},
                     .cell = cell_for(layout.unit)};
    for (int step = 0; step < job.cell; step++) {
        float t = (float)step / (float)job.cell; /* Lagrange's weights for nodes at -1 to 2 */
        const float weights[] = {-t * (t - 1) * (t - 2) / 6, (t + 1) * (t - 1) * (t - 2) / 2,
                                 -(t + 1) * t * (t - 2) / 2, (t + 1) * t * (t - 1) / 6};
        memcpy(job.cubic[step], weights, sizeof weights);
    }
    int band = TILE * job.cell;
    hw_workers_run(&((cpu_fold *)fold)->workers, MAX_WORKERS, (frame->height + band - 1) / band,
                   draw_band, &job);
    return true;
}
