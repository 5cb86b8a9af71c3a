#pragma once

#include <stdint.h>

int _NSGetExecutablePath(char *path, uint32_t *size);

uint32_t _dyld_image_count(void);
const struct mach_header *_dyld_get_image_header(uint32_t index);
const char *_dyld_get_image_name(uint32_t index);
