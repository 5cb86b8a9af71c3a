/* Planets as the archive gives them, each once, with nothing yet made of their figures. */
#pragma once

#include "universe/universe.h"

#include <math.h>
#include <stdint.h>

typedef enum {
    TEXT_NAME,
    TEXT_HOST,
    TEXT_FIRST_NAME, /* if it has been renamed; its id comes from this */
    TEXT_METHOD,
    TEXT_FACILITY,
    TEXT_SPECTRUM,
    TEXT_MASS_SOURCE,
    TEXT_FORMER_HOSTS, /* the ids that its star has had, latest first, with spaces between */
    TEXTS
} planet_text;

typedef enum {
    NUMBER_RA,
    NUMBER_DEC,
    NUMBER_DISTANCE, /* parsecs */
    NUMBER_STARS,
    NUMBER_STAR_HEAT,
    NUMBER_STAR_RADIUS, /* Suns */
    NUMBER_STAR_MASS,
    NUMBER_PERIOD, /* this and the next four are in the order and units of body_figure */
    NUMBER_ORBIT,
    NUMBER_MASS,
    NUMBER_RADIUS,
    NUMBER_HEAT,
    NUMBER_YEAR,
    NUMBER_DISPUTED,
    NUMBERS,
    HOST_NUMBERS = NUMBER_PERIOD
} planet_number;

enum {
    TEXT_SIZE = 64
};

typedef struct {
    double value; /* NAN if unknown */
    float error;  /* 0 if none is stated */
    int8_t limit; /* 1 if the value is only an upper limit, -1 if a lower */
    bool preferred;
} measure;

typedef struct {
    char texts[TEXTS][TEXT_SIZE];
    measure numbers[NUMBERS];
} planet;

/* Zeroed, it is empty. */
typedef struct {
    planet *items;
    int count, room;
    struct json_t *index;
} planet_list;

typedef struct {
    char text[UNIVERSE_MAX_NAME + 1];
} import_id;

static inline bool is_known(measure number) {
    return !isnan(number.value);
}

/* Names that differ only in case, spaces or dashes have one id. Saves hold these: never change how
 * they are made. A star's differs from a planet's, for 55 Cnc B is not 55 Cnc b. */
import_id planet_id(const planet *world);
import_id host_id(const planet *world);

/* Takes one row of a table. Of several for a planet, the best of each figure is kept. */
bool planets_add_row(planet_list *list, const planet *row, hw_error *error);

/* What `newer` knows replaces what `list` knows. Counts the planets that were not there. */
bool planets_update(planet_list *list, const planet_list *newer, int *fresh, hw_error *error);

void planets_release(planet_list *list);
