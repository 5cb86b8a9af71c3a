#include "save/journal.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROOM = JOURNAL_MOST_WAITING + JOURNAL_MOST_DONE + 1
};

static const char *const lists[] = {[STAGE_SAVING] = "unsent",
                                    [STAGE_UNSENT] = "unsent",
                                    [STAGE_SENT] = "sent",
                                    [STAGE_REFUSED] = "refused"};

void journal_release(journal *own) {
    free(own->entries);
    *own = (journal){.changes = own->changes + 1};
}

int journal_count(const journal *own, deed_stage from, deed_stage to) {
    int count = 0;
    for (int i = 0; i < own->count; i++) {
        count += own->entries[i].stage >= from && own->entries[i].stage <= to;
    }
    return count;
}

static void limit(journal *own, deed_stage from, deed_stage to, int most, bool warps_go_first) {
    if (own->count <= most || journal_count(own, from, to) <= most) {
        return;
    }
    int oldest = -1, oldest_warp = -1;
    for (int i = own->count - 1; i >= 0; i--) {
        if (own->entries[i].stage >= from && own->entries[i].stage <= to) {
            oldest = i;
            oldest_warp = own->entries[i].done.kind == DEED_WARP ? i : oldest_warp;
        }
    }
    int dropped = warps_go_first && oldest_warp >= 0 ? oldest_warp : oldest;
    own->count--;
    memmove(own->entries + dropped, own->entries + dropped + 1,
            (size_t)(own->count - dropped) * sizeof *own->entries);
}

static void note_change(journal *own) {
    limit(own, STAGE_UNDER_WAY, STAGE_UNSENT, JOURNAL_MOST_WAITING, true);
    limit(own, STAGE_SENT, STAGE_REFUSED, JOURNAL_MOST_DONE, false);
    own->changes++;
}

journal_entry *journal_find(const journal *own, const char *id) {
    for (int i = 0; i < own->count; i++) {
        if (strcmp(own->entries[i].done.id, id) == 0) {
            return &own->entries[i];
        }
    }
    return NULL;
}

void journal_add(journal *own, const deed *done, deed_stage stage) {
    if (journal_find(own, done->id)) {
        return;
    }
    own->entries = own->entries ? own->entries : calloc(ROOM, sizeof *own->entries);
    if (!own->entries) {
        return;
    }
    int at = own->count++;
    /* What has just happened is the newest, whatever has been done to the clock. */
    for (; stage != STAGE_UNDER_WAY && at > 0 && own->entries[at - 1].done.time > done->time;
         at--) {
        own->entries[at] = own->entries[at - 1];
    }
    own->entries[at] = (journal_entry){*done, stage, 0};
    note_change(own);
}

void journal_merge(journal *own, const journal *other) {
    for (int i = 0; i < other->count; i++) {
        const journal_entry *entry = &other->entries[i];
        if (entry->stage != STAGE_UNDER_WAY) {
            journal_add(own, &entry->done,
                        entry->stage == STAGE_UNSENT ? STAGE_SAVING : entry->stage);
        }
    }
}

void journal_advance(journal *own, deed_stage from) {
    for (int i = 0; i < own->count; i++) {
        own->entries[i].stage += own->entries[i].stage == from;
    }
}

void journal_finish(journal *own, const char *id, deed_stage outcome) {
    journal_entry *entry = journal_find(own, id);
    if (entry) {
        entry->stage = outcome;
        note_change(own);
    }
}

const journal_entry *journal_next(const journal *own) {
    const journal_entry *next = NULL;
    for (int i = 0; i < own->count; i++) {
        const journal_entry *entry = &own->entries[i];
        if (entry->stage == STAGE_UNSENT && (!next || entry->failures < next->failures)) {
            next = entry;
        }
    }
    return next;
}

void journal_write(const journal *own, json_t *save) {
    for (deed_stage stage = STAGE_UNSENT; stage <= STAGE_REFUSED; stage++) {
        if (!json_object_get(save, lists[stage])) {
            json_object_set_new(save, lists[stage], json_array());
        }
    }
    for (int i = 0; i < own->count; i++) {
        const journal_entry *entry = &own->entries[i];
        if (entry->stage != STAGE_UNDER_WAY) {
            json_t *row = deed_to_row(&entry->done);
            json_object_set_new(row, "time", json_integer(entry->done.time));
            json_array_append_new(json_object_get(save, lists[entry->stage]), row);
        }
    }
}

static void read_list(journal *own, json_t *save, deed_stage stage) {
    const json_t *rows = json_object_get(save, lists[stage]);
    json_t *left = json_array();
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        deed done;
        if (deed_from_row(&done, row)) {
            double time = json_number_value(json_object_get(row, "time"));
            done.time = time > 0 && time < 1e12 ? (long long)time : 0;
            journal_add(own, &done, stage);
        } else {
            json_array_append(left, row);
        }
    }
    json_object_set_new(save, lists[stage], left);
}

bool journal_read(journal *own, json_t *save, hw_error *error) {
    /* Of two deeds in one second, the one that is still unsent came later. */
    for (deed_stage stage = STAGE_REFUSED; stage >= STAGE_UNSENT; stage--) {
        const json_t *rows = json_object_get(save, lists[stage]);
        if (rows && !json_is_array(rows)) {
            return hw_fail(error, "\"%s\" must be a list in [ ]", lists[stage]);
        }
        read_list(own, save, stage);
    }
    return true;
}
