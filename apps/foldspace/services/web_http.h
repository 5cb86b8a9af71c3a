/* What ports/web/foldspace/network.js calls, so that the HTTP client can use `fetch`. */
#pragma once

#include "services/http.h"

/* Before main(). `start` gets the request as JSON. After `abandon`, the call must not be ended. */
void http_connect(void (*start)(http_call *call, const char *request),
                  void (*abandon)(http_call *call));

/* Takes both texts, which come from malloc(). */
void http_end(http_call *call, http_outcome outcome, int status, char *headers, char *body);
