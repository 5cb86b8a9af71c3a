#include "services/config.h"

#include "input_file.h"
#include "services/url.h"
#include "system/files.h"
#include "user_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define PREFIX "FOLDSPACE_"
#define BLANKS " \t\r\n"

typedef enum {
    SUPABASE_URL,
    SUPABASE_KEY,
    SUPABASE_ANON_KEY,
    OPENAI_API_KEY,
    OPENAI_MODEL,
    OPENAI_BASE_URL,
    SENTRY_DSN,
    CA_FILE,
    KEYS
} key;

static const char *const names[KEYS] = {"SUPABASE_URL",   "SUPABASE_KEY", "SUPABASE_ANON_KEY",
                                        "OPENAI_API_KEY", "OPENAI_MODEL", "OPENAI_BASE_URL",
                                        "SENTRY_DSN",     "CA_FILE"};

typedef enum {
    ABSENT,
    IN_FILE,
    IN_ENVIRONMENT
} origin;

typedef struct {
    const char *path;
    config_value values[KEYS];
    origin origins[KEYS];
    hw_error *error;
} reading;

static bool refuse(const reading *from, key which, const char *problem) {
    return from->origins[which] == IN_FILE
               ? hw_fail(from->error, "%s: %s %s", from->path, names[which], problem)
               : hw_fail(from->error, PREFIX "%s %s", names[which], problem);
}

/* Without the blanks that pasting leaves, or the quotes that Windows' `set` keeps. */
static bool take(reading *from, key which, origin where, const char *text) {
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1])) {
        length--;
    }
    if (length >= 2 && strchr("\"'", text[0]) && text[length - 1] == text[0]) {
        text++;
        length -= 2;
    }
    from->origins[which] = where;
    if (length >= CONFIG_VALUE_SIZE - 32) {
        return refuse(from, which, "is too long");
    }
    snprintf(from->values[which], CONFIG_VALUE_SIZE, "%.*s", (int)length, text);
    return true;
}

static bool take_entry(reading *from, const char *name, const json_t *value) {
    const char *bare = strncasecmp(name, PREFIX, strlen(PREFIX)) ? name : name + strlen(PREFIX);
    key which = 0;
    while (which < KEYS && strcasecmp(bare, names[which]) != 0) {
        which++;
    }
    if (which == KEYS) { /* a long name may be a key in the wrong place */
        return hw_fail(from->error,
                       "%s: \"%s\" is no setting; they are %s, %s, %s, %s, %s, %s and %s",
                       from->path, strlen(bare) <= 20 ? name : "...", names[SUPABASE_URL],
                       names[SUPABASE_KEY], names[OPENAI_API_KEY], names[OPENAI_MODEL],
                       names[OPENAI_BASE_URL], names[SENTRY_DSN], names[CA_FILE]);
    }
    if (from->origins[which] != ABSENT) {
        return refuse(from, which, "is there twice");
    }
    return take(from, which, IN_FILE, json_is_string(value) ? json_string_value(value) : "") &&
           (json_is_string(value) || json_is_null(value) ||
            refuse(from, which, "must be text, in quotes"));
}

static json_t *parse(const reading *from, const char *text) {
    if (!text[strspn(text, BLANKS)]) {
        return json_object();
    }
    hw_error cause;
    json_t *root = input_parse_json(from->path, text, &cause);
    if (!root) {
        char *quoted = strstr(cause.message, " near '"); /* which may be part of a key */
        hw_fail(from->error, "%.*s", (int)(quoted ? quoted - cause.message : 1000), cause.message);
    }
    return root;
}

static bool read_file(reading *from) {
    if (!from->path || (!hw_file_examine(from->path, &(hw_file_facts){0}) &&
                        (errno == ENOENT || errno == ENOTDIR))) {
        return true;
    }
    char *text = input_read_text(from->path, 1 << 16, from->error);
    json_t *root = text ? parse(from, text) : NULL;
    bool good = root && (json_is_object(root) ||
                         hw_fail(from->error, "%s: expected an object, such as {\"%s\": \"...\"}",
                                 from->path, names[SENTRY_DSN]));
    const char *name;
    json_t *value;
    json_object_foreach(root, name, value) {
        good = good && take_entry(from, name, value);
    }
    json_decref(root);
    free(text);
    return good;
}

static bool read_environment(reading *from) {
    for (key which = 0; which < KEYS; which++) {
        char name[64];
        snprintf(name, sizeof name, PREFIX "%s", names[which]);
        const char *text = getenv(name);
        if (text && !take(from, which, IN_ENVIRONMENT, text)) {
            return false;
        }
    }
    return true;
}

static bool is_set(const reading *from, key which) {
    return from->values[which][0] != '\0';
}

/* An empty variable turns its service off, whatever the file says. */
static bool is_cleared(const reading *from, key which) {
    return from->origins[which] == IN_ENVIRONMENT && !is_set(from, which);
}

static bool copy_word(const reading *from, key which, config_value word) {
    memcpy(word, from->values[which], CONFIG_VALUE_SIZE);
    for (const unsigned char *letter = (const unsigned char *)word; *letter; letter++) {
        if (*letter <= ' ' || *letter > '~') {
            return refuse(from, which, "must be one word of ASCII; copy it again");
        }
    }
    return true;
}

static void cut_ending(char *text, const char *ending) {
    size_t length = strlen(text), cut = strlen(ending);
    while (length >= cut && strcmp(text + length - cut, ending) == 0) {
        text[length -= cut] = '\0';
    }
}

static bool check_url(const reading *from, key which, char *url, bool carries_key) {
    url_parts parts;
    hw_error cause;
    if (!url_read(url, &parts, &cause)) {
        return refuse(from, which, cause.message);
    }
    if (strpbrk(parts.path, "?#")) {
        return refuse(from, which, "must have no ? or #");
    }
    cut_ending(url, "/");
    return !carries_key || url_is_private(&parts) ||
           refuse(from, which, "must start with https://, since the key would travel in clear");
}

/* The new kind by its prefix, even if pasted after another key; the old by "service_role", at each
 * place that base64 can put it. */
static bool bypasses_security(const char *word) {
    return strstr(word, "sb_secret_") || strstr(word, "c2VydmljZV9yb2xl") ||
           strstr(word, "NlcnZpY2Vfcm9sZ") || strstr(word, "zZXJ2aWNlX3JvbG");
}

static bool settle_registry(const reading *from, services_config *config) {
    origin new_name = from->origins[SUPABASE_KEY], old_name = from->origins[SUPABASE_ANON_KEY];
    bool takes_old = old_name > new_name || (old_name == new_name && !is_set(from, SUPABASE_KEY));
    key which = takes_old ? SUPABASE_ANON_KEY : SUPABASE_KEY;
    if (is_cleared(from, SUPABASE_URL) || is_cleared(from, which)) {
        return true;
    }
    if (!is_set(from, SUPABASE_URL)) {
        return !is_set(from, which) || refuse(from, which, "needs SUPABASE_URL too");
    }
    if (!is_set(from, which)) {
        return refuse(from, SUPABASE_URL, "needs SUPABASE_KEY too");
    }
    if (bypasses_security(from->values[which])) {
        return refuse(from, which, "is a secret key; give the publishable one");
    }
    memcpy(config->supabase_url, from->values[SUPABASE_URL], CONFIG_VALUE_SIZE);
    bool good = check_url(from, SUPABASE_URL, config->supabase_url, true);
    cut_ending(config->supabase_url, "/rest/v1");
    return good && copy_word(from, which, config->supabase_key);
}

static bool settle_computer(const reading *from, services_config *config) {
    bool has_key = is_set(from, OPENAI_API_KEY), has_url = is_set(from, OPENAI_BASE_URL);
    /* With its server cleared, a key must not go to the default one. */
    if ((!has_key && !has_url) || is_cleared(from, OPENAI_BASE_URL)) {
        return true;
    }
    snprintf(config->openai_base_url, CONFIG_VALUE_SIZE, "%s",
             has_url ? from->values[OPENAI_BASE_URL] : CONFIG_DEFAULT_BASE_URL);
    snprintf(config->openai_model, CONFIG_VALUE_SIZE, CONFIG_DEFAULT_MODEL);
    bool good = check_url(from, OPENAI_BASE_URL, config->openai_base_url, has_key);
    cut_ending(config->openai_base_url, "/chat/completions");
    return good && copy_word(from, OPENAI_API_KEY, config->openai_api_key) &&
           (!is_set(from, OPENAI_MODEL) || copy_word(from, OPENAI_MODEL, config->openai_model));
}

/* scheme://key[:unused]@host[/path]/project */
static bool settle_reports(const reading *from, services_config *config) {
    const char *dsn = config->sentry_dsn;
    if (!is_set(from, SENTRY_DSN) || !copy_word(from, SENTRY_DSN, config->sentry_dsn)) {
        return !is_set(from, SENTRY_DSN);
    }
    cut_ending(config->sentry_dsn, "/");
    const char *scheme_end = strstr(dsn, "://"), *project = strrchr(dsn, '/');
    const char *word = scheme_end ? scheme_end + 3 : "", *host = word + strcspn(word, "@/");
    int length = (int)strcspn(word, ":@/,");
    if (length == 0 || *host != '@' || project < host) {
        return refuse(from, SENTRY_DSN, "must look like https://KEY@HOST/PROJECT");
    }
    snprintf(config->sentry_key, CONFIG_VALUE_SIZE, "%.*s", length, word);
    snprintf(config->sentry_url, CONFIG_VALUE_SIZE, "%.*s%.*s/api%s/envelope", (int)(word - dsn),
             dsn, (int)(project - host - 1), host + 1, project);
    return check_url(from, SENTRY_DSN, config->sentry_url, true);
}

static bool settle_trust(const reading *from, services_config *config) {
    hw_file_facts facts;
    memcpy(config->ca_file, from->values[CA_FILE], CONFIG_VALUE_SIZE);
    return !is_set(from, CA_FILE) || (hw_file_examine(config->ca_file, &facts) && facts.regular) ||
           refuse(from, CA_FILE, "names no file");
}

bool config_load(const char *path, services_config *config, hw_error *error) {
    reading from = {.path = path, .error = error};
    memset(config, 0, sizeof *config);
    bool good = read_file(&from) && read_environment(&from) && settle_registry(&from, config) &&
                settle_computer(&from, config) && settle_reports(&from, config) &&
                settle_trust(&from, config);
    if (!good) {
        memset(config, 0, sizeof *config);
    }
    return good;
}

bool config_load_default(services_config *config, hw_error *error) {
    char path[PATH_MAX];
    bool has_home = user_file_path(USER_CONFIG, "foldspace/services.json", path, NULL);
    return config_load(has_home ? path : NULL, config, error);
}
