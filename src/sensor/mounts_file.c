#include "mounts_file.h"

#include "input_file.h"
#include "user_file.h"

#include <hingewave/calibration.h>

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum {
    VERSION = 1,
    MOST_BYTES = 65536
};

static const char *const half_names[HW_HALVES] = {"lid", "base"};

static bool is_later(json_t *root) {
    return json_number_value(input_member(root, "version")) > VERSION;
}

static bool take_half(json_t *entry, hw_saved_mount *saved) {
    const char *id = json_string_value(input_member(entry, "sensor"));
    const char *matrix = json_string_value(input_member(entry, "matrix"));
    return id && id[0] && matrix && hw_mount_parse(matrix, &saved->mount) &&
           hw_mount_is_rigid(saved->mount) &&
           snprintf(saved->id, sizeof saved->id, "%s", id) < (int)sizeof saved->id;
}

static bool take(json_t *root, const char *path, hw_saved_mount *saved, hw_error *error) {
    if (is_later(root)) {
        return hw_fail(error, "%s: written by a later release of Hingewave", path);
    }
    if (json_number_value(input_member(root, "version")) != VERSION) {
        return hw_fail(error, "%s: \"version\" must be the number %d", path, VERSION);
    }
    for (int half = 0; half < HW_HALVES; half++) {
        json_t *entry = input_member(root, half_names[half]);
        if ((entry || half == HW_LID) && !take_half(entry, &saved[half])) {
            return hw_fail(error, "%s: \"%s\" needs a \"sensor\", and a \"matrix\" that only turns",
                           path, half_names[half]);
        }
    }
    return true;
}

bool hw_mounts_load(hw_saved_mount saved[HW_HALVES], hw_error *error) {
    memset(saved, 0, HW_HALVES * sizeof *saved);
    char path[PATH_MAX];
    if (!user_file_path(USER_CONFIG, HW_CALIBRATION_FILE, path, NULL) || access(path, F_OK) != 0) {
        return true;
    }
    json_t *root = input_read_json(path, MOST_BYTES, error);
    bool loaded = root && take(root, path, saved, error);
    json_decref(root);
    if (!loaded) {
        memset(saved, 0, HW_HALVES * sizeof *saved);
    }
    return loaded;
}

/* Calibration finds only square mounts, so whole numbers lose nothing. */
static json_t *half_as_json(const hw_saved_mount *saved) {
    const hw_vector rows[] = {saved->mount.x, saved->mount.y, saved->mount.z};
    char matrix[128] = "";
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        size_t used = strlen(matrix);
        snprintf(matrix + used, sizeof matrix - used, "%s%d, %d, %d", i ? "; " : "", (int)rows[i].x,
                 (int)rows[i].y, (int)rows[i].z);
    }
    return json_pack("{s:s, s:s}", "sensor", saved->id, "matrix", matrix);
}

bool hw_mounts_save(const hw_saved_mount saved[HW_HALVES], hw_error *error) {
    char path[PATH_MAX];
    if (!user_file_path(USER_CONFIG, HW_CALIBRATION_FILE, path, error)) {
        return false;
    }
    json_t *old = input_read_json(path, MOST_BYTES, NULL);
    bool later = is_later(old);
    json_decref(old);
    if (later) {
        return hw_fail(error, "%s: written by a later release of Hingewave, so left alone", path);
    }
    json_t *root = json_pack("{s:i}", "version", VERSION);
    for (int half = 0; half < HW_HALVES && saved[half].id[0]; half++) {
        json_object_set_new(root, half_names[half], half_as_json(&saved[half]));
    }
    bool written = user_file_write_json(path, root, error);
    json_decref(root);
    return written;
}

bool hw_calibration_forget(hw_error *error) {
    char path[PATH_MAX];
    return user_file_path(USER_CONFIG, HW_CALIBRATION_FILE, path, error) &&
           (unlink(path) == 0 || errno == ENOENT ||
            hw_fail(error, "%s: %s", path, strerror(errno)));
}
