#include "services/http.h"

#include "services/url.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static bool is_one_line(http_field field) {
    return field.value && !strpbrk(field.name, "\r\n:") && !strpbrk(field.value, "\r\n");
}

bool http_may_send(const http_request *request) {
    url_parts parts;
    if (!url_read(request->url, &parts, NULL) || !(request->seconds > 0)) {
        return false;
    }
    bool has_key = request->key.name != NULL;
    for (int i = 0; i < HTTP_MOST_HEADERS && request->headers[i].name; i++) {
        if (!is_one_line(request->headers[i])) {
            return false;
        }
        has_key |= strcasecmp(request->headers[i].name, "Authorization") == 0;
    }
    return (!request->key.name || is_one_line(request->key)) &&
           (!has_key || url_is_private(&parts));
}

const char *http_method(const http_request *request) {
    const char *usual = request->body ? "POST" : "GET";
    return request->method ? request->method : usual;
}

size_t http_most_bytes(const http_request *request) {
    return request->most_bytes ? request->most_bytes : HTTP_DEFAULT_BYTES;
}

const http_reply *http_failure(http_outcome outcome) {
    static http_reply failures[HTTP_TOO_LARGE + 1];
    failures[outcome] = (http_reply){.outcome = outcome, .headers = "", .body = ""};
    return &failures[outcome];
}

bool http_succeeded(const http_reply *reply) {
    return reply->status >= 200 && reply->status < 300;
}

bool http_header(const http_reply *reply, const char *name, char *value, size_t size) {
    size_t length = strlen(name);
    for (const char *line = reply->headers; *line; line += strspn(line, "\r\n")) {
        if (strncasecmp(line, name, length) == 0 && line[length] == ':') {
            line += length + 1;
            line += strspn(line, " \t");
            snprintf(value, size, "%.*s", (int)strcspn(line, "\r\n"), line);
            return true;
        }
        line += strcspn(line, "\r\n");
    }
    value[0] = '\0';
    return false;
}

const char *http_trouble(const http_reply *reply) {
    static const char *const outcomes[] = {[HTTP_NOT_SENT] = "not sent",
                                           [HTTP_UNREACHABLE] = "no connection",
                                           [HTTP_UNTRUSTED] = "not trusted",
                                           [HTTP_TIMED_OUT] = "timed out",
                                           [HTTP_TOO_LARGE] = "reply too large"};
    if (reply->outcome != HTTP_ANSWERED) {
        return outcomes[reply->outcome];
    }
    switch (reply->status) {
    case 401:
    case 403:
        return "key refused";
    case 404:
        return "not found";
    case 429:
        return "rate limited";
    default:
        break;
    }
    static const char *const classes[] = {"bad reply", "bad reply", "", "redirected",
                                          "bad request"};
    return reply->status < 500 ? classes[reply->status / 100] : "server error";
}
