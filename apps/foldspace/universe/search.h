/* Finds systems by what a player types. */
#pragma once

#include "universe/universe.h"

enum {
    SEARCH_MOST_HITS = 120
};

typedef struct {
    int system;
    int body; /* that matched, or NOWHERE if the system's own name did */
} search_hit;

typedef struct {
    search_hit hits[SEARCH_MOST_HITS];
    int count;
    int total; /* with those that there was no room for */
} search_result;

/* Case, spaces and dashes do not count. Whole names come first, then names that start with the
 * query, hold it or abbreviate it ("51 Peg" for "51 Pegasi"), then classes and descriptions. Equals
 * keep the universe's order. An empty query finds everything. */
void universe_search(const universe *all, const char *query, search_result *result);
