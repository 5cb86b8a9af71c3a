#include "user_file.h"

#include "output_file.h"
#include "system/files.h"

#include <stdlib.h>
#include <string.h>

bool user_file_path(user_folder folder, const char *name, char path[PATH_MAX], hw_error *error) {
    hw_folder_rule rule = hw_user_folder_rule(folder);
    const char *base = getenv(rule.variable);
    if (!base || !base[0]) {
        return hw_fail(error, "%s is not set", rule.variable);
    }
    if (snprintf(path, PATH_MAX, "%s%s/%s", base, rule.below, name) >= PATH_MAX) {
        return hw_fail(error, "the path of %s is too long", name);
    }
    for (char *slash = path; (slash = strchr(slash, '/'));) {
        *slash++ = hw_path_separators[0];
    }
    return true;
}

void user_file_make_folders(const char *path) {
    char folder[PATH_MAX];
    for (const char *slash = path; *slash && (slash = strpbrk(slash + 1, hw_path_separators));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        hw_folder_create(folder);
    }
}

bool user_file_write_json(const char *path, const json_t *root, hw_error *error) {
    output_file output;
    user_file_make_folders(path);
    if (!output_open(&output, path, error)) {
        return false;
    }
    json_dumpf(root, output.stream, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    fputc('\n', output.stream);
    return output_commit(&output, error);
}
