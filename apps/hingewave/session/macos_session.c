/* Sleep and power from IOKit; the lock, other users and reduced motion from notifications. All of
 * it arrives on the main thread, while the desktop waits. */
#include "session.h"

#include "changes.h"
#include "desktop/macos/app.h"
#include "desktop/macos/notices.h"

#include <CoreGraphics/CoreGraphics.h>
#include <IOKit/IOMessage.h>
#include <IOKit/ps/IOPowerSources.h>
#include <IOKit/pwr_mgt/IOPMLib.h>
#include <stdlib.h>

struct session {
    mac_notices *notices;
    CFRunLoopSourceRef battery;
    io_connect_t power;
    IONotificationPortRef power_port;
    io_object_t power_notifier;
    bool holds_sleep;
    intptr_t sleep_ticket;

    bool asleep, locked, saver, away;
    session_changes changes;
};

static void note_change(session *self) {
    session_state now = {.asleep = self->asleep,
                         .locked = self->locked || self->saver || self->away,
                         .on_battery =
                             IOPSGetTimeRemainingEstimate() != kIOPSTimeRemainingUnlimited,
                         .reduced_motion = mac_wants_less_motion()};
    changes_add(&self->changes, now);
    mac_app_wake();
}

static void on_battery(void *context) {
    note_change(context);
}

static void on_notice(void *context, mac_notice notice) {
    session *self = context;
    if (notice == MAC_LOCKED || notice == MAC_UNLOCKED) {
        self->locked = notice == MAC_LOCKED;
        self->saver &= self->locked; /* its own end is not always announced */
    } else if (notice == MAC_SAVER_STARTED || notice == MAC_SAVER_STOPPED) {
        self->saver = notice == MAC_SAVER_STARTED;
    } else if (notice == MAC_SWITCHED_AWAY || notice == MAC_SWITCHED_BACK) {
        self->away = notice == MAC_SWITCHED_AWAY;
    }
    note_change(self);
}

static void read_lock(session *self) {
    CFDictionaryRef facts = CGSessionCopyCurrentDictionary();
    if (facts) {
        self->locked =
            CFDictionaryGetValue(facts, CFSTR("CGSSessionScreenIsLocked")) == kCFBooleanTrue;
        self->away = CFDictionaryGetValue(facts, kCGSessionOnConsoleKey) == kCFBooleanFalse;
        CFRelease(facts);
    }
}

static void allow_sleep(session *self) {
    if (self->holds_sleep) {
        IOAllowPowerChange(self->power, self->sleep_ticket);
        self->holds_sleep = false;
    }
}

/* Either kind of sleep message, left unanswered, keeps the Mac awake for 30 seconds. */
static void on_power(void *context, io_service_t service, uint32_t message, void *ticket) {
    (void)service;
    session *self = context;
    if (message == kIOMessageCanSystemSleep) {
        IOAllowPowerChange(self->power, (intptr_t)ticket);
    } else if (message == kIOMessageSystemWillSleep) {
        allow_sleep(self);
        self->asleep = self->holds_sleep = true;
        self->sleep_ticket = (intptr_t)ticket;
        note_change(self);
    } else if (message == kIOMessageSystemHasPoweredOn) {
        self->asleep = self->saver = false;
        read_lock(self); /* its notification may come later than this one */
        note_change(self);
    }
}

session *session_open(watcher *waker, hw_error *error) {
    (void)waker;
    session *self = calloc(1, sizeof *self);
    if (!self) {
        hw_fail(error, "out of memory");
        return NULL;
    }
    self->notices = mac_notices_open(on_notice, self);
    self->power =
        IORegisterForSystemPower(self, &self->power_port, on_power, &self->power_notifier);
    if (self->power) {
        IONotificationPortSetDispatchQueue(self->power_port, dispatch_get_main_queue());
    }
    self->battery = IOPSCreateLimitedPowerNotification(on_battery, self);
    if (self->battery) {
        CFRunLoopAddSource(CFRunLoopGetMain(), self->battery, kCFRunLoopCommonModes);
    }
    read_lock(self);
    note_change(self);
    return self;
}

bool session_next(session *self, session_state *state) {
    bool found = changes_take(&self->changes, state);
    if (!found) {
        allow_sleep(self);
    }
    return found;
}

void session_close(session *self) {
    if (!self) {
        return;
    }
    allow_sleep(self);
    if (self->power) {
        IODeregisterForSystemPower(&self->power_notifier);
        IOServiceClose(self->power);
        IONotificationPortDestroy(self->power_port);
    }
    if (self->battery) {
        CFRunLoopSourceInvalidate(self->battery);
        CFRelease(self->battery);
    }
    mac_notices_close(self->notices);
    free(self);
}
