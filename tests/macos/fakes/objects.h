/* What the fakes know of each other. Core Foundation's types are these same objects. */
#pragma once

#include "world.h"

#import <AppKit/AppKit.h>
#import <QuartzCore/QuartzCore.h>

@interface NSNumber ()
@property NSInteger integerValue;
@end

@interface NSMutableArray ()
- (void)removeObject:(id)object;
@end

/* Keys are strings. */
@interface NSDictionary ()
- (void)setObject:(id)object forKeyedSubscript:(id)key;
@end

/* A pixel buffer, the IOSurface behind one, a texture, or a buffer. */
@interface FakePixels : NSObject <MTLTexture, MTLBuffer>
@property NSUInteger width, height, depth; /* the last is bytes in a pixel */
@property uint8_t *bytes;
@property FakePixels *backing; /* whose bytes these are */
@property BOOL captured, writable, presented;
@property BOOL lent, locked; /* of an IOSurface; the first while a pixel buffer has it */
+ (instancetype)width:(NSUInteger)width height:(NSUInteger)height depth:(NSUInteger)depth;
@end

NSNumber *fake_number(NSInteger value);
NSError *fake_error(NSString *domain, NSInteger code, NSString *text);
NSMutableArray *fake_list(NSArray *objects);

/* What the window server would do with a finished frame. */
void fake_present(CAMetalLayer *layer, FakePixels *frame);
bool fake_window_exists(void);
void fake_refresh_display(void);

/* Keeps one object of a class for good. */
#define SHARED(class)                                                                              \
    static class *shared;                                                                          \
    return shared = shared ? shared : [class new]
