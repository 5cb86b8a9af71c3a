#include "services/services.h"

#include "services/privacy.h"

#include <hingewave/sensor.h>
#include <stdlib.h>
#include <time.h>

#define LONGEST_WAIT 15.0

enum {
    MOST_KINDS = 4
};

struct services {
    services_config config;
    http_client *client;
    struct {
        const service_kind *kind;
        void *self;
    } parts[MOST_KINDS];
    int count;
};

services *services_open(const services_config *config, struct session *play) {
    services *online = calloc(1, sizeof *online);
    if (!online) {
        return NULL;
    }
    if (config) {
        online->config = *config;
    }
    online->client = http_open(online->config.ca_file);
    for (int i = 0; i < MOST_KINDS && service_kinds[i]; i++) {
        online->parts[online->count].kind = service_kinds[i];
        online->parts[online->count].self =
            service_kinds[i]->open(&online->config, online->client, play);
        online->count += online->parts[online->count].self != NULL;
    }
    return online;
}

void services_close(services *online) {
    if (online) {
        for (int i = 0; i < online->count; i++) {
            online->parts[i].kind->close(online->parts[i].self);
        }
        http_close(online->client);
        free(online);
    }
}

void services_hear(services *online, const game_event *event) {
    for (int i = 0; online && i < online->count; i++) {
        if (online->parts[i].kind->hear) {
            online->parts[i].kind->hear(online->parts[i].self, event);
        }
    }
}

service_activity services_pump(services *online) {
    service_activity most = SERVICE_IDLE;
    for (int i = 0; online && i < online->count; i++) {
        service_activity its = online->parts[i].kind->pump(online->parts[i].self, hw_now());
        most = its > most ? its : most;
    }
    return most;
}

void services_wait(services *online, service_activity activity) {
    double until = hw_now() + LONGEST_WAIT;
    while (services_pump(online) >= activity && hw_now() < until) {
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    }
}

void *services_part(const services *online, const service_kind *kind) {
    for (int i = 0; online && i < online->count; i++) {
        if (online->parts[i].kind == kind) {
            return online->parts[i].self;
        }
    }
    return NULL;
}

void services_hide_keys(const services *online, char *text) {
    if (online) {
        privacy_hide_keys(&online->config, text);
    }
}

void services_start(const services_config *config) {
    for (const service_kind *const *kind = service_kinds; *kind; kind++) {
        if ((*kind)->start) {
            (*kind)->start(config);
        }
    }
}

void services_note_error(const char *name, const char *message) {
    for (const service_kind *const *kind = service_kinds; *kind; kind++) {
        if ((*kind)->note_error) {
            (*kind)->note_error(name, message);
        }
    }
}

void services_note_frame(services *online, double seconds, double wanted) {
    for (int i = 0; online && i < online->count; i++) {
        if (online->parts[i].kind->note_frame) {
            online->parts[i].kind->note_frame(online->parts[i].self, seconds, wanted);
        }
    }
}
