/* Sleep, the lock, power and the wish for less motion, from the messages that announce them. */
#include "session.h"

#include "changes.h"
#include "system/windows_listener.h"

#include <stdlib.h>
#include <wtsapi32.h>

enum {
    HOLD_MILLISECONDS = 1500, /* Windows allows two seconds */
    RETRY_MILLISECONDS = 1000,
    SUBSCRIBE_TIMER = 1,
    OFFLINE = 0
};

struct session {
    watcher *waker;
    hw_listener listener;
    HPOWERNOTIFY sleep_news;
    HANDLE may_sleep;
    bool asleep, locked, away; /* the listener's own */
    bool told_asleep;          /* the reader's own */

    SRWLOCK lock; /* for what follows */
    session_changes changes;
};

static void publish(session *self) {
    SYSTEM_POWER_STATUS power;
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    session_state state = {.asleep = self->asleep,
                           .locked = self->locked || self->away,
                           .on_battery =
                               GetSystemPowerStatus(&power) && power.ACLineStatus == OFFLINE,
                           .reduced_motion = !animates};
    AcquireSRWLockExclusive(&self->lock);
    bool changed = changes_add(&self->changes, state);
    ReleaseSRWLockExclusive(&self->lock);
    if (changed) {
        watcher_wake(self->waker);
    }
}

/* The start of WTSINFOEXW, which older MinGW lacks. */
typedef struct {
    DWORD level;
    _Alignas(8) ULONG id;
    WTS_CONNECTSTATE_CLASS state;
    LONG flags;
} session_facts;

static void ask_about_lock(session *self) {
    const WTS_INFO_CLASS session_info_ex = (WTS_INFO_CLASS)25;
    const LONG state_lock = 0;
    session_facts *facts = NULL;
    DWORD size = 0;
    if (WTSQuerySessionInformationW(WTS_CURRENT_SERVER_HANDLE, WTS_CURRENT_SESSION, session_info_ex,
                                    (LPWSTR *)&facts, &size)) {
        self->locked = facts->flags == state_lock;
        self->away = facts->state != WTSActive;
        WTSFreeMemory(facts);
    }
    self->away |= GetSystemMetrics(SM_REMOTESESSION) != 0;
}

/* Early in a login the service that tells of the lock may not have started yet. */
static void subscribe(session *self) {
    HWND window = self->listener.window;
    if (WTSRegisterSessionNotification(window, NOTIFY_FOR_THIS_SESSION)) {
        KillTimer(window, SUBSCRIBE_TIMER);
    } else {
        SetTimer(window, SUBSCRIBE_TIMER, RETRY_MILLISECONDS, NULL);
    }
    ask_about_lock(self);
}

static void hear_of_session(session *self, WPARAM change) {
    if (change == WTS_SESSION_LOCK || change == WTS_SESSION_UNLOCK) {
        self->locked = change == WTS_SESSION_LOCK;
    } else if (change == WTS_CONSOLE_DISCONNECT || change == WTS_CONSOLE_CONNECT) {
        self->away = change == WTS_CONSOLE_DISCONNECT;
    }
}

static void hear(void *context, UINT message, WPARAM kind, LPARAM detail) {
    (void)detail;
    session *self = context;
    bool was_asleep = self->asleep;
    if (message == WM_TIMER) {
        subscribe(self);
    } else if (message == WM_WTSSESSION_CHANGE) {
        hear_of_session(self, kind);
    } else if (message == WM_POWERBROADCAST) {
        bool woke = kind == PBT_APMRESUMEAUTOMATIC || kind == PBT_APMRESUMESUSPEND;
        self->asleep = kind == PBT_APMSUSPEND || (self->asleep && !woke);
    } else if (message != WM_SETTINGCHANGE) {
        return;
    }
    ResetEvent(self->may_sleep);
    publish(self);
    if (self->asleep && !was_asleep) {
        WaitForSingleObject(self->may_sleep, HOLD_MILLISECONDS);
    }
}

session *session_open(watcher *waker, hw_error *error) {
    session *self = malloc(sizeof *self);
    if (!self) {
        hw_fail(error, "out of memory");
        return NULL;
    }
    *self = (session){.waker = waker,
                      .listener = {.title = L"Hingewave session", .hear = hear, .context = self},
                      .may_sleep = CreateEventW(NULL, TRUE, FALSE, NULL),
                      .lock = SRWLOCK_INIT};
    if (!hw_listener_start(&self->listener, error)) {
        session_close(self);
        return NULL;
    }
    HWND window = self->listener.window;
    /* Under Modern Standby only those who ask are told. */
    self->sleep_news = RegisterSuspendResumeNotification(window, DEVICE_NOTIFY_WINDOW_HANDLE);
    SendMessageW(window, WM_TIMER, SUBSCRIBE_TIMER, 0);
    return self;
}

bool session_next(session *self, session_state *state) {
    if (self->told_asleep) {
        SetEvent(self->may_sleep);
    }
    AcquireSRWLockExclusive(&self->lock);
    bool found = changes_take(&self->changes, state);
    ReleaseSRWLockExclusive(&self->lock);
    self->told_asleep = found && state->asleep;
    return found;
}

void session_close(session *self) {
    if (!self) {
        return;
    }
    if (self->sleep_news) {
        UnregisterSuspendResumeNotification(self->sleep_news);
    }
    if (self->listener.window) {
        WTSUnRegisterSessionNotification(self->listener.window);
    }
    SetEvent(self->may_sleep);
    hw_listener_stop(&self->listener);
    CloseHandle(self->may_sleep);
    free(self);
}
