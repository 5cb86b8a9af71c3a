/* Whatever a server might say, read as the ship computer's words, as headers and as a report. */
#include "fuzz.h"

#include "computer/brief.h"
#include "services/backoff.h"
#include "services/privacy.h"
#include "services/reports/event.h"
#include "services/reports/rate_limits.h"

#include <stdlib.h>
#include <string.h>

static void read_as_report(const char *text) {
    static const services_config config = {.openai_api_key = "sk-0123456789abcdef"};
    json_t *event = json_loads(text, 0, NULL);
    free(event_envelope(event));
    json_decref(event);
    char *copy = strdup(text);
    privacy_hide_keys(&config, copy);
    privacy_hide_user(copy);
    REQUIRE(!strstr(copy, config.openai_api_key));
    free(copy);
}

bool fuzz(fuzz_input input, hw_error *error) {
    const http_reply reply = {.status = 429, .headers = input.text};
    rate_limits limits = {{0}};
    REQUIRE(rate_limits_note(&limits, &reply, 0));
    REQUIRE(backoff_asked_seconds(&reply) >= 0 && backoff_asked_seconds(&reply) <= 86400);
    read_as_report(input.text);

    static const computer_brief brief = {.kind = BRIEF_QUESTION, .facts = "Red, with two moons."};
    computer_line line;
    const char *trouble = brief_judge(&brief, input.text, &line);
    REQUIRE(trouble ||
            (strlen(line.text) <= BRIEF_MOST_REPLY && strpbrk(line.text, "aeiouyAEIOUY")));
    return !trouble || hw_fail(error, "%s", trouble);
}
