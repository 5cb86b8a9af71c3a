#include "output_file.h"

#include "system/files.h"
#include "text_hash.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#define UNIQUE_PART "XXXXXX"

/* The name carries a hash of the target's, which may be too long to carry whole. Returns where it
 * starts in `temporary`, or NULL. */
static char *name_temporary(const char *target, char temporary[PATH_MAX]) {
    int folder_length = (int)strlen(target);
    while (folder_length > 0 && !strchr(hw_path_separators, target[folder_length - 1])) {
        folder_length--;
    }
    unsigned hash = text_hash32(target + folder_length);
    if (snprintf(temporary, PATH_MAX, "%.*s.hingewave-%08x-" UNIQUE_PART, folder_length, target,
                 hash) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return NULL;
    }
    return temporary + folder_length;
}

static FILE *open_temporary(output_file *output, const hw_file_facts *like) {
    return name_temporary(output->target, output->temporary)
               ? hw_file_create_unique(output->temporary, like)
               : NULL;
}

void output_remove_leftovers(const char *path) {
    char temporary[PATH_MAX];
    char *name = name_temporary(path, temporary);
    if (!name) {
        return;
    }
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(name - temporary), temporary);
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    size_t length = strlen(name);
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (strlen(entry->d_name) == length &&
            strncmp(entry->d_name, name, length - strlen(UNIQUE_PART)) == 0) {
            memcpy(name, entry->d_name, length + 1);
            unlink(temporary);
        }
    }
    closedir(listing);
}

bool output_open(output_file *output, const char *path, hw_error *error) {
    *output = (output_file){.name = path};
    hw_file_facts existing;
    if (strcmp(path, "-") == 0) {
        output->name = "standard output";
        output->stream = stdout;
    } else if (!hw_file_examine(path, &existing)) {
        if (errno == ENOENT && path[0]) {
            snprintf(output->target, PATH_MAX, "%s", path);
            output->stream = open_temporary(output, NULL);
        }
    } else if (!existing.regular) {
        output->stream = fopen(path, "wb");
    } else if (access(path, W_OK) == 0 && hw_file_resolve(path, output->target)) {
        output->stream = open_temporary(output, &existing);
    }
    return output->stream || hw_fail(error, "%s: %s", path, strerror(errno));
}

bool output_commit(output_file *output, hw_error *error) {
    bool whole = fflush(output->stream) == 0 && !ferror(output->stream);
    if (whole && output->temporary[0]) {
        whole = hw_file_sync(output->stream);
        whole &= fclose(output->stream) == 0; /* Windows renames no open file */
        output->stream = NULL;
        whole = whole && hw_file_replace(output->temporary, output->target);
    }
    if (whole) {
        output->temporary[0] = '\0';
    } else {
        hw_fail(error, "%s: %s", output->name, strerror(errno));
    }
    output_discard(output);
    return whole;
}

void output_discard(output_file *output) {
    if (output->stream && output->stream != stdout) {
        fclose(output->stream);
    }
    if (output->temporary[0]) {
        unlink(output->temporary);
    }
}
