/* The catalogue: a line that gives its format, then a table with the archive's own columns. */
#include "import/import.h"

#include "computer/words.h"
#include "import/download.h"
#include "import/systems.h"
#include "import/table.h"
#include "output_file.h"
#include "system/files.h"
#include "user_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TITLE "# Foldspace catalogue, format "

bool catalogue_default_path(char path[PATH_MAX], hw_error *error) {
    return user_file_path(USER_DATA, "foldspace/catalogue.csv", path, error);
}

static bool read_stored(FILE *stream, const char *path, planet_list *list, hw_error *error) {
    char line[128] = "";
    if (!fgets(line, sizeof line, stream) || strncmp(line, TITLE, strlen(TITLE)) != 0) {
        return hw_fail(error, "%s:1: not a Foldspace catalogue", path);
    }
    char *rest;
    long format = strtol(line + strlen(TITLE), &rest, 10);
    if (format > CATALOGUE_FORMAT) {
        return hw_fail(error,
                       "%s: written by a newer Foldspace (format %ld); this one reads up to %d",
                       path, format, CATALOGUE_FORMAT);
    }
    long count = strtol(rest + strspn(rest, ", "), NULL, 10);
    int notes;
    table_source source = {.name = path, .lines_read = 1, .stream = stream};
    return table_read(source, list, &notes, error) &&
           (list->count == count ||
            hw_fail(error, "%s: has %d of its %ld planets", path, list->count, count));
}

static bool read_catalogue(const char *path, planet_list *list, hw_error *error) {
    FILE *stream = hw_file_open(path);
    if (!stream) {
        return errno == ENOENT || errno == ENOTDIR ||
               hw_fail(error, "%s: %s", path, strerror(errno));
    }
    hw_error cause;
    bool read = read_stored(stream, path, list, &cause);
    fclose(stream);
    return read ||
           hw_fail(error, "%s. It is left untouched; remove it to import afresh", cause.message);
}

static bool write_catalogue(const char *path, const planet_list *list, hw_error *error) {
    output_file output;
    output_remove_leftovers(path);
    if (!output_open(&output, path, error)) {
        return false;
    }
    fprintf(output.stream, TITLE "%d, %d planets\n", CATALOGUE_FORMAT, list->count);
    table_write(output.stream, list);
    return output_commit(&output, error);
}

bool catalogue_load(const char *path, universe *all, hw_error *error) {
    planet_list list = {0};
    bool loaded =
        read_catalogue(path, &list, error) && systems_add(all, &list, &(import_report){0}, error);
    planets_release(&list);
    return loaded;
}

/* Two imports at once would each drop the other's planets. Returns a descriptor, or -1. */
static int lock_catalogue(const char *path, hw_error *error) {
    char name[PATH_MAX + 8];
    snprintf(name, sizeof name, "%s.lock", path);
    user_file_make_folders(path);
    int lock = hw_file_lock(name, false);
    if (lock < 0) {
        hw_fail(error, "%s: %s", path,
                errno == EWOULDBLOCK ? "another import is under way" : strerror(errno));
    }
    return lock;
}

static bool add_table(planet_list *stored, const planet_list *table, const char *name, int *fresh,
                      hw_error *error) {
    hw_error cause;
    return planets_update(stored, table, fresh, &cause) ||
           hw_fail(error, "%s: with those imported before: %s", name, cause.message);
}

bool import_table(const char *table, const char *catalogue, universe *all, import_report *report,
                  hw_error *error) {
    planet_list newer = {0}, stored = {0};
    *report = (import_report){0};
    int lock =
        download_read(table, &newer, &report->notes, error) ? lock_catalogue(catalogue, error) : -1;
    report->planets = newer.count;
    bool done = lock >= 0 && read_catalogue(catalogue, &stored, error) &&
                add_table(&stored, &newer, table, &report->fresh, error) &&
                write_catalogue(catalogue, &stored, error) &&
                systems_add(all, &stored, report, error);
    if (lock >= 0) {
        close(lock);
    }
    planets_release(&newer);
    planets_release(&stored);
    return done;
}

void import_print_report(const import_report *report, const universe *all, FILE *stream) {
    int systems = all->system_count - all->own_systems;
    fprintf(stream, "Read %s, %s of them new. The map has %s in %s.\n",
            words_count(report->planets, "planet").text,
            report->fresh == report->planets ? "all"
            : report->fresh > 0              ? words_number(report->fresh).text
                                             : "none",
            words_count(all->body_count - all->own_bodies - systems, "imported planet").text,
            words_count(systems, "system").text);
    if (report->familiar > 0) {
        fprintf(stream, "Left out: %s of systems that the game has already.\n",
                words_count(report->familiar, "planet").text);
    }
    if (report->unplaced > 0) {
        fprintf(stream, "Left out: %s with no distance or no place in the sky.\n",
                words_count(report->unplaced, "planet").text);
    }
    if (report->notes > 0) {
        fprintf(stream, "Left out: %s without a planet's name or its star's.\n",
                words_count(report->notes, "row").text);
    }
}
