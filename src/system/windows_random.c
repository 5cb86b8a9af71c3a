#include "random.h"

#include <windows.h>

#include <ntsecapi.h>

bool hw_random_bytes(void *bytes, size_t size) {
    return RtlGenRandom(bytes, (ULONG)size);
}
