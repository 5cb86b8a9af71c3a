/* Foundation and Core Foundation. */
#include "objects.h"

#include <mach-o/dyld.h>
#include <pthread/qos.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_ITEMS = 256
};

@implementation NSObject
+ (instancetype)alloc {
    return (__bridge_transfer id)fake_allocate((__bridge void *)self);
}
+ (instancetype)new {
    return [[self alloc] init];
}
- (instancetype)init {
    return self;
}
- (void)dealloc {
}
@end

/* Laid out as the compiler lays out a constant. */
@implementation NSString {
    char *text;
}
+ (instancetype)stringWithUTF8String:(const char *)from {
    NSString *string = [NSString new];
    string->text = strdup(from);
    return string;
}
- (const char *)UTF8String {
    return text;
}
- (BOOL)isEqualToString:(NSString *)other {
    return strcmp(self.UTF8String, other.UTF8String) == 0;
}
- (NSString *)stringByAppendingString:(NSString *)other {
    char joined[1024];
    snprintf(joined, sizeof joined, "%s%s", self.UTF8String, other.UTF8String);
    return [NSString stringWithUTF8String:joined];
}
- (void)dealloc {
    free(text);
}
@end

@interface NSConstantString : NSString
@end
@implementation NSConstantString
@end

@implementation NSNumber
- (unsigned)unsignedIntValue {
    return (unsigned)self.integerValue;
}
@end

NSNumber *fake_number(NSInteger value) {
    NSNumber *number = [NSNumber new];
    number.integerValue = value;
    return number;
}

@interface NSArray () {
  @public
    id items[MAX_ITEMS];
    NSUInteger used;
}
@end

@implementation NSArray
+ (instancetype)arrayWithObjects:(const id[])objects count:(NSUInteger)count {
    NSMutableArray *array = [NSMutableArray new];
    for (NSUInteger i = 0; i < count; i++) {
        [array addObject:objects[i]];
    }
    return array;
}
- (NSUInteger)count {
    return used;
}
- (BOOL)containsObject:(id)object {
    for (NSUInteger i = 0; i < used; i++) {
        if (items[i] == object) {
            return YES;
        }
    }
    return NO;
}
- (id)firstObject {
    return items[0];
}
- (id)objectAtIndexedSubscript:(NSUInteger)index {
    fake_require(index < used, "an index within the array");
    return items[index];
}
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained[])buffer
                                    count:(NSUInteger)count {
    state->itemsPtr = (id __unsafe_unretained *)(void *)items;
    state->mutationsPtr = &used;
    return state->state++ ? 0 : used;
}
@end

@implementation NSMutableArray
- (void)addObject:(id)object {
    fake_require(object && used < MAX_ITEMS, "an object, and room for it");
    items[used++] = object;
}
- (void)removeObject:(id)object {
    NSUInteger kept = 0;
    for (NSUInteger i = 0; i < used; i++) {
        id item = items[i];
        items[i] = nil;
        if (item != object) {
            items[kept++] = item;
        }
    }
    used = kept;
}
@end

NSMutableArray *fake_list(NSArray *objects) {
    NSMutableArray *list = [NSMutableArray new];
    for (id object in objects) {
        [list addObject:object];
    }
    return list;
}

@implementation NSDictionary {
    NSMutableArray *pairs;
}
+ (instancetype)dictionaryWithObjects:(const id[])objects
                              forKeys:(const id[])keys
                                count:(NSUInteger)count {
    NSDictionary *dictionary = [NSDictionary new];
    for (NSUInteger i = 0; i < count; i++) {
        dictionary[keys[i]] = objects[i];
    }
    return dictionary;
}
- (void)setObject:(id)object forKeyedSubscript:(id)key {
    pairs = fake_list(pairs);
    [pairs addObject:@[ key, object ]];
}
- (id)objectForKeyedSubscript:(id)key {
    for (NSArray *pair in pairs) {
        if ([pair[0] isEqualToString:key]) {
            return pair[1];
        }
    }
    return nil;
}
@end

@interface NSError ()
@property(copy) NSString *domain, *localizedDescription;
@property NSInteger code;
@end
@implementation NSError
@end

NSError *fake_error(NSString *domain, NSInteger code, NSString *text) {
    NSError *error = [NSError new];
    error.domain = domain;
    error.code = code;
    error.localizedDescription = text;
    return error;
}

@implementation NSURL
+ (instancetype)URLWithString:(NSString *)text {
    return (id)text;
}
@end

@implementation NSProcessInfo
+ (NSProcessInfo *)processInfo {
    SHARED(NSProcessInfo);
}
- (id<NSObject>)beginActivityWithOptions:(NSActivityOptions)options reason:(NSString *)reason {
    fake_require(!(options & 1 << 20), "an activity that lets the Mac sleep");
    return self;
}
@end

@implementation NSUserDefaults
+ (NSUserDefaults *)standardUserDefaults {
    SHARED(NSUserDefaults);
}
- (void)registerDefaults:(NSDictionary *)defaults {
    fake_require(!NSApp, "defaults before the application that reads them");
}
- (BOOL)boolForKey:(NSString *)key {
    return mac.asked_before;
}
- (void)setBool:(BOOL)value forKey:(NSString *)key {
    mac.asked_before = value;
}
@end

CFTypeRef CFRetain(CFTypeRef object) {
    fake_require(object, "CFRetain of an object");
    return (__bridge_retained CFTypeRef)(__bridge id)object;
}

void CFRelease(CFTypeRef object) {
    fake_require(object, "CFRelease of an object");
    (void)(__bridge_transfer id)object;
}

/* Constant strings stand in for the two truth values, since they are never freed. */
const CFBooleanRef kCFBooleanTrue = (__bridge void *)@"true",
                   kCFBooleanFalse = (__bridge void *)@"false";
const CFDictionaryKeyCallBacks kCFTypeDictionaryKeyCallBacks;
const CFDictionaryValueCallBacks kCFTypeDictionaryValueCallBacks;

unsigned char CFEqual(CFTypeRef a, CFTypeRef b) {
    bool truth = a == kCFBooleanTrue || a == kCFBooleanFalse || b == kCFBooleanTrue;
    return truth ? a == b
                 : [(__bridge NSNumber *)a integerValue] == [(__bridge NSNumber *)b integerValue];
}

CFStringRef __CFStringMakeConstantString(const char *text) {
    static NSString *const known[] = {
        @"VendorID", @"DeviceUsagePage",          @"DeviceUsage",
        @"Built-In", @"CGSSessionScreenIsLocked", @"kCGSSessionOnConsoleKey"};
    @autoreleasepool {
        for (size_t i = 0; i < sizeof known / sizeof(void *); i++) {
            if (strcmp(known[i].UTF8String, text) == 0) {
                return (__bridge CFStringRef)known[i];
            }
        }
    }
    fake_violation(text);
}

CFNumberRef CFNumberCreate(CFAllocatorRef allocator, CFIndex type, const void *value) {
    @autoreleasepool {
        return (__bridge_retained void *)fake_number(*(const int *)value);
    }
}

CFDictionaryRef CFDictionaryCreate(CFAllocatorRef allocator, const void **keys, const void **values,
                                   CFIndex count, const CFDictionaryKeyCallBacks *keyCallBacks,
                                   const CFDictionaryValueCallBacks *valueCallBacks) {
    @autoreleasepool {
        NSDictionary *dictionary = [NSDictionary new];
        for (CFIndex i = 0; i < count; i++) {
            dictionary[(__bridge id)keys[i]] = (__bridge id)values[i];
        }
        return (__bridge_retained void *)dictionary;
    }
}

const void *CFDictionaryGetValue(CFDictionaryRef dictionary, const void *key) {
    @autoreleasepool {
        return (
            __bridge void *)((__bridge NSDictionary *)(const void *)dictionary)[(__bridge id)key];
    }
}

void CFSetApplyFunction(CFSetRef set, void (*applier)(const void *value, void *context),
                        void *context) {
    for (id object in (__bridge NSArray *)(const void *)set) {
        applier((__bridge void *)object, context);
    }
}

CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator, const char *text,
                                      uint32_t encoding) {
    @autoreleasepool {
        return (__bridge_retained CFStringRef)[NSString stringWithUTF8String:text];
    }
}

int32_t CFUserNotificationDisplayAlert(double timeout, CFOptionFlags flags, CFURLRef icon,
                                       CFURLRef sound, CFURLRef localization, CFStringRef header,
                                       CFStringRef message, CFStringRef first, CFStringRef second,
                                       CFStringRef third, CFOptionFlags *response) {
    @autoreleasepool {
        snprintf(mac.alert, sizeof mac.alert, "%s", ((__bridge NSString *)message).UTF8String);
    }
    mac.alerts++;
    return 0;
}

/* Every program here is started as from the Finder. */
pid_t getppid(void) {
    return 1;
}

int isatty(int fd) {
    return 0;
}

int _NSGetExecutablePath(char *path, uint32_t *size) {
    return snprintf(path, *size, "%s", mac.executable) < (int)*size ? 0 : -1;
}

int pthread_set_qos_class_self_np(unsigned class, int priority) {
    return 0;
}

int pthread_cond_timedwait_relative_np(pthread_cond_t *condition, pthread_mutex_t *lock,
                                       const struct timespec *span) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += span->tv_nsec;
    until.tv_sec += span->tv_sec + until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    return pthread_cond_timedwait(condition, lock, &until);
}
