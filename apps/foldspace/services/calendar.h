/* Windows has no timegm(). */
#pragma once

/* January is 1. */
static inline long long days_since_1970(long long year, long long month, long long day) {
    year -= month <= 2; /* a year that starts in March ends with the leap day */
    return 365 * year + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5 +
           day - 719469;
}
