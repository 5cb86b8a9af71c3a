/* Tables of planets. What is imported must be stored, read back the same, and be a universe. */
#include "fuzz.h"

#include "import/import.h"
#include "universe/search.h"

static void print(const universe *all, const char *path) {
    FILE *file = fopen(path, "wb");
    REQUIRE(file);
    universe_print_catalog(all, file);
    fclose(file);
}

static void check(const universe *all) {
    search_result found;
    universe_search(all, all->bodies[all->body_count - 1].name, &found);
    REQUIRE(found.count > 0);

    universe *again = universe_load(NULL, NULL);
    REQUIRE(again && catalogue_load("catalogue.csv", again, NULL));
    REQUIRE(again->body_count == all->body_count);
    for (int body = 0; body < all->body_count; body++) {
        REQUIRE(universe_body_by_id(all, all->bodies[body].id) == body);
        REQUIRE(universe_body_by_id(again, all->bodies[body].id) != NOWHERE);
    }
    print(again, "universe.json");
    universe_free(again);
    again = universe_load("universe.json", NULL);
    REQUIRE(again);
    universe_free(again);
}

/* The second import meets the first one's catalogue. */
bool fuzz(fuzz_input input, hw_error *error) {
    const char *table = fuzz_file(input, "table.csv");
    remove("catalogue.csv");
    bool accepted = true;
    for (int round = 0; round < 2 && accepted; round++) {
        universe *all = universe_load(NULL, NULL);
        import_report report;
        REQUIRE(all);
        accepted = import_table(table, "catalogue.csv", all, &report, error);
        REQUIRE(round == 0 || (accepted && report.fresh == 0));
        if (accepted && round == 1) {
            check(all);
        }
        universe_free(all);
    }
    return accepted;
}
