#include "services/backoff.h"

#include "services/calendar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define DAY_SECONDS 86400.0

/* Seconds since 1970 of a date such as "Sun, 06 Nov 1994 08:49:37 GMT", or NAN. */
static double read_date(const char *text) {
    static const char months[] = "JanFebMarAprMayJunJulAugSepOctNovDec";
    if (strlen(text) < 29 || strncmp(text + 25, " GMT", 4) != 0) {
        return NAN;
    }
    long month = 0;
    while (month < 12 && strncmp(months + 3 * month, text + 8, 3) != 0) {
        month++;
    }
    long long days = days_since_1970(strtol(text + 12, NULL, 10) % 10000, month + 1, 0);
    double seconds = ((double)days + strtod(text + 5, NULL)) * DAY_SECONDS +
                     3600 * strtod(text + 17, NULL) + 60 * strtod(text + 20, NULL) +
                     strtod(text + 23, NULL);
    return month < 12 ? seconds : NAN;
}

double backoff_asked_seconds(const http_reply *reply) {
    char asked[64], today[64];
    http_header(reply, "Retry-After", asked, sizeof asked);
    http_header(reply, "Date", today, sizeof today);
    double seconds = strtod(asked, NULL), date = read_date(asked), servers_now = read_date(today);
    if (!isnan(date)) { /* by the server's clock, since ours may be wrong */
        seconds = date - (isnan(servers_now) ? (double)time(NULL) : servers_now);
    }
    return seconds > 0 ? fmin(seconds, DAY_SECONDS) : 0;
}

void backoff_note(backoff *wait, const http_reply *reply, double now) {
    if (http_succeeded(reply)) {
        *wait = (backoff){0};
        return;
    }
    double chance = fmod(fabs(now) * 1e4, 1); /* the clock's last digits */
    double seconds = fmin(ldexp(BACKOFF_FIRST_SECONDS, wait->failures), BACKOFF_MOST_SECONDS);
    wait->failures++;
    wait->until = now + fmax(seconds * (1 - chance / 4), backoff_asked_seconds(reply));
}

bool backoff_may_pass(const http_reply *reply) {
    int status = reply->status;
    return status == 0 || status == 408 || status == 425 || status == 429 || status >= 500;
}
