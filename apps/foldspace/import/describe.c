/* Words for imported bodies. What rests on an estimate says "likely" or "probably". */
#include "import/systems.h"

#include "computer/words.h"

#include <stdarg.h>
#include <string.h>

#define LIKELY "likely "
#define TEMPERATE_FROM 180.0 /* kelvin without an atmosphere; Earth's is 255 */
#define TEMPERATE_TO 290.0
#define LARGEST_ROCK 1.9 /* Earth radii */

static const char *keep(universe *all, const char *format, ...) HW_PRINTF(2, 3);

static const char *keep(universe *all, const char *format, ...) {
    char whole[2 * UNIVERSE_MAX_SENTENCE], cut[UNIVERSE_MAX_SENTENCE + 1];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    if (length > UNIVERSE_MAX_SENTENCE) {
        words_clean(cut, sizeof cut, whole);
    }
    return universe_keep_text(all, length > UNIVERSE_MAX_SENTENCE ? cut : whole);
}

static void add_fact(universe_body *body, const char *fact) {
    body->facts[body->fact_count++] = fact;
}

/* The tables' names all start with the word, which is skipped where there is no doubt. */
static const char *hedged(const char *likely_name, bool doubted) {
    return likely_name + (doubted ? 0 : strlen(LIKELY));
}

typedef struct {
    const char *name, *description;
} star_class;

static star_class class_of_star(const universe_body *star) {
    static const struct {
        double least_radius, least_kelvin;
        star_class class;
    } classes[] = {
        {0, 10000, {LIKELY "blue star", "A fierce star, far hotter than the Sun."}},
        {0, 7300, {LIKELY "white star", "Hotter than the Sun, and it will not live as long."}},
        {3.5, 1, {LIKELY "giant star", "It has swollen to many times the width of the Sun."}},
        {0, 6000, {LIKELY "yellow-white star", "A little hotter and whiter than the Sun."}},
        {1.8, 1, {LIKELY "subgiant star", "Wider than the Sun, and not as hot."}},
        {0, 5300, {LIKELY "yellow dwarf", "Its light is much like the light at home."}},
        {0, 3900, {LIKELY "orange dwarf", "Cooler than the Sun, with a long life ahead."}},
        {0, 1, {LIKELY "red dwarf", "Small, cool and in no hurry: the commonest kind of star."}},
    };
    double suns = star->figures[FIGURE_MASS] / EARTH_MASSES_IN_SUN;
    if (star->kind == BODY_NEUTRON_STAR) {
        return (star_class){"pulsar", "The spinning core of a dead star, as small as a city."};
    }
    if (star->kind == BODY_WHITE_DWARF) {
        return (star_class){"white dwarf",
                            "The cooling core of a dead star, about as small as Earth."};
    }
    if (suns > 0 && suns < 0.075) {
        return (star_class){LIKELY "brown dwarf",
                            "Probably too light to burn hydrogen as stars do."};
    }
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++) {
        if (star->figures[FIGURE_RADIUS] >= classes[i].least_radius * EARTH_RADII_IN_SUN &&
            star->figures[FIGURE_TEMPERATURE] >= classes[i].least_kelvin) {
            return (star_class){hedged(classes[i].class.name, star->estimated[FIGURE_TEMPERATURE]),
                                classes[i].class.description};
        }
    }
    return (star_class){"star",
                        "The archive does not say how hot it is, so its colour is a guess."};
}

void describe_star(universe *all, universe_body *star, const planet *host) {
    star_class class = class_of_star(star);
    bool guessed = star->kind == BODY_STAR && star->estimated[FIGURE_TEMPERATURE];
    star->classification = class.name;
    star->description = guessed ? keep(all, "%s Its temperature is an estimate.", class.description)
                                : class.description;
    star->yield = universe_is_world(star) ? 20 : 0;
    const char *spectrum = host->texts[TEXT_SPECTRUM];
    if (spectrum[0]) { /* the archive writes its uncertainty in HTML */
        int length = (int)strcspn(spectrum, "&");
        add_fact(star, keep(all, "Its spectral type is %s%.*s.", spectrum[length] ? "about " : "",
                            length, spectrum));
    }
    if (host->numbers[NUMBER_STARS].value > 1) {
        add_fact(star, keep(all, "It is one of %s in its system.",
                            words_count((int)host->numbers[NUMBER_STARS].value, "star").text));
    }
}

static bool is_temperate_rock(const universe_body *body) {
    double radius = body->figures[FIGURE_RADIUS], kelvin = body->figures[FIGURE_TEMPERATURE];
    return body->kind == BODY_PLANET && radius > 0 && radius < LARGEST_ROCK &&
           kelvin >= TEMPERATE_FROM && kelvin < TEMPERATE_TO;
}

static const char *class_of_planet(const universe_body *world) {
    static const struct {
        double least_radius, least_kelvin;
        const char *name;
    } classes[] = {{8, 2200, LIKELY "ultra-hot Jupiter"},
                   {8, 1000, LIKELY "hot Jupiter"},
                   {6, 0, LIKELY "gas giant"},
                   {3.5, 800, LIKELY "hot Neptune"},
                   {3.5, 0, LIKELY "Neptune-sized"},
                   {LARGEST_ROCK, 0, LIKELY "sub-Neptune"},
                   {1.25, 0, LIKELY "super-Earth"},
                   {0.8, 0, LIKELY "Earth-sized"},
                   {1e-9, 0, LIKELY "sub-Earth"}};
    /* Far from its star, a hot planet is merely young. */
    double kelvin = world->figures[FIGURE_ORBIT] < 1 ? world->figures[FIGURE_TEMPERATURE] : 0;
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++) {
        if (world->figures[FIGURE_RADIUS] >= classes[i].least_radius &&
            kelvin >= classes[i].least_kelvin) {
            return hedged(classes[i].name, world->estimated[FIGURE_RADIUS]);
        }
    }
    return "planet";
}

static const char *climate_of(const universe_body *world) {
    static const struct {
        double least_radius, least_kelvin;
        const char *words;
    } climates[] = {{LARGEST_ROCK, 2200, "Probably hot enough to turn iron to vapour."},
                    {LARGEST_ROCK, 1000, "Probably hot enough to glow by itself."},
                    {LARGEST_ROCK, 300, "Probably deep, hot air, with nowhere to land."},
                    {LARGEST_ROCK, 150, "Probably deep air, cool enough for clouds of water."},
                    {LARGEST_ROCK, 1, "Probably deep air, and bitterly cold."},
                    {1e-9, 1200, "Probably rock, and hot enough for seas of lava."},
                    {1e-9, TEMPERATE_TO, "Probably rock, and too hot for seas."},
                    {1e-9, TEMPERATE_FROM,
                     "Probably temperate rock: with the right air, water could be liquid."},
                    {1e-9, 1, "Probably rock, and frozen hard."},
                    {1e-9, 0, "The archive does not say how hot it is."},
                    {0, 0, "The archive does not say how large it is."}};
    size_t i = 0;
    while (world->figures[FIGURE_RADIUS] < climates[i].least_radius ||
           world->figures[FIGURE_TEMPERATURE] < climates[i].least_kelvin) {
        i++;
    }
    return climates[i].words;
}

static void tell_discovery(universe *all, universe_body *world, const planet *row) {
    const char *method = row->texts[TEXT_METHOD], *facility = row->texts[TEXT_FACILITY];
    char year[16] = "";
    if (is_known(row->numbers[NUMBER_YEAR])) {
        snprintf(year, sizeof year, " in %d", (int)row->numbers[NUMBER_YEAR].value);
    }
    if (year[0] || method[0] || facility[0]) {
        add_fact(world, keep(all, "It was discovered%s%s%s%s%s%s.", year, facility[0] ? " by " : "",
                             facility, method[0] ? ", with the " : "", method,
                             method[0] ? " method" : ""));
    }
}

static void tell_limits(universe *all, universe_body *world, const planet *row) {
    for (body_figure figure = 0; figure < FIGURES; figure++) {
        measure number = row->numbers[NUMBER_PERIOD + figure];
        if (number.limit) {
            universe_body bound = {.kind = BODY_PLANET};
            bound.figures[figure] = number.value;
            add_fact(world, keep(all, "Its %s is known only to be %s %s.", words_figure(figure),
                                 number.limit > 0 ? "under" : "over",
                                 computer_figure(&bound, figure).text));
        }
    }
}

void describe_planet(universe *all, universe_body *world, const planet *row) {
    world->classification = class_of_planet(world);
    world->description = world->figures[FIGURE_PERIOD] > 0
                             ? keep(all, "A year here lasts %s. %s",
                                    computer_figure(world, FIGURE_PERIOD).text, climate_of(world))
                             : climate_of(world);
    /* Less than the story's worlds, which stay the best way to earn a passage. */
    world->yield = is_temperate_rock(world) ? 20 : world->figures[FIGURE_RADIUS] >= 6 ? 14 : 12;
    tell_discovery(all, world, row);
    tell_limits(all, world, row);
    add_fact(world,
             "Nobody has seen its surface or weather: the picture is a guess from its figures.");
}

void describe_system(universe *all, universe_system *system, const planet *host) {
    const universe_body *star = &all->bodies[system->first_body];
    int temperate = 0;
    for (int i = 1; i < system->body_count; i++) {
        temperate += is_temperate_rock(&star[i]);
    }
    measure distance = host->numbers[NUMBER_DISTANCE];
    bool rough = distance.limit || distance.error > 0.15 * distance.value;
    bool doubted = strncmp(star->classification, LIKELY, strlen(LIKELY)) == 0;
    const char *class = star->classification + (doubted ? strlen(LIKELY) : 0);
    const char *climate = temperate == 1 ? ", one probably temperate" : ", some probably temperate";
    system->description =
        keep(all, "%s%s %s with %s%s.%s", doubted ? "Probably a" : "A", class[0] == 'o' ? "n" : "",
             class, words_count(system->body_count - 1, "known planet").text,
             temperate == 0            ? ""
             : system->body_count == 2 ? ", probably temperate"
                                       : climate,
             rough ? " Its distance is rough." : "");
}
