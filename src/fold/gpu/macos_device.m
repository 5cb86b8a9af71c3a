#include "macos_device.h"

#include "macos_metal.h"
#include "native.h"

@implementation HWMetal
@end

static id<MTLFunction> compile(id<MTLDevice> device, int shader, NSError **refusal) {
    id<MTLLibrary> library = [device newLibraryWithSource:@(hw_native_sources[shader])
                                                  options:nil
                                                    error:refusal];
    return [library newFunctionWithName:@"main0"];
}

static bool create_pipelines(HWMetal *metal, hw_error *error) {
    NSError *refusal = nil;
    MTLRenderPipelineDescriptor *stages = [[MTLRenderPipelineDescriptor alloc] init];
    stages.colorAttachments[0].pixelFormat = MTLPixelFormatBGRA8Unorm;
    stages.vertexFunction = compile(metal.device, SHADER_VERTEX, &refusal);
    for (int shader = SHADER_VERTEX + 1; shader < SHADER_COUNT; shader++) {
        stages.fragmentFunction =
            stages.vertexFunction ? compile(metal.device, shader, &refusal) : nil;
        id<MTLRenderPipelineState> pipeline =
            stages.fragmentFunction
                ? [metal.device newRenderPipelineStateWithDescriptor:stages error:&refusal]
                : nil;
        if (!pipeline) {
            return hw_fail(error, "Metal cannot compile a shader: %s",
                           refusal ? refusal.localizedDescription.UTF8String : "it has no main0");
        }
        [metal.pipelines addObject:pipeline];
    }
    return true;
}

hw_metal *hw_metal_open(hw_error *error) {
    @autoreleasepool {
        /* The default is the nearest pixel, clamped. */
        MTLSamplerDescriptor *nearest = [[MTLSamplerDescriptor alloc] init];
        MTLSamplerDescriptor *linear = [[MTLSamplerDescriptor alloc] init];
        linear.minFilter = MTLSamplerMinMagFilterLinear;
        linear.magFilter = MTLSamplerMinMagFilterLinear;

        HWMetal *metal = [[HWMetal alloc] init];
        metal.device = MTLCreateSystemDefaultDevice();
        metal.queue = [metal.device newCommandQueue];
        metal.linear = [metal.device newSamplerStateWithDescriptor:linear];
        metal.nearest = [metal.device newSamplerStateWithDescriptor:nearest];
        metal.pipelines = [[NSMutableArray alloc] init];
        if (!metal.queue || !metal.linear || !metal.nearest) {
            hw_fail(error, "this session has no Metal device");
            return NULL;
        }
        return create_pipelines(metal, error) ? (__bridge_retained void *)metal : NULL;
    }
}

void hw_metal_close(hw_metal *metal) {
    (void)(__bridge_transfer HWMetal *)(void *)metal;
}
