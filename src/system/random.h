/* The system's own randomness, for ids that must never repeat. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Up to 256 bytes. */
bool hw_random_bytes(void *bytes, size_t size);
