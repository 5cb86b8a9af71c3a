/* Reads a UTF-8 file whole, without its byte-order mark. Errors start with the path. */
#pragma once

#include <hingewave/error.h>

#include <jansson.h>

/* The caller frees the text. NULL on failure. */
char *input_read_text(const char *path, size_t most_bytes, hw_error *error);

/* The caller releases the value. A key that occurs twice is an error. */
json_t *input_read_json(const char *path, size_t most_bytes, hw_error *error);
json_t *input_parse_json(const char *name, const char *text, hw_error *error);

/* As input_read_json(), but a blank file is an empty object. */
json_t *input_read_settings(const char *path, size_t most_bytes, hw_error *error);

/* As json_object_get(), in any letter case. The member is renamed to `key`, so that writing that
 * key later replaces it. */
json_t *input_member(json_t *object, const char *key);
