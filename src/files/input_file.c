#include "input_file.h"

#include "json_fault.h"
#include "system/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool refuse_size(const char *path, size_t most_bytes, hw_error *error) {
    return hw_fail(error, "%s: may be at most %zu bytes", path, most_bytes);
}

static bool fill(char *text, FILE *file, const char *path, size_t most_bytes, hw_error *error) {
    size_t size = fread(text, 1, most_bytes + 1, file);
    text[size] = '\0';
    if (ferror(file)) {
        return hw_fail(error, "%s: %s", path, strerror(errno));
    }
    if (size > most_bytes) {
        return refuse_size(path, most_bytes, error);
    }
    if (strlen(text) < size) {
        return hw_fail(error, "%s: not UTF-8 text; save it as UTF-8", path);
    }
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
        memmove(text, text + 3, size - 2);
    }
    return true;
}

char *input_read_text(const char *path, size_t most_bytes, hw_error *error) {
    hw_file_facts facts;
    if (hw_file_examine(path, &facts) && facts.regular && (uint64_t)facts.size > most_bytes) {
        refuse_size(path, most_bytes, error);
        return NULL;
    }
    FILE *file = hw_file_open(path);
    char *text = file ? malloc(most_bytes + 2) : NULL;
    if (!text) {
        hw_fail(error, "%s: %s", path, strerror(errno));
    } else if (!fill(text, file, path, most_bytes, error)) {
        free(text);
        text = NULL;
    }
    if (file) {
        fclose(file);
    }
    return text;
}

json_t *input_parse_json(const char *name, const char *text, hw_error *error) {
    json_error_t problem;
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, &problem);
    if (!root) {
        hw_fail(error, "%s:%d:%d: %s", name, problem.line, problem.column,
                json_fault_cause(text, &problem));
    }
    return root;
}

/* A blank file reads as `instead_of_blank`, unless that is NULL. */
static json_t *read_json(const char *path, size_t most_bytes, const char *instead_of_blank,
                         hw_error *error) {
    char *text = input_read_text(path, most_bytes, error);
    if (!text) {
        return NULL;
    }
    bool replaced = instead_of_blank && text[strspn(text, " \t\r\n")] == '\0';
    json_t *root = input_parse_json(path, replaced ? instead_of_blank : text, error);
    free(text);
    return root;
}

json_t *input_read_json(const char *path, size_t most_bytes, hw_error *error) {
    return read_json(path, most_bytes, NULL, error);
}

json_t *input_read_settings(const char *path, size_t most_bytes, hw_error *error) {
    return read_json(path, most_bytes, "{}", error);
}

json_t *input_member(json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    for (void *at = json_object_iter(object); at && !value;
         at = json_object_iter_next(object, at)) {
        const char *spelling = json_object_iter_key(at);
        if (strcasecmp(spelling, key) == 0) {
            json_object_set(object, key, json_object_iter_value(at));
            json_object_del(object, spelling);
            return json_object_get(object, key);
        }
    }
    return value;
}
