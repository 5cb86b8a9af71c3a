#include "services/web_http.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

struct http_call {
    char *headers, *body; /* NULL until it has ended */
    http_reply reply;
};

/* The page is the one client. */
static struct http_client {
    void (*start)(http_call *call, const char *request);
    void (*abandon)(http_call *call);
} page;

void http_connect(void (*start)(http_call *call, const char *request),
                  void (*abandon)(http_call *call)) {
    page = (http_client){start, abandon};
}

http_client *http_open(const char *trusted) {
    (void)trusted; /* the browser decides */
    return &page;
}

void http_close(http_client *client) {
    (void)client;
}

static char *describe(const http_request *request) {
    json_t *headers = json_object();
    for (int i = 0; i < HTTP_MOST_HEADERS && request->headers[i].name; i++) {
        json_object_set_new(headers, request->headers[i].name,
                            json_string(request->headers[i].value));
    }
    if (request->key.name) {
        json_object_set_new(headers, request->key.name, json_string(request->key.value));
    }
    json_t *all =
        json_pack("{ss ss so ss? sf sI}", "url", request->url, "method", http_method(request),
                  "headers", headers, "body", request->body, "seconds", request->seconds,
                  "mostBytes", (json_int_t)http_most_bytes(request));
    char *text = json_dumps(all, JSON_COMPACT);
    json_decref(all);
    return text;
}

http_call *http_send(http_client *client, const http_request *request) {
    char *text = client->start && http_may_send(request) ? describe(request) : NULL;
    http_call *call = text ? calloc(1, sizeof *call) : NULL;
    if (call) {
        client->start(call, text);
    }
    free(text);
    return call;
}

void http_end(http_call *call, http_outcome outcome, int status, char *headers, char *body) {
    call->headers = headers;
    call->body = body;
    call->reply = (http_reply){outcome, status, headers, body, strlen(body)};
}

const http_reply *http_poll(http_call *call) {
    if (!call) {
        return http_failure(HTTP_NOT_SENT);
    }
    return call->body ? &call->reply : NULL;
}

void http_release(http_call *call) {
    if (call) {
        page.abandon(call);
        free(call->headers);
        free(call->body);
        free(call);
    }
}
