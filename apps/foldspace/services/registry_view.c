/* Answers the screens, from the server's last replies or else from the player's own game. */
#include "services/registry_link.h"

#include <string.h>

static registry *link_of(const session *play) {
    return services_part(session_services(play), &registry_service);
}

static bool is_live(const registry *self) {
    return self && self->link == REGISTRY_LIVE;
}

registry_status registry_status_of(const session *play) {
    const registry *self = link_of(play);
    registry_status status = {REGISTRY_OFF, "",
                              journal_count(session_deeds(play), STAGE_UNDER_WAY, STAGE_UNSENT), 0};
    if (self) {
        status.link = self->link;
        status.trouble = self->trouble[0] ? self->trouble : self->out.trouble;
        status.replies = self->replies;
    }
    return status;
}

static registry_page fetched(const session *play, const registry_list *list) {
    if (strcmp(list->wanted, list->answered) != 0) {
        return (registry_page){.loading = true};
    }
    registry_page page = list->page;
    for (int i = 0; i < page.count; i++) {
        page.rows[i].own = journal_find(session_deeds(play), page.rows[i].done.id) != NULL;
    }
    return page;
}

static void add_own(registry_page *page, registry_row row) {
    page->has_older = page->count == REGISTRY_PAGE_ROWS;
    if (!page->has_older) {
        row.own = true;
        page->rows[page->count++] = row;
    }
}

registry_page registry_events(const session *play, long long before) {
    registry *self = link_of(play);
    if (self) {
        snprintf(self->events.wanted, sizeof self->events.wanted, "%s.%lld", before ? "lt" : "gt",
                 before);
    }
    if (is_live(self)) {
        return fetched(play, &self->events);
    }
    const journal *own = session_deeds(play);
    registry_page page = {.count = 0};
    for (long long number = !before || before > own->count ? own->count : before - 1;
         number > 0 && !page.has_older; number--) {
        const journal_entry *entry = &own->entries[number - 1];
        add_own(&page,
                (registry_row){entry->done, number, .refused = entry->stage == STAGE_REFUSED});
    }
    return page;
}

registry_page registry_beacons(const session *play, int system) {
    registry *self = link_of(play);
    const game *state = session_game(play);
    const universe_system *shown = &state->universe->systems[system];
    if (self) {
        snprintf(self->beacons.wanted, sizeof self->beacons.wanted, "%s", shown->id);
    }
    if (is_live(self)) {
        return fetched(play, &self->beacons);
    }
    registry_page page = {.count = 0};
    for (int body = shown->first_body; body < shown->first_body + shown->body_count; body++) {
        registry_row row = {.number = body};
        if (game_marked(state, body, MARK_CLAIMED) &&
            deed_describe(&row.done, state, &(game_event){.kind = EVENT_BEACON, .body = body})) {
            add_own(&page, row);
        }
    }
    return page;
}

static void want_count(registry *self, int system) {
    registry_batch *batch = &self->counts.wanted;
    bool wanted = self->now >= self->counts.known[system].fresh_until;
    for (int i = 0; wanted && i < batch->count; i++) {
        wanted = batch->systems[i] != system;
    }
    if (wanted && batch->count < REGISTRY_MOST_COUNTS) {
        batch->systems[batch->count++] = system;
    }
}

long long registry_beacon_count(const session *play, int system) {
    registry *self = link_of(play);
    if (self) {
        want_count(self, system);
    }
    if (is_live(self)) {
        return self->counts.known[system].total;
    }
    const universe_system *shown = &session_game(play)->universe->systems[system];
    long long total = 0;
    for (int body = shown->first_body; body < shown->first_body + shown->body_count; body++) {
        total += game_marked(session_game(play), body, MARK_CLAIMED);
    }
    return total;
}
