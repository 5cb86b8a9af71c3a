/* Fetches what the screens have asked for. Each request has a limit and an index that serves it. */
#include "services/calendar.h"
#include "services/registry_link.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define LIST_SECONDS 10.0
#define COUNT_SECONDS 30.0
#define BATCH_SECONDS 0.5 /* a moving map shows new systems in every frame */

/* Such as 2027-01-02T05:37:11.26+00:00, or with a space and +00. 0 if it is no time. */
static long long read_time(const char *text) {
    long long parts[6];
    char *end = NULL;
    for (int i = 0; i < 6; i++, text = end + (*end != '\0')) {
        parts[i] = strtoll(text, &end, 10);
        if (end == text || parts[i] < 0 || parts[i] > 9999) {
            return 0;
        }
    }
    const char *zone = end + strspn(end, ".0123456789");
    long long ahead = 60 * llabs(strtoll(zone, &end, 10) % 24);
    ahead += *end == ':' ? strtoll(end + 1, NULL, 10) % 60 : 0;
    long long hours = days_since_1970(parts[0], parts[1], parts[2]) * 24 + parts[3];
    return (hours * 60 + parts[4] - (*zone == '-' ? -ahead : ahead)) * 60 + parts[5];
}

/* NULL, with the link down, unless the reply is a list. */
static json_t *take_rows(registry *self, const http_reply *reply) {
    json_t *rows = http_succeeded(reply) ? json_loads(reply->body, 0, NULL) : NULL;
    if (!json_is_array(rows)) {
        json_decref(rows);
        rows = NULL;
        reply = http_succeeded(reply) ? &registry_nonsense : reply;
    }
    /* Requests that fail together are one failure. */
    if (backoff_allows(&self->wait, self->now)) {
        backoff_note(&self->wait, reply, self->now);
    }
    self->link = rows ? REGISTRY_LIVE : REGISTRY_DOWN;
    self->trouble = http_trouble(reply);
    self->replies++;
    return rows;
}

static registry_page read_page(const json_t *rows) {
    registry_page page = {.has_older = json_array_size(rows) > REGISTRY_PAGE_ROWS};
    for (size_t i = 0; i < json_array_size(rows) && i < REGISTRY_PAGE_ROWS; i++) {
        json_t *from = json_array_get(rows, i);
        registry_row *row = &page.rows[page.count];
        const char *time;
        json_int_t number;
        if (json_unpack(from, "{sI ss}", "number", &number, "created_at", &time) == 0 &&
            deed_from_row(&row->done, from)) {
            row->number = number;
            row->done.time = read_time(time);
            page.count++;
        }
    }
    return page;
}

static bool pump_list(registry *self, registry_list *list, const char *filter) {
    const http_reply *reply = list->call ? http_poll(list->call) : NULL;
    if (reply) {
        json_t *rows = take_rows(self, reply);
        if (rows) {
            list->page = read_page(rows);
            memcpy(list->answered, list->asked, sizeof list->answered);
        } else {
            list->fresh_until = 0;
        }
        json_decref(rows);
        http_release(list->call);
        list->call = NULL;
    }
    bool due = self->now >= list->fresh_until || strcmp(list->wanted, list->asked) != 0;
    if (list->wanted[0] && due && !list->call && backoff_allows(&self->wait, self->now)) {
        char query[REGISTRY_FILTER_SIZE + 128];
        snprintf(query, sizeof query, "events?limit=%d&%s%s", REGISTRY_PAGE_ROWS + 1, filter,
                 list->wanted);
        list->call = registry_request(self, query, NULL);
        list->fresh_until = self->now + LIST_SECONDS;
        memcpy(list->asked, list->wanted, sizeof list->asked);
        list->wanted[0] = '\0';
    }
    return list->call != NULL;
}

static void take_counts(registry *self, const http_reply *reply) {
    const universe *all = session_game(self->play)->universe;
    json_t *rows = take_rows(self, reply);
    for (int i = 0; i < self->counts.asked.count; i++) {
        registry_count *count = &self->counts.known[self->counts.asked.systems[i]];
        *count = rows ? (registry_count){0, count->fresh_until} : (registry_count){count->total, 0};
    }
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const char *id;
        json_int_t total;
        if (json_unpack(json_array_get(rows, i), "{ss sI}", "name", &id, "total", &total) != 0) {
            continue;
        }
        int system = universe_system_by_id(all, id);
        if (system != NOWHERE) {
            self->counts.known[system].total = total;
        }
    }
    json_decref(rows);
}

static void ask_for_counts(registry *self) {
    const universe *all = session_game(self->play)->universe;
    const registry_batch *batch = &self->counts.wanted;
    char query[REGISTRY_MOST_COUNTS * (UNIVERSE_MAX_ID + 1) + 128];
    int used = snprintf(query, sizeof query, "system_tallies?select=name,total&limit=%d&name=in.",
                        REGISTRY_MOST_COUNTS);
    for (int i = 0; i < batch->count; i++) {
        used += snprintf(query + used, sizeof query - (size_t)used, "%c%.*s%s", i ? ',' : '(',
                         UNIVERSE_MAX_ID, all->systems[batch->systems[i]].id,
                         i + 1 == batch->count ? ")" : "");
        self->counts.known[batch->systems[i]].fresh_until = self->now + COUNT_SECONDS;
    }
    self->counts.call = registry_request(self, query, NULL);
    self->counts.asked = *batch;
    self->counts.wanted.count = 0;
    self->counts.next_at = self->now + BATCH_SECONDS;
}

static bool pump_counts(registry *self) {
    const http_reply *reply = self->counts.call ? http_poll(self->counts.call) : NULL;
    if (reply) {
        take_counts(self, reply);
        http_release(self->counts.call);
        self->counts.call = NULL;
    }
    bool wanted = self->counts.wanted.count > 0 && backoff_allows(&self->wait, self->now);
    if (wanted && !self->counts.call && self->now >= self->counts.next_at) {
        ask_for_counts(self);
    }
    return self->counts.call || wanted;
}

bool registry_pump_reading(registry *self) {
    bool busy = pump_list(self, &self->events, "order=number.desc&number=");
    busy |= pump_list(self, &self->beacons,
                      "order=created_at.desc,number.desc&kind=eq.beacon&system=eq.");
    return pump_counts(self) || busy;
}

void registry_note_arrival(registry *self, const deed *done) {
    int system = universe_system_by_id(session_game(self->play)->universe, done->system);
    if (system != NOWHERE) {
        self->counts.known[system].fresh_until = 0;
    }
    self->events.fresh_until = self->beacons.fresh_until = 0;
    self->wait = (backoff){0};
}
