#include "import/download.h"

/* NOLINTNEXTLINE(readability-non-const-parameter): the other systems write to it */
bool download_read(const char *path, planet_list *list, int *notes, hw_error *error) {
    (void)list;
    (void)notes;
    return hw_fail(error, "%s: the browser's game has no import", path);
}
