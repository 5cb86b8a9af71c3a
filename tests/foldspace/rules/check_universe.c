/* Usage: check_universe TABLE [CATALOGUE]
 * Holds the game's figures to a Planetary Systems table, plain or gzipped, from the NASA Exoplanet
 * Archive; and those of a catalogue that was imported from it. */
#include "import/import.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define LIGHT_YEARS_IN_PARSEC 3.26156

enum {
    MOST_COLUMNS = 512,
    MOST_LINE_BYTES = 1 << 16
};

typedef struct {
    char text[MOST_LINE_BYTES];
    const char *cells[MOST_COLUMNS];
    int count;
} row;

static row header, planet;
static int compared, faults;

static bool read_row(gzFile file, row *into) {
    do {
        if (!gzgets(file, into->text, sizeof into->text)) {
            return false;
        }
    } while (into->text[0] == '#');
    into->text[strcspn(into->text, "\r\n")] = '\0';
    into->cells[0] = into->text;
    into->count = 1;
    bool quoted = false;
    for (char *c = into->text; *c && into->count < MOST_COLUMNS; c++) {
        quoted ^= *c == '"';
        if (*c == ',' && !quoted) {
            *c = '\0';
            into->cells[into->count++] = c + 1;
        }
    }
    return true;
}

static const char *cell(const char *column) {
    for (int i = 0; i < header.count && i < planet.count; i++) {
        if (strcmp(header.cells[i], column) == 0) {
            return planet.cells[i];
        }
    }
    fprintf(stderr, "The table has no column %s.\n", column);
    exit(1);
}

static void require(const universe_body *body, bool agrees, const char *column) {
    compared++;
    if (!agrees) {
        faults++;
        fprintf(stderr, "%s disagrees with %s = %s\n", body->id, column, cell(column));
    }
}

static void compare(const universe_body *body, double ours, const char *column, double share) {
    if (cell(column)[0]) {
        require(body, fabs(ours / strtod(cell(column), NULL) - 1) <= share, column);
    }
}

static const char *const columns[FIGURES] = {"pl_orbper", "pl_orbsmax", "pl_bmasse", "pl_rade",
                                             "pl_eqt"};

static const char *cell_beside(const char *column, const char *ending) {
    char name[32];
    snprintf(name, sizeof name, "%s%s", column, ending);
    return cell(name);
}

/* Each figure is the table's, and none passes for measured unless the table says that it is. */
static void check_imported(const universe *all, const universe_body *body) {
    for (int figure = 0; figure < FIGURES; figure++) {
        const char *column = columns[figure];
        bool given = cell(column)[0] && strtod(cell_beside(column, "lim"), NULL) == 0;
        bool minimum = figure == FIGURE_MASS && body->mass_is_minimum;
        if (given) {
            compare(body, body->figures[figure], column, 1e-12);
        }
        if (body->figures[figure] > 0 && !body->estimated[figure]) {
            require(body, given && (minimum || cell_beside(column, "err1")[0]), column);
        }
    }
    if (strcmp(cell("pl_bmassprov"), "M-R relationship") == 0) {
        require(body, body->estimated[FIGURE_MASS] || !body->figures[FIGURE_MASS], "pl_bmassprov");
    }
    const universe_system *system = &all->systems[body->system];
    require(body, strcmp(system->name, cell("hostname")) == 0, "hostname");
    compare(body, system->ra_deg, "ra", 1e-4);
    compare(body, system->dec_deg, "dec", 1e-4);
    compare(body, system->distance_ly / LIGHT_YEARS_IN_PARSEC, "sy_dist", 1e-5);
}

static void check(const universe *all, const universe_body *body) {
    for (int figure = 0; figure < FIGURES; figure++) {
        compare(body, body->figures[figure], columns[figure], 0.005);
    }
    require(body, body->mass_is_minimum == !strcmp(cell("pl_bmassprov"), "Msini"), "pl_bmassprov");
    require(body, (body->status != NULL) == !strcmp(cell("pl_controv_flag"), "1"),
            "pl_controv_flag");
    require(body, body->estimated[FIGURE_RADIUS] != !strcmp(cell("discoverymethod"), "Transit"),
            "discoverymethod");

    const universe_system *system = &all->systems[body->system];
    const double *star = all->bodies[system->first_body].figures;
    compare(body, star[FIGURE_TEMPERATURE], "st_teff", 0.005);
    compare(body, star[FIGURE_MASS] / EARTH_MASSES_IN_SUN, "st_mass", 0.005);
    compare(body, star[FIGURE_RADIUS] / EARTH_RADII_IN_SUN, "st_rad", 0.005);
    compare(body, system->ra_deg, "ra", 1e-4);
    compare(body, system->dec_deg, "dec", 1e-4);
    /* The game has the distances usually quoted; for Tau Ceti the table's is 1.3% less. */
    compare(body, system->distance_ly / LIGHT_YEARS_IN_PARSEC, "sy_dist", 0.015);
}

int main(int argc, char **argv) {
    gzFile file = argc == 2 || argc == 3 ? gzopen(argv[1], "rb") : NULL;
    if (!file || !read_row(file, &header)) {
        fputs("Usage: check_universe TABLE.csv[.gz] [CATALOGUE], files that can be read\n", stderr);
        return 2;
    }
    universe *all = universe_load(NULL, NULL);
    hw_error error;
    if (argc == 3 && !catalogue_load(argv[2], all, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    int named = 0;
    int found = 0;
    for (int i = 0; i < all->body_count; i++) {
        named += all->bodies[i].archive_name != NULL;
    }
    while (read_row(file, &planet)) {
        for (int i = 0; i < all->body_count; i++) {
            const char *name = all->bodies[i].archive_name;
            if (name && strcmp(name, cell("pl_name")) == 0) {
                found++;
                (i < all->own_bodies ? check : check_imported)(all, &all->bodies[i]);
            }
        }
    }
    gzclose(file);
    universe_free(all);
    printf("Found %d of %d planets; %d of %d figures agree.\n", found, named, compared - faults,
           compared);
    return faults > 0 || compared == 0 || found != named;
}
