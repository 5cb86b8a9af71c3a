/* What one of this process's descriptors stands for. */
#pragma once

#include <stdio.h>
#include <unistd.h>

typedef struct {
    char name[64]; /* empty if it is closed */
} open_file;

static inline open_file file_at(int descriptor) {
    char path[32];
    open_file file = {""};
    snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    return readlink(path, file.name, sizeof file.name - 1) > 0 ? file : (open_file){""};
}
