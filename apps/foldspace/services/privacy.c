#include "services/privacy.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    LEAST_KEY = 8,
    LEAST_PIECE = 12
};

/* `word` is no longer than what it replaces. */
static void replace(char *place, size_t length, const char *word) {
    size_t kept = strlen(word);
    memmove(place + kept, place + length, strlen(place + length) + 1);
    memcpy(place, word, kept); // NOLINT(bugprone-not-null-terminated-result): the text goes on
}

static size_t longest_piece(const char *text, const char *key) {
    size_t longest = 0;
    for (; (key = strchr(key, text[0])); key++) {
        size_t length = 1;
        while (text[length] && text[length] == key[length]) {
            length++;
        }
        longest = length > longest ? length : longest;
    }
    return longest;
}

bool privacy_hide_keys(const services_config *config, char *text) {
    const char *keys[] = {config->openai_api_key, config->supabase_key, config->sentry_key};
    bool found = false;
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        size_t whole = strlen(keys[i]);
        for (char *at = text; whole >= LEAST_KEY && *at; at++) {
            size_t length = longest_piece(at, keys[i]);
            if (length == whole || length >= LEAST_PIECE) {
                replace(at, length, "[key]");
                found = true;
            }
        }
    }
    return found;
}

static bool is_letter(char letter) {
    return isalnum((unsigned char)letter) || (unsigned char)letter >= 0x80;
}

static char *after_last_separator(char *text) {
    for (char *next; (next = strpbrk(text, "/\\"));) {
        text = next + 1;
    }
    return text;
}

/* The first word with a backslash, two slashes, or a slash that follows no letter: not "km/s". */
static char *first_path(char *text) {
    for (char *word = text; *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " "), slashes = 0;
        for (size_t i = 0; i < length; i++) {
            slashes += word[i] == '/';
            bool is_root = word[i] == '/' && length > 1 && (i == 0 || !is_letter(word[i - 1]));
            if (word[i] == '\\' || is_root || slashes == 2) {
                return word;
            }
        }
        word += length;
    }
    return NULL;
}

/* Folders may have spaces in their names, so everything up to the last separator goes. */
static void hide_folders(char *text) {
    char *path = first_path(text);
    if (!path) {
        return;
    }
    char *name = after_last_separator(path);
    size_t length = (size_t)(name - path);
    if ((length >= 5 && strncmp(name - 5, "home", 4) == 0) ||
        (length >= 6 && strncasecmp(name - 6, "Users", 5) == 0)) {
        length += strcspn(name, ":");
    }
    replace(path, length, "");
}

static void hide_name(char *text, const char *name) {
    size_t length = strlen(name);
    for (char *at = text; length > 1 && *at; at++) {
        if ((at == text || !is_letter(at[-1])) && strncasecmp(at, name, length) == 0 &&
            !is_letter(at[length])) {
            replace(at, length, "~");
        }
    }
}

void privacy_hide_user(char *text) {
    const char *variables[] = {"HOME", "USERPROFILE", "USER", "LOGNAME", "USERNAME"};
    hide_folders(text);
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        char *value = getenv(variables[i]);
        hide_name(text, value ? after_last_separator(value) : "");
    }
}
