#include "install.h"

#include "output_file.h"
#include "shell.h"
#include "user_file.h"

#include "gnome_compat_js.h"
#include "gnome_entry_43_js.h"
#include "gnome_entry_45_js.h"
#include "gnome_fold_js.h"
#include "gnome_outputs_js.h"
#include "gnome_overlay_js.h"
#include "gnome_passes_js.h"
#include "gnome_passes_json.h"
#include "gnome_service_js.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define EXTENSION_FOLDER "gnome-shell/extensions/" EXTENSION_UUID "/"

enum {
    FIRST_WITH_MODULES = 45
};

static bool find_file(const char *name, char path[PATH_MAX], hw_error *error) {
    char relative[128];
    snprintf(relative, sizeof relative, EXTENSION_FOLDER "%s", name);
    return user_file_path(USER_DATA, relative, path, error);
}

/* Where the package and `make install` put it. */
static bool is_installed_for_all(void) {
    const char *folders = getenv("XDG_DATA_DIRS");
    for (const char *at = folders && *folders ? folders : "/usr/local/share:/usr/share"; *at;
         at += *at == ':') {
        char path[PATH_MAX];
        int length = (int)strcspn(at, ":");
        snprintf(path, sizeof path, "%.*s/" EXTENSION_FOLDER "metadata.json", length, at);
        if (access(path, F_OK) == 0) {
            return true;
        }
        at += length;
    }
    return false;
}

bool extension_is_installed(void) {
    char path[PATH_MAX];
    return (find_file("metadata.json", path, NULL) && access(path, F_OK) == 0) ||
           is_installed_for_all();
}

static bool file_holds(const char *path, const unsigned char *text) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    while (*text && getc(file) == *text) {
        text++;
    }
    bool same = !*text && getc(file) == EOF;
    fclose(file);
    return same;
}

static bool install_file(const char *name, const void *text, bool *changed, hw_error *error) {
    char path[PATH_MAX];
    output_file output;
    if (!find_file(name, path, error)) {
        return false;
    }
    if (file_holds(path, text)) {
        return true;
    }
    *changed = true;
    user_file_make_folders(path);
    if (!output_open(&output, path, error)) {
        return false;
    }
    fputs(text, output.stream);
    return output_commit(&output, error);
}

/* It names every version that the entry file suits, so that it outlasts an upgrade of GNOME. */
static char *create_metadata(int version) {
    bool modules = version >= FIRST_WITH_MODULES;
    int last = modules ? NEWEST_SHELL : FIRST_WITH_MODULES - 1;
    json_t *versions = json_array();
    for (int each = modules ? FIRST_WITH_MODULES : OLDEST_SHELL; each <= last || each <= version;
         each++) {
        json_array_append_new(versions, json_sprintf("%d", each));
    }
    json_t *metadata = json_pack(
        "{s:s, s:s, s:s, s:o}", "uuid", EXTENSION_UUID, "name", "Hingewave", "description",
        "Lets Hingewave fold the built-in screen as the lid closes.", "shell-version", versions);
    char *text = json_dumps(metadata, JSON_INDENT(2));
    json_decref(metadata);
    return text;
}

bool extension_install(int version, installation *result, hw_error *error) {
    if (version < OLDEST_SHELL) {
        return hw_fail(error, "the extension needs GNOME Shell %d or later, not %d", OLDEST_SHELL,
                       version);
    }
    char *metadata = create_metadata(version);
    if (!metadata) {
        return hw_fail(error, "out of memory");
    }
    /* The shell ignores a folder without metadata, so that comes last. */
    const struct {
        const char *name;
        const void *text;
    } files[] = {
        {"compat.js", gnome_compat_js},
        {"fold.js", gnome_fold_js},
        {"outputs.js", gnome_outputs_js},
        {"overlay.js", gnome_overlay_js},
        {"passes.js", gnome_passes_js},
        {"passes.json", gnome_passes_json},
        {"service.js", gnome_service_js},
        {"extension.js", version >= FIRST_WITH_MODULES ? gnome_entry_45_js : gnome_entry_43_js},
        {"metadata.json", metadata},
    };
    result->changed = false;
    bool written = find_file("", result->folder, error);
    for (size_t i = 0; written && i < sizeof files / sizeof *files; i++) {
        written = install_file(files[i].name, files[i].text, &result->changed, error);
    }
    free(metadata);
    return written;
}
