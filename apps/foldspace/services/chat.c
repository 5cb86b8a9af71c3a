#include "services/chat.h"

#include "play/consult.h"
#include "services/backoff.h"
#include "services/privacy.h"

#include <hingewave/sensor.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ASKED = LOG_PARAGRAPHS + 2,
    MOST_TOKENS = 1200, /* a model's reasoning is paid from these too */
    MOST_REPLY_BYTES = 64 << 10
};

typedef struct {
    http_call *call; /* NULL if the place is free */
    int ticket;
    computer_brief brief;
} errand;

typedef struct {
    const services_config *config;
    http_client *client;
    session *play;
    errand errands[MOST_ASKED];
    backoff wait;
    const char *last_trouble;
} chat;

static http_call *send_brief(const chat *self, const computer_brief *brief) {
    const services_config *config = self->config;
    char url[CONFIG_VALUE_SIZE + 32], key[CONFIG_VALUE_SIZE + 8];
    snprintf(url, sizeof url, "%s/chat/completions", config->openai_base_url);
    snprintf(key, sizeof key, "Bearer %s", config->openai_api_key);
    json_t *request = json_pack("{ss si s[{ss ss++} {ss ss}]}", "model", config->openai_model,
                                "max_completion_tokens", MOST_TOKENS, "messages", "role", "system",
                                "content", brief_rules, "\n\nFacts:\n", brief->facts, "role",
                                "user", "content", brief->task.text);
    char *body = json_dumps(request, JSON_COMPACT);
    http_request post = {.url = url,
                         .key = {config->openai_api_key[0] ? "Authorization" : NULL, key},
                         .headers = {{"Content-Type", "application/json"}},
                         .body = body,
                         .seconds = CHAT_SECONDS,
                         .most_bytes = MOST_REPLY_BYTES};
    http_call *call = body ? http_send(self->client, &post) : NULL;
    free(body);
    json_decref(request);
    return call;
}

static void forget(errand *asked) {
    http_release(asked->call);
    asked->call = NULL;
}

static const char *consult(void *context, const computer_brief *brief, int ticket) {
    chat *self = context;
    errand *place = NULL;
    for (errand *each = self->errands; each < self->errands + MOST_ASKED; each++) {
        if (each->call && each->brief.kind == BRIEF_ARRIVAL && brief->kind == BRIEF_ARRIVAL) {
            forget(each); /* the ship has moved on */
            session_answer(self->play, each->ticket, NULL, NULL);
        }
        place = place || each->call ? place : each;
    }
    if (!backoff_allows(&self->wait, hw_now())) {
        return self->last_trouble;
    }
    if (!place) {
        return "busy";
    }
    *place = (errand){send_brief(self, brief), ticket, *brief};
    return place->call ? NULL : http_trouble(http_poll(NULL));
}

static const char *read_choice(const chat *self, const json_t *choice, const computer_brief *brief,
                               computer_line *line) {
    const json_t *message = json_object_get(choice, "message");
    const json_t *content = json_object_get(message, "content");
    const char *ending = json_string_value(json_object_get(choice, "finish_reason"));
    if (!json_is_object(message) ||
        (content && !json_is_string(content) && !json_is_null(content))) {
        return "bad reply";
    }
    if (json_string_length(json_object_get(message, "refusal")) > 0 ||
        (ending && strcmp(ending, "content_filter") == 0)) {
        return "declined";
    }
    if (json_string_length(content) > 0 && ending && strcmp(ending, "length") == 0) {
        return "reply cut short";
    }
    const char *trouble =
        brief_judge(brief, json_is_string(content) ? json_string_value(content) : "", line);
    return !trouble && privacy_hide_keys(self->config, line->text) ? "bad reply" : trouble;
}

static void finish(chat *self, errand *asked, const http_reply *reply, double now) {
    computer_line line;
    const char *trouble = http_trouble(reply);
    if (http_succeeded(reply)) {
        json_t *root = json_loadb(reply->body, reply->size, 0, NULL);
        trouble = read_choice(self, json_array_get(json_object_get(root, "choices"), 0),
                              &asked->brief, &line);
        json_decref(root);
    }
    /* Requests that were sent together fail together: they count once, and only lengthen a wait. */
    if (backoff_allows(&self->wait, now) || now + backoff_asked_seconds(reply) > self->wait.until) {
        backoff_note(&self->wait, reply, now);
        self->last_trouble = trouble;
    }
    forget(asked);
    session_answer(self->play, asked->ticket, trouble ? NULL : line.text, trouble);
}

static service_activity pump(void *context, double now) {
    chat *self = context;
    service_activity activity = SERVICE_IDLE;
    session_consult_on_log(self->play);
    for (errand *each = self->errands; each < self->errands + MOST_ASKED; each++) {
        const http_reply *reply = each->call ? http_poll(each->call) : NULL;
        if (reply) {
            finish(self, each, reply, now);
        }
        activity = each->call ? SERVICE_AWAITED : activity;
    }
    return activity;
}

static void forget_all(chat *self) {
    for (int i = 0; i < MOST_ASKED; i++) {
        forget(&self->errands[i]);
    }
}

static void hear(void *context, const game_event *event) {
    if (event->kind == EVENT_RESTARTED) {
        forget_all(context);
    }
}

static void *open_chat(const services_config *config, http_client *client, session *play) {
    chat *self = config->openai_base_url[0] ? calloc(1, sizeof *self) : NULL;
    if (self) {
        self->config = config;
        self->client = client;
        self->play = play;
        session_set_consultant(play, consult, self);
    }
    return self;
}

static void close_chat(void *context) {
    forget_all(context);
    free(context);
}

const service_kind chat_service = {
    .open = open_chat, .hear = hear, .pump = pump, .close = close_chat};
