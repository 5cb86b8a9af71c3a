/* What outlasts a fold: the device, and the pipeline that every draw uses. */
#pragma once

#include "d3d.h"

#include "../gpu/native.h"

enum {
    SHADER_CONVERT = SHADER_COUNT
};

struct hw_d3d {
    ID3D11Device *device;
    ID3D11DeviceContext *context;
    ID3D11VertexShader *vertex_shader;
    ID3D11PixelShader *pixel_shaders[SHADER_CONVERT + 1];
    ID3D11SamplerState *linear, *nearest;
    ID3D11RasterizerState *rasterizer;
    ID3D11Buffer *uniforms;
    char name[140];
};

/* `textures` are the source and the plans. It leaves none of the three bound. */
void hw_d3d_execute(const hw_d3d *gpu, const native_draw *draw,
                    ID3D11ShaderResourceView *const textures[2], ID3D11RenderTargetView *target);
