/* Invented tables in the form of the NASA Exoplanet Archive's, for tests and benchmarks. */
#pragma once

#include <stdbool.h>

/* As wide as the archive's usual download, with as many gaps, and with its stars as spread out.
 * Planets are "Sample-N b", "Sample-N c" and so on; a longer table begins with a shorter. */
bool sample_table_write(const char *path, int planets);

/* The needed columns alone. */
bool narrow_table_write(const char *path, int planets);
