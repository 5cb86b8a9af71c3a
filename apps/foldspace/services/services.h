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

    /* Optional: see the functions of the same names below. */
    void (*start)(const services_config *config);
    void (*note_error)(const char *name, const char *message);
    void (*note_frame)(void *self, double seconds, double wanted);
} service_kind;

/* This build's, up to a NULL. */
extern const service_kind *const service_kinds[];

/* Once, before anything that might crash. `config` must last as long as the process. */
void services_start(const services_config *config);

/* Something failed, with or without a session. `name` is such as "WindowError". */
void services_note_error(const char *name, const char *message);

/* `config` may be NULL for none. Every function here accepts a NULL result. */
services *services_open(const services_config *config, struct session *play);
void services_close(services *online);

void services_hear(services *online, const game_event *event);

/* The time from the last frame to this one, and between two of the display's. */
void services_note_frame(services *online, double seconds, double wanted);

/* Returns the most that any of them is doing. */
service_activity services_pump(services *online);

/* Pumps until all are doing less than `activity`, or for 15 s. Not for a frame loop. */
void services_wait(services *online, service_activity activity);

/* What the kind's open() returned. */
void *services_part(const services *online, const service_kind *kind);

/* For what the player types: a key pasted there must not be logged or saved. */
void services_hide_keys(const services *online, char *text);
