#include "import/systems.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LIGHT_YEARS_IN_PARSEC 3.26156378
#define SAME_SYSTEM_LY 0.5 /* Proxima is 0.2 from its two companions */

typedef struct {
    import_id host;
    const planet *row;
} member;

typedef struct {
    const member *members;
    int count;
    double parsecs;
} family;

static int order(double one, double other) {
    return (one > other) - (one < other);
}

/* Outward from the star where the year is known, and the rest by name. */
static int compare_members(const void *first, const void *second) {
    const member *one = first, *other = second;
    int by_host = strcmp(one->host.text, other->host.text);
    if (by_host) {
        return by_host;
    }
    int by_year = order(fmin(one->row->numbers[NUMBER_PERIOD].value, INFINITY),
                        fmin(other->row->numbers[NUMBER_PERIOD].value, INFINITY));
    return by_year ? by_year : strcmp(one->row->texts[TEXT_NAME], other->row->texts[TEXT_NAME]);
}

static int compare_families(const void *first, const void *second) {
    const family *one = first, *other = second;
    int by_distance = order(one->parsecs, other->parsecs);
    return by_distance ? by_distance : (one->members > other->members ? 1 : -1);
}

/* Each planet's row has its own idea of the star. The innermost that has a figure gives it. */
static planet host_of(const family *kin) {
    planet host = *kin->members[0].row;
    for (int i = 1; i < kin->count; i++) {
        const planet *row = kin->members[i].row;
        for (planet_number number = 0; number < HOST_NUMBERS; number++) {
            if (!is_known(host.numbers[number])) {
                host.numbers[number] = row->numbers[number];
            }
        }
        if (!host.texts[TEXT_SPECTRUM][0]) {
            memcpy(host.texts[TEXT_SPECTRUM], row->texts[TEXT_SPECTRUM], TEXT_SIZE);
        }
    }
    return host;
}

static int gather(const planet_list *list, member *members, family *families) {
    for (int i = 0; i < list->count; i++) {
        members[i] = (member){host_id(&list->items[i]), &list->items[i]};
    }
    qsort(members, (size_t)list->count, sizeof *members, compare_members);
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        if (i == 0 || strcmp(members[i].host.text, members[i - 1].host.text) != 0) {
            families[count++] = (family){&members[i], 0, INFINITY};
        }
        family *kin = &families[count - 1];
        kin->count++;
        if (isinf(kin->parsecs)) {
            kin->parsecs = fmin(members[i].row->numbers[NUMBER_DISTANCE].value, INFINITY);
        }
    }
    qsort(families, (size_t)count, sizeof *families, compare_families);
    return count;
}

/* The archive has its own names for the game's systems, so the place counts as well as a name. */
static bool is_familiar(const universe *all, const family *kin, const universe_system *placed) {
    for (const universe_system *own = all->systems; own < all->systems + all->own_systems; own++) {
        double square = 0;
        for (int axis = 0; axis < 3; axis++) {
            double apart = own->position[axis] - placed->position[axis];
            square += apart * apart;
        }
        if (square < SAME_SYSTEM_LY * SAME_SYSTEM_LY ||
            strcasecmp(own->name, kin->members[0].row->texts[TEXT_HOST]) == 0) {
            return true;
        }
    }
    for (const universe_body *own = all->bodies; own < all->bodies + all->own_bodies; own++) {
        for (int i = 0; own->archive_name && i < kin->count; i++) {
            if (strcasecmp(own->archive_name, kin->members[i].row->texts[TEXT_NAME]) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* Between the costs of the story's own stars, by the logarithm of the distance, and on beyond. */
static double cost_at(double light_years) {
    static const struct {
        double light_years, cost;
    } posts[] = {{4.24, 30}, {11.9, 55}, {40.7, 80}, {26670, 150}};
    int far = 1;
    while (far < 3 && light_years > posts[far].light_years) {
        far++;
    }
    double share = log(light_years / posts[far - 1].light_years) /
                   log(posts[far].light_years / posts[far - 1].light_years);
    return round(posts[far - 1].cost + fmax(share, 0) * (posts[far].cost - posts[far - 1].cost));
}

static universe_body *add_body(universe *all, const char *id, const char *name) {
    universe_body *body = &all->bodies[all->body_count];
    *body = (universe_body){.id = universe_keep_text(all, id),
                            .name = universe_keep_text(all, name),
                            .source = "NASA Exoplanet Archive, from an imported table",
                            .system = all->system_count};
    body->spoken = body->name;
    json_object_set_new_nocheck(all->body_index, id, json_integer(all->body_count++));
    return body;
}

static void add_family(universe *all, const family *kin, import_report *report) {
    planet host = host_of(kin);
    universe_system system = {.distance_ly =
                                  host.numbers[NUMBER_DISTANCE].value * LIGHT_YEARS_IN_PARSEC,
                              .ra_deg = host.numbers[NUMBER_RA].value,
                              .dec_deg = host.numbers[NUMBER_DEC].value,
                              .first_body = all->body_count,
                              .body_count = 1 + kin->count};
    universe_place(&system);
    if (is_familiar(all, kin, &system)) {
        report->familiar += kin->count;
        return;
    }
    if (isnan(system.position[0])) {
        report->unplaced += kin->count;
        return;
    }
    universe_body *star = add_body(all, kin->members[0].host.text, host.texts[TEXT_HOST]);
    figure_star(star, &host);
    describe_star(all, star, &host);
    for (int i = 0; i < kin->count; i++) {
        const planet *row = kin->members[i].row;
        universe_body *world = add_body(all, planet_id(row).text, row->texts[TEXT_NAME]);
        world->archive_name = world->name;
        figure_planet(world, row, star);
        describe_planet(all, world, row);
    }
    system.id = star->id;
    system.name = system.spoken = star->name;
    system.cost = cost_at(system.distance_ly);
    describe_system(all, &system, &host);
    json_object_set_new_nocheck(all->system_index, system.id, json_integer(all->system_count));
    all->systems[all->system_count++] = system;
}

/* Saves may know a star by an id that it has lost. A star that has that id now comes first. */
static void add_former_ids(universe *all, const planet *row) {
    const char *ids = row->texts[TEXT_FORMER_HOSTS];
    int system = *ids ? universe_system_by_id(all, host_id(row).text) : NOWHERE;
    for (; system != NOWHERE && *ids; ids += strspn(ids, " ")) {
        char id[TEXT_SIZE];
        ids += snprintf(id, sizeof id, "%.*s", (int)strcspn(ids, " "), ids);
        if (universe_body_by_id(all, id) == NOWHERE && universe_system_by_id(all, id) == NOWHERE) {
            json_object_set_new(all->body_index, id, json_integer(all->systems[system].first_body));
            json_object_set_new(all->system_index, id, json_integer(system));
        }
    }
}

static bool make_room(universe *all, int systems, int bodies) {
    universe_system *more_systems =
        realloc(all->systems, (size_t)(all->system_count + systems) * sizeof *all->systems);
    all->systems = more_systems ? more_systems : all->systems;
    universe_body *more_bodies =
        realloc(all->bodies, (size_t)(all->body_count + bodies) * sizeof *all->bodies);
    all->bodies = more_bodies ? more_bodies : all->bodies;
    return more_systems && more_bodies;
}

bool systems_add(universe *all, const planet_list *list, import_report *report, hw_error *error) {
    if (list->count == 0) {
        return true;
    }
    member *members = malloc((size_t)list->count * sizeof *members);
    family *families = malloc((size_t)list->count * sizeof *families);
    int count = members && families ? gather(list, members, families) : 0;
    bool roomy = count > 0 && make_room(all, count, count + list->count);
    for (int i = 0; roomy && i < count; i++) {
        add_family(all, &families[i], report);
    }
    for (int i = 0; roomy && i < list->count; i++) {
        add_former_ids(all, members[i].row);
    }
    free(members);
    free(families);
    return roomy || hw_fail(error, "out of memory");
}
