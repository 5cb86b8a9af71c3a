/* Metal. Commands run when their buffer is committed, and new textures hold noise. */
#include "objects.h"

#include "fold/gpu/native.h"
#include "shaders.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

typedef void (^command)(void);

@implementation FakePixels
+ (instancetype)width:(NSUInteger)width height:(NSUInteger)height depth:(NSUInteger)depth {
    FakePixels *pixels = [FakePixels new];
    pixels.width = width;
    pixels.height = height;
    pixels.depth = depth;
    pixels.bytes = calloc(width * height, depth);
    return pixels;
}
- (void *)contents {
    return self.bytes;
}
- (fake_texture)view {
    return (fake_texture){self.bytes, (int)self.width, (int)self.height, (int)self.depth};
}
- (void)dealloc {
    if (_captured) {
        mac.pictures_held--;
        _backing.lent = NO;
    }
    if (_writable && !_presented && _depth == 4) { /* all pixels alike, and the first black */
        mac.left_unwiped |=
            _bytes[1] || memcmp(_bytes, _bytes + 4, 4 * (_width * _height - 1)) != 0;
    }
    if (!_backing) {
        free(self.bytes);
    }
}
@end

/* A library, its function, a pipeline or a sampler. */
@interface FakeState : NSObject <MTLLibrary, MTLFunction, MTLRenderPipelineState, MTLSamplerState>
@property int number;
@end
@implementation FakeState
+ (instancetype)numbered:(int)number {
    FakeState *state = [FakeState new];
    state.number = number;
    return state;
}
- (id<MTLFunction>)newFunctionWithName:(NSString *)name {
    return [name isEqualToString:@"main0"] ? self : nil;
}
@end

@interface MTLTextureDescriptor ()
@property NSUInteger width, height, depth;
@end
@implementation MTLTextureDescriptor
+ (MTLTextureDescriptor *)texture2DDescriptorWithPixelFormat:(MTLPixelFormat)format
                                                       width:(NSUInteger)width
                                                      height:(NSUInteger)height
                                                   mipmapped:(BOOL)mipmapped {
    fake_require(width - 1 < 16384 && height - 1 < 16384, "a texture of 1 to 16384 pixels a side");
    MTLTextureDescriptor *shape = [MTLTextureDescriptor new];
    shape.width = width;
    shape.height = height;
    shape.depth = format == MTLPixelFormatRGBA32Float ? 16 : 4;
    shape.usage = MTLTextureUsageShaderRead;
    return shape;
}
@end

/* Each is also the array that holds it. */
@implementation MTLRenderPipelineColorAttachmentDescriptor
- (id)objectAtIndexedSubscript:(NSUInteger)index {
    return self;
}
@end

@implementation MTLRenderPassColorAttachmentDescriptor
- (id)objectAtIndexedSubscript:(NSUInteger)index {
    return self;
}
@end

@implementation MTLSamplerDescriptor
@end

@implementation MTLRenderPipelineDescriptor {
    id first;
}
- (id)colorAttachments {
    return first = first ? first : [MTLRenderPipelineColorAttachmentDescriptor new];
}
@end

@implementation MTLRenderPassDescriptor {
    id first;
}
+ (MTLRenderPassDescriptor *)renderPassDescriptor {
    return [self new];
}
- (id)colorAttachments {
    return first = first ? first : [MTLRenderPassColorAttachmentDescriptor new];
}
@end

@interface FakeDrawable : NSObject <CAMetalDrawable>
@property CAMetalLayer *layer;
@property FakePixels *texture;
@end
@implementation FakeDrawable
@end

@implementation CAMetalLayer
- (id<CAMetalDrawable>)nextDrawable {
    fake_require(self.device && self.colorspace && self.pixelFormat == MTLPixelFormatBGRA8Unorm,
                 "a layer with a device, in the display's colours");
    FakeDrawable *drawable = [FakeDrawable new];
    drawable.layer = self;
    drawable.texture = [FakePixels width:(NSUInteger)self.drawableSize.width
                                  height:(NSUInteger)self.drawableSize.height
                                   depth:4];
    drawable.texture.writable = drawable.texture.presented = YES;
    return mac.no_drawables ? nil : drawable;
}
@end

/* A command buffer, which is also its one open encoder. */
@interface FakeCommands
    : NSObject <MTLCommandBuffer, MTLRenderCommandEncoder, MTLBlitCommandEncoder>
@property NSError *error;
@end
@implementation FakeCommands {
    NSMutableArray *list, *handlers;
    BOOL encoding, committed;
    fake_draw state;
    FakePixels *target, *textures[2];
    int fragment;
}
- (void)add:(command)step {
    list = list ? list : [NSMutableArray new];
    command kept = step;
    [list addObject:kept];
}
- (id)blitCommandEncoder {
    fake_require(!encoding && !committed, "one encoder at a time, before the commit");
    encoding = YES;
    return self;
}
- (id)renderCommandEncoderWithDescriptor:(MTLRenderPassDescriptor *)pass {
    MTLRenderPassColorAttachmentDescriptor *canvas = pass.colorAttachments[0];
    FakePixels *pixels = target = (FakePixels *)canvas.texture;
    fake_require(pixels.writable && canvas.storeAction == MTLStoreActionStore,
                 "a render target that is stored");
    state = (fake_draw){.target = [pixels view]};
    fragment = 0;
    if (canvas.loadAction != MTLLoadActionLoad) {
        [self add:^{
          uint32_t black = (uint32_t)(255 * canvas.clearColor.alpha) << 24;
          wmemset((wchar_t *)pixels.bytes, (wchar_t)black, pixels.width * pixels.height);
        }];
    }
    return [self blitCommandEncoder];
}
- (void)endEncoding {
    fake_require(encoding, "an encoder to end");
    encoding = NO;
}
- (void)setRenderPipelineState:(FakeState *)pipeline {
    fragment = pipeline.number;
}
- (void)setViewport:(MTLViewport)viewport {
    state.width = viewport.width;
    state.height = viewport.height;
}
- (void)setVertexBytes:(const void *)bytes length:(NSUInteger)length atIndex:(NSUInteger)index {
    memcpy(state.vertex_bytes, bytes, index ? 0 : length);
}
- (void)setFragmentBytes:(const void *)bytes length:(NSUInteger)length atIndex:(NSUInteger)index {
    memcpy(state.fragment_bytes, bytes, index ? 0 : length);
}
- (void)setFragmentTexture:(FakePixels *)texture atIndex:(NSUInteger)index {
    fake_require(texture && texture != target, "a source that is not the target");
    textures[index] = texture;
    state.textures[index] = [texture view];
}
- (void)setFragmentSamplerState:(FakeState *)sampler atIndex:(NSUInteger)index {
    state.linear[index] = sampler.number;
    state.bound[index] = true;
}
- (void)drawPrimitives:(MTLPrimitiveType)type
           vertexStart:(NSUInteger)start
           vertexCount:(NSUInteger)count {
    fake_require(encoding && fragment && state.bound[0] && state.bound[1] && count == 4,
                 "a whole state for a strip of four");
    fake_draw draw = state;
    int shader = fragment;
    NSArray *in_use = @[ target, textures[0], textures[1] ];
    [self add:^{
      (void)in_use;
      fake_rasterise(&draw, shader);
    }];
}
- (void)copy:(FakePixels *)buffer
      stride:(NSUInteger)stride
     texture:(FakePixels *)texture
         row:(NSUInteger)first
        size:(MTLSize)size
         out:(BOOL)out {
    fake_require(encoding && stride % texture.depth == 0 && size.width <= texture.width &&
                     first + size.height <= texture.height && stride * size.height <= buffer.width,
                 "a copy within both");
    [self add:^{
      for (size_t y = 0; y < size.height; y++) {
          uint8_t *packed = buffer.bytes + y * stride;
          uint8_t *row = texture.bytes + (first + y) * texture.width * texture.depth;
          memcpy(out ? packed : row, out ? row : packed, size.width * texture.depth);
      }
    }];
}
- (void)copyFromBuffer:(FakePixels *)buffer
           sourceOffset:(NSUInteger)offset
      sourceBytesPerRow:(NSUInteger)rowBytes
    sourceBytesPerImage:(NSUInteger)imageBytes
             sourceSize:(MTLSize)size
              toTexture:(FakePixels *)texture
       destinationSlice:(NSUInteger)slice
       destinationLevel:(NSUInteger)level
      destinationOrigin:(MTLOrigin)origin {
    [self copy:buffer stride:rowBytes texture:texture row:origin.y size:size out:NO];
}
- (void)copyFromTexture:(FakePixels *)texture
                 sourceSlice:(NSUInteger)slice
                 sourceLevel:(NSUInteger)level
                sourceOrigin:(MTLOrigin)origin
                  sourceSize:(MTLSize)size
                    toBuffer:(FakePixels *)buffer
           destinationOffset:(NSUInteger)offset
      destinationBytesPerRow:(NSUInteger)rowBytes
    destinationBytesPerImage:(NSUInteger)imageBytes {
    [self copy:buffer stride:rowBytes texture:texture row:origin.y size:size out:YES];
}
- (void)addCompletedHandler:(void (^)(id<MTLCommandBuffer>))handler {
    fake_require(!committed, "handlers before the commit");
    id kept = handler;
    handlers = fake_list(@[ kept ]);
}
- (void)presentDrawable:(FakeDrawable *)drawable {
    [self add:^{
      fake_present(drawable.layer, drawable.texture);
    }];
}
- (void)commit {
    fake_require(!encoding && !committed, "one commit, with no encoder open");
    committed = YES;
    for (command step in list) {
        step();
    }
    self.error =
        mac.gpu_fails ? fake_error(@"MTLCommandBufferErrorDomain", 2, @"GPU timeout") : nil;
    for (void (^handler)(id) in handlers) {
        handler(self);
    }
}
- (void)waitUntilCompleted {
    fake_require(committed, "a commit before the wait");
}
@end

@interface FakeGPU : NSObject <MTLDevice, MTLCommandQueue>
@end
@implementation FakeGPU
- (NSString *)name {
    return @"fake";
}
- (id)newCommandQueue {
    return self;
}
- (id)commandBuffer {
    return [FakeCommands new];
}
- (id)newLibraryWithSource:(NSString *)source
                   options:(MTLCompileOptions *)options
                     error:(NSError **)error {
    int shader = 0;
    while (strcmp(source.UTF8String, hw_native_sources[shader]) != 0) {
        fake_require(++shader < SHADER_COUNT, "one of the generated shaders");
    }
    return [FakeState numbered:shader];
}
- (id)newRenderPipelineStateWithDescriptor:(MTLRenderPipelineDescriptor *)stages
                                     error:(NSError **)error {
    fake_require(stages.vertexFunction &&
                     ((FakeState *)stages.vertexFunction).number == SHADER_VERTEX &&
                     stages.colorAttachments[0].pixelFormat == MTLPixelFormatBGRA8Unorm,
                 "the vertex shader, and the targets' format");
    return stages.fragmentFunction;
}
- (id)newSamplerStateWithDescriptor:(MTLSamplerDescriptor *)sampler {
    return [FakeState numbered:sampler.minFilter && sampler.magFilter];
}
- (id)newBufferWithLength:(NSUInteger)length options:(MTLResourceOptions)options {
    return [FakePixels width:length height:1 depth:1];
}
- (id)newTextureWithDescriptor:(MTLTextureDescriptor *)shape {
    FakePixels *texture = [FakePixels width:shape.width height:shape.height depth:shape.depth];
    texture.writable = (shape.usage & MTLTextureUsageRenderTarget) != 0;
    memset(texture.bytes, 0x5A, shape.width * shape.height * shape.depth);
    return texture;
}
- (id)newTextureWithDescriptor:(MTLTextureDescriptor *)shape
                     iosurface:(IOSurfaceRef)surface
                         plane:(NSUInteger)plane {
    FakePixels *texture = [FakePixels new];
    texture.backing = (__bridge FakePixels *)surface;
    texture.bytes = texture.backing.bytes;
    texture.width = shape.width;
    texture.height = shape.height;
    texture.depth = 4;
    fake_require(shape.width == texture.backing.width && shape.height == texture.backing.height &&
                     shape.storageMode != MTLStorageModePrivate,
                 "a texture that fits its IOSurface");
    return texture;
}
@end

id<MTLDevice> MTLCreateSystemDefaultDevice(void) {
    return mac.no_gpu ? nil : [FakeGPU new];
}
