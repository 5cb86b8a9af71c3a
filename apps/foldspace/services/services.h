/*
 * The online services of one session, which opens and closes them. Whoever runs the session calls
 * services_pump(session_services(play)) each frame, paused or not. It never waits.
 *
 * To add a service, define a service_kind and list it in parts.c.
 */
#pragma once

#include "rules/events.h"
#include "services/config.h"
#include "services/http.h"

struct session;
typedef struct services services;

typedef enum {
    SERVICE_IDLE,   /* or only backing off */
    SERVICE_BUSY,   /* a script waits for it before ending */
    SERVICE_AWAITED /* a script with no window waits for it before going on */
} service_activity;

typedef struct {
    /* Called once the session is whole. Returns the state that the rest are given, or NULL to stay
     * off. The arguments last until close(). */
    void *(*open)(const services_config *config, http_client *client, struct session *play);
    /* Optional. Every event, before the game is saved; it must cause none. */
    void (*hear)(void *self, const game_event *event);
    /* `now` is hw_now(), not the game's clock. */
    service_activity (*pump)(void *self, double now);
    /* Before the session's last save. It must release its calls. */
    void (*close)(void *self);
} service_kind;

/* This build's, up to a NULL. */
extern const service_kind *const service_kinds[];

/* `config` may be NULL for none. Every function here accepts a NULL result. */
services *services_open(const services_config *config, struct session *play);
void services_close(services *online);

void services_hear(services *online, const game_event *event);

/* Returns the most that any of them is doing. */
service_activity services_pump(services *online);

/* Pumps until all are doing less than `activity`, or for 15 s. Not for a frame loop. */
void services_wait(services *online, service_activity activity);

/* What the kind's open() returned. */
void *services_part(const services *online, const service_kind *kind);
