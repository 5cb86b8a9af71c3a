#include "online.h"

#include <stdlib.h>

mock *server;

int online_enter(void **state) {
    server = mock_start();
    return scratch_enter(state);
}

int online_leave(void **state) {
    mock_stop(server);
    return scratch_leave(state);
}

void use_chat(const char *url) {
    char base[96];
    snprintf(base, sizeof base, "%s/v1", url);
    set_variable("FOLDSPACE_OPENAI_BASE_URL", base);
    set_variable("FOLDSPACE_OPENAI_API_KEY", OPENAI_KEY);
}

void use_reports(const char *url) {
    char dsn[96];
    snprintf(dsn, sizeof dsn, "http://" SENTRY_KEY "@%s/42", url + strlen("http://"));
    set_variable("FOLDSPACE_SENTRY_DSN", dsn);
}

static const char *keep(json_t *value) {
    static char *text;
    free(text);
    text = json_dumps(value, 0);
    assert_non_null(text);
    json_decref(value);
    return text;
}

const char *canned(const char *name) {
    json_t *all = json_load_file(REPLIES, 0, NULL);
    json_t *found = json_object_get(json_object_get(all, "completions"), name);
    found = json_incref(found ? found : json_object_get(json_object_get(all, "errors"), name));
    json_decref(all);
    return keep(found);
}

const char *completion(const char *content) {
    json_t *reply = json_loads(canned("success"), 0, NULL), *message = NULL;
    json_unpack(reply, "{s[{so}]}", "choices", "message", &message);
    json_object_set_new(message, "content", json_string(content));
    return keep(reply);
}
