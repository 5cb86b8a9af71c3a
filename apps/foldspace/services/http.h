/*
 * The one HTTP client. No call waits for the network: send a request, then ask each frame.
 *
 *     http_call *call = http_send(client, &(http_request){.url = url, .seconds = 10});
 *     const http_reply *reply = http_poll(call);      NULL until it has ended, well or badly
 *     http_release(call);
 *
 * Certificates are always verified, redirects are never followed, and a request with a key goes
 * only over TLS or to this machine. No socket or thread exists before the first request. Use a
 * client and its calls from one thread.
 */
#pragma once

#include <hingewave/error.h>

#include <stddef.h>

enum {
    HTTP_MOST_HEADERS = 8,
    HTTP_MOST_HEADER_BYTES = 32 << 10, /* of a reply */
    HTTP_DEFAULT_BYTES = 1 << 20
};

typedef struct {
    const char *name, *value;
} http_field;

typedef struct {
    const char *url;
    const char *method;                    /* NULL is POST if there is a body, and otherwise GET */
    http_field key;                        /* the header that holds a key, if any */
    http_field headers[HTTP_MOST_HEADERS]; /* up to the first without a name */
    const char *body;                      /* text, or NULL */
    double seconds;                        /* for everything, from name look-up to the last byte */
    size_t most_bytes;                     /* of the reply's body; 0 is HTTP_DEFAULT_BYTES */
} http_request;

typedef enum {
    HTTP_ANSWERED,    /* with any status */
    HTTP_NOT_SENT,    /* it broke a rule above, or memory ran out */
    HTTP_UNREACHABLE, /* or the connection broke, so the server may have acted on it */
    HTTP_UNTRUSTED,
    HTTP_TIMED_OUT,
    HTTP_TOO_LARGE
} http_outcome;

typedef struct {
    http_outcome outcome;
    int status;          /* 0 unless HTTP_ANSWERED */
    const char *headers; /* lines of "Name: value"; never NULL */
    const char *body;    /* with a zero after it; never NULL */
    size_t size;
} http_reply;

typedef struct http_client http_client;
typedef struct http_call http_call;

/* ---- What a back end implements: http_curl.c, or `fetch` in a browser ---- */

/* `trusted` is NULL or "" for the system's certificates, or else a PEM file of others. */
http_client *http_open(const char *trusted);
void http_close(http_client *client); /* after every call is released; accepts NULL */

/* Copies the request. NULL, which the two below accept, stands for HTTP_NOT_SENT. */
http_call *http_send(http_client *client, const http_request *request);

/* The reply lasts until the call is released. Releasing a call that has not ended abandons it. */
const http_reply *http_poll(http_call *call);
void http_release(http_call *call);

/* ---- The same for every back end ---- */

/* A back end sends nothing unless this holds. */
bool http_may_send(const http_request *request);

/* The request's method and its limit on the reply's body, or their defaults. */
const char *http_method(const http_request *request);
size_t http_most_bytes(const http_request *request);

/* A reply with nothing but this outcome. */
const http_reply *http_failure(http_outcome outcome);

bool http_succeeded(const http_reply *reply);

/* The header's value, cut to fit; "" and false if the reply has none. */
bool http_header(const http_reply *reply, const char *name, char *value, size_t size);

/* A few words for the player, such as "timed out" or "key refused". Never the server's own. */
const char *http_trouble(const http_reply *reply);
