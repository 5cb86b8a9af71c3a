#include "save/deed.h"

#include "computer/words.h"
#include "system/random.h"

#include <jansson.h>
#include <string.h>
#include <time.h>

/* The names are in saves and in registries: they never change. The dashboard's build reads this
 * table, in ports/web/registry/describe.mjs. */
static const struct {
    const char *name, *verb;
    event_kind cause;
} kinds[DEED_KINDS] = {[DEED_BEACON] = {"beacon", "claimed", EVENT_BEACON},
                       [DEED_DESTROYED] = {"destroyed", "destroyed", EVENT_WORLD_DESTROYED},
                       [DEED_WARP] = {"warp", "warped to", EVENT_WARP_ARRIVED},
                       [DEED_DRIVE] = {"drive", "built a drive at", EVENT_DRIVE_BUILT},
                       [DEED_SAMPLE] = {"sample", "sampled the", EVENT_SAMPLE_TAKEN},
                       [DEED_SLINGSHOT] = {"slingshot", "swung round", EVENT_SLINGSHOT_ESCAPED},
                       [DEED_ARRIVAL] = {"arrival", "reached", EVENT_ANDROMEDA_REACHED}};

static bool make_id(char id[DEED_ID_SIZE]) {
    unsigned char bytes[16];
    if (!hw_random_bytes(bytes, sizeof bytes)) {
        return false;
    }
    bytes[6] = 0x40 | (bytes[6] & 0x0F); /* version 4 */
    bytes[8] = 0x80 | (bytes[8] & 0x3F);
    for (int i = 0; i < 16; i++) {
        id += snprintf(id, 4, "%s%02x", i >= 4 && i <= 10 && i % 2 == 0 ? "-" : "", bytes[i]);
    }
    return true;
}

bool deed_describe(deed *made, const game *state, const game_event *event) {
    deed_kind kind = 0;
    while (kind < DEED_KINDS && kinds[kind].cause != event->kind) {
        kind++;
    }
    if (kind == DEED_KINDS) {
        return false;
    }
    const universe_body *body = &state->universe->bodies[event->body];
    const universe_system *system = &state->universe->systems[body->system];
    const char *callsign = state->progress.callsign;
    *made = (deed){.kind = kind};
    words_clean(made->callsign, sizeof made->callsign, callsign[0] ? callsign : "Unnamed");
    words_clean(made->system, sizeof made->system, system->id);
    words_clean(made->body, sizeof made->body, body->id);
    words_clean(made->place, sizeof made->place,
                kind == DEED_WARP || kind == DEED_ARRIVAL ? system->name : body->name);
    return true;
}

bool deed_from_event(deed *made, const game *state, const game_event *event) {
    if (!deed_describe(made, state, event)) {
        return false;
    }
    made->time = time(NULL);
    return make_id(made->id);
}

json_t *deed_to_row(const deed *done) {
    return json_pack("{ss ss ss ss ss ss}", "id", done->id, "kind", kinds[done->kind].name,
                     "callsign", done->callsign, "system", done->system, "body", done->body,
                     "place", done->place);
}

bool deed_from_row(deed *read, json_t *row) {
    const char *id, *name, *callsign, *system, *body, *place;
    if (json_unpack(row, "{ss ss ss ss ss ss}", "id", &id, "kind", &name, "callsign", &callsign,
                    "system", &system, "body", &body, "place", &place) != 0) {
        return false;
    }
    *read = (deed){.kind = 0};
    while (read->kind < DEED_KINDS && strcmp(kinds[read->kind].name, name) != 0) {
        read->kind++;
    }
    words_clean(read->id, sizeof read->id, id);
    words_clean(read->callsign, sizeof read->callsign, callsign);
    words_clean(read->system, sizeof read->system, system);
    words_clean(read->body, sizeof read->body, body);
    words_clean(read->place, sizeof read->place, place);
    return read->kind < DEED_KINDS;
}

const char *deed_verb(deed_kind kind) {
    return kinds[kind].verb;
}
