/* What Sentry has asked not to be sent, and until when. Times are seconds since 1970. */
#pragma once

#include "services/http.h"

typedef enum {
    REPORT_ERROR, /* crashes too */
    REPORT_TRANSACTION,
    REPORT_CATEGORIES
} report_category;

extern const char *const report_category_names[REPORT_CATEGORIES];

typedef struct {
    double until[REPORT_CATEGORIES];
} rate_limits;

/* Reads X-Sentry-Rate-Limits from any reply. A 429 without it limits everything, for Retry-After or
 * a minute. True if the reply set a limit. */
bool rate_limits_note(rate_limits *limits, const http_reply *reply, double now);

bool rate_limits_allow(const rate_limits *limits, report_category category, double now);
