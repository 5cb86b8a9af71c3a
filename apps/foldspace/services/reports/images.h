/* The program and its libraries in memory, by which a stack's addresses are looked up. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *format; /* "elf", "pe" or "macho" */
    const char *path;
    uintptr_t start, size;
    const unsigned char *id; /* the linker's; NULL if there is none */
    size_t id_size;
} image;

typedef void image_visitor(void *context, const image *loaded);

/* The program comes first. */
void images_visit(image_visitor *visit, void *context);
