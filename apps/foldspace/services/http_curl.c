/* libcurl, on a thread of its own: even loading the certificates would cost a frame. */
#include "services/http.h"

#include "services/url.h"

#include <curl/curl.h>
#include <hingewave/sensor.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include "services/windows_trust.h"
#endif

typedef struct {
    char *bytes;
    size_t size, most;
    bool overflowed;
} buffer;

struct http_call {
    http_client *client;
    char *url, *method, *body;
    struct curl_slist *fields;
    double deadline;
    const http_reply *seen; /* the caller's alone */

    CURL *transfer; /* these are the thread's, until `ended` */
    buffer headers, content;
    http_reply reply;

    bool ended, released; /* under the lock, as is the list */
    http_call *next;
};

struct http_client {
    char *trusted;
    bool started;
    pthread_t thread;
    pthread_mutex_t lock;
    CURLM *transfers;
    http_call *calls;
    bool closing;
};

static size_t collect(char *bytes, size_t one, size_t count, void *context) {
    (void)one;
    buffer *into = context;
    into->overflowed = count > into->most - into->size;
    char *grown = into->overflowed ? NULL : realloc(into->bytes, into->size + count + 1);
    if (!grown) {
        return 0;
    }
    into->bytes = grown;
    memcpy(grown + into->size, bytes, count);
    into->size += count;
    grown[into->size] = '\0';
    return count;
}

static bool begin(http_client *client, http_call *call) {
    url_parts parts;
    CURL *easy = call->transfer = client->transfers ? curl_easy_init() : NULL;
    if (!easy || !url_read(call->url, &parts, NULL)) {
        return false;
    }
    curl_easy_setopt(easy, CURLOPT_URL, call->url);
    curl_easy_setopt(easy, CURLOPT_CUSTOMREQUEST, call->method);
    curl_easy_setopt(easy, CURLOPT_NOBODY, (long)(strcmp(call->method, "HEAD") == 0));
    if (call->body) {
        curl_easy_setopt(easy, CURLOPT_POSTFIELDS, call->body);
    }
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, call->fields);
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "Foldspace/" HINGEWAVE_VERSION);
    curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, (long)fmax(1000 * (call->deadline - hw_now()), 1));
    curl_easy_setopt(easy, CURLOPT_SSLVERSION, (long)CURL_SSLVERSION_TLSv1_2);
    curl_easy_setopt(easy, CURLOPT_SSL_OPTIONS, (long)CURLSSLOPT_REVOKE_BEST_EFFORT);
    if (client->trusted[0]) {
        curl_easy_setopt(easy, CURLOPT_CAINFO, client->trusted);
    }
#ifdef _WIN32
    if (parts.secure && !client->trusted[0]) { /* libcurl checks against a file by itself */
        trust_check_before_sending(easy);
    }
#endif
    if (parts.loopback) { /* a proxy would read the key */
        curl_easy_setopt(easy, CURLOPT_PROXY, "");
    }
#if LIBCURL_VERSION_NUM >= 0x075700
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L); /* never wait for an abandoned look-up */
#endif
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, collect);
    curl_easy_setopt(easy, CURLOPT_HEADERDATA, &call->headers);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, &call->content);
    curl_easy_setopt(easy, CURLOPT_PRIVATE, call);
    return curl_multi_add_handle(client->transfers, easy) == CURLM_OK;
}

static void stop(http_call *call) {
    if (call->transfer) {
        curl_multi_remove_handle(call->client->transfers, call->transfer);
        curl_easy_cleanup(call->transfer);
        call->transfer = NULL;
    }
}

static http_outcome outcome_of(const http_call *call, CURLcode code) {
    switch (code) {
    case CURLE_OK:
        return HTTP_ANSWERED;
    case CURLE_OPERATION_TIMEDOUT:
        return HTTP_TIMED_OUT;
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
    case CURLE_ABORTED_BY_CALLBACK:
        return HTTP_UNTRUSTED;
    default:
        return call->headers.overflowed || call->content.overflowed ? HTTP_TOO_LARGE
                                                                    : HTTP_UNREACHABLE;
    }
}

static void end(http_call *call, http_outcome outcome) {
    call->reply = (http_reply){.outcome = outcome, .headers = "", .body = ""};
    if (outcome == HTTP_ANSWERED) {
        long status = 0;
        curl_easy_getinfo(call->transfer, CURLINFO_RESPONSE_CODE, &status);
        call->reply =
            (http_reply){outcome, (int)status, call->headers.bytes ? call->headers.bytes : "",
                         call->content.bytes ? call->content.bytes : "", call->content.size};
    }
    stop(call);
    pthread_mutex_lock(&call->client->lock);
    call->ended = true;
    pthread_mutex_unlock(&call->client->lock);
}

static void destroy(http_call *call) {
    stop(call);
    curl_slist_free_all(call->fields);
    free(call->url);
    free(call->method);
    free(call->body);
    free(call->headers.bytes);
    free(call->content.bytes);
    free(call);
}

/* Begins or destroys one call, outside the lock. False if none needs it. */
static bool tend_one(http_client *client, bool *closing) {
    pthread_mutex_lock(&client->lock);
    http_call **link = &client->calls;
    while (*link && !(*link)->released && ((*link)->ended || (*link)->transfer)) {
        link = &(*link)->next;
    }
    http_call *call = *link;
    bool released = call && call->released;
    if (released) {
        *link = call->next;
    }
    *closing = client->closing;
    pthread_mutex_unlock(&client->lock);
    if (released) {
        destroy(call);
    } else if (call && !begin(client, call)) {
        end(call, HTTP_NOT_SENT);
    }
    return call != NULL;
}

static void *work(void *context) {
    http_client *client = context;
#ifndef _WIN32 /* TLS writes to a socket that the server may have closed */
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, NULL);
#endif
    CURLM *transfers = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ? curl_multi_init() : NULL;
    pthread_mutex_lock(&client->lock);
    client->transfers = transfers;
    pthread_mutex_unlock(&client->lock);
    for (bool closing = false; transfers;) {
        if (tend_one(client, &closing)) {
            continue;
        }
        if (closing) {
            break;
        }
        int count;
        curl_multi_perform(transfers, &count);
        for (CURLMsg *news; (news = curl_multi_info_read(transfers, &count));) {
            char *call;
            curl_easy_getinfo(news->easy_handle, CURLINFO_PRIVATE, &call);
            end((http_call *)call, outcome_of((http_call *)call, news->data.result));
        }
        curl_multi_poll(transfers, NULL, 0, 60000, NULL);
    }
    return NULL;
}

static void unlock_and_wake(http_client *client) {
    CURLM *transfers = client->transfers;
    pthread_mutex_unlock(&client->lock);
    if (transfers) {
        curl_multi_wakeup(transfers);
    }
}

http_client *http_open(const char *trusted) {
    http_client *client = calloc(1, sizeof *client);
    if (!client || !(client->trusted = strdup(trusted ? trusted : ""))) {
        free(client);
        return NULL;
    }
    pthread_mutex_init(&client->lock, NULL);
    return client;
}

void http_close(http_client *client) {
    if (!client) {
        return;
    }
    if (client->started) {
        pthread_mutex_lock(&client->lock);
        client->closing = true;
        unlock_and_wake(client);
        pthread_join(client->thread, NULL);
        curl_multi_cleanup(client->transfers);
    }
    pthread_mutex_destroy(&client->lock);
    free(client->trusted);
    free(client);
}

static bool add_field(http_call *call, http_field field) {
    size_t size = strlen(field.name) + strlen(field.value) + 3;
    char *line = malloc(size);
    struct curl_slist *longer = NULL;
    if (line) {
        snprintf(line, size, "%s: %s", field.name, field.value);
        longer = curl_slist_append(call->fields, line);
    }
    free(line);
    call->fields = longer ? longer : call->fields;
    return longer != NULL;
}

static bool copy_request(http_call *call, const http_request *request) {
    call->deadline = hw_now() + request->seconds;
    call->headers.most = HTTP_MOST_HEADER_BYTES;
    call->content.most = http_most_bytes(request);
    bool whole = (call->url = strdup(request->url)) &&
                 (call->method = strdup(http_method(request))) &&
                 (!request->body || (call->body = strdup(request->body))) &&
                 add_field(call, (http_field){"Expect", ""}) &&
                 (!request->key.name || add_field(call, request->key));
    for (int i = 0; whole && i < HTTP_MOST_HEADERS && request->headers[i].name; i++) {
        whole = add_field(call, request->headers[i]);
    }
    return whole;
}

http_call *http_send(http_client *client, const http_request *request) {
    http_call *call = client && http_may_send(request) ? calloc(1, sizeof *call) : NULL;
    if (!call) {
        return NULL;
    }
    call->client = client;
    client->started = client->started || pthread_create(&client->thread, NULL, work, client) == 0;
    if (!client->started || !copy_request(call, request)) {
        destroy(call);
        return NULL;
    }
    pthread_mutex_lock(&client->lock);
    call->next = client->calls;
    client->calls = call;
    unlock_and_wake(client);
    return call;
}

const http_reply *http_poll(http_call *call) {
    if (!call) {
        return http_failure(HTTP_NOT_SENT);
    }
    if (!call->seen) {
        pthread_mutex_lock(&call->client->lock);
        call->seen = call->ended ? &call->reply : NULL;
        pthread_mutex_unlock(&call->client->lock);
    }
    if (!call->seen && hw_now() > call->deadline) { /* whatever the thread is stuck in */
        call->seen = http_failure(HTTP_TIMED_OUT);
    }
    return call->seen;
}

void http_release(http_call *call) {
    if (call) {
        http_client *client = call->client;
        pthread_mutex_lock(&client->lock);
        call->released = true;
        unlock_and_wake(client);
    }
}
