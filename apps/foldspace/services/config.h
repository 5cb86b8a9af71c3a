/*
 * Which online services are on: services.json in the game's settings folder, overridden by
 * FOLDSPACE_<KEY> in the environment. docs/services.md has the keys. No message quotes a value.
 */
#pragma once

#include <hingewave/error.h>

#define CONFIG_DEFAULT_BASE_URL "https://api.openai.com/v1"
#define CONFIG_DEFAULT_MODEL "gpt-6-luna"

enum {
    CONFIG_VALUE_SIZE = 1024
};

typedef char config_value[CONFIG_VALUE_SIZE];

/* A service is on if its URL is not empty. No URL ends in a slash. All zeroes is all off. */
typedef struct {
    config_value supabase_url, supabase_key; /* the project's address, without /rest/v1 */
    config_value openai_base_url, openai_api_key, openai_model; /* the key may be empty */
    config_value sentry_dsn, sentry_url, sentry_key;            /* the last two follow from it */
    config_value ca_file;
} services_config;

/* `path` may be NULL, or name no file. On failure everything is off. */
bool config_load(const char *path, services_config *config, hw_error *error);

/* The same, from the user's own file. */
bool config_load_default(services_config *config, hw_error *error);
