/* ScreenCaptureKit, with Core Media's and Core Video's buffers. */
#include "objects.h"

#import <ScreenCaptureKit/ScreenCaptureKit.h>
#include <string.h>
#include <unistd.h>

NSString *const SCStreamErrorDomain = @"com.apple.ScreenCaptureKit.SCStreamErrorDomain";
SCStreamFrameInfo const SCStreamFrameInfoStatus = @"status";
const CMTime kCMTimeZero = {0, 1, 1, 0};

static NSMutableArray<SCStream *> *running;
static void (^finish_starting)(void);

static void later(void (^block)(void)) {
    dispatch_async(dispatch_get_main_queue(), block);
}

static NSError *declined(void) {
    return mac.permitted
               ? nil
               : fake_error(SCStreamErrorDomain, SCStreamErrorUserDeclined, @"declined TCCs");
}

bool CGPreflightScreenCaptureAccess(void) {
    return mac.preflight;
}

bool CGRequestScreenCaptureAccess(void) {
    fake_require(mac.alerts > 0, "an explanation before the request");
    mac.permission_requests++;
    return mac.preflight;
}

@interface SCDisplay ()
@property CGDirectDisplayID displayID;
@end
@implementation SCDisplay
@end

@interface SCRunningApplication ()
@property pid_t processID;
@end
@implementation SCRunningApplication
@end

@interface SCShareableContent ()
@property NSArray<SCDisplay *> *displays;
@property NSArray<SCRunningApplication *> *applications;
@end
@implementation SCShareableContent
+ (void)getShareableContentExcludingDesktopWindows:(BOOL)withoutDesktop
                               onScreenWindowsOnly:(BOOL)onScreen
                                 completionHandler:
                                     (void (^)(SCShareableContent *, NSError *))handler {
    fake_require(mac.preflight, "permission first, or the system asks without an explanation");
    SCShareableContent *content = [SCShareableContent new];
    content.displays = @[ [SCDisplay new], [SCDisplay new] ];
    content.displays[0].displayID = BUILT_IN;
    content.displays[1].displayID = EXTERNAL;
    content.applications = @[ [SCRunningApplication new], [SCRunningApplication new] ];
    bool listed = fake_window_exists() && !mac.never_lists_us &&
                  (mac.window_up || !(onScreen || mac.hides_idle_windows));
    content.applications[0].processID = listed ? getpid() : 1;
    later(^{
      handler(declined() ? nil : content, declined());
    });
}
@end

@implementation SCContentFilter
- (instancetype)initWithDisplay:(SCDisplay *)display
          excludingApplications:(NSArray<SCRunningApplication *> *)applications
               exceptingWindows:(NSArray<SCWindow *> *)windows {
    fake_require(display.displayID == BUILT_IN, "a capture of the built-in display alone");
    fake_require(applications.firstObject.processID == getpid(), "the overlay left out");
    mac.filters++;
    return [super init];
}
@end

@implementation SCStreamConfiguration
- (instancetype)init {
    self = [super init];
    self.showsCursor = YES;
    return self;
}
@end

@interface FakeSample : NSObject
@property NSArray *notes;
@property FakePixels *picture;
@end
@implementation FakeSample
@end

CFArrayRef CMSampleBufferGetSampleAttachmentsArray(CMSampleBufferRef sample, unsigned char create) {
    return (__bridge CFArrayRef)((__bridge FakeSample *)sample).notes;
}

CVPixelBufferRef CMSampleBufferGetImageBuffer(CMSampleBufferRef sample) {
    return (__bridge CVPixelBufferRef)((__bridge FakeSample *)sample).picture;
}

CVPixelBufferRef CVPixelBufferRetain(CVPixelBufferRef buffer) {
    return (CVPixelBufferRef)CFRetain(buffer);
}

void CVPixelBufferRelease(CVPixelBufferRef buffer) {
    (void)(__bridge_transfer id)buffer;
}

size_t CVPixelBufferGetWidth(CVPixelBufferRef buffer) {
    return ((__bridge FakePixels *)buffer).width;
}

size_t CVPixelBufferGetHeight(CVPixelBufferRef buffer) {
    return ((__bridge FakePixels *)buffer).height;
}

IOSurfaceRef CVPixelBufferGetIOSurface(CVPixelBufferRef buffer) {
    return (__bridge IOSurfaceRef)((__bridge FakePixels *)buffer).backing;
}

int IOSurfaceLock(IOSurfaceRef surface, uint32_t options, uint32_t *seed) {
    ((__bridge FakePixels *)surface).locked = options == 0;
    return 0;
}

int IOSurfaceUnlock(IOSurfaceRef surface, uint32_t options, uint32_t *seed) {
    ((__bridge FakePixels *)surface).locked = NO;
    return 0;
}

void *IOSurfaceGetBaseAddress(IOSurfaceRef surface) {
    fake_require(((__bridge FakePixels *)surface).locked, "a surface that is locked for writing");
    return ((__bridge FakePixels *)surface).bytes;
}

size_t IOSurfaceGetAllocSize(IOSurfaceRef surface) {
    return 4 * ((__bridge FakePixels *)surface).width * ((__bridge FakePixels *)surface).height;
}

@interface SCStream ()
@property(unsafe_unretained) id<SCStreamDelegate> delegate;
@property id<SCStreamOutput> output;
@property NSMutableArray<FakePixels *> *surfaces;
@end
@implementation SCStream
- (instancetype)initWithFilter:(SCContentFilter *)filter
                 configuration:(SCStreamConfiguration *)wishes
                      delegate:(id<SCStreamDelegate>)delegate {
    fake_require(filter && !wishes.showsCursor && wishes.pixelFormat == kCVPixelFormatType_32BGRA &&
                     wishes.queueDepth >= 3 && wishes.queueDepth <= 8,
                 "a filter, BGRA and no pointer");
    fake_require((int)wishes.width == mac.desktop.width && (int)wishes.height == mac.desktop.height,
                 "the display's own pixels");
    self = [super init];
    self.delegate = delegate;
    return self;
}
- (BOOL)addStreamOutput:(id<SCStreamOutput>)output
                   type:(SCStreamOutputType)type
     sampleHandlerQueue:(dispatch_queue_t)queue
                  error:(NSError **)error {
    fake_require(queue == dispatch_get_main_queue(), "pictures on the main queue");
    self.output = output;
    return YES;
}
- (BOOL)removeStreamOutput:(id<SCStreamOutput>)output
                      type:(SCStreamOutputType)type
                     error:(NSError **)error {
    self.output = nil;
    return YES;
}
/* The first that no pixel buffer has. Each must be wiped by the time that the stream goes. */
- (FakePixels *)freeSurface {
    for (FakePixels *surface in self.surfaces) {
        if (!surface.lent) {
            return surface;
        }
    }
    FakePixels *surface = [FakePixels width:(NSUInteger)mac.desktop.width
                                     height:(NSUInteger)mac.desktop.height
                                      depth:4];
    surface.writable = YES;
    self.surfaces = fake_list(self.surfaces);
    [self.surfaces addObject:surface];
    return surface;
}

/* An idle sample's picture is not to be believed, so here it is black. */
- (void)deliver:(SCFrameStatus)status {
    FakeSample *sample = [FakeSample new];
    NSDictionary *note = [NSDictionary new];
    note[SCStreamFrameInfoStatus] = fake_number(status);
    sample.notes = @[ note ];
    FakePixels *surface = [self freeSurface];
    surface.lent = YES;
    sample.picture = [FakePixels new];
    sample.picture.backing = surface;
    sample.picture.width = surface.width;
    sample.picture.height = surface.height;
    sample.picture.captured = YES;
    mac.pictures_held++;
    memset(surface.bytes, 0, 4 * surface.width * surface.height);
    if (status == SCFrameStatusComplete) {
        memcpy(surface.bytes, mac.desktop.pixels, 4 * surface.width * surface.height);
    }
    [self.output stream:self
        didOutputSampleBuffer:(__bridge CMSampleBufferRef)sample
                       ofType:SCStreamOutputTypeScreen];
}
- (void)startCaptureWithCompletionHandler:(void (^)(NSError *))handler {
    mac.starting_streams++;
    finish_starting = ^{
      mac.starting_streams--;
      if (!declined()) {
          running = fake_list(running);
          [running addObject:self];
          mac.streams = (int)running.count;
          fake_new_picture();
      }
      handler(declined());
    };
    if (!mac.slow_start) {
        fake_finish_starting();
    }
}
/* One that has not started yet goes on to start. */
- (void)stopCaptureWithCompletionHandler:(void (^)(NSError *))handler {
    [running removeObject:self];
    mac.streams = (int)running.count;
    later(^{
      handler(nil);
    });
}
@end

void fake_finish_starting(void) {
    later(finish_starting);
    finish_starting = nil;
}

void fake_new_picture(void) {
    later(^{
      for (SCStream *stream in running) {
          [stream deliver:SCFrameStatusComplete];
          [stream deliver:SCFrameStatusIdle];
      }
    });
}

void fake_break_stream(long code) {
    later(^{
      for (SCStream *stream in running) {
          [stream.delegate stream:stream
                 didStopWithError:fake_error(SCStreamErrorDomain, code, @"the stream broke")];
      }
    });
}
