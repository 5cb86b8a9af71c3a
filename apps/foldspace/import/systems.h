/* From the archive's planets to the game's systems and bodies. */
#pragma once

#include "import/import.h"
#include "import/planets.h"

/* systems.c. Counts what it leaves out. */
bool systems_add(universe *all, const planet_list *list, import_report *report, hw_error *error);

/* figures.c: a body's kind and figures. `host` is a planet that has all that is known of its star.
 */
void figure_star(universe_body *star, const planet *host);
void figure_planet(universe_body *world, const planet *row, const universe_body *star);

/* describe.c: its class, words and yield, from its figures. A system comes after its bodies. */
void describe_star(universe *all, universe_body *star, const planet *host);
void describe_planet(universe *all, universe_body *world, const planet *row);
void describe_system(universe *all, universe_system *system, const planet *host);
