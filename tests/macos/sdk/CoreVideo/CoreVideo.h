#pragma once

#include <IOSurface/IOSurface.h>

typedef struct HW_BRIDGED(id) __CVBuffer *CVPixelBufferRef;
enum {
    kCVPixelFormatType_32BGRA = 0x42475241
};

CVPixelBufferRef CVPixelBufferRetain(CVPixelBufferRef buffer);
void CVPixelBufferRelease(CVPixelBufferRef buffer);
size_t CVPixelBufferGetWidth(CVPixelBufferRef buffer);
size_t CVPixelBufferGetHeight(CVPixelBufferRef buffer);
IOSurfaceRef CVPixelBufferGetIOSurface(CVPixelBufferRef buffer);
