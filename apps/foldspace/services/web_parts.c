/* The services of the game in a browser. With none, nothing needs an HTTP client. */
#include "services/services.h"

const service_kind *const service_kinds[] = {NULL};

http_client *http_open(const char *trusted) {
    (void)trusted;
    return NULL;
}

void http_close(http_client *client) {
    (void)client;
}
