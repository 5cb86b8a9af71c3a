/* When a server that has failed may be asked again. Start with all zeroes; times are hw_now()'s. */
#pragma once

#include "services/http.h"

#define BACKOFF_FIRST_SECONDS 1.0
#define BACKOFF_MOST_SECONDS 300.0

typedef struct {
    int failures; /* in a row */
    double until;
} backoff;

static inline bool backoff_allows(const backoff *wait, double now) {
    return now >= wait->until;
}

/* A success ends the wait. Anything else doubles it, less a random quarter at most, so that players
 * do not all return together. The server's Retry-After is kept to if it is longer. */
void backoff_note(backoff *wait, const http_reply *reply, double now);

/* What Retry-After asks for, as seconds or as a date, up to a day; 0 if nothing. */
double backoff_asked_seconds(const http_reply *reply);

/* Whether the same request might succeed later: no answer, 408, 425, 429 or a server's error. */
bool backoff_may_pass(const http_reply *reply);
