/*
 * An HTTP server on a free port of 127.0.0.1, on a thread of the test's own.
 *
 * A request is answered by the oldest answer queued with mock_next(), else by the handler, else by
 * the answer of mock_always(), which starts as an empty 200. Every request is kept.
 */
#pragma once

#include "services/http.h"
#include "support/scratch.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    MOCK_ANSWER,
    MOCK_DROP, /* closes the connection once it has read the request */
    MOCK_HOLD, /* answers only at mock_release(); other requests are served meanwhile */
    MOCK_CUT   /* closes half way through the body */
} mock_manner;

typedef struct {
    int status;          /* 0 is 200 */
    const char *headers; /* lines that each end in \r\n, or NULL */
    const char *body;    /* or NULL */
    mock_manner manner;
} mock_answer;

typedef struct {
    const char *method, *target; /* the target is the path and the query */
    const char *headers, *body;
} mock_request;

/* Runs on the server's thread, so it must not assert. Its texts are copied when it returns. */
typedef mock_answer mock_handler(void *context, const mock_request *request);

typedef struct mock mock;

mock *mock_start(void);
void mock_stop(mock *server);

/* Such as "http://127.0.0.1:40123". */
const char *mock_url(const mock *server);

/* The texts are copied. */
void mock_next(mock *server, mock_answer answer);
void mock_always(mock *server, mock_answer answer);
void mock_handle(mock *server, mock_handler *handler, void *context);
void mock_release(mock *server);

/* How many requests have come; and one of them, from 0, waiting a minute for it if need be. It
 * lasts until the server stops. */
int mock_count(mock *server);
const mock_request *mock_request_at(mock *server, int index);

/* The value, until the next call; NULL if the request has no such header. */
const char *mock_header(const mock_request *request, const char *name);

/* For the client's side: polls a call until it has ended. */
const http_reply *await_reply(http_call *sent);
