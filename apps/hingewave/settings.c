#include "settings.h"

#include "input_file.h"
#include "system/files.h"
#include "user_file.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_FILE_BYTES = 1 << 16,
    MAX_KEY = 128
};

const settings_choice settings_on_battery = {"onBattery", {"full", "half", "off"}};
const settings_choice settings_reduced_motion = {"reducedMotion", {"system", "on", "off"}};

settings settings_defaults(void) {
    return (settings){.tuning = hw_default_tuning(), .follow_lid = true};
}

bool settings_same_tuning(const hw_tuning *a, const hw_tuning *b) {
    return memcmp((const unsigned char *)a, (const unsigned char *)b, sizeof *a) == 0;
}

static bool apply_choice(const settings_choice *choice, const json_t *value, int *index,
                         hw_error *error) {
    for (int i = 0; i < SETTINGS_CHOICES && json_is_string(value); i++) {
        if (strcasecmp(json_string_value(value), choice->words[i]) == 0) {
            *index = i;
            return true;
        }
    }
    return hw_fail(error, "%s must be \"%s\", \"%s\" or \"%s\"", choice->key, choice->words[0],
                   choice->words[1], choice->words[2]);
}

static bool apply_value(const char *key, const json_t *value, settings *loaded, hw_error *error) {
    if (strcasecmp(key, SETTINGS_FOLLOW_LID) == 0) {
        loaded->follow_lid = json_is_true(value);
        return json_is_boolean(value) ||
               hw_fail(error, "%s must be true or false, without quotes", key);
    }
    if (strcasecmp(key, settings_on_battery.key) == 0) {
        return apply_choice(&settings_on_battery, value, &loaded->on_battery, error);
    }
    if (strcasecmp(key, settings_reduced_motion.key) == 0) {
        return apply_choice(&settings_reduced_motion, value, &loaded->reduced_motion, error);
    }
    return hw_tuning_set(&loaded->tuning, key,
                         json_is_number(value) ? json_number_value(value) : NAN, error);
}

/* `group` is NULL at the top. */
/* NOLINTNEXTLINE(misc-no-recursion): each level lengthens the key, which is bounded */
static bool apply_group(const char *group, json_t *object, settings *loaded, hw_error *error) {
    const char *name;
    json_t *value;
    json_object_foreach(object, name, value) {
        char key[MAX_KEY];
        bool fits = snprintf(key, sizeof key, "%s%s%s", group ? group : "", group ? "." : "",
                             name) < MAX_KEY;
        if (!(fits && json_is_object(value) ? apply_group(key, value, loaded, error)
                                            : apply_value(key, value, loaded, error))) {
            return false;
        }
    }
    return true;
}

static bool apply(const char *path, json_t *root, settings *loaded, hw_error *error) {
    if (!json_is_object(root)) {
        return hw_fail(error, "%s: expected an object, such as {\"maxBlur\": 0.05}", path);
    }
    *loaded = settings_defaults();
    hw_error cause;
    return (apply_group(NULL, root, loaded, &cause) && hw_tuning_check(&loaded->tuning, &cause)) ||
           hw_fail(error, "%s: %s", path, cause.message);
}

static json_t *read_document(const settings_file *file, hw_error *error) {
    if (file->optional && !hw_file_examine(file->path, &(hw_file_facts){0}) &&
        (errno == ENOENT || errno == ENOTDIR)) {
        return json_object();
    }
    return input_read_settings(file->path, MAX_FILE_BYTES, error);
}

static bool reload(settings_file *file) {
    settings loaded;
    json_t *root = read_document(file, &file->problem);
    bool good = root && apply(file->path, root, &loaded, &file->problem);
    json_decref(root);
    if (good) {
        file->values = loaded;
        file->problem.message[0] = '\0';
    }
    return good;
}

bool settings_open(settings_file *file, const char *path) {
    *file = (settings_file){.values = settings_defaults(), .optional = !path};
    if (path) {
        snprintf(file->path, sizeof file->path, "%s", path);
    } else if (!user_file_path(USER_CONFIG, "hingewave/settings.json", file->path, NULL)) {
        file->path[0] = '\0';
    }
    file_stamp_renew(&file->stamp, file->path);
    return reload(file);
}

bool settings_load(const char *path, settings *loaded, hw_error *error) {
    settings_file file;
    bool good = settings_open(&file, path);
    *loaded = file.values;
    return good || hw_fail(error, "%s", file.problem.message);
}

bool settings_refresh(settings_file *file) {
    bool changed = file_stamp_renew(&file->stamp, file->path);
    if (changed) {
        reload(file);
    }
    return changed;
}

/* `group` is "" at the top. Returns whether the key was there. */
/* NOLINTNEXTLINE(misc-no-recursion): each level lengthens the key, which is bounded */
static bool replace(json_t *object, const char *group, const char *key, json_t *value) {
    bool found = false;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        char whole[MAX_KEY];
        snprintf(whole, sizeof whole, "%s%s%s", group, *group ? "." : "", json_object_iter_key(at));
        if (strcasecmp(whole, key) == 0) {
            json_object_iter_set(object, at, value);
            found = true;
        } else if (strncasecmp(whole, key, strlen(whole)) == 0 && key[strlen(whole)] == '.') {
            found |= replace(json_object_iter_value(at), whole, key, value);
        }
    }
    return found;
}

/* "laptop.armDelta" may stand in the file as it is, or inside "laptop", or both, in any case. */
static void put(json_t *root, const char *key, json_t *value) {
    bool found = replace(root, "", key, value);
    const char *dot = strchr(key, '.');
    if (!found && dot) {
        char group_name[MAX_KEY];
        snprintf(group_name, sizeof group_name, "%.*s", (int)(dot - key), key);
        if (!input_member(root, group_name)) {
            json_object_set_new(root, group_name, json_object());
        }
        json_object_set(json_object_get(root, group_name), dot + 1, value);
    } else if (!found) {
        json_object_set(root, key, value);
    }
}

bool settings_change(settings_file *file, json_t *changes, hw_error *error) {
    if (!file->path[0]) {
        return hw_fail(error, "HOME is not set; name a file with --config");
    }
    settings changed;
    json_t *root = read_document(file, error);
    bool good = root && apply(file->path, root, &changed, error);
    if (good) {
        const char *key;
        json_t *value;
        json_object_foreach(changes, key, value) {
            put(root, key, value);
        }
        good = apply(file->path, root, &changed, error) &&
               user_file_write_json(file->path, root, error);
    }
    json_decref(root);
    if (good) {
        file_stamp_renew(&file->stamp, file->path);
        reload(file);
    }
    return good;
}
