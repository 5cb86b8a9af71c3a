/* The table that the player names: a file, or "-" for standard input, plain or gzipped. */
#pragma once

#include "import/planets.h"

/* As table_read(), and there must be a planet. */
bool download_read(const char *path, planet_list *list, int *notes, hw_error *error);
