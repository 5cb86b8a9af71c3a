#include "stream.h"

#import <IOSurface/IOSurface.h>
#import <ScreenCaptureKit/ScreenCaptureKit.h>

#include <string.h>
#include <unistd.h>

/* One is kept, two may be on the GPU, and the system needs room to go on. */
static const NSInteger queue_depth = 5;
static const NSUInteger most_surfaces = 8; /* the deepest queue that the system allows */

@interface HWStream : NSObject <SCStreamDelegate, SCStreamOutput>
@property(nonatomic) mac_stream_listener listener; /* zero once closed */
@property(nonatomic) SCContentFilter *filter;
@property(nonatomic) SCStream *running;
@property(nonatomic) NSMutableArray *surfaces; /* the IOSurfaces that it has used */
@end

static HWStream *object(mac_stream *stream) {
    return (__bridge HWStream *)(void *)stream;
}

static mac_failure failure_of(NSError *error) {
    return (mac_failure){[error.domain isEqualToString:SCStreamErrorDomain] &&
                             error.code == SCStreamErrorUserDeclined,
                         error ? error.localizedDescription.UTF8String : "no reason was given"};
}

static void wipe(IOSurfaceRef surface) {
    if (IOSurfaceLock(surface, 0, NULL) == 0) {
        memset(IOSurfaceGetBaseAddress(surface), 0, IOSurfaceGetAllocSize(surface));
        IOSurfaceUnlock(surface, 0, NULL);
    }
}

/* The handler keeps the stream until it has stopped, and only then writes no more pictures. */
static void stop(SCStream *stream, NSArray *surfaces) {
    [stream stopCaptureWithCompletionHandler:^(NSError *error) {
      (void)error, (void)stream;
      for (id surface in surfaces) {
          wipe((__bridge IOSurfaceRef)surface);
      }
    }];
}

@implementation HWStream

- (void)filterContent:(SCShareableContent *)content
              display:(uint32_t)wanted
                error:(NSError *)error {
    SCDisplay *display = nil;
    SCRunningApplication *own = nil;
    for (SCDisplay *each in content.displays) {
        display = each.displayID == wanted ? each : display;
    }
    for (SCRunningApplication *each in content.applications) {
        own = each.processID == getpid() ? each : own;
    }
    self.filter = display && own ? [[SCContentFilter alloc] initWithDisplay:display
                                                      excludingApplications:@[ own ]
                                                           exceptingWindows:@[]]
                                 : nil;
    mac_failure failure = failure_of(error);
    if (content) {
        failure.text = display ? "it cannot leave the overlay out of the picture"
                               : "it does not offer the built-in display";
    }
    if (self.listener.filtered) {
        self.listener.filtered(self.listener.context, self.filter ? NULL : &failure);
    }
}

/* A stream goes round a few surfaces. Holding one, unlike its pixel buffer, leaves it free. */
- (void)noteSurface:(id)surface {
    if (surface && self.surfaces.count < most_surfaces && ![self.surfaces containsObject:surface]) {
        [self.surfaces addObject:surface];
    }
}

- (void)stream:(SCStream *)stream
    didOutputSampleBuffer:(CMSampleBufferRef)sample
                   ofType:(SCStreamOutputType)type {
    NSArray<NSDictionary<SCStreamFrameInfo, NSNumber *> *> *notes =
        (__bridge NSArray *)CMSampleBufferGetSampleAttachmentsArray(sample, false);
    NSNumber *status = notes.firstObject[SCStreamFrameInfoStatus];
    CVPixelBufferRef picture = CMSampleBufferGetImageBuffer(sample);
    if (stream == self.running && type == SCStreamOutputTypeScreen && picture && status != nil &&
        (status.integerValue == SCFrameStatusComplete ||
         status.integerValue == SCFrameStatusStarted)) {
        [self noteSurface:(__bridge id)CVPixelBufferGetIOSurface(picture)];
        self.listener.picture(self.listener.context, picture);
    }
}

/* On any thread. */
- (void)stream:(SCStream *)stream didStopWithError:(NSError *)error {
    dispatch_async(dispatch_get_main_queue(), ^{
      if (stream == self.running) {
          mac_failure failure = failure_of(error);
          self.listener.stopped(self.listener.context, &failure);
      }
    });
}

/* On any thread. A stream that was told to stop while it was starting may not have heard. */
- (void)streamDidStart:(SCStream *)stream {
    dispatch_async(dispatch_get_main_queue(), ^{
      if (stream != self.running) {
          stop(stream, nil);
      }
    });
}

@end

mac_stream *mac_stream_open(mac_stream_listener listener) {
    HWStream *self = [[HWStream alloc] init];
    self.listener = listener;
    return (__bridge_retained void *)self;
}

void mac_stream_close(mac_stream *stream) {
    mac_stream_stop(stream);
    HWStream *self = (__bridge_transfer HWStream *)(void *)stream;
    self.listener = (mac_stream_listener){0};
}

void mac_stream_filter(mac_stream *stream, uint32_t display) {
    @autoreleasepool {
        HWStream *self = object(stream);
        void (^answer)(SCShareableContent *, NSError *) =
            ^(SCShareableContent *content, NSError *error) {
              dispatch_async(dispatch_get_main_queue(), ^{
                [self filterContent:content display:display error:error];
              });
            };
        [SCShareableContent getShareableContentExcludingDesktopWindows:NO
                                                   onScreenWindowsOnly:NO
                                                     completionHandler:answer];
    }
}

/* With no colour space named, pictures come in the display's own. */
static SCStreamConfiguration *configuration(const mac_display *display) {
    SCStreamConfiguration *wishes = [[SCStreamConfiguration alloc] init];
    wishes.width = (size_t)display->width;
    wishes.height = (size_t)display->height;
    wishes.pixelFormat = kCVPixelFormatType_32BGRA;
    wishes.minimumFrameInterval = kCMTimeZero; /* every refresh */
    wishes.showsCursor = NO;
    wishes.queueDepth = queue_depth;
    return wishes;
}

void mac_stream_start(mac_stream *stream, const mac_display *display) {
    @autoreleasepool {
        HWStream *self = object(stream);
        SCStream *starting = [[SCStream alloc] initWithFilter:self.filter
                                                configuration:configuration(display)
                                                     delegate:self];
        self.running = starting;
        self.surfaces = [[NSMutableArray alloc] init];
        NSError *refusal = nil;
        if (![starting addStreamOutput:self
                                  type:SCStreamOutputTypeScreen
                    sampleHandlerQueue:dispatch_get_main_queue()
                                 error:&refusal]) {
            [self stream:starting didStopWithError:refusal];
            return;
        }
        [starting startCaptureWithCompletionHandler:^(NSError *error) {
          if (error) {
              [self stream:starting didStopWithError:error];
          } else {
              [self streamDidStart:starting];
          }
        }];
    }
}

void mac_stream_stop(mac_stream *stream) {
    @autoreleasepool {
        HWStream *self = object(stream);
        [self.running removeStreamOutput:self type:SCStreamOutputTypeScreen error:NULL];
        stop(self.running, self.surfaces);
        self.running = nil;
        self.surfaces = nil;
    }
}
