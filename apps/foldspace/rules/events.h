/* What has happened, for sound, screens, the ship computer and scripts. */
#pragma once

typedef enum {
    EVENT_REFUSED,     /* `text` is the reason */
    EVENT_HOP_BEGAN,   /* `body` is the destination */
    EVENT_HOP_ARRIVED, /* `value` is 1 on a first visit */
    EVENT_BEACON,      /* `value` is the energy */
    EVENT_FOUND,       /* the find of `body` */
    EVENT_DRIVE_BUILT,
    EVENT_TARGET_PICKED,  /* `body` is the first of its system */
    EVENT_WARP_BEGAN,     /* `body` is the destination, `value` the quality */
    EVENT_WARP_ARRIVED,   /* `value` is 1 on a first visit */
    EVENT_WARP_COLLAPSED, /* `value` is the quality */
    EVENT_DIVE_BEGAN,
    EVENT_SAMPLE_TAKEN,
    EVENT_DIVE_ENDED,
    EVENT_LANCE_UNLOCKED,
    EVENT_CHARGE_BEGAN,
    EVENT_CHARGE_READY,
    EVENT_CHARGE_LOST,
    EVENT_LANCE_FIRED,     /* `value` is the charge */
    EVENT_WORLD_DESTROYED, /* `value` is the energy; a hop to the next body follows */
    EVENT_BEAM_SWALLOWED,
    EVENT_CORE_OPENED, /* Sagittarius A* can be picked */
    EVENT_SLINGSHOT_BEGAN,
    EVENT_GAUGE_FULL,
    EVENT_SLINGSHOT_ESCAPED, /* `value` is Earth's lead, in years */
    EVENT_SLINGSHOT_ABANDONED,
    EVENT_FOLD_CORE_BEGAN,
    EVENT_PUMPED, /* `value` is the count */
    EVENT_FOLD_CORE_CANCELLED,
    EVENT_JUMP_BEGAN,
    EVENT_ANDROMEDA_REACHED,
    EVENT_REPAIRED,
    EVENT_SHIP_LOST,
    EVENT_RESPAWNED,
    EVENT_PLAYING_ON,
    EVENT_DOCKED,
    EVENT_UNDOCKED,

    /* These come from the session, not from the rules. */
    EVENT_GESTURE,     /* `text` is its name, `value` its value */
    EVENT_SAID,        /* `text` is the computer's line; `value` is 1 for the online voice */
    EVENT_OBJECTIVE,   /* `text` is the new one */
    EVENT_RESTARTED,   /* a new game, an act jump or a loaded save */
    EVENT_SAVE_FAILED, /* `text` says why; once, until a save works again */
    EVENT_MARK,        /* `text` is the word of a script's `mark` line */

    /* These come only if the online voice is set up. */
    EVENT_CONSULTING,   /* it has been asked for a line; EVENT_SAID follows */
    EVENT_VOICE_FAILED, /* `text` says why the offline voice speaks next */
    EVENT_PAGE_WRITTEN, /* `text` is a page of the Commander's Log; `value` as for EVENT_SAID */
    EVENT_KINDS
} event_kind;

typedef struct {
    event_kind kind;
    int body; /* where it happened, unless said otherwise above */
    double value;
    const char *text; /* or NULL */
} game_event;

enum {
    MAX_EVENTS = 8 /* more than one call of the rules can make */
};

typedef struct {
    game_event items[MAX_EVENTS];
    int count;
} game_events;

/* Such as "warp_began". */
const char *event_name(event_kind kind);
