#pragma once

#include <CoreFoundation/CoreFoundation.h>

typedef struct HW_BRIDGED(id) __IOSurface *IOSurfaceRef;

int IOSurfaceLock(IOSurfaceRef surface, uint32_t options, uint32_t *seed);
int IOSurfaceUnlock(IOSurfaceRef surface, uint32_t options, uint32_t *seed);
void *IOSurfaceGetBaseAddress(IOSurfaceRef surface);
size_t IOSurfaceGetAllocSize(IOSurfaceRef surface);
