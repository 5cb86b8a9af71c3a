#include "screens/preferences.h"

#include "input_file.h"
#include "user_file.h"

#include <SDL3/SDL_filesystem.h>
#include <SDL3/SDL_keyboard.h>
#include <stdlib.h>

enum {
    MOST_BYTES = 1 << 20
};

preferences preferences_default(void) {
    preferences chosen = {.volume = 80, .text_size = 100, .lid = hw_laptop_range()};
    for (int action = 0; action < ACTIONS; action++) {
        chosen.keys[action] = action_about(action).key;
    }
    return chosen;
}

void preferences_bind(preferences *chosen, int action, SDL_Keycode key) {
    for (int other = 0; other < ACTIONS; other++) {
        if (chosen->keys[other] == key) {
            chosen->keys[other] = chosen->keys[action];
        }
    }
    chosen->keys[action] = key;
}

bool preferences_lid_is_usable(hw_range lid) {
    hw_gestures judge;
    hw_tuning tuning = hw_default_tuning();
    hw_gestures_init(&judge, &tuning);
    return hw_gestures_set_range(&judge, lid);
}

static bool read_number(json_t *document, const char *key, double least, double most,
                        double *number, hw_error *error) {
    const json_t *value = input_member(document, key);
    if (!value) {
        return true;
    }
    *number = json_number_value(value);
    return (json_is_number(value) && *number >= least && *number <= most) ||
           hw_fail(error, "\"%s\" must be a number from %g to %g", key, least, most);
}

static bool read_switch(json_t *document, const char *key, system_switch *state, hw_error *error) {
    const json_t *value = input_member(document, key);
    if (json_is_boolean(value)) {
        *state = json_is_true(value) ? TURNED_ON : TURNED_OFF;
        return true;
    }
    return !value || json_is_null(value) ||
           hw_fail(error, "\"%s\" must be true, false or null", key);
}

static bool read_keys(json_t *keys, preferences *chosen, hw_error *error) {
    if (keys && !json_is_object(keys)) {
        return hw_fail(error, "\"keys\" must be an object");
    }
    bool named[ACTIONS] = {false};
    for (int action = 0; action < ACTIONS; action++) {
        const char *name = action_about(action).name;
        const json_t *value = input_member(keys, name);
        if (!value) {
            continue;
        }
        SDL_Keycode key = SDL_GetKeyFromName(json_string_value(value));
        if (key_is_reserved(key)) {
            return hw_fail(error, "the key for \"%s\" is unknown or reserved", name);
        }
        for (int other = 0; other < action; other++) {
            if (named[other] && chosen->keys[other] == key) {
                return hw_fail(error, "\"%s\" and \"%s\" have the same key",
                               action_about(other).name, name);
            }
        }
        preferences_bind(chosen, action, key);
        named[action] = true;
    }
    return true;
}

static bool decode(json_t *document, preferences *chosen, hw_error *error) {
    return (json_is_object(document) || hw_fail(error, "it must hold an object")) &&
           read_number(document, "volume", 0, 100, &chosen->volume, error) &&
           read_number(document, "text_size", 100, MOST_TEXT_SIZE, &chosen->text_size, error) &&
           read_switch(document, "reduced_motion", &chosen->reduced_motion, error) &&
           read_switch(document, "reduced_flashes", &chosen->reduced_flashes, error) &&
           read_number(document, "lid_shut", 0, 360, &chosen->lid.shut, error) &&
           read_number(document, "lid_flat", 0, 360, &chosen->lid.flat, error) &&
           (preferences_lid_is_usable(chosen->lid) ||
            hw_fail(error, "\"lid_flat\" must be at least 30 more than \"lid_shut\"")) &&
           read_keys(input_member(document, "keys"), chosen, error);
}

/* The caller releases the document. */
static json_t *load(const char *path, preferences *chosen, hw_error *error) {
    *chosen = preferences_default();
    json_t *document =
        SDL_GetPathInfo(path, NULL) ? input_read_settings(path, MOST_BYTES, error) : json_object();
    hw_error cause;
    if (document && !decode(document, chosen, &cause)) {
        hw_fail(error, "%s: %s", path, cause.message);
        *chosen = preferences_default();
        json_decref(document);
        return NULL;
    }
    return document;
}

bool preferences_read(const char *path, preferences *chosen, hw_error *error) {
    json_t *document = load(path, chosen, error);
    bool read = document != NULL;
    json_decref(document);
    return read;
}

static json_t *switch_value(system_switch state) {
    return state == AS_THE_SYSTEM ? json_null() : json_boolean(state == TURNED_ON);
}

bool preferences_write(const char *path, const preferences *chosen, hw_error *error) {
    json_t *document = load(path, &(preferences){0}, error);
    if (!document) {
        return false;
    }
    json_t *ours =
        json_pack("{sf sf so so sf sf s{}}", "volume", chosen->volume, "text_size",
                  chosen->text_size, "reduced_motion", switch_value(chosen->reduced_motion),
                  "reduced_flashes", switch_value(chosen->reduced_flashes), "lid_shut",
                  chosen->lid.shut, "lid_flat", chosen->lid.flat, "keys");
    for (int action = 0; action < ACTIONS; action++) {
        json_object_set_new(json_object_get(ours, "keys"), action_about(action).name,
                            json_string(SDL_GetKeyName(chosen->keys[action])));
    }
    char *text = json_object_update_recursive(document, ours) == 0
                     ? json_dumps(document, JSON_INDENT(2))
                     : NULL;
    user_file_make_folders(path);
    bool written = save_write_text(path, text, error);
    free(text);
    json_decref(ours);
    json_decref(document);
    return written;
}
