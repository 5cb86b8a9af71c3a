/* The real game, pointed at a mock. */
#pragma once

#include "bridge.h"
#include "mock.h"

#include <jansson.h>

#define OPENAI_KEY "sk-HiddenHiddenHiddenHidden"
#define SENTRY_KEY "hidden0123456789abcdef"

extern mock *server;

/* In a scratch folder, with `server` running and nothing configured. */
int online_enter(void **state);
int online_leave(void **state);
#define ONLINE_TEST(name) cmocka_unit_test_setup_teardown(name, online_enter, online_leave)

void use_chat(const char *url);
void use_reports(const char *url);

/* A body from replies.json, until the next call. */
const char *canned(const char *name);

/* A successful one with this content, until the next call. */
const char *completion(const char *content);
