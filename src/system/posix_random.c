#include "random.h"

#include <sys/random.h> /* where macOS declares it */
#include <unistd.h>

bool hw_random_bytes(void *bytes, size_t size) {
    return getentropy(bytes, size) == 0;
}
