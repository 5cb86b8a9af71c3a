/* Only so that the game's crash reports can be linted. The link check has Apple's own. */
#pragma once

#include <stdint.h>

#define LC_SEGMENT_64 0x19
#define LC_UUID 0x1b

struct mach_header_64 {
    uint32_t magic, cputype, cpusubtype, filetype, ncmds, sizeofcmds, flags, reserved;
};

struct load_command {
    uint32_t cmd, cmdsize;
};

struct segment_command_64 {
    uint32_t cmd, cmdsize;
    char segname[16];
    uint64_t vmaddr, vmsize;
};

struct uuid_command {
    uint32_t cmd, cmdsize;
    uint8_t uuid[16];
};
