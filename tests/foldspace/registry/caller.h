/* A session whose registry runs on a clock of the test's, so that no test waits out a backoff. */
#pragma once

#include "bridge.h"
#include "services/registry.h"

#define TEST_KEY "sb_publishable_local"

extern struct caller {
    watched sitting;
    double now;
} caller;

/* Lasts until the next call. */
const services_config *registry_at(const char *url);

void caller_open(const char *url, const char *save_path);
void caller_close(void);

/* Moves the clock on, and returns when no request is out. */
void caller_wait(double seconds);

/* Hops there and plants a beacon, without calling the registry. */
void caller_claim(const char *body);

/* What registry_events() gives once its answer has come. */
registry_page caller_events(long long before);

int caller_count(deed_stage stage);
