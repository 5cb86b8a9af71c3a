#include "painting.h"

enum {
    LEVELS = 4
};

painting painting_create(const stage *on, GLenum target, GLenum format, int size, int layer_count) {
    const gl_api *gl = &on->gl;
    painting texture = {.target = target, .layer_count = layer_count, .size = size};
    gl->GenTextures(layer_count, texture.layers);
    gl->GenFramebuffers(1, &texture.framebuffer);
    for (int i = 0; i < layer_count; i++) {
        gl->BindTexture(target, texture.layers[i]);
        gl->TexStorage2D(target, LEVELS, format, size, size);
        gl->TexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }
    painting_restart(&texture);
    return texture;
}

void painting_destroy(const stage *on, const painting *texture) {
    on->gl.DeleteFramebuffers(1, &texture->framebuffer);
    on->gl.DeleteTextures(texture->layer_count, texture->layers);
}

void painting_restart(painting *texture) {
    texture->level = LEVELS - 1;
    texture->face = texture->row = 0;
}

bool painting_is_begun(const painting *texture) {
    return texture->level < LEVELS - 1;
}

bool painting_is_done(const painting *texture) {
    return texture->level < 0;
}

/* One level for a whole draw costs a software rasteriser half of what a level for each pixel does.
 */
static void choose_level(const stage *on, const painting *texture, int layer, int level, int unit) {
    on->gl.ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    on->gl.BindTexture(texture->target, texture->layers[layer]);
    on->gl.TexParameteri(texture->target, GL_TEXTURE_BASE_LEVEL, level);
}

/* From (s, t, 1) on a face to a direction, as OpenGL lays out a cube map. */
static const mat3 cube_faces[6] = {
    {{0, 0, -1}, {0, -1, 0}, {1, 0, 0}}, {{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}},
    {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}},   {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
    {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}},  {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}},
};

static void paint_rows(const stage *on, const painting *texture, int side, int rows) {
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    const gl_api *gl = &on->gl;
    GLenum image = texture->target == GL_TEXTURE_2D
                       ? GL_TEXTURE_2D
                       : GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)texture->face;
    gl->BindFramebuffer(GL_FRAMEBUFFER, texture->framebuffer);
    for (int i = 0; i < texture->layer_count && i < 2; i++) {
        choose_level(on, texture, i, 0, 0);
        gl->FramebufferTexture2D(GL_FRAMEBUFFER, attachments[i], image, texture->layers[i],
                                 texture->level);
    }
    gl->DrawBuffers(texture->layer_count, attachments);
    gl->Viewport(0, texture->row, side, rows);
    set_mat3(on, "face", cube_faces[texture->face]);
    set_float(on, "side", (float)side);
    draw_viewport(on);
}

void painting_continue(const stage *on, painting *texture, int texels) {
    int faces = texture->target == GL_TEXTURE_2D ? 1 : 6;
    while (!painting_is_done(texture) && (texels > 0 || !painting_is_begun(texture))) {
        int side = texture->size >> texture->level;
        int rows = side - texture->row;
        if (painting_is_begun(texture) && rows * side > texels) {
            /* Rasterisers shade blocks of up to four rows. */
            rows = (texels / side / 4 + 1) * 4;
        }
        paint_rows(on, texture, side, rows);
        texels -= rows * side;
        texture->row += rows;
        if (texture->row == side) {
            texture->row = 0;
            texture->face = (texture->face + 1) % faces;
            texture->level -= texture->face == 0;
        }
    }
}

void painting_bind(const stage *on, const painting *texture, int layer, const char *name, int unit,
                   float side_pixels) {
    float wanted = floorf(log2f((float)texture->size / (side_pixels * on->scale)) + 0.3f);
    choose_level(on, texture, layer, (int)clampf(wanted, (float)(texture->level + 1), LEVELS - 1),
                 unit);
    set_texture(on, name, unit, texture->target, texture->layers[layer]);
}
