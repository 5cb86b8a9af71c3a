/* What every Metal fold shares. Objective-C. */
#pragma once

#import <Metal/Metal.h>

@interface HWMetal : NSObject
@property(nonatomic) id<MTLDevice> device;
@property(nonatomic) id<MTLCommandQueue> queue;
@property(nonatomic) id<MTLSamplerState> linear, nearest;
/* One for each native_shader after the vertex shader. */
@property(nonatomic) NSMutableArray<id<MTLRenderPipelineState>> *pipelines;
@end
