#include "save/save.h"

#include "computer/words.h"
#include "input_file.h"
#include "rules/game.h"
#include "universe/fields.h"

#include <stdlib.h>
#include <string.h>

/* These names are the format: they never change. */
static const char *const story_names[STORY_FLAGS] = {"drive", "other_star", "sample", "slingshot",
                                                     "andromeda"};
static const char *const lesson_names[LESSONS] = {"hop",     "beacon", "map",       "warp", "dive",
                                                  "squeeze", "snap",   "slingshot", "pump", "slam"};
static const struct {
    const char *key;
    int mark;
} mark_lists[] = {
    {"visited", MARK_VISITED}, {"claimed", MARK_CLAIMED}, {"destroyed", MARK_DESTROYED}};

enum {
    MARK_LISTS = sizeof mark_lists / sizeof *mark_lists,
    MOST_NAME_BYTES = 256,
    MOST_COUNT = 1000000000
};

/* The list under `key`, made if need be. */
static json_t *list_in(json_t *object, const char *key) {
    if (!json_object_get(object, key)) {
        json_object_set_new(object, key, json_array());
    }
    return json_object_get(object, key);
}

static void write_flags(json_t *list, const char *const *names, const bool *flags, int count) {
    for (int i = 0; i < count; i++) {
        if (flags[i]) {
            json_array_append_new(list, json_string(names[i]));
        }
    }
}

static void write_bodies(json_t *root, const universe *all, const game_progress *progress) {
    for (int i = 0; i < MARK_LISTS; i++) {
        json_t *list = list_in(root, mark_lists[i].key);
        FOR_EACH_MARKED (body, &progress->marks, all, mark_lists[i].mark) {
            json_array_append_new(list, json_string(all->bodies[body].id));
        }
    }
    json_t *finds = list_in(root, "finds");
    FOR_EACH_MARKED (body, &progress->marks, all, MARK_CLAIMED) {
        if (all->bodies[body].find.id) {
            json_array_append_new(finds, json_string(all->bodies[body].find.id));
        }
    }
}

/* A ship at a body that this universe lacks waits at the Sun. Until it moves on, the save keeps its
 * place and its course for a universe that has them. */
static void write_foreign(json_t *root, const universe *all, const saved_game *saved) {
    const game_progress *progress = &saved->progress;
    json_t *foreign = json_deep_copy(saved->foreign);
    bool warped = json_integer_value(json_object_get(foreign, "warps")) != progress->warps;
    if (warped || progress->body != all->systems[all->home].first_body) {
        json_object_del(foreign, "place");
    }
    if (warped || progress->target != NOWHERE) {
        json_object_del(foreign, "target");
    }
    json_object_del(foreign, "warps");
    json_object_update_new(root, foreign);
}

static void keep_whereabouts(json_t *root, const universe *all, saved_game *saved) {
    json_t *target = json_object_get(root, "target");
    bool astray = saved->progress.body == NOWHERE;
    if (astray) {
        json_object_set(saved->foreign, "place", json_object_get(root, "place"));
    }
    if (json_is_string(target) &&
        (astray || universe_system_by_id(all, json_string_value(target)) == NOWHERE)) {
        json_object_set(saved->foreign, "target", target);
    }
    json_object_set_new(saved->foreign, "warps", json_integer(saved->progress.warps));
}

char *save_encode(const universe *all, const saved_game *saved) {
    const game_progress *progress = &saved->progress;
    json_t *root = json_pack(
        "{ss si ss ss ss? sf sf sf si si si}", "game", "foldspace", "format", SAVE_FORMAT,
        "callsign", progress->callsign, "place", all->bodies[progress->body].id, "target",
        progress->target == NOWHERE ? NULL : all->systems[progress->target].id, "energy",
        progress->energy, "hull", progress->hull, "earth_years", progress->earth_years, "warps",
        progress->warps, "collapses", progress->collapses, "ships_lost", progress->ships_lost);
    write_foreign(root, all, saved);
    write_flags(list_in(root, "story"), story_names, progress->story, STORY_FLAGS);
    write_flags(list_in(root, "learnt"), lesson_names, progress->learnt, LESSONS);
    write_bodies(root, all, progress);
    journal_write(&saved->deeds, root);
    json_t *log = list_in(root, "log");
    for (int i = 0; i < saved->log.count; i++) {
        const log_line *line = &saved->log.lines[i];
        json_array_append_new(
            log, json_pack("{ss so*}", line->from_commander ? "commander" : "computer", line->text,
                           "online", line->voice == VOICE_ONLINE ? json_true() : NULL));
    }
    char *text = json_dumps(root, JSON_INDENT(1));
    json_decref(root);
    return text;
}

static json_t *read_names(fields *from, const char *key) {
    fields_list(from, key);
    return fields_texts(from, key, MOST_NAME_BYTES);
}

static void read_flags(fields *from, const char *key, const char *const *names, bool *flags,
                       int count, json_t *foreign) {
    json_t *list = read_names(from, key);
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *name = json_array_get(list, i);
        int flag = 0;
        while (flag < count && strcmp(names[flag], json_string_value(name)) != 0) {
            flag++;
        }
        if (flag < count) {
            flags[flag] = true;
        } else {
            json_array_append(list_in(foreign, key), name);
        }
    }
}

static void read_bodies(fields *from, const universe *all, saved_game *saved) {
    for (int i = 0; i < MARK_LISTS; i++) {
        json_t *list = read_names(from, mark_lists[i].key);
        for (size_t n = 0; n < json_array_size(list); n++) {
            json_t *id = json_array_get(list, n);
            int body = universe_body_by_id(all, json_string_value(id));
            if (body == NOWHERE) {
                json_array_append(list_in(saved->foreign, mark_lists[i].key), id);
            } else {
                marks_add(&saved->progress.marks, body, mark_lists[i].mark);
            }
        }
    }
    fields_any(from, "finds"); /* they follow from the claimed worlds */
}

static void read_log(fields *from, ship_log *log) {
    const json_t *lines = fields_list(from, "log");
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        const char *asked = json_string_value(json_object_get(line, "commander"));
        const char *text = asked ? asked : json_string_value(json_object_get(line, "computer"));
        if (!text) {
            fields_refuse(from, "log", "a list of what the commander and the computer said");
            return;
        }
        int before = log->added;
        log_add(log, asked != NULL, text);
        if (log->added > before && json_is_true(json_object_get(line, "online"))) {
            log->lines[log->count - 1].voice = VOICE_ONLINE;
        }
    }
}

static void read_ship(fields *from, const universe *all, game_progress *progress) {
    const char *callsign = json_string_value(fields_any(from, "callsign"));
    if (!callsign) {
        fields_refuse(from, "callsign", "text");
    }
    words_clean(progress->callsign, sizeof progress->callsign, callsign ? callsign : "");
    progress->body = universe_body_by_id(all, fields_text(from, "place", MOST_NAME_BYTES));
    progress->target =
        fields_has(from, "target")
            ? universe_system_by_id(all, fields_text(from, "target", MOST_NAME_BYTES))
            : NOWHERE;
    progress->energy = fields_number(from, "energy", 0, MOST_ENERGY);
    progress->hull = fields_number(from, "hull", 0, FULL_HULL);
    progress->earth_years = fields_number(from, "earth_years", 0, 1e12);
    progress->warps = (int)fields_number(from, "warps", 0, MOST_COUNT);
    progress->collapses = (int)fields_number(from, "collapses", 0, MOST_COUNT);
    progress->ships_lost = (int)fields_number(from, "ships_lost", 0, MOST_COUNT);
}

static bool read_game(json_t *root, const universe *all, saved_game *saved, hw_error *error) {
    fields from = fields_open(root, error);
    fields_any(&from, "game");
    if (json_number_value(fields_any(&from, "format")) != SAVE_FORMAT) {
        fields_refuse(&from, "format", "the number 1");
    }
    read_ship(&from, all, &saved->progress);
    read_flags(&from, "story", story_names, saved->progress.story, STORY_FLAGS, saved->foreign);
    read_flags(&from, "learnt", lesson_names, saved->progress.learnt, LESSONS, saved->foreign);
    read_bodies(&from, all, saved);
    read_log(&from, &saved->log);
    json_object_update(saved->foreign, from.unread);
    json_object_clear(from.unread);
    if (!fields_close(&from) || !journal_read(&saved->deeds, saved->foreign, error)) {
        return false;
    }
    keep_whereabouts(root, all, saved);
    const char *fault = game_fit_progress(all, &saved->progress);
    return !fault || hw_fail(error, "%s", fault);
}

static bool decode(const char *name, json_t *root, const universe *all, saved_game *saved,
                   hw_error *error) {
    const char *title = json_string_value(json_object_get(root, "game"));
    if (!title || strcmp(title, "foldspace") != 0) {
        return hw_fail(error, "%s: not a Foldspace save", name);
    }
    double format = json_number_value(json_object_get(root, "format"));
    if (format > SAVE_FORMAT) {
        return hw_fail(error, "%s: saved by a newer Foldspace (format %g); this one reads up to %d",
                       name, format, SAVE_FORMAT);
    }
    saved_game read = {.foreign = json_object()};
    hw_error cause;
    if (!read_game(root, all, &read, &cause)) {
        save_release(&read);
        return hw_fail(error, "%s: damaged save: %s", name, cause.message);
    }
    save_release(saved);
    *saved = read;
    return true;
}

bool save_decode(const char *name, const char *text, const universe *all, saved_game *saved,
                 hw_error *error) {
    hw_error cause;
    json_t *root = input_parse_json(name, text, &cause);
    bool decoded = root ? decode(name, root, all, saved, error)
                        : hw_fail(error, "%s; the save is damaged", cause.message);
    json_decref(root);
    return decoded;
}

void save_release(saved_game *saved) {
    json_decref(saved->foreign);
    saved->foreign = NULL;
    journal_release(&saved->deeds);
}
