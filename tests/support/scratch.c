#include "scratch.h"

#include "testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

void write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

char *read_whole(const char *path, size_t *size) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char *bytes = calloc((size_t)status.st_size + 1, 1);
    size_t length = fread(bytes, 1, (size_t)status.st_size, file);
    fclose(file);
    if (size) {
        *size = length;
    }
    return bytes;
}

int count_in_file(const char *path, const char *part) {
    char *text = read_whole(path, NULL);
    int count = count_of(text, part);
    free(text);
    return count;
}

void assert_file_is(const char *path, const char *text) {
    char *found = read_whole(path, NULL);
    assert_string_equal(found, text);
    free(found);
}

void set_variable(const char *name, const char *value) {
#ifdef _WIN32
    _putenv_s(name, value ? value : "");
#else
    assert_int_equal(value ? setenv(name, value, 1) : unsetenv(name), 0);
#endif
}

void forget_online_services(void) {
    const char *names[] = {"SUPABASE_URL", "SUPABASE_KEY",    "SUPABASE_ANON_KEY", "OPENAI_API_KEY",
                           "OPENAI_MODEL", "OPENAI_BASE_URL", "SENTRY_DSN",        "CA_FILE"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char name[64];
        snprintf(name, sizeof name, "FOLDSPACE_%s", names[i]);
        set_variable(name, NULL);
    }
}
