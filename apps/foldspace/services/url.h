/* Addresses of servers, read so strictly that no other reader can take them to mean another host.
 */
#pragma once

#include <hingewave/error.h>

typedef struct {
    bool secure;   /* https */
    bool loopback; /* this machine */
    char host[256];
    const char *path; /* what follows the host and the port, within the text that was read */
} url_parts;

/* The message, such as "must start with https:// or http://", never quotes the text. */
bool url_read(const char *text, url_parts *parts, hw_error *error);

/* Whether a key may be sent there. */
static inline bool url_is_private(const url_parts *parts) {
    return parts->secure || parts->loopback;
}
