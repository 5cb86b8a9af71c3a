#include "device.h"

#include <d3dcompiler.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool compile(hw_d3d *gpu, int shader, hw_error *error) {
    const char *source = shader == SHADER_CONVERT ? hw_native_converter : hw_native_sources[shader];
    ID3DBlob *code = NULL;
    ID3DBlob *log = NULL;
    HRESULT result = D3DCompile(source, strlen(source), NULL, NULL, NULL, "main",
                                shader == SHADER_VERTEX ? "vs_4_0" : "ps_4_0",
                                D3DCOMPILE_OPTIMIZATION_LEVEL3, 0, &code, &log);
    if (SUCCEEDED(result)) {
        const void *bytes = ID3D10Blob_GetBufferPointer(code);
        SIZE_T size = ID3D10Blob_GetBufferSize(code);
        result = shader == SHADER_VERTEX
                     ? ID3D11Device_CreateVertexShader(gpu->device, bytes, size, NULL,
                                                       &gpu->vertex_shader)
                     : ID3D11Device_CreatePixelShader(gpu->device, bytes, size, NULL,
                                                      &gpu->pixel_shaders[shader]);
    }
    if (!hw_succeeded(result, "compile a shader", error) && log) {
        hw_fail(error, "cannot compile a shader: %.*s", (int)ID3D10Blob_GetBufferSize(log),
                (const char *)ID3D10Blob_GetBufferPointer(log));
    }
    HW_RELEASE(code);
    HW_RELEASE(log);
    return SUCCEEDED(result);
}

static bool create_pipeline(hw_d3d *gpu, hw_error *error) {
    for (int shader = 0; shader <= SHADER_CONVERT; shader++) {
        if (!compile(gpu, shader, error)) {
            return false;
        }
    }
    D3D11_SAMPLER_DESC linear = {.Filter = D3D11_FILTER_MIN_MAG_MIP_LINEAR,
                                 .AddressU = D3D11_TEXTURE_ADDRESS_CLAMP,
                                 .AddressV = D3D11_TEXTURE_ADDRESS_CLAMP,
                                 .AddressW = D3D11_TEXTURE_ADDRESS_CLAMP,
                                 .ComparisonFunc = D3D11_COMPARISON_NEVER,
                                 .MaxLOD = D3D11_FLOAT32_MAX};
    D3D11_SAMPLER_DESC nearest = linear;
    nearest.Filter = D3D11_FILTER_MIN_MAG_MIP_POINT;
    D3D11_RASTERIZER_DESC rasterizer = {
        .FillMode = D3D11_FILL_SOLID, .CullMode = D3D11_CULL_NONE, .DepthClipEnable = TRUE};
    D3D11_BUFFER_DESC uniforms = {.ByteWidth = sizeof(native_uniforms),
                                  .BindFlags = D3D11_BIND_CONSTANT_BUFFER};
    const char *what = "set up Direct3D";
    return hw_succeeded(ID3D11Device_CreateSamplerState(gpu->device, &linear, &gpu->linear), what,
                        error) &&
           hw_succeeded(ID3D11Device_CreateSamplerState(gpu->device, &nearest, &gpu->nearest), what,
                        error) &&
           hw_succeeded(
               ID3D11Device_CreateRasterizerState(gpu->device, &rasterizer, &gpu->rasterizer), what,
               error) &&
           hw_succeeded(ID3D11Device_CreateBuffer(gpu->device, &uniforms, NULL, &gpu->uniforms),
                        what, error);
}

/* Nobody else draws with this device, so it is done once. */
static void bind_pipeline(hw_d3d *gpu) {
    ID3D11DeviceContext *context = gpu->context;
    ID3D11DeviceContext_IASetPrimitiveTopology(context, D3D11_PRIMITIVE_TOPOLOGY_TRIANGLESTRIP);
    ID3D11DeviceContext_VSSetShader(context, gpu->vertex_shader, NULL, 0);
    ID3D11DeviceContext_VSSetConstantBuffers(context, 0, 1, &gpu->uniforms);
    ID3D11DeviceContext_PSSetConstantBuffers(context, 0, 1, &gpu->uniforms);
    ID3D11DeviceContext_RSSetState(context, gpu->rasterizer);
}

static void find_name(hw_d3d *gpu) {
    IDXGIDevice *device = NULL;
    IDXGIAdapter *adapter = NULL;
    DXGI_ADAPTER_DESC about;
    char name[128] = "";
    if (SUCCEEDED(ID3D11Device_QueryInterface(gpu->device, &IID_IDXGIDevice, (void **)&device)) &&
        SUCCEEDED(IDXGIDevice_GetAdapter(device, &adapter)) &&
        SUCCEEDED(IDXGIAdapter_GetDesc(adapter, &about))) {
        WideCharToMultiByte(CP_UTF8, 0, about.Description, -1, name, sizeof name - 1, NULL, NULL);
    }
    snprintf(gpu->name, sizeof gpu->name, "Direct3D 11%s%.120s", name[0] ? ", " : "", name);
    HW_RELEASE(adapter);
    HW_RELEASE(device);
}

hw_d3d *hw_d3d_open(IDXGIAdapter *adapter, hw_error *error) {
    static const D3D_FEATURE_LEVEL levels[] = {D3D_FEATURE_LEVEL_11_0, D3D_FEATURE_LEVEL_10_1,
                                               D3D_FEATURE_LEVEL_10_0};
    hw_d3d *gpu = calloc(1, sizeof *gpu);
    if (!gpu) {
        hw_fail(error, "out of memory");
        return NULL;
    }
    HRESULT result =
        D3D11CreateDevice(adapter, adapter ? D3D_DRIVER_TYPE_UNKNOWN : D3D_DRIVER_TYPE_HARDWARE,
                          NULL, D3D11_CREATE_DEVICE_BGRA_SUPPORT, levels, ARRAYSIZE(levels),
                          D3D11_SDK_VERSION, &gpu->device, NULL, &gpu->context);
    if (!hw_succeeded(result, "start Direct3D 11", error) || !create_pipeline(gpu, error)) {
        hw_d3d_close(gpu);
        return NULL;
    }
    bind_pipeline(gpu);
    find_name(gpu);
    return gpu;
}

void hw_d3d_close(hw_d3d *gpu) {
    if (!gpu) {
        return;
    }
    if (gpu->context) {
        ID3D11DeviceContext_ClearState(gpu->context);
    }
    for (int shader = 0; shader <= SHADER_CONVERT; shader++) {
        HW_RELEASE(gpu->pixel_shaders[shader]);
    }
    HW_RELEASE(gpu->vertex_shader);
    HW_RELEASE(gpu->linear);
    HW_RELEASE(gpu->nearest);
    HW_RELEASE(gpu->rasterizer);
    HW_RELEASE(gpu->uniforms);
    HW_RELEASE(gpu->context);
    HW_RELEASE(gpu->device);
    free(gpu);
}

ID3D11Device *hw_d3d_device(const hw_d3d *gpu) {
    return gpu->device;
}

bool hw_d3d_check(const hw_d3d *gpu, hw_error *error) {
    return hw_succeeded(ID3D11Device_GetDeviceRemovedReason(gpu->device),
                        "use the GPU, which was reset or removed", error);
}

void hw_d3d_wipe(const hw_d3d *gpu, ID3D11RenderTargetView *target) {
    if (target) {
        ID3D11DeviceContext_ClearRenderTargetView(gpu->context, target, (float[4]){0});
    }
    ID3D11DeviceContext_Flush(gpu->context);
}

void hw_d3d_execute(const hw_d3d *gpu, const native_draw *draw,
                    ID3D11ShaderResourceView *const textures[2], ID3D11RenderTargetView *target) {
    ID3D11DeviceContext *context = gpu->context;
    D3D11_VIEWPORT viewport = {0, 0, (float)draw->width, (float)draw->height, 0, 1};
    ID3D11DeviceContext_UpdateSubresource(context, (ID3D11Resource *)gpu->uniforms, 0, NULL,
                                          &draw->uniforms, 0, 0);
    ID3D11DeviceContext_OMSetRenderTargets(context, 1, &target, NULL);
    ID3D11DeviceContext_RSSetViewports(context, 1, &viewport);
    ID3D11DeviceContext_PSSetShader(context, gpu->pixel_shaders[draw->shader], NULL, 0);
    ID3D11DeviceContext_PSSetShaderResources(context, 0, 2, textures);
    ID3D11DeviceContext_PSSetSamplers(context, 0, 1,
                                      draw->unfiltered ? &gpu->nearest : &gpu->linear);
    ID3D11DeviceContext_Draw(context, 4, 0);
    /* One draw's target is the next one's source, and nothing may be both at once. */
    ID3D11ShaderResourceView *const none[2] = {0};
    ID3D11DeviceContext_PSSetShaderResources(context, 0, 2, none);
    ID3D11DeviceContext_OMSetRenderTargets(context, 0, NULL, NULL);
}
