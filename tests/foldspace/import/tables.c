#include "tables.h"

#include "support/random.h"

#include <math.h>
#include <stdio.h>

static const struct {
    const char *name;
    double least, most, gaps;
} figures[] = {
    {"pl_orbper", 0.5, 900, 0.05}, {"pl_orbsmax", 0.01, 3, 0.07},  {"pl_rade", 0.6, 16, 0.01},
    {"pl_radj", 0.05, 1.4, 1},     {"pl_bmasse", 0.3, 3000, 0.01}, {"pl_bmassj", 0.01, 9, 0.01},
    {"pl_orbeccen", 0.01, 1, 0.2}, {"pl_insol", 0.1, 3000, 0.3},   {"pl_eqt", 120, 2600, 0.25},
    {"st_teff", 2800, 8000, 0.05}, {"st_rad", 0.2, 4, 0.05},       {"st_mass", 0.2, 2, 0},
    {"st_met", 0.01, 0.4, 0.1},    {"st_logg", 2, 5, 0.05},        {"sy_vmag", 4, 16, 0.05},
    {"sy_kmag", 2, 14, 0.05},      {"sy_gaiamag", 4, 16, 0.05}};

enum {
    FIGURES = sizeof figures / sizeof *figures
};

static double spread(uint64_t *seed, double least, double most) {
    return least * pow(most / least, random_unit(seed));
}

static void write_header(FILE *file) {
    fputs("# An invented table\n#\n# COLUMN pl_name: Planet Name, with \"quotes\"; and more\n#\n"
          "pl_name,hostname,discoverymethod,disc_year,disc_facility,pl_bmassprov,ra,dec,sy_dist",
          file);
    for (int i = 0; i < FIGURES; i++) {
        const char *name = figures[i].name;
        fprintf(file, ",%s,%serr1,%serr2,%slim", name, name, name, name);
    }
    fputc('\n', file);
}

static void write_row(FILE *file, int system, int planet) {
    uint64_t star = (uint64_t)system, own = star << 8 | (uint64_t)planet;
    bool surveyed = random_unit(&star) < 0.45; /* in one crowded field, far off */
    double ra = surveyed ? random_between(&star, 282, 300) : random_between(&star, 0, 360);
    double dec =
        surveyed ? random_between(&star, 38, 51) : asin(random_between(&star, -1, 1)) * 180 / M_PI;
    double parsecs = surveyed ? spread(&star, 200, 1800) : spread(&star, 15, 1000);
    fprintf(file, "Sample-%d %c,Sample-%d,Transit,2016,Sample Observatory,Mass,%.7f,%.7f,%.8f",
            system, 'b' + planet, system, ra, dec, parsecs);
    for (int i = 0; i < FIGURES; i++) {
        uint64_t *seed = figures[i].name[0] == 'p' ? &own : &star;
        double value = spread(seed, figures[i].least, figures[i].most);
        if (random_unit(seed) < figures[i].gaps) {
            fputs(",,,,", file);
        } else {
            fprintf(file, ",%.8f,%.8f,%.8f,0", value, value / 20, -value / 20);
        }
    }
    fputc('\n', file);
}

bool sample_table_write(const char *path, int planets) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    write_header(file);
    for (int system = 1; planets > 0; system++) {
        int count = system % 40 == 0 ? 6 : system % 5 == 0 ? 2 : 1;
        for (int planet = 0; planet < count && planets > 0; planet++, planets--) {
            write_row(file, system, planet);
        }
    }
    return fclose(file) == 0;
}

bool narrow_table_write(const char *path, int planets) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    fputs("pl_name,hostname,ra,dec,sy_dist\n", file);
    for (int i = 0; i < planets; i++) {
        fprintf(file, "Narrow-%d b,Narrow-%d,%d,%d,%d\n", i, i, i % 360, i % 89, 20 + i % 997);
    }
    return fclose(file) == 0;
}
