/* Wine's Schannel accepts any certificate, and people do play under Wine. So the chain and the name
 * are checked here as well, before a request is sent. */
#pragma once

#include <curl/curl.h>

/* Against the system's certificates. A failure ends the transfer with CURLE_ABORTED_BY_CALLBACK. */
void trust_check_before_sending(CURL *transfer);
