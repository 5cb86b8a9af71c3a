#include "services/registry_link.h"

#include <stdlib.h>

#define PATIENCE_SECONDS 10.0

enum {
    MOST_REPLY_BYTES = 64 << 10
};

const http_reply registry_nonsense = {.status = 100, .headers = "", .body = ""};

http_call *registry_request(const registry *self, const char *query, const char *body) {
    char url[4096];
    snprintf(url, sizeof url, "%s/rest/v1/%s", self->config->supabase_url, query);
    http_request request = {.url = url,
                            .key = {"apikey", self->config->supabase_key},
                            .body = body,
                            .seconds = PATIENCE_SECONDS,
                            .most_bytes = MOST_REPLY_BYTES};
    if (body) {
        request.headers[0] = (http_field){"Content-Type", "application/json"};
        request.headers[1] = (http_field){"Prefer", "resolution=ignore-duplicates,return=minimal"};
    }
    return http_send(self->client, &request);
}

static void *open_registry(const services_config *config, http_client *client, session *play) {
    if (!config->supabase_url[0]) {
        return NULL;
    }
    registry *self = malloc(sizeof *self);
    registry_count *known =
        calloc((size_t)session_game(play)->universe->system_count, sizeof *known);
    if (!self || !known) {
        free(self);
        free(known);
        return NULL;
    }
    *self = (registry){.config = config,
                       .client = client,
                       .play = play,
                       .out.trouble = "",
                       .link = REGISTRY_CONNECTING,
                       .trouble = "",
                       .counts.known = known};
    return self;
}

static service_activity pump(void *state, double now) {
    registry *self = state;
    self->now = now;
    bool sending = registry_pump_sending(self);
    return registry_pump_reading(self) || sending ? SERVICE_BUSY : SERVICE_IDLE;
}

static void close_registry(void *state) {
    registry *self = state;
    http_release(self->out.call);
    http_release(self->events.call);
    http_release(self->beacons.call);
    http_release(self->counts.call);
    free(self->counts.known);
    free(self);
}

const service_kind registry_service = {
    .open = open_registry, .pump = pump, .close = close_registry};
