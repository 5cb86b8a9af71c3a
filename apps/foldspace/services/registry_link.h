/* The inside of the registry's service, shared by its files. */
#pragma once

#include "services/backoff.h"
#include "services/registry.h"

enum {
    REGISTRY_FILTER_SIZE = UNIVERSE_MAX_ID + 1,
    REGISTRY_MOST_COUNTS = 32 /* in one request */
};

/* One list of events, kept fresh for as long as it is wanted. */
typedef struct {
    char wanted[REGISTRY_FILTER_SIZE]; /* what it is filtered by; emptied once asked for */
    char asked[REGISTRY_FILTER_SIZE], answered[REGISTRY_FILTER_SIZE];
    http_call *call;
    double fresh_until;
    registry_page page;
} registry_list;

typedef struct {
    long long total;
    double fresh_until;
} registry_count;

typedef struct {
    int systems[REGISTRY_MOST_COUNTS];
    int count;
} registry_batch;

typedef struct {
    const services_config *config;
    http_client *client;
    session *play;
    double now;

    struct {
        http_call *call;
        char id[DEED_ID_SIZE];
        bool is_suspect;        /* it has failed before in a way that may be its own fault */
        backoff wait, suspects; /* apart, so that a suspect cannot slow the rest */
        const char *trouble;
    } out;

    registry_link link;
    const char *trouble;
    unsigned replies;
    backoff wait;
    registry_list events, beacons;
    struct {
        registry_count *known; /* for each system */
        registry_batch wanted, asked;
        http_call *call;
        double next_at;
    } counts;
} registry;

/* Stands for a success whose body is not PostgREST's. */
extern const http_reply registry_nonsense;

/* registry.c: `query` follows /rest/v1/. With a body it is an insert. */
http_call *registry_request(const registry *self, const char *query, const char *body);

/* registry_send.c and registry_read.c: true while a request is out. */
bool registry_pump_sending(registry *self);
bool registry_pump_reading(registry *self);

/* registry_read.c */
void registry_note_arrival(registry *self, const deed *done);
