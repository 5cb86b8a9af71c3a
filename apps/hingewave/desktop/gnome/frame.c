#include "frame.h"

#include <errno.h>
#include <stdlib.h>

/* Their order in passes.json. */
enum {
    SHADER_CLEAR = -1,
    SHADER_REDUCE,
    SHADER_STRETCH,
    SHADER_FIRST_MIX
};

/* After the pyramid's levels. */
enum {
    TEXTURE_MIXED,
    TEXTURE_FROSTED,
    TEXTURE_PLANS,
    OTHER_TEXTURES
};

/* A plan_row as shaders/cogl.glsl reads it. */
typedef struct {
    uint8_t head[4][4], across[MAX_FETCHES][4], along[MAX_FETCHES][4];
} packed_row;

typedef struct {
    int width, height;
} extent;

typedef struct {
    sd_bus_message *call;
    const fold_shape *shape;
    int status;
} step_writer;

/* In the order of append_step. The suffixes come from ports/gnome/Passes.cmake. */
static const char *const uniform_names[] = {
    "source_pixel_x", "source_pixel_y", "plans_pixel_x", "plans_pixel_y", "axis_x", "axis_y",
    "source_length",  "frame_length",   "first_texel_x", "sideways_x",    NULL};

/* The frame is drawn over the picture, which the shell paints afresh each time. */
static int texture_of(const fold_shape *shape, int surface) {
    if (surface == SURFACE_FRAME) {
        return 0;
    }
    return surface < MAX_LEVELS ? surface : shape->level_count + surface - SURFACE_MIXED;
}

static extent texture_size(const fold_shape *shape, int texture) {
    if (texture < shape->level_count) {
        return (extent){shape->levels[texture].width, shape->levels[texture].height};
    }
    extent size = {sizeof(packed_row) / 4, shape->levels[0].lines};
    if (texture != shape->level_count + TEXTURE_PLANS) {
        hw_gpu_scratch_size(shape, &size.width, &size.height);
    }
    return size;
}

int frame_append_layout(sd_bus_message *call, const fold_shape *shape, box area) {
    int status = sd_bus_message_append(call, "(iiii)", area.x, area.y, area.width, area.height);
    status = status < 0 ? status : sd_bus_message_open_container(call, 'a', "(ii)");
    for (int i = 0; status >= 0 && i < shape->level_count + OTHER_TEXTURES; i++) {
        extent size = texture_size(shape, i);
        status = sd_bus_message_append(call, "(ii)", size.width, size.height);
    }
    status = status < 0 ? status : sd_bus_message_close_container(call);
    return status < 0 ? status : sd_bus_message_append_strv(call, (char **)uniform_names);
}

static void pack_number(double value, uint8_t bytes[4]) {
    uint32_t fixed = (uint32_t)(clamp_real(value + 32768, 0, 65535) * 65536 + 0.5);
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(fixed >> (24 - 8 * i));
    }
}

/* Weights are rounded as a running sum, so that they add up to exactly 1. */
static void pack_fetches(const fetch *fetches, uint8_t (*texels)[4]) {
    float sum = 0;
    long given = 0;
    for (int i = 0; i < MAX_FETCHES; i++) {
        pack_number(fetches[i].offset + 0.5 / 256, texels[i]); /* rounds to three bytes */
        sum += fetches[i].weight;
        texels[i][3] = (uint8_t)(lrintf(255 * sum) - given);
        given += texels[i][3];
    }
}

static void pack_row(const plan_row *row, packed_row *packed) {
    const double head[] = {row->origin, 256.0 * row->step, row->light, row->margin};
    for (int i = 0; i < 4; i++) {
        pack_number(head[i], packed->head[i]);
    }
    pack_fetches(row->across, packed->across);
    pack_fetches(row->along, packed->along);
}

static int append_rows(sd_bus_message *call, const plan_row *rows, span lit) {
    void *space = NULL;
    size_t size = (size_t)span_length(lit) * sizeof(packed_row);
    int status = sd_bus_message_append(call, "i", lit.first);
    status = status < 0 ? status : sd_bus_message_append_array_space(call, 'y', size, &space);
    for (int line = lit.first; status >= 0 && line < lit.end; line++) {
        pack_row(&rows[line], (packed_row *)space + (line - lit.first));
    }
    return status;
}

static int shader_of(const gpu_step *step) {
    static const int shaders[] = {[PASS_REDUCE] = SHADER_REDUCE,
                                  [PASS_MIX] = SHADER_FIRST_MIX,
                                  [PASS_CLEAR] = SHADER_CLEAR,
                                  [PASS_STRETCH] = SHADER_STRETCH};
    return shaders[step->pass] + (step->pass == PASS_MIX ? step->fetches - 1 : 0);
}

static void append_bytes(step_writer *writer, const void *bytes, size_t size) {
    for (size_t i = 0; i < size && writer->status >= 0; i++) {
        writer->status = sd_bus_message_append_basic(writer->call, 'y', (const char *)bytes + i);
    }
}

static void append_step(void *context, const gpu_step *step) {
    step_writer *writer = context;
    const fold_shape *shape = writer->shape;
    int source = texture_of(shape, step->source);
    extent from = texture_size(shape, source);
    extent plans = texture_size(shape, shape->level_count + TEXTURE_PLANS);
    float region[4];
    hw_gpu_step_region(shape, step, region);
    const double head[] = {shader_of(step), source,          texture_of(shape, step->target),
                           region[0],       region[1],       region[2],
                           region[3],       step->unfiltered};
    const double uniforms[] = {1.0 / from.width,    1.0 / from.height, 1.0 / plans.width,
                               1.0 / plans.height,  step->along,       !step->along,
                               step->source_length, step->length,      first_tap_texel(step),
                               shape->sideways};
    append_bytes(writer, head, sizeof head);
    append_bytes(writer, uniforms, sizeof uniforms);
}

int frame_append_pose(sd_bus_message *call, const fold_shape *shape, hw_pose pose) {
    plan_row *rows = malloc((size_t)shape->levels[0].lines * sizeof *rows);
    if (!rows) {
        return -ENOMEM;
    }
    frame_plan frame = hw_plan_frame(shape, pose);
    hw_gpu_plan_rows(&frame, rows);
    int status = append_rows(call, rows, frame.lit);
    step_writer writer = {call, shape,
                          status < 0 ? status : sd_bus_message_open_container(call, 'a', "y")};
    hw_gpu_take_steps(&frame, rows, &(pyramid_progress){0}, append_step, &writer);
    free(rows);
    return writer.status < 0 ? writer.status : sd_bus_message_close_container(call);
}
