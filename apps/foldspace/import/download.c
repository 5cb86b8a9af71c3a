#include "import/download.h"

#include "computer/words.h"
#include "import/import.h"
#include "import/table.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#define UNPACK_IT "%s: the table is compressed; unpack it first"

enum {
    BUFFER_BYTES = 1 << 16,
    ARCHIVE_MARK = 0x1F /* the first byte of compress's files, and of a second layer of gzip */
};

/* What people have in place of the table itself, told by its ending. */
static bool may_be_a_table(const char *path, hw_error *error) {
    const char *dot = strrchr(path, '.');
    computer_line ending = words_list(dot && !strpbrk(dot, hw_path_separators) ? dot : "");
    if (words_meet(ending.text, " xlsx xls ods number ")) {
        return hw_fail(error, "%s: this is a spreadsheet's own file; save it as CSV UTF-8", path);
    }
    bool tarred = dot && dot - path >= 4 && strcmp(dot - 4, ".tar.gz") == 0;
    return !(tarred || words_meet(ending.text, " zip xz bz2 zst 7z tar tgz ")) ||
           hw_fail(error, UNPACK_IT, path);
}

static gzFile open_download(const char *path, bool piped) {
    FILE *stream = piped ? stdin : hw_file_open(path);
    int descriptor = stream ? dup(fileno(stream)) : -1;
    if (stream && !piped) {
        fclose(stream);
    }
    gzFile file = gzdopen(descriptor, "rb");
    if (file) {
        gzbuffer(file, BUFFER_BYTES);
    } else if (descriptor >= 0) {
        close(descriptor);
    }
    return file;
}

static int next_byte(void *source) {
    gzFile file = source;
    return gzgetc(file);
}

/* Of what has been read so far. */
static bool is_sound(gzFile file, const char *name, hw_error *error) {
    int code;
    const char *message = gzerror(file, &code), *cause = strstr(message, ": ");
    return code == Z_OK ||
           hw_fail(error, "%s: %s", name,
                   code == Z_BUF_ERROR    ? "the archive breaks off; download it again"
                   : code == Z_DATA_ERROR ? "the archive is damaged; download it again"
                   : cause                ? cause + 2
                                          : message);
}

/* Reads on to the end, where an archive has its checksum. False if a limit comes first. */
static bool skim(gzFile file) {
    char block[BUFFER_BYTES];
    long lines = 0;
    for (int size; (size = gzread(file, block, sizeof block)) > 0;) {
        for (const char *c = block; (c = memchr(c, '\n', (size_t)(block + size - c))); c++) {
            lines++;
        }
        if (lines > IMPORT_MOST_LINES || gztell(file) > IMPORT_MOST_BYTES) {
            return false;
        }
    }
    return true;
}

/* Counting lines is far quicker than reading rows up to the limit, as a pipe's must be. */
static bool is_within_limits(gzFile file, const char *path, hw_error *error) {
    hw_file_facts facts;
    if (!hw_file_examine(path, &facts) || !facts.regular) {
        return true;
    }
    if (facts.size > IMPORT_MOST_BYTES || !skim(file)) {
        return hw_fail(error, "%s: " TABLE_LIMITS, path, IMPORT_MOST_LINES,
                       IMPORT_MOST_BYTES >> 20);
    }
    return is_sound(file, path, error) &&
           (gzrewind(file) == 0 || hw_fail(error, "%s: %s", path, strerror(errno)));
}

static bool read_rows(gzFile file, const char *name, planet_list *list, int *notes,
                      hw_error *error) {
    if (gzungetc(next_byte(file), file) == ARCHIVE_MARK) {
        return hw_fail(error, UNPACK_IT, name);
    }
    table_source source = {.name = name, .next_byte = next_byte, .state = file};
    bool read = table_read(source, list, notes, error);
    /* A bad row may be the archive's fault. And zlib overlooks a cut that comes just as its buffer
     * is full, unless it is told to try again. */
    if (is_sound(file, name, NULL) && !gzdirect(file)) {
        gzclearerr(file);
        skim(file);
    }
    return is_sound(file, name, error) && read;
}

bool download_read(const char *path, planet_list *list, int *notes, hw_error *error) {
    bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? "standard input" : path;
    gzFile file = open_download(path, piped);
    if (!file) {
        return hw_fail(error, "%s: %s", name, strerror(errno));
    }
    bool read = (piped || (may_be_a_table(path, error) && is_within_limits(file, path, error))) &&
                read_rows(file, name, list, notes, error);
    gzclose(file);
    return read && (list->count > 0 || hw_fail(error, "%s: the table has no planets", name));
}
