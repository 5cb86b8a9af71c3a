/*
 * The systems and bodies of the game, read from data/universe.json or a file like it.
 *
 * Code refers to them by index. Anything that outlives the process uses their ids, because indices
 * change when systems are added. A figure of 0 is unknown or does not apply.
 */
#pragma once

#include <hingewave/error.h>

#include <stdio.h>

enum {
    NOWHERE = -1, /* no body, or no system */
    UNIVERSE_FORMAT = 1,
    UNIVERSE_MAX_OWN_BODIES = 32768, /* in a universe file */
    UNIVERSE_MAX_IMPORTED_PLANETS = 125000,
    UNIVERSE_MAX_BODIES = UNIVERSE_MAX_OWN_BODIES + 2 * UNIVERSE_MAX_IMPORTED_PLANETS,
    UNIVERSE_MAX_FACTS = 8,
    UNIVERSE_MAX_NAME = 40,      /* bytes */
    UNIVERSE_MAX_ID = 64,        /* bytes */
    UNIVERSE_MAX_SENTENCE = 160, /* bytes, of a description or a fact */
    DRIVE_PARTS = 3
};

#define EARTH_MASSES_IN_SUN 332946.0
#define EARTH_RADII_IN_SUN 109.2

typedef enum {
    BODY_STAR, /* an ordinary one, which can be dived */
    BODY_PLANET,
    BODY_WHITE_DWARF,
    BODY_NEUTRON_STAR,
    BODY_BLACK_HOLE,
    BODY_GALAXY,
    BODY_KINDS
} body_kind;

typedef enum {
    FIGURE_PERIOD,      /* days */
    FIGURE_ORBIT,       /* AU */
    FIGURE_MASS,        /* Earths, for stars too */
    FIGURE_RADIUS,      /* Earths, for stars too */
    FIGURE_TEMPERATURE, /* kelvin */
    FIGURES
} body_figure;

typedef struct {
    const char *id, *name, *description; /* all NULL where there is nothing to find */
} universe_find;

typedef struct {
    const char *id, *name;
    const char *spoken;         /* the name within a sentence, such as "the Sun" */
    const char *archive_name;   /* in the NASA Exoplanet Archive, or NULL */
    const char *classification; /* such as "gas giant" */
    const char *status;         /* "candidate", "disputed", or NULL for a body that is certain */
    const char *description, *source;
    const char *facts[UNIVERSE_MAX_FACTS];
    int fact_count;
    body_kind kind;
    int system;
    double figures[FIGURES];
    bool estimated[FIGURES];
    bool mass_is_minimum;
    double yield; /* a beacon's energy */
    universe_find find;
} universe_body;

typedef struct {
    const char *id, *name, *spoken, *description;
    double distance_ly, ra_deg, dec_deg;
    double
        position[3]; /* light years from the Sun: to the galaxy's centre, along its spin, north */
    double cost;
    int first_body, body_count; /* the first is its star, where a warp arrives */
} universe_system;

typedef struct {
    universe_system *systems;
    universe_body *bodies;
    int system_count, body_count;
    int own_systems, own_bodies; /* those of the file, which come before any that were imported */
    int home;                    /* a system */
    int start, core, finale;     /* bodies: Earth, Sagittarius A* and Andromeda */
    int parts[DRIVE_PARTS];      /* the bodies whose finds make the warp drive */
    struct json_t *document, *body_index, *system_index; /* private; the texts live here */
    struct text_block *texts;                            /* and those of imported bodies here */
} universe;

/* Reads `path`, or with NULL the universe that is compiled in. NULL on failure. */
universe *universe_load(const char *path, hw_error *error);
void universe_free(universe *all);

/* A copy that lasts as long as the universe; "?" if memory has run out. */
const char *universe_keep_text(universe *all, const char *text);

/* NOWHERE for an unknown id. An imported star that was renamed answers to its former ids too. */
int universe_body_by_id(const universe *all, const char *id);
int universe_system_by_id(const universe *all, const char *id);

/* Light years between two systems. */
double universe_distance(const universe *all, int from, int to);

/* Fills in the position, from the distance and the place in the sky. */
void universe_place(universe_system *system);

/* A world can take a beacon: a planet or a white dwarf. */
bool universe_is_world(const universe_body *body);

/* Such as "white dwarf". */
const char *universe_kind_name(body_kind kind);

/* Such as "period_days". */
const char *universe_figure_key(body_figure figure);

/* What `foldspace --catalog` prints. It can be loaded again. */
void universe_print_catalog(const universe *all, FILE *stream);
