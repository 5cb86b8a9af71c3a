#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

const char hw_path_separators[] = "/";

bool hw_file_examine(const char *path, hw_file_facts *facts) {
    struct stat file;
    if (stat(path, &file) != 0) {
        return false;
    }
    *facts = (hw_file_facts){.regular = S_ISREG(file.st_mode),
                             .mode = file.st_mode & 0777,
                             .disk = (uint64_t)file.st_dev,
                             .number = file.st_ino,
                             .size = file.st_size,
                             .changed = (int64_t)((uint64_t)file.st_ctim.tv_sec * 1000000000 +
                                                  (uint64_t)file.st_ctim.tv_nsec)};
    return true;
}

bool hw_file_resolve(const char *path, char resolved[PATH_MAX]) {
    return realpath(path, resolved);
}

FILE *hw_file_open(const char *path) {
    return fopen(path, "rb");
}

static mode_t mask;

static void read_mask(void) {
    mask = umask(0);
    umask(mask);
}

/* Reading the mask changes it for a moment, so two threads must not both do so. */
static mode_t new_file_mode(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_mask);
    return 0666 & ~mask;
}

FILE *hw_file_create_unique(char *path, const hw_file_facts *like) {
    int descriptor = mkstemp(path);
    if (descriptor < 0) {
        return NULL;
    }
    fchmod(descriptor, like ? (mode_t)like->mode : new_file_mode()); /* FAT has no modes */
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream) {
        close(descriptor);
        unlink(path);
    }
    return stream;
}

bool hw_file_sync(FILE *stream) {
    return fsync(fileno(stream)) == 0;
}

bool hw_file_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

int hw_file_lock(const char *path, bool shared) {
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    if (lock >= 0 && flock(lock, (shared ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0) {
        int cause = errno;
        close(lock);
        errno = cause;
        return -1;
    }
    return lock;
}

void hw_folder_create(const char *path) {
    mkdir(path, 0700);
}

bool hw_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}
