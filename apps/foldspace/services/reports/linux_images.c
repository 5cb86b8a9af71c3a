#include "services/reports/images.h"

#include <link.h>
#include <string.h>

typedef struct {
    image_visitor *visit;
    void *context;
} visitor;

static size_t padded(size_t size) {
    return (size + 3) & ~(size_t)3;
}

static void find_id(const unsigned char *notes, size_t size, image *loaded) {
    for (size_t at = 0; at + sizeof(ElfW(Nhdr)) <= size;) {
        ElfW(Nhdr) note;
        memcpy(&note, notes + at, sizeof note);
        const unsigned char *name = notes + at + sizeof note;
        at += sizeof note + padded(note.n_namesz) + padded(note.n_descsz);
        if (at <= size && note.n_type == NT_GNU_BUILD_ID && note.n_namesz == 4 &&
            memcmp(name, "GNU", 4) == 0) {
            loaded->id = name + 4;
            loaded->id_size = note.n_descsz;
        }
    }
}

static int describe(struct dl_phdr_info *info, size_t size, void *context) {
    (void)size;
    const visitor *to = context;
    image loaded = {.format = "elf", .path = info->dlpi_name[0] ? info->dlpi_name : "foldspace"};
    for (const ElfW(Phdr) *part = info->dlpi_phdr; part < info->dlpi_phdr + info->dlpi_phnum;
         part++) {
        uintptr_t start = info->dlpi_addr + part->p_vaddr;
        if (part->p_type == PT_LOAD) { /* they come in rising order */
            loaded.start = loaded.start ? loaded.start : start;
            loaded.size = start + part->p_memsz - loaded.start;
        } else if (part->p_type == PT_NOTE) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives a number
            find_id((const unsigned char *)start, part->p_memsz, &loaded);
        }
    }
    to->visit(to->context, &loaded);
    return 0;
}

void images_visit(image_visitor *visit, void *context) {
    dl_iterate_phdr(describe, &(visitor){visit, context});
}
