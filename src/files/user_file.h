/* Where the user's own files belong. */
#pragma once

#include "system/folders.h"

#include <hingewave/error.h>

#include <jansson.h>
#include <limits.h>

/* The path of `name`, such as "hingewave/settings.json". Nothing is created. */
bool user_file_path(user_folder folder, const char *name, char path[PATH_MAX], hw_error *error);

/* Makes the folders that lead to a file. If one cannot be made, writing the file will say so. */
void user_file_make_folders(const char *path);

/* Makes the folders, and replaces the file whole or not at all, laid out for a person to edit. */
bool user_file_write_json(const char *path, const json_t *root, hw_error *error);
