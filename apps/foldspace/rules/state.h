/* The state of a game: plain values, so it may be copied. Only the rules change it. */
#pragma once

#include "rules/marks.h"
#include "rules/slingshot_radii.h"

enum {
    CALLSIGN_SIZE = 25, /* bytes of UTF-8, with the final zero */
    PUMPS_NEEDED = 4
};

#define FULL_HULL 100.0
#define MOST_ENERGY 999999.0
#define REPAIR_COST 20.0
#define LANCE_LEAST_CHARGE 0.6
#define LANCE_YIELD 2.5 /* times a beacon's */
#define LEAST_WARP_QUALITY 0.45
#define SAMPLE_DEPTH 0.97
#define SKIM_FROM_DEPTH 0.1
#define SKIM_TO_DEPTH 0.5
#define CLIMB_OUT_ANGLE 130.0

typedef enum {
    PHASE_DOCKED, /* in orbit with the lid closed */
    PHASE_ORBIT,
    PHASE_HOPPING,
    PHASE_WARPING,
    PHASE_SUN_DIVE,
    PHASE_WEAPON_CHARGING,
    PHASE_WEAPON_FIRING,
    PHASE_BLACK_HOLE,
    PHASE_FOLD_CORE, /* pumping, then waiting for the close */
    PHASE_JUMP,
    PHASE_ANDROMEDA, /* the finale, until COMMAND_CONTINUE */
    PHASE_SHIP_LOST, /* likewise */
    PHASES
} game_phase;

typedef enum {
    STORY_DRIVE,
    STORY_OTHER_STAR, /* one has been visited */
    STORY_SAMPLE,
    STORY_SLINGSHOT, /* which unlocks the Fold Core */
    STORY_ANDROMEDA,
    STORY_FLAGS
} story_flag;

typedef enum {
    LESSON_HOP,
    LESSON_BEACON,
    LESSON_MAP,
    LESSON_WARP,
    LESSON_DIVE,
    LESSON_SQUEEZE,
    LESSON_SNAP,
    LESSON_SLINGSHOT,
    LESSON_PUMP,
    LESSON_SLAM,
    LESSONS
} lesson_kind;

/* What a save holds. */
typedef struct {
    char callsign[CALLSIGN_SIZE]; /* empty until the player has picked one */
    int body;                     /* where the ship is; in transit, where it set out */
    int target;                   /* the system picked on the map, or NOWHERE */
    double energy, hull;
    double earth_years; /* how far Earth's clock has run ahead of the ship's */
    int warps, collapses, ships_lost;
    bool story[STORY_FLAGS];
    bool learnt[LESSONS];
    body_marks marks;
} game_progress;

/* What the ship is in the middle of; each phase starts it afresh. Screens use game_read(). */
typedef struct {
    double elapsed, duration;
    int destination; /* a body, or NOWHERE */
    double quality, charge, gauge, seconds_inside;
    bool collapsing, descended;
    int pumps;
} game_action;

typedef struct {
    const universe *universe;
    game_phase phase;
    game_action action;
    double angle; /* the lid's, stretched over 0 to 180 */
    bool closed;
    game_progress progress;
} game;
