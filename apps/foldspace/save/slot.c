#include "save/slot.h"

#include "input_file.h"
#include "output_file.h"
#include "system/files.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    char text[PATH_MAX + 32];
} sibling;

static sibling beside(const save_slot *slot, const char *ending) {
    sibling path;
    snprintf(path.text, sizeof path.text, "%s.%.24s", slot->path, ending);
    return path;
}

static sibling unused_beside(const save_slot *slot, const char *word) {
    sibling path;
    int number = 0;
    do {
        char ending[24];
        snprintf(ending, sizeof ending, "%.10s-%d", word, ++number);
        path = beside(slot, ending);
    } while (access(path.text, F_OK) == 0);
    return path;
}

static bool is_missing(const char *path) {
    return access(path, F_OK) != 0 && errno == ENOENT;
}

static bool is_saving(const save_slot *slot) {
    return slot->state == SAVING_ON || slot->state == SAVING_FAILED;
}

/* The system releases the lock however the process ends. */
static bool take_lock(save_slot *slot) {
    if (slot->lock) {
        return true;
    }
    int lock = hw_file_lock(beside(slot, "lock").text, false);
    if (lock >= 0 && (slot->lock = fdopen(lock, "r"))) {
        output_remove_leftovers(slot->path);
        output_remove_leftovers(beside(slot, "previous").text);
        return true;
    }
    slot->state = errno == EWOULDBLOCK ? SAVING_ELSEWHERE : SAVING_FAILED;
    hw_fail(&slot->trouble, "%s: %s", slot->path,
            slot->state == SAVING_ELSEWHERE ? "another running Foldspace is using this save"
                                            : strerror(errno));
    if (lock >= 0) {
        close(lock);
    }
    return false;
}

bool slot_open(save_slot *slot, const char *path, const universe *all, saved_game *saved) {
    *slot = (save_slot){.state = SAVING_ON, .universe = all};
    /* Every name of one file must lead to one lock. */
    if (!hw_file_resolve(path, slot->path)) {
        snprintf(slot->path, sizeof slot->path, "%s", path);
    }
    hw_file_facts file;
    if (!path[0] || strcmp(path, "-") == 0 || (hw_file_examine(path, &file) && !file.regular)) {
        slot->state = SAVING_UNREADABLE;
        return hw_fail(&slot->trouble, "%s: a save must be an ordinary file", path);
    }
    take_lock(slot);
    if (is_missing(path)) {
        return false;
    }
    hw_error cause;
    slot->on_disk = input_read_text(path, SAVE_MOST_BYTES, &cause);
    if (slot->on_disk && save_decode(path, slot->on_disk, all, saved, &cause)) {
        return true;
    }
    slot->state = SAVING_UNREADABLE;
    sibling previous = beside(slot, "previous");
    bool recovered = save_read(previous.text, all, saved, NULL);
    hw_fail(&slot->trouble, "%s. It is left untouched%s%s", cause.message,
            recovered ? "; there is a sound earlier copy in " : "", recovered ? previous.text : "");
    return recovered;
}

void slot_close(save_slot *slot) {
    slot_flush(slot);
    if (slot->lock) {
        fclose(slot->lock);
    }
    free(slot->on_disk);
}

/* The lock does not stop a file manager or a syncing tool from putting another game there. */
static bool is_as_left(save_slot *slot) {
    if (is_missing(slot->path)) {
        return true;
    }
    char *text = input_read_text(slot->path, SAVE_MOST_BYTES, &slot->trouble);
    bool same = text && slot->on_disk && strcmp(text, slot->on_disk) == 0;
    if (!text) {
        slot->state = SAVING_FAILED;
    } else if (!same) {
        slot->state = SAVING_ELSEWHERE;
        hw_fail(&slot->trouble, "%s: another program has changed this save", slot->path);
    }
    free(text);
    return same;
}

static bool replace(save_slot *slot, const char *text) {
    if (!take_lock(slot) || !is_as_left(slot)) {
        return false;
    }
    /* With room for only one of the two, the save itself matters more: this may fail. */
    if (slot->on_disk) {
        save_write_text(beside(slot, "previous").text, slot->on_disk, NULL);
    }
    if (!save_write_text(slot->path, text, &slot->trouble)) {
        slot->state = SAVING_FAILED;
        return false;
    }
    return true;
}

/* Takes the text, which is NULL if memory ran out. */
static void store_text(save_slot *slot, char *text) {
    bool unchanged =
        slot->state == SAVING_ON && text && slot->on_disk && strcmp(text, slot->on_disk) == 0;
    if (unchanged || !is_saving(slot) || !replace(slot, text)) {
        free(text);
        return;
    }
    free(slot->on_disk);
    slot->on_disk = text;
    slot->state = SAVING_ON;
    slot->trouble.message[0] = '\0';
}

/* The thread works on its own copy of the slot, which is taken back when it ends. */
struct save_job {
    save_slot slot;
    char *text;
    pthread_t thread;
    atomic_bool done;
};

static void *run_job(void *argument) {
    struct save_job *job = argument;
    store_text(&job->slot, job->text);
    job->done = true;
    return NULL;
}

static void begin_store(save_slot *slot, char *text) {
    struct save_job *job = slot->in_background ? calloc(1, sizeof *job) : NULL;
    if (job) {
        job->slot = *slot;
        job->text = text;
        if (pthread_create(&job->thread, NULL, run_job, job) == 0) {
            slot->job = job;
            return;
        }
        free(job);
    }
    store_text(slot, text);
}

/* Returns the text that was waiting, if any. */
static char *end_job(save_slot *slot) {
    struct save_job *job = slot->job;
    char *waiting = slot->waiting;
    pthread_join(job->thread, NULL);
    *slot = job->slot;
    free(job);
    return waiting;
}

void slot_store(save_slot *slot, const saved_game *saved) {
    if (!is_saving(slot)) {
        return;
    }
    char *text = save_encode(slot->universe, saved);
    if (slot->job) {
        free(slot->waiting);
        slot->waiting = text;
    } else {
        begin_store(slot, text);
    }
}

void slot_poll(save_slot *slot) {
    char *waiting = slot->job && slot->job->done ? end_job(slot) : NULL;
    if (waiting) {
        begin_store(slot, waiting);
    }
}

void slot_flush(save_slot *slot) {
    char *waiting = slot->job ? end_job(slot) : NULL;
    if (waiting) {
        store_text(slot, waiting);
    }
}

bool slot_is_written(const save_slot *slot) {
    return slot->state <= SAVING_ON && !slot->job;
}

bool slot_is_at(const save_slot *slot, const char *path) {
    hw_file_facts own;
    hw_file_facts other;
    return hw_file_examine(slot->path, &own) && hw_file_examine(path, &other) &&
           own.disk == other.disk && own.number == other.number;
}

bool slot_keep_copy(save_slot *slot, hw_error *error) {
    slot_flush(slot);
    return !is_saving(slot) || !slot->on_disk ||
           save_write_text(unused_beside(slot, "replaced").text, slot->on_disk, error);
}

bool slot_set_aside(save_slot *slot, hw_error *error) {
    if (slot->state != SAVING_UNREADABLE || !slot->lock) {
        return hw_fail(error, "%s: there is no unreadable save that this game can move",
                       slot->path);
    }
    if (rename(slot->path, unused_beside(slot, "unreadable").text) != 0) {
        return hw_fail(error, "%s: %s", slot->path, strerror(errno));
    }
    free(slot->on_disk);
    slot->on_disk = NULL;
    slot->state = SAVING_ON;
    slot->trouble.message[0] = '\0';
    return true;
}
