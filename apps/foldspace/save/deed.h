/* One event of the Galactic Registry, as it stands in the save and in the server's table. */
#pragma once

#include "rules/events.h"
#include "rules/state.h"

enum {
    DEED_ID_SIZE = 37 /* a UUID */
};

typedef enum {
    DEED_BEACON,
    DEED_DESTROYED,
    DEED_WARP,
    DEED_DRIVE,
    DEED_SAMPLE,
    DEED_SLINGSHOT,
    DEED_ARRIVAL,
    DEED_KINDS
} deed_kind;

typedef struct {
    char id[DEED_ID_SIZE];
    deed_kind kind;
    char callsign[CALLSIGN_SIZE];
    char system[UNIVERSE_MAX_ID + 1], body[UNIVERSE_MAX_ID + 1];
    char place[UNIVERSE_MAX_NAME + 1]; /* the body's name; for a warp, the system's */
    long long time;                    /* seconds since 1970 */
} deed;

/* False if the registry takes no note of such an event. The second adds a new id and the time. */
bool deed_describe(deed *made, const game *state, const game_event *event);
bool deed_from_event(deed *made, const game *state, const game_event *event);

/* The table's columns, which leave the time out. Reading fails on what is not a deed, and makes
 * each text one clean line that fits. */
struct json_t *deed_to_row(const deed *done);
bool deed_from_row(deed *read, struct json_t *row);

/* Such as "claimed", to go between the callsign and the place. */
const char *deed_verb(deed_kind kind);
