#include "relay.h"

#include "open_file.h"
#include "support/testing.h"
#include "sway.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    MAX_FILES = 256,
    GLANCE_MILLISECONDS = 5
};

static const struct sockaddr_un own_address = {AF_UNIX, "relay"};
static const struct sockaddr_un sway_address = {AF_UNIX, SWAY_SOCKET};

static relay_options options;
static pthread_t thread;
static int listener;
static atomic_bool running, holding, enabled, powered, hidden;
static uint32_t announcement[8]; /* wl_registry.global for the first output */
static bool announced;
static _Atomic relay_gate gate;
static int files[MAX_FILES];
static atomic_int file_count;

static void replace(char *bytes, size_t size, const char *text, const char *substitute) {
    size_t length = strlen(text);
    for (size_t at = 0; at + length <= size; at++) {
        if (memcmp(bytes + at, text, length) == 0) {
            memcpy(bytes + at, substitute, length);
        }
    }
}

/* Screencopy's `flags` and `ready` events come together, and are known by their two headers. */
static uint32_t *picture_flags(uint32_t *words, size_t count) {
    for (size_t i = 0; i + 5 <= count; i++) {
        if (words[i + 1] == (12 << 16 | 1) && words[i + 3] == words[i] &&
            words[i + 4] == (20 << 16 | 2)) {
            return &words[i + 2];
        }
    }
    return NULL;
}

static void play_panel(uint32_t *words, size_t count) {
    for (size_t i = 0; i + 6 <= count; i++) {
        if (!announcement[0] && words[i + 1] == 32 << 16 &&
            strcmp((char *)&words[i + 4], "wl_output") == 0) {
            memcpy(announcement, &words[i], sizeof announcement);
            announced = enabled;
            memcpy(&words[i + 4], announced ? "wl_output" : "wl_hidden", sizeof "wl_output");
        }
        if (!powered && words[i + 1] == 24 << 16 && words[i + 3] &&
            words[i + 5] == 4 * words[i + 3]) {
            words[i + 1] |= 3; /* screencopy's `buffer` becomes `failed` */
        }
    }
}

static void announce_panel(int client) {
    if (announcement[0] && announced != enabled) {
        uint32_t withdrawal[] = {announcement[0], 12 << 16 | 1, announcement[2]};
        announced = !announced;
        send(client, announced ? announcement : withdrawal,
             announced ? sizeof announcement : sizeof withdrawal, MSG_NOSIGNAL);
    }
}

/* Returns whether these events announce a picture. */
static bool disguise(uint32_t *words, size_t size) {
    play_panel(words, size / 4);
    if (options.built_in) {
        replace((char *)words, size, PANEL, BUILT_IN);
    }
    if (options.no_screencopy) {
        replace((char *)words, size, "zwlr_screencopy", "hidden_from_you");
    }
    if (options.no_layer_shell) {
        replace((char *)words, size, "zwlr_layer", "hidden_one");
    }
    uint32_t *flags = picture_flags(words, size / 4);
    if (flags && options.y_inverted) {
        *flags ^= 1;
    }
    return flags;
}

/* Returns the size of what is left. No other request of the client's has this header. */
static size_t lose_commits(uint32_t *words, size_t size) {
    size_t kept = 0;
    for (size_t at = 0, length; at < size / 4; at += length) {
        length = words[at + 1] >> 18;
        if (words[at + 1] != (8 << 16 | 6)) {
            memmove(&words[kept], &words[at], 4 * length);
            kept += length;
        }
    }
    return 4 * kept;
}

static void keep_files(struct msghdr *message) {
    const struct cmsghdr *header = CMSG_FIRSTHDR(message);
    for (size_t at = 0; header && CMSG_LEN(at) < header->cmsg_len; at += sizeof(int)) {
        int file;
        memcpy(&file, CMSG_DATA(header) + at, sizeof file);
        if (file_count < MAX_FILES) {
            files[file_count] = file;
            file_count++;
        } else {
            close(file);
        }
    }
}

static bool forward(int from, int to, bool events, bool *past_picture) {
    static uint32_t words[1 << 14];
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(32 * sizeof(int))];
    struct iovec data = {words, sizeof words};
    struct msghdr message = {.msg_iov = &data,
                             .msg_iovlen = 1,
                             .msg_control = control,
                             .msg_controllen = sizeof control};
    ssize_t size = recvmsg(from, &message, MSG_CMSG_CLOEXEC);
    if (size <= 0) {
        return false;
    }
    data.iov_len = hidden && !events ? lose_commits(words, (size_t)size) : (size_t)size;
    keep_files(&message);
    if (events && disguise(words, data.iov_len)) {
        while (running && gate == RELAY_BEFORE_PICTURE) {
            holding = true;
            poll(NULL, 0, GLANCE_MILLISECONDS);
        }
        holding = false;
        *past_picture = gate == RELAY_PICTURE;
    }
    return sendmsg(to, &message, MSG_NOSIGNAL) == (ssize_t)data.iov_len;
}

static void serve(int client) {
    int sway = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    bool open = connect(sway, (const struct sockaddr *)&sway_address, sizeof sway_address) == 0;
    announcement[0] = 0;
    for (bool past_picture = false; open && running;) {
        announce_panel(client);
        past_picture &= gate == RELAY_PICTURE;
        struct pollfd ends[] = {{client, POLLIN, 0}, {past_picture ? -1 : sway, POLLIN, 0}};
        poll(ends, 2, GLANCE_MILLISECONDS);
        open = (!ends[0].revents || forward(client, sway, false, &past_picture)) &&
               (!ends[1].revents || forward(sway, client, true, &past_picture));
    }
    close(sway);
    close(client);
}

static void *run(void *unused) {
    while (running) {
        if (poll(&(struct pollfd){listener, POLLIN, 0}, 1, GLANCE_MILLISECONDS) > 0) {
            int client = accept(listener, NULL, NULL);
            fcntl(client, F_SETFD, FD_CLOEXEC);
            serve(client);
        }
    }
    return unused;
}

void relay_start(relay_options wanted) {
    options = wanted;
    gate = RELAY_ALL;
    enabled = powered = true;
    hidden = false;
    listener = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(listener, (const struct sockaddr *)&own_address, sizeof own_address), 0);
    assert_int_equal(listen(listener, 4), 0);
    running = true;
    assert_int_equal(pthread_create(&thread, NULL, run, NULL), 0);
    setenv("WAYLAND_DISPLAY", own_address.sun_path, 1);
}

void relay_stop(void) {
    if (atomic_exchange(&running, false)) {
        pthread_join(thread, NULL);
        close(listener);
        unlink(own_address.sun_path);
    }
    while (file_count > 0) {
        close(files[--file_count]);
    }
}

void relay_enable_panel(bool wanted) {
    enabled = wanted;
}

void relay_power_panel(bool wanted) {
    powered = wanted;
}

void relay_hide_surfaces(bool wanted) {
    hidden = wanted;
}

void relay_set_gate(relay_gate wanted) {
    gate = wanted;
}

bool relay_holds_picture(void) {
    return holding;
}

static bool is_wiped(int file) {
    static const char zeros[4096];
    char block[sizeof zeros];
    ssize_t size;
    for (off_t at = 0; (size = pread(file, block, sizeof block, at)) > 0; at += size) {
        if (memcmp(block, zeros, (size_t)size) != 0) {
            return false;
        }
    }
    assert_int_equal(size, 0);
    return true;
}

static bool is_the_drivers(int file) {
    open_file kept = file_at(file);
    return strstr(kept.name, "mesa-shared");
}

int relay_unwiped_files(void) {
    int count = 0;
    for (int i = 0; i < file_count; i++) {
        count += !is_the_drivers(files[i]) && !is_wiped(files[i]);
    }
    return count;
}
