#include "services/url.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Anything but four plain numbers, such as 127.0.0.1.example or 127.0.0.08, is a name to look up.
 */
static bool is_loopback(const char *host) {
    if (strncmp(host, "127.", 4) != 0) {
        return strcasecmp(host, "localhost") == 0 || strcmp(host, "[::1]") == 0;
    }
    const char *number = host + 4;
    for (int i = 0; i < 3; i++) {
        size_t length = strspn(number, DIGITS);
        if (length == 0 || (length > 1 && *number == '0') || strtol(number, NULL, 10) > 255 ||
            number[length] != (i < 2 ? '.' : '\0')) {
            return false;
        }
        number += length + 1;
    }
    return true;
}

static size_t host_length(const char *host) {
    if (*host != '[') {
        return strspn(host, LETTERS DIGITS ".-_");
    }
    size_t inside = strspn(host + 1, DIGITS "abcdefABCDEF:.");
    return inside > 0 && host[inside + 1] == ']' ? inside + 2 : 0;
}

bool url_read(const char *text, url_parts *parts, hw_error *error) {
    *parts = (url_parts){.secure = strncasecmp(text, "https://", 8) == 0};
    if (!parts->secure && strncasecmp(text, "http://", 7) != 0) {
        return hw_fail(error, "must start with https:// or http://");
    }
    for (const unsigned char *letter = (const unsigned char *)text; *letter; letter++) {
        if (*letter <= ' ' || *letter > '~' || *letter == '\\') {
            return hw_fail(error, "must be ASCII, with no spaces or backslashes");
        }
    }
    const char *host = strchr(text, '/') + 2;
    if (host[strcspn(host, "@/?#")] == '@') {
        return hw_fail(error, "must not hold a user name or password");
    }
    size_t length = host_length(host);
    const char *rest = host + length;
    if (*rest == ':') {
        size_t digits = strspn(rest + 1, DIGITS);
        long port = digits > 0 ? strtol(rest + 1, NULL, 10) : 0;
        if (port < 1 || port > 65535) {
            return hw_fail(error, "must have a port from 1 to 65535");
        }
        rest += 1 + digits;
    }
    if (length == 0 || length >= sizeof parts->host || !strchr("/?#", *rest)) {
        return hw_fail(error, "must name a host, as in https://example.org");
    }
    memcpy(parts->host, host, length);
    parts->loopback = is_loopback(parts->host);
    parts->path = rest;
    return true;
}
