/* FNV-1a. The values must not change: planets' looks and the names of files and pipes rest on them.
 */
#pragma once

#include <stdint.h>

static inline uint64_t text_hash_with(const char *text, uint64_t hash, uint64_t prime) {
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * prime;
    }
    return hash;
}

static inline uint32_t text_hash32(const char *text) {
    return (uint32_t)text_hash_with(text, 2166136261U, 16777619U);
}

static inline uint64_t text_hash64(const char *text) {
    return text_hash_with(text, 14695981039346656037U, 1099511628211U);
}
