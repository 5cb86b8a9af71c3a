/* Empties the outbox, one deed at a time. The server ignores an id that it has, so whenever the
 * outcome is in doubt the deed is simply sent again. */
#include "services/registry_link.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* PostgREST gives PostgreSQL's code: class 22 is bad data, and 23 a constraint. Supabase Lite gives
 * only the message, with status 500. */
static bool is_refusal(const http_reply *reply) {
    json_t *root = json_loads(reply->body, 0, NULL);
    const char *code = "", *message = "";
    json_unpack(root, "{ss ss}", "code", &code, "message", &message);
    bool refused = strncmp(code, "22", 2) == 0 || strncmp(code, "23", 2) == 0 ||
                   strstr(message, "violates check constraint");
    json_decref(root);
    return refused;
}

/* Rather than the network's, the key's or the server's. */
static bool may_be_its_fault(const http_reply *reply) {
    int status = reply->status;
    return status == 500 || (status >= 400 && !backoff_may_pass(reply));
}

static void take_reply(registry *self, const http_reply *reply) {
    /* Some other web server may say 200 to anything, but hardly with an empty page. */
    if (http_succeeded(reply) && reply->size > 0) {
        reply = &registry_nonsense;
    }
    backoff *wait = self->out.is_suspect ? &self->out.suspects : &self->out.wait;
    const journal_entry *entry = journal_find(session_deeds(self->play), self->out.id);
    if (http_succeeded(reply) && entry) {
        registry_note_arrival(self, &entry->done);
    }
    if (http_succeeded(reply) || is_refusal(reply)) {
        *wait = (backoff){0};
        self->out.trouble = "";
        session_note_sending(self->play, self->out.id,
                             http_succeeded(reply) ? STAGE_SENT : STAGE_REFUSED);
        return;
    }
    backoff_note(wait, reply, self->now);
    self->out.trouble = http_trouble(reply);
    if (may_be_its_fault(reply)) {
        session_note_sending(self->play, self->out.id, STAGE_UNSENT);
    }
}

static void send_next(registry *self) {
    const deed *next =
        backoff_allows(&self->out.wait, self->now) ? session_next_to_send(self->play) : NULL;
    if (!next) {
        return;
    }
    self->out.is_suspect = journal_find(session_deeds(self->play), next->id)->failures > 0;
    if (self->out.is_suspect && !backoff_allows(&self->out.suspects, self->now)) {
        return;
    }
    json_t *row = deed_to_row(next);
    char *body = json_dumps(row, JSON_COMPACT);
    memcpy(self->out.id, next->id, sizeof self->out.id);
    self->out.call = body ? registry_request(self, "events?on_conflict=id", body) : NULL;
    free(body);
    json_decref(row);
}

bool registry_pump_sending(registry *self) {
    const http_reply *reply = self->out.call ? http_poll(self->out.call) : NULL;
    if (reply) {
        take_reply(self, reply);
        http_release(self->out.call);
        self->out.call = NULL;
    }
    if (!self->out.call) {
        send_next(self);
    }
    return self->out.call != NULL;
}
