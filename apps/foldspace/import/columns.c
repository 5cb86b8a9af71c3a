#include "import/columns.h"

#include "trace/header.h"

#include <string.h>

#define NEEDED_NAMES "pl_name, hostname, ra, dec and sy_dist"

enum {
    NEEDED_TEXTS = TEXT_HOST + 1,
    NEEDED = NEEDED_TEXTS + NUMBER_DISTANCE + 1
};

const char *const text_columns[TEXTS] = {
    "pl_name",       "hostname",    "foldspace_first_name", "discoverymethod",
    "disc_facility", "st_spectype", "pl_bmassprov",         "foldspace_former_hosts"};

const number_column number_columns[NUMBERS] = {
    [NUMBER_RA] = {"ra", 0, 360, .qualified = false},
    [NUMBER_DEC] = {"dec", -90, 90, .qualified = false},
    [NUMBER_DISTANCE] = {"sy_dist", 1e-6, 1e8, .qualified = true},
    [NUMBER_STARS] = {"sy_snum", 1, 99, .qualified = false},
    [NUMBER_STAR_HEAT] = {"st_teff", 1, 1e7, .qualified = true},
    [NUMBER_STAR_RADIUS] = {"st_rad", 1e-6, 1e4, .qualified = true},
    [NUMBER_STAR_MASS] = {"st_mass", 1e-6, 1e4, .qualified = true},
    [NUMBER_PERIOD] = {"pl_orbper", 1e-6, 1e12, .qualified = true},
    [NUMBER_ORBIT] = {"pl_orbsmax", 1e-6, 1e7, .qualified = true},
    [NUMBER_MASS] = {"pl_bmasse", 1e-6, 1e7, true, "pl_bmassj", 317.83},
    [NUMBER_RADIUS] = {"pl_rade", 1e-6, 1e5, true, "pl_radj", 11.209},
    [NUMBER_HEAT] = {"pl_eqt", 1, 1e6, .qualified = true},
    [NUMBER_YEAR] = {"disc_year", 1000, 9999, .qualified = false},
    [NUMBER_DISPUTED] = {"pl_controv_flag", 0, 1, .qualified = false},
};

static int find(const hw_csv *csv, table_header *header, const char *name, const char *ending) {
    char whole[TEXT_SIZE];
    snprintf(whole, sizeof whole, "%s%s", name, ending);
    int found = -1;
    for (int i = 0; i < csv->count; i++) {
        if (hw_is_named(csv->cells[i], whole)) {
            header->twice = found < 0 ? header->twice : name;
            found = i;
        }
    }
    return found;
}

static number_place find_number(const hw_csv *csv, table_header *header, const char *name,
                                double unit) {
    if (!name) {
        return (number_place){-1, -1, -1, "", 1};
    }
    int value = find(csv, header, name, ""), error = find(csv, header, name, "err1");
    return (number_place){value, error, find(csv, header, name, "lim"), name, unit};
}

static const char *lacked(const table_header *header, int needed) {
    if (needed < NEEDED_TEXTS) {
        return header->texts[needed] < 0 ? text_columns[needed] : NULL;
    }
    int number = needed - NEEDED_TEXTS;
    return header->numbers[number][0].value < 0 ? number_columns[number].name : NULL;
}

static table_header header_with(hw_csv *csv, char separator) {
    table_header header = {.separator = separator};
    if (!hw_csv_split(csv, separator)) {
        csv->count = 0;
    }
    header.width = csv->count;
    for (planet_text text = 0; text < TEXTS; text++) {
        header.texts[text] = find(csv, &header, text_columns[text], "");
    }
    for (planet_number number = 0; number < NUMBERS; number++) {
        const number_column *column = &number_columns[number];
        header.numbers[number][0] = find_number(csv, &header, column->name, 1);
        header.numbers[number][1] = find_number(csv, &header, column->in_jupiters, column->jupiter);
    }
    header.preferred = find(csv, &header, "default_flag", "");
    for (int needed = 0; needed < NEEDED; needed++) {
        header.lacking += lacked(&header, needed) != NULL;
    }
    return header;
}

table_header header_of(hw_csv *csv) {
    table_header best = header_with(csv, ',');
    for (const char *separator = ";\t|"; *separator && best.lacking > 0; separator++) {
        table_header next = strchr(csv->line, *separator) ? header_with(csv, *separator) : best;
        best = next.lacking < best.lacking ? next : best;
    }
    return best;
}

bool header_is_usable(const table_header *header, hw_error *error) {
    if (header->lacking == 0) {
        return !header->twice || hw_fail(error, "there are two columns for %s", header->twice);
    }
    if (header->lacking == NEEDED) {
        return hw_fail(error, "no line names the columns " NEEDED_NAMES
                              "; download the table from the NASA Exoplanet Archive as CSV");
    }
    char names[sizeof NEEDED_NAMES] = "";
    for (int needed = 0; needed < NEEDED; needed++) {
        size_t used = strlen(names);
        if (lacked(header, needed)) {
            snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "",
                     lacked(header, needed));
        }
    }
    return hw_fail(error, "the table lacks the column%s %s; it needs " NEEDED_NAMES,
                   header->lacking > 1 ? "s" : "", names);
}
