#include "session.h"

#include "linux_facts.h"

#include <hingewave/sensor.h>

#include <stdlib.h>
#include <string.h>

struct session {
    sd_bus *system_bus, *user_bus; /* either may be missing */
    system_facts system;
    user_facts user;
    session_state told;
};

session *session_open(watcher *waker, hw_error *error) {
    session *self = malloc(sizeof *self);
    if (!self) {
        hw_fail(error, "out of memory");
        return NULL;
    }
    *self = (session){.system.inhibitor = -1};
    if (sd_bus_open_system(&self->system_bus) >= 0) {
        watcher_add(waker, sd_bus_get_fd(self->system_bus));
        system_facts_follow(self->system_bus, &self->system);
    }
    if (sd_bus_open_user(&self->user_bus) >= 0) {
        watcher_add(waker, sd_bus_get_fd(self->user_bus));
        user_facts_follow(self->user_bus, &self->user);
    }
    return self;
}

static bool any(const bool *flags, size_t count) {
    return memchr(flags, true, count);
}

static session_state sum_up(const session *self) {
    const system_facts *system = &self->system;
    return (session_state){.asleep = system->asleep,
                           .locked = system->locked || system->in_background ||
                                     hw_now() < system->locking_until ||
                                     any(self->user.saver_active, SCREEN_SAVERS),
                           .on_battery = system->on_battery,
                           .reduced_motion = any(self->user.wants_less_motion, MOTION_SETTINGS)};
}

/* Handles one message. True also when the bus has just gone. */
static bool hear(sd_bus **bus) {
    int result = *bus ? sd_bus_process(*bus, NULL) : 0;
    if (result < 0 && sd_bus_is_open(*bus) <= 0) {
        *bus = sd_bus_close_unref(*bus);
        return true;
    }
    return result > 0;
}

/* Or a bus that went at the wrong moment would keep the effect off for good. */
static void forget_lost_buses(session *self) {
    if (!self->system_bus) {
        system_facts_allow_sleep(&self->system);
        self->system = (system_facts){.inhibitor = -1};
    }
    if (!self->user_bus) {
        self->user = (user_facts){0};
    }
}

bool session_next(session *self, session_state *state) {
    do {
        if (self->told.asleep && self->system.asleep) {
            system_facts_allow_sleep(&self->system);
        }
        forget_lost_buses(self);
        session_state now = sum_up(self);
        if (memcmp(&now, &self->told, sizeof now) != 0) {
            *state = self->told = now;
            return true;
        }
    } while (hear(&self->system_bus) || hear(&self->user_bus));
    return false;
}

void session_close(session *self) {
    if (self) {
        sd_bus_close_unref(self->system_bus);
        sd_bus_close_unref(self->user_bus);
        system_facts_allow_sleep(&self->system);
        free(self);
    }
}
