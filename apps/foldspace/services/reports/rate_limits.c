#include "services/reports/rate_limits.h"

#include "services/backoff.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define USUAL_SECONDS 60.0
#define MOST_SECONDS (31 * 86400.0) /* a quota lasts a month */

const char *const report_category_names[REPORT_CATEGORIES] = {"error", "transaction"};

/* `names` is such as "error;transaction:...". None at all means all. */
static bool is_among(const char *names, const char *name) {
    const char *end = names + strcspn(names, ":,");
    bool found = names == end;
    for (size_t length; names < end; names += length + 1) {
        length = strcspn(names, ";:,");
        found |= length == strlen(name) && strncmp(names, name, length) == 0;
    }
    return found;
}

static bool extend(rate_limits *limits, const char *names, double until) {
    bool any = false;
    for (report_category category = 0; category < REPORT_CATEGORIES; category++) {
        if (is_among(names, report_category_names[category])) {
            limits->until[category] = fmax(limits->until[category], until);
            any = true;
        }
    }
    return any;
}

/* Such as "60:transaction:key, 2700:default;error:organization". */
bool rate_limits_note(rate_limits *limits, const http_reply *reply, double now) {
    char header[2048];
    bool any = false;
    http_header(reply, "X-Sentry-Rate-Limits", header, sizeof header);
    for (const char *limit = header; *limit; limit += strspn(limit, ", ")) {
        char *rest;
        double seconds = strtod(limit, &rest);
        if (*rest == ':' && seconds > 0) {
            any |= extend(limits, rest + 1, now + fmin(seconds, MOST_SECONDS));
        }
        limit += strcspn(limit, ",");
    }
    if (!any && reply->status == 429) {
        double asked = backoff_asked_seconds(reply);
        any = extend(limits, "", now + (asked > 0 ? asked : USUAL_SECONDS));
    }
    return any;
}

bool rate_limits_allow(const rate_limits *limits, report_category category, double now) {
    double left = limits->until[category] - now;
    return left <= 0 || left > MOST_SECONDS + 1; /* then the clock has been set back */
}
