/* Metal's executor of the draws that native.c decides. A frame is one command buffer. */
#include "macos_metal.h"

#include "macos_device.h"
#include "native.h"

#import <QuartzCore/QuartzCore.h>

#include <string.h>

enum {
    MAX_TEXTURE_SIDE = 16384 /* on every Mac; asking for more ends the process */
};

@interface HWMetalFold : NSObject {
  @public
    HWMetal *metal;
    id<MTLTexture> surfaces[SURFACE_COUNT];
    id<MTLTexture> captured; /* stands in for surface 0 */
    id captured_buffer;
    CAMetalLayer *layer;
    id<CAMetalDrawable> drawable;
    id<MTLCommandBuffer> commands;
    id<MTLRenderCommandEncoder> encoder;
    int target; /* the encoder's */
}
@property(atomic, copy) NSString *failure; /* also set on Metal's thread */
@end

@implementation HWMetalFold
@end

static id<MTLTexture> texture(HWMetalFold *fold, int surface) {
    if (surface == SURFACE_FRAME) {
        if (!fold->drawable && !fold.failure && !(fold->drawable = [fold->layer nextDrawable])) {
            fold.failure = @"the window takes no frames";
        }
        return fold->drawable.texture;
    }
    return surface == 0 && fold->captured ? fold->captured : fold->surfaces[surface];
}

/* The command buffer, with no encoder open. */
static id<MTLCommandBuffer> between_passes(HWMetalFold *fold) {
    [fold->encoder endEncoding];
    fold->encoder = nil;
    if (!fold->commands && !(fold->commands = [fold->metal.queue commandBuffer])) {
        fold.failure = @"it takes no commands";
    }
    return fold->commands;
}

static void begin_pass(HWMetalFold *fold, int surface, MTLLoadAction load) {
    id<MTLCommandBuffer> commands = between_passes(fold);
    MTLRenderPassDescriptor *pass = [MTLRenderPassDescriptor renderPassDescriptor];
    MTLRenderPassColorAttachmentDescriptor *canvas = pass.colorAttachments[0];
    canvas.texture = texture(fold, surface);
    canvas.loadAction = load;
    canvas.storeAction = MTLStoreActionStore;
    canvas.clearColor = MTLClearColorMake(0, 0, 0, 1);
    fold->encoder = canvas.texture ? [commands renderCommandEncoderWithDescriptor:pass] : nil;
    fold->target = surface;
}

static MTLTextureDescriptor *describe(MTLPixelFormat format, size_t width, size_t height) {
    return [MTLTextureDescriptor texture2DDescriptorWithPixelFormat:format
                                                              width:width
                                                             height:height
                                                          mipmapped:NO];
}

static bool create_surface(void *self, int surface, int width, int height, hw_error *error) {
    if (width > MAX_TEXTURE_SIDE || height > MAX_TEXTURE_SIDE) {
        return hw_fail(error, "Metal takes at most %d pixels a side", MAX_TEXTURE_SIDE);
    }
    @autoreleasepool {
        HWMetalFold *fold = (__bridge HWMetalFold *)self;
        MTLTextureDescriptor *shape = describe(surface == SURFACE_PLANS ? MTLPixelFormatRGBA32Float
                                                                        : MTLPixelFormatBGRA8Unorm,
                                               (size_t)width, (size_t)height);
        shape.storageMode = MTLStorageModePrivate;
        shape.usage = MTLTextureUsageShaderRead | MTLTextureUsageRenderTarget;
        fold->surfaces[surface] = [fold->metal.device newTextureWithDescriptor:shape];
        return fold->surfaces[surface] || hw_fail(error, "the GPU is out of memory");
    }
}

static id<MTLBuffer> create_buffer(HWMetalFold *fold, size_t bytes) {
    id<MTLBuffer> buffer = [fold->metal.device newBufferWithLength:bytes
                                                           options:MTLResourceStorageModeShared];
    if (!buffer) {
        fold.failure = @"the GPU is out of memory";
    }
    return buffer;
}

/* Through a new buffer, since the GPU may still be reading the last frame's rows. */
static void upload(void *self, int surface, span rows, const void *data, size_t stride) {
    @autoreleasepool {
        HWMetalFold *fold = (__bridge HWMetalFold *)self;
        id<MTLTexture> into = fold->surfaces[surface];
        size_t count = (size_t)span_length(rows);
        size_t row_bytes = into.width * (surface == SURFACE_PLANS ? 16 : 4);
        id<MTLBuffer> buffer = create_buffer(fold, count * row_bytes);
        if (!buffer) {
            return;
        }
        uint8_t *packed = buffer.contents;
        for (size_t row = 0; row < count; row++) {
            memcpy(packed + row * row_bytes, (const uint8_t *)data + row * stride, row_bytes);
        }
        id<MTLBlitCommandEncoder> blit = [between_passes(fold) blitCommandEncoder];
        [blit copyFromBuffer:buffer
                   sourceOffset:0
              sourceBytesPerRow:row_bytes
            sourceBytesPerImage:count * row_bytes
                     sourceSize:MTLSizeMake(into.width, count, 1)
                      toTexture:into
               destinationSlice:0
               destinationLevel:0
              destinationOrigin:MTLOriginMake(0, (NSUInteger)rows.first, 0)];
        [blit endEncoding];
        if (surface == 0) {
            fold->captured = nil;
        }
    }
}

static void clear(void *self, int surface) {
    @autoreleasepool {
        begin_pass((__bridge HWMetalFold *)self, surface, MTLLoadActionClear);
    }
}

/* Draws on one target share a pass, which a tiled GPU then loads and stores only once. */
static void draw(void *self, const native_draw *step) {
    @autoreleasepool {
        HWMetalFold *fold = (__bridge HWMetalFold *)self;
        if (!fold->encoder || fold->target != step->target) {
            begin_pass(fold, step->target, MTLLoadActionLoad);
        }
        id<MTLRenderCommandEncoder> encoder = fold->encoder;
        [encoder setRenderPipelineState:fold->metal.pipelines[step->shader - SHADER_VERTEX - 1]];
        [encoder setViewport:(MTLViewport){0, 0, step->width, step->height, 0, 1}];
        [encoder setVertexBytes:&step->uniforms length:sizeof step->uniforms atIndex:0];
        [encoder setFragmentBytes:&step->uniforms length:sizeof step->uniforms atIndex:0];
        [encoder setFragmentTexture:texture(fold, step->source) atIndex:0];
        [encoder setFragmentTexture:fold->surfaces[SURFACE_PLANS] atIndex:1];
        [encoder setFragmentSamplerState:step->unfiltered ? fold->metal.nearest : fold->metal.linear
                                 atIndex:0];
        [encoder setFragmentSamplerState:fold->metal.nearest atIndex:1];
        [encoder drawPrimitives:MTLPrimitiveTypeTriangleStrip vertexStart:0 vertexCount:4];
    }
}

static void commit(HWMetalFold *fold, bool wait) {
    id<MTLCommandBuffer> commands = between_passes(fold);
    id in_use = fold->captured_buffer; /* or the system would capture into it meanwhile */
    [commands addCompletedHandler:^(id<MTLCommandBuffer> done) {
      (void)in_use;
      if (done.error) {
          fold.failure = done.error.localizedDescription;
      }
    }];
    if (fold->drawable) {
        [commands presentDrawable:fold->drawable];
    }
    [commands commit];
    if (wait) {
        [commands waitUntilCompleted]; /* and for its handlers */
    }
    fold->commands = nil;
    fold->drawable = nil;
}

static void read_back(HWMetalFold *fold, const hw_image *image) {
    size_t row_bytes = 4 * (size_t)image->width;
    size_t bytes = row_bytes * (size_t)image->height;
    id<MTLBuffer> buffer = create_buffer(fold, bytes);
    id<MTLBlitCommandEncoder> blit = buffer ? [between_passes(fold) blitCommandEncoder] : nil;
    [blit copyFromTexture:fold->surfaces[SURFACE_MIXED]
                     sourceSlice:0
                     sourceLevel:0
                    sourceOrigin:MTLOriginMake(0, 0, 0)
                      sourceSize:MTLSizeMake((NSUInteger)image->width, (NSUInteger)image->height, 1)
                        toBuffer:buffer
               destinationOffset:0
          destinationBytesPerRow:row_bytes
        destinationBytesPerImage:bytes];
    [blit endEncoding];
    commit(fold, true);
    if (buffer) {
        hw_native_copy_rows(image, buffer.contents, row_bytes);
    }
}

static bool finish(void *self, const hw_image *image, hw_error *error) {
    @autoreleasepool {
        HWMetalFold *fold = (__bridge HWMetalFold *)self;
        if (image) {
            read_back(fold, image);
        } else {
            commit(fold, false);
        }
        NSString *failure = fold.failure;
        return !failure || hw_fail(error, "Metal failed: %s", failure.UTF8String);
    }
}

static void destroy(void *self) {
    @autoreleasepool {
        HWMetalFold *fold = (__bridge_transfer HWMetalFold *)self;
        fold->captured = nil;
        for (int surface = 0; surface < SURFACE_FRAME; surface++) {
            begin_pass(fold, surface, MTLLoadActionClear);
        }
        commit(fold, true);
    }
}

hw_fold *hw_metal_fold(hw_metal *metal, const hw_fold_options *options, void *layer,
                       hw_error *error) {
    static const native_executor executor = {.create_surface = create_surface,
                                             .upload = upload,
                                             .clear = clear,
                                             .draw = draw,
                                             .finish = finish,
                                             .destroy = destroy};
    @autoreleasepool {
        HWMetalFold *fold = [[HWMetalFold alloc] init];
        fold->metal = (__bridge HWMetal *)(void *)metal;
        fold->layer = (__bridge CAMetalLayer *)layer;
        fold->layer.device = fold->metal.device;
        fold->layer.pixelFormat = MTLPixelFormatBGRA8Unorm;
        NSString *name = [@"Metal, " stringByAppendingString:fold->metal.device.name];
        return hw_native_create(options, &executor, (__bridge_retained void *)fold, name.UTF8String,
                                error);
    }
}

bool hw_metal_set_picture(hw_fold *base, CVPixelBufferRef picture, hw_error *error) {
    @autoreleasepool {
        HWMetalFold *fold = (__bridge HWMetalFold *)hw_native_executor(base);
        MTLTextureDescriptor *shape =
            describe(MTLPixelFormatBGRA8Unorm, fold->surfaces[0].width, fold->surfaces[0].height);
        fold->captured =
            [fold->metal.device newTextureWithDescriptor:shape
                                               iosurface:CVPixelBufferGetIOSurface(picture)
                                                   plane:0];
        fold->captured_buffer = (__bridge id)picture;
        hw_native_picture_changed(base);
        return fold->captured || hw_fail(error, "Metal cannot read the captured picture");
    }
}
