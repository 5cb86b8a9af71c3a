/* What the archive's numbers are worth, and estimates where it has none. */
#include "import/systems.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define SUN_KELVIN 5772.0
#define SUN_RADIUS_AU 0.00465047
#define DAYS_IN_YEAR 365.25

static bool says(const planet *row, planet_text text, const char *start) {
    return strncasecmp(row->texts[text], start, strlen(start)) == 0;
}

/* A limit is no figure, and one without an uncertainty was worked out rather than measured. */
static void take(universe_body *body, body_figure figure, measure number, double unit) {
    if (is_known(number) && !number.limit) {
        body->figures[figure] = number.value * unit;
        body->estimated[figure] = number.error == 0;
    }
}

/* A guess that rests on an unknown figure comes to 0, infinity or no number, and is not taken. */
static void estimate(universe_body *body, body_figure figure, double guess) {
    if (body->figures[figure] == 0 && guess >= 1e-6 && guess < 1e12) {
        body->figures[figure] = guess;
        body->estimated[figure] = true;
    }
}

static body_kind star_kind(const planet *host) {
    if (says(host, TEXT_HOST, "PSR ") || says(host, TEXT_METHOD, "Pulsar")) {
        return BODY_NEUTRON_STAR;
    }
    const char *spectrum = host->texts[TEXT_SPECTRUM];
    bool degenerate = toupper((unsigned char)spectrum[0]) == 'D' && spectrum[1] &&
                      strchr("ABCOQZX", toupper((unsigned char)spectrum[1]));
    return degenerate || says(host, TEXT_SPECTRUM, "WD") ||
                   host->numbers[NUMBER_STAR_RADIUS].value < 0.03
               ? BODY_WHITE_DWARF
               : BODY_STAR;
}

void figure_star(universe_body *star, const planet *host) {
    star->kind = star_kind(host);
    take(star, FIGURE_MASS, host->numbers[NUMBER_STAR_MASS], EARTH_MASSES_IN_SUN);
    if (star->kind == BODY_NEUTRON_STAR) { /* any other figure is a companion's */
        return;
    }
    take(star, FIGURE_RADIUS, host->numbers[NUMBER_STAR_RADIUS], EARTH_RADII_IN_SUN);
    take(star, FIGURE_TEMPERATURE, host->numbers[NUMBER_STAR_HEAT], 1);

    /* A star no heavier than the Sun is still on the main sequence, where mass settles the rest. */
    double suns = star->figures[FIGURE_MASS] / EARTH_MASSES_IN_SUN;
    bool swollen = star->figures[FIGURE_RADIUS] > 1.5 * EARTH_RADII_IN_SUN;
    if (star->kind == BODY_STAR && suns >= 0.075 && suns <= 1.1 && !swollen) {
        double kelvin = suns < 0.55 ? 3850 * pow(suns / 0.55, 0.18) : SUN_KELVIN * pow(suns, 0.68);
        estimate(star, FIGURE_TEMPERATURE, 100 * round(kelvin / 100));
        estimate(star, FIGURE_RADIUS, EARTH_RADII_IN_SUN * pow(suns, 0.9));
    }
}

/* Power laws for rocky worlds, those with deep air, and giants, which more mass only squeezes. */
static double radius_from_mass(double earths) {
    return earths < 2     ? pow(earths, 0.28)
           : earths < 130 ? 0.81 * pow(earths, 0.59)
                          : 17.7 * pow(earths, -0.044);
}

void figure_planet(universe_body *world, const planet *row, const universe_body *star) {
    world->kind = BODY_PLANET;
    for (body_figure figure = 0; figure < FIGURES; figure++) {
        take(world, figure, row->numbers[NUMBER_PERIOD + figure], 1);
    }
    double *figures = world->figures;
    bool weighed = says(row, TEXT_MASS_SOURCE, "Mass") || says(row, TEXT_MASS_SOURCE, "Msin(i)/");
    world->mass_is_minimum = figures[FIGURE_MASS] > 0 && says(row, TEXT_MASS_SOURCE, "Msini");
    world->estimated[FIGURE_MASS] =
        !world->mass_is_minimum && (!weighed || world->estimated[FIGURE_MASS]);
    world->estimated[FIGURE_TEMPERATURE] = true;

    /* A picture or a lens shows one moment of an orbit, and a picture's light needs a model. */
    bool imaged = says(row, TEXT_METHOD, "Imaging");
    bool glimpsed = imaged || says(row, TEXT_METHOD, "Microlensing");
    world->estimated[FIGURE_ORBIT] |= glimpsed;
    world->estimated[FIGURE_PERIOD] |= glimpsed;
    world->estimated[FIGURE_MASS] |= imaged;
    world->estimated[FIGURE_RADIUS] |= imaged;

    double years = figures[FIGURE_PERIOD] / DAYS_IN_YEAR;
    estimate(world, FIGURE_RADIUS, radius_from_mass(figures[FIGURE_MASS]));
    estimate(world, FIGURE_ORBIT,
             cbrt(years * years * star->figures[FIGURE_MASS] / EARTH_MASSES_IN_SUN));
    if (!imaged && figures[FIGURE_ORBIT] > 0) { /* imaged planets are young, and hot from birth */
        double star_au = star->figures[FIGURE_RADIUS] / EARTH_RADII_IN_SUN * SUN_RADIUS_AU;
        double absorbed = 0.7; /* as by Earth */
        estimate(world, FIGURE_TEMPERATURE,
                 round(star->figures[FIGURE_TEMPERATURE] *
                       sqrt(star_au / (2 * figures[FIGURE_ORBIT]) * sqrt(absorbed))));
    }
    for (body_figure figure = 0; figure < FIGURES; figure++) {
        world->estimated[figure] &= figures[figure] > 0;
    }
    world->status = row->numbers[NUMBER_DISPUTED].value > 0 ? "disputed" : NULL;
}
