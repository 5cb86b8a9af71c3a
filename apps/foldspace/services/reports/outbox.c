#include "services/reports/outbox.h"

#include "input_file.h"
#include "system/files.h"
#include "user_file.h"

#include <dirent.h>
#include <string.h>

enum {
    NAME_SIZE = 80
};

static char folder[PATH_MAX];

static void path_of(const char *name, const char *ending, char path[PATH_MAX]) {
    if (snprintf(path, PATH_MAX, "%s%s%s", folder, name, ending) >= PATH_MAX) {
        path[0] = '\0';
    }
}

/* Counts the files CATEGORY-...ENDING, and finds the first by name, which is the oldest. */
static int survey(report_category category, const char *ending, char oldest[PATH_MAX]) {
    const char *start = report_category_names[category];
    char first[NAME_SIZE] = "";
    int count = 0;
    DIR *listing = opendir(folder);
    for (struct dirent *entry; listing && (entry = readdir(listing));) {
        const char *name = entry->d_name, *dot = strrchr(name, '.');
        if (strlen(name) < NAME_SIZE && strncmp(name, start, strlen(start)) == 0 && dot &&
            strcmp(dot, ending) == 0 && (count++ == 0 || strcmp(name, first) < 0)) {
            memcpy(first, name, strlen(name) + 1);
        }
    }
    if (listing) {
        closedir(listing);
    }
    path_of(first, "", oldest);
    return count;
}

static void trim(report_category category, const char *ending, int most) {
    char oldest[PATH_MAX];
    while (survey(category, ending, oldest) > most && remove(oldest) == 0) {
    }
}

bool outbox_open(void) {
    if (!user_file_path(USER_DATA, "foldspace/reports/", folder, NULL)) {
        return false;
    }
    user_file_make_folders(folder);
    for (report_category category = 0; category < REPORT_CATEGORIES; category++) {
        trim(category, ".json", OUTBOX_MOST);
        trim(category, ".draft", 1); /* the newest may be another process's */
    }
    return true;
}

static crash_paths paths_of(const char *name) {
    crash_paths paths;
    path_of(name, ".draft", paths.draft);
    path_of(name, ".json", paths.report);
    return paths;
}

crash_paths outbox_paths(report_category category, event_id id) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s-%013.0f-%.8s", report_category_names[category],
             1000 * event_time(), id.text);
    return paths_of(name);
}

/* With no wait for the disk, which would cost a frame. A file that a power cut tears is dropped. */
static void write_json(const crash_paths *paths, json_t *value) {
    FILE *file = value ? fopen(paths->draft, "wb") : NULL;
    if (file) {
        bool written = json_dumpf(value, file, JSON_COMPACT) == 0;
        if (fclose(file) != 0 || !written || !hw_file_replace(paths->draft, paths->report)) {
            remove(paths->draft);
        }
    }
    json_decref(value);
}

void outbox_add(report_category category, json_t *event) {
    crash_paths paths = outbox_paths(category, event_new_id());
    write_json(&paths, event);
    trim(category, ".json", OUTBOX_MOST);
}

bool outbox_oldest(report_category category, char path[PATH_MAX]) {
    return survey(category, ".json", path) > 0;
}

rate_limits outbox_read_limits(void) {
    rate_limits limits;
    crash_paths paths = paths_of("limits");
    json_t *kept = input_read_json(paths.report, 1024, NULL);
    for (report_category category = 0; category < REPORT_CATEGORIES; category++) {
        limits.until[category] = json_number_value(json_array_get(kept, category));
    }
    json_decref(kept);
    return limits;
}

void outbox_write_limits(const rate_limits *limits) {
    crash_paths paths = paths_of("limits");
    write_json(&paths,
               json_pack("[ff]", limits->until[REPORT_ERROR], limits->until[REPORT_TRANSACTION]));
}
