#include "mock.h"

#include "support/eventually.h"

#include <hingewave/sensor.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef _WIN32
#include <ws2tcpip.h>
#define poll WSAPoll
#define MSG_NOSIGNAL 0
#define SOCK_CLOEXEC 0
#define accept4(listener, ...) accept(listener, NULL, NULL)
#else
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#define closesocket close
typedef int SOCKET;
#endif

enum {
    MOST = 4096,
    MOST_REQUEST_BYTES = 1 << 20
};

/* An answer as it goes on the wire. */
typedef struct {
    char *text;
    mock_manner manner;
    SOCKET line; /* while it is held */
} speech;

struct mock {
    char url[40];
    SOCKET listener;
    pthread_t thread;
    pthread_mutex_t lock;
    bool stopping;
    mock_handler *handler;
    void *context;
    speech always, queue[MOST], held[MOST];
    int queued, taken, holding, count;
    mock_request requests[MOST];
};

static speech prepare(mock_answer answer) {
    const char *body = answer.body ? answer.body : "", *more = answer.headers ? answer.headers : "";
    size_t length = strlen(body), size = length + strlen(more) + 128;
    char *text = malloc(size);
    snprintf(text, size,
             "HTTP/1.1 %d Mock\r\nConnection: close\r\nContent-Length: %zu\r\n%s\r\n%.*s",
             answer.status ? answer.status : 200, length, more,
             (int)(answer.manner == MOCK_CUT ? length / 2 : length), body);
    return (speech){.text = text, .manner = answer.manner};
}

static void deliver(speech answer) {
    size_t left = answer.manner == MOCK_DROP ? 0 : strlen(answer.text);
    for (const char *rest = answer.text; left > 0;) {
        long sent = (long)send(answer.line, rest, (int)left, MSG_NOSIGNAL);
        if (sent <= 0) {
            break;
        }
        rest += sent;
        left -= (size_t)sent;
    }
    closesocket(answer.line);
    free(answer.text);
}

static bool is_readable(SOCKET line, int milliseconds) {
    return poll(&(struct pollfd){.fd = line, .events = POLLIN}, 1, milliseconds) > 0;
}

const char *mock_header(const mock_request *request, const char *name) {
    static _Thread_local char value[2048];
    const http_reply lines = {.headers = request->headers};
    return http_header(&lines, name, value, sizeof value) ? value : NULL;
}

static bool is_whole(const char *text) {
    const char *end = strstr(text, "\r\n\r\n");
    const char *length = end ? mock_header(&(mock_request){.headers = text}, "Content-Length") : "";
    return end && (!length || strlen(end + 4) >= strtoul(length, NULL, 10));
}

static char *cut_at(char *text, const char *mark) {
    char *found = strstr(text, mark);
    if (!found) {
        return text + strlen(text);
    }
    *found = '\0';
    return found + strlen(mark);
}

static bool receive(SOCKET line, mock_request *request) {
    char *text = calloc(1, MOST_REQUEST_BYTES);
    for (size_t size = 0; !is_whole(text);) {
        long got = is_readable(line, 10000)
                       ? (long)recv(line, text + size, (int)(MOST_REQUEST_BYTES - 1 - size), 0)
                       : 0;
        if (got <= 0) {
            free(text);
            return false;
        }
        size += (size_t)got;
    }
    char *kept = strdup(text);
    free(text);
    request->method = kept;
    request->body = cut_at(kept, "\r\n\r\n");
    request->headers = cut_at(kept, "\r\n");
    char *target = cut_at(kept, " ");
    cut_at(target, " ");
    request->target = target;
    return true;
}

static void serve(mock *server, SOCKET line) {
    mock_request *request = &server->requests[server->count];
    if (server->count == MOST || !receive(line, request)) {
        closesocket(line);
        return;
    }
    pthread_mutex_lock(&server->lock);
    speech answer;
    if (server->taken < server->queued) {
        answer = server->queue[server->taken++];
    } else if (server->handler) {
        answer = prepare(server->handler(server->context, request));
    } else {
        answer = (speech){.text = strdup(server->always.text), .manner = server->always.manner};
    }
    answer.line = line;
    if (answer.manner == MOCK_HOLD) {
        server->held[server->holding++] = answer;
    }
    server->count++;
    pthread_mutex_unlock(&server->lock);
    if (answer.manner != MOCK_HOLD) {
        deliver(answer);
    }
}

static void *run(void *context) {
    mock *server = context;
    for (bool stopping = false; !stopping;) {
        if (is_readable(server->listener, 10)) {
            serve(server, accept4(server->listener, NULL, NULL, SOCK_CLOEXEC));
        }
        pthread_mutex_lock(&server->lock);
        stopping = server->stopping;
        pthread_mutex_unlock(&server->lock);
    }
    return NULL;
}

mock *mock_start(void) {
#ifdef _WIN32
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
#endif
    mock *server = calloc(1, sizeof *server);
    assert_non_null(server);
    pthread_mutexattr_t again; /* a handler may call the functions below */
    pthread_mutexattr_init(&again);
    pthread_mutexattr_settype(&again, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&server->lock, &again);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    server->listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(server->listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(server->listener, 64), 0);
    assert_int_equal(getsockname(server->listener, (struct sockaddr *)&address, &size), 0);
    snprintf(server->url, sizeof server->url, "http://127.0.0.1:%d", ntohs(address.sin_port));
    server->always = prepare((mock_answer){0});
    assert_int_equal(pthread_create(&server->thread, NULL, run, server), 0);
    return server;
}

void mock_stop(mock *server) {
    pthread_mutex_lock(&server->lock);
    server->stopping = true;
    pthread_mutex_unlock(&server->lock);
    pthread_join(server->thread, NULL);
    closesocket(server->listener);
    for (int i = 0; i < server->holding; i++) {
        server->held[i].manner = MOCK_DROP;
    }
    mock_release(server);
    for (int i = server->taken; i < server->queued; i++) {
        free(server->queue[i].text);
    }
    for (int i = 0; i < server->count; i++) {
        free((char *)server->requests[i].method);
    }
    free(server->always.text);
    pthread_mutex_destroy(&server->lock);
    free(server);
}

const char *mock_url(const mock *server) {
    return server->url;
}

void mock_next(mock *server, mock_answer answer) {
    assert_true(server->queued < MOST);
    pthread_mutex_lock(&server->lock);
    server->queue[server->queued++] = prepare(answer);
    pthread_mutex_unlock(&server->lock);
}

void mock_always(mock *server, mock_answer answer) {
    pthread_mutex_lock(&server->lock);
    free(server->always.text);
    server->always = prepare(answer);
    pthread_mutex_unlock(&server->lock);
}

void mock_handle(mock *server, mock_handler *handler, void *context) {
    pthread_mutex_lock(&server->lock);
    server->handler = handler;
    server->context = context;
    pthread_mutex_unlock(&server->lock);
}

void mock_release(mock *server) {
    pthread_mutex_lock(&server->lock);
    for (int i = 0; i < server->holding; i++) {
        deliver(server->held[i]);
    }
    server->holding = 0;
    pthread_mutex_unlock(&server->lock);
}

int mock_count(mock *server) {
    pthread_mutex_lock(&server->lock);
    int count = server->count;
    pthread_mutex_unlock(&server->lock);
    return count;
}

const mock_request *mock_request_at(mock *server, int index) {
    for (double until = hw_now() + 60; mock_count(server) <= index;) {
        if (hw_now() > until) {
            fail_msg("request %d never came", index);
        }
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return &server->requests[index];
}

const http_reply *await_reply(http_call *sent) {
    eventually_every(1000, http_poll(sent));
    return http_poll(sent);
}
