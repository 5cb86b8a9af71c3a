#include "services/reports/images.h"

#include <mach-o/dyld.h>
#include <mach-o/loader.h>
#include <string.h>

static void read_commands(const struct mach_header_64 *header, image *loaded) {
    const struct load_command *command = (const void *)(header + 1);
    for (uint32_t i = 0; i < header->ncmds; i++) {
        const struct segment_command_64 *segment = (const void *)command;
        if (command->cmd == LC_SEGMENT_64 && strcmp(segment->segname, "__TEXT") == 0) {
            loaded->size = segment->vmsize;
        } else if (command->cmd == LC_UUID) {
            loaded->id = ((const struct uuid_command *)command)->uuid;
            loaded->id_size = 16;
        }
        command = (const void *)((const char *)command + command->cmdsize);
    }
}

void images_visit(image_visitor *visit, void *context) {
    for (uint32_t i = 0; i < _dyld_image_count(); i++) {
        const void *header = _dyld_get_image_header(i);
        image loaded = {
            .format = "macho", .path = _dyld_get_image_name(i), .start = (uintptr_t)header};
        if (header && loaded.path) {
            read_commands(header, &loaded);
            visit(context, &loaded);
        }
    }
}
