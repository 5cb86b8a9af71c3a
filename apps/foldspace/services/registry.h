/*
 * The Galactic Registry, as the screens see it. Ask each frame: the answer is what is known now,
 * and asking is what keeps it fresh, so nothing is fetched that nobody looks at. While there is no
 * server, or it is down, every answer is about the player alone.
 */
#pragma once

#include "play/session.h"

enum {
    REGISTRY_PAGE_ROWS = 12
};

extern const service_kind registry_service;

typedef enum {
    REGISTRY_OFF,
    REGISTRY_CONNECTING,
    REGISTRY_LIVE,
    REGISTRY_DOWN
} registry_link;

typedef struct {
    registry_link link;
    const char *trouble; /* a few words, or "" */
    int unsent;
    unsigned replies; /* grows with each */
} registry_status;

typedef struct {
    deed done;        /* its time is 0 if unknown */
    long long number; /* smaller is older */
    bool own, refused;
} registry_row;

/* Newest first. */
typedef struct {
    registry_row rows[REGISTRY_PAGE_ROWS];
    int count;
    bool has_older, loading;
} registry_page;

registry_status registry_status_of(const session *play);

/* Those before a row's number, or with 0 the newest. */
registry_page registry_events(const session *play, long long before);

/* The latest beacons in a system, and the number of them all. */
registry_page registry_beacons(const session *play, int system);
long long registry_beacon_count(const session *play, int system);
