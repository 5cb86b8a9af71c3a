#include "import/planets.h"

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static import_id id_of(const char *prefix, const char *name) {
    char whole[16 + 3 * TEXT_SIZE];
    size_t used = strlen(prefix);
    memcpy(whole, prefix, used + 1);
    bool gap = true;
    for (const unsigned char *c = (const unsigned char *)name; *c; c++) {
        if (*c < 0x80 && !isalnum(*c) && *c != '+') {
            gap = true;
            continue;
        }
        whole[used] = '-';
        used += gap;
        gap = false;
        if (*c < 0x80) {
            whole[used++] = (char)(*c == '+' ? 'p' : tolower(*c));
        } else {
            used += (size_t)snprintf(whole + used, 3, "%02x", *c);
        }
    }
    import_id id = {""};
    if (used <= UNIVERSE_MAX_NAME) {
        memcpy(id.text, whole, used);
        return id;
    }
    uint32_t hash = 0;
    for (size_t i = 0; i < used; i++) {
        hash = hash * 65599 + (unsigned char)whole[i];
    }
    snprintf(id.text, sizeof id.text, "%.32s%08x", whole, (unsigned)hash);
    return id;
}

static import_id present_id(const planet *world) {
    return id_of("exo", world->texts[TEXT_NAME]);
}

import_id planet_id(const planet *world) {
    const char *first = world->texts[TEXT_FIRST_NAME];
    return first[0] ? id_of("exo", first) : present_id(world);
}

import_id host_id(const planet *world) {
    return id_of("host", world->texts[TEXT_HOST]);
}

static planet *look_up(const planet_list *list, const json_t *index, const char *key) {
    const json_t *found = json_object_get(index, key);
    return found ? &list->items[json_integer_value(found)] : NULL;
}

static planet *find(const planet_list *list, const planet *world) {
    planet *found = look_up(list, list->index, present_id(world).text);
    return found || !world->texts[TEXT_FIRST_NAME][0]
               ? found
               : look_up(list, list->index, planet_id(world).text);
}

static bool enter(json_t *index, const char *key, long position, hw_error *error) {
    return json_object_set_new_nocheck(index, key, json_integer(position)) == 0 ||
           hw_fail(error, "out of memory");
}

static bool append(planet_list *list, const planet *world, hw_error *error) {
    if (list->count == UNIVERSE_MAX_IMPORTED_PLANETS) {
        return hw_fail(error, "a catalogue may have at most %d planets",
                       UNIVERSE_MAX_IMPORTED_PLANETS);
    }
    if (!list->items || list->count == list->room) {
        int room = 2 * list->room + 1024;
        planet *larger = realloc(list->items, (size_t)room * sizeof *larger);
        if (!larger) {
            return hw_fail(error, "out of memory");
        }
        list->items = larger;
        list->room = room;
        list->index = list->index ? list->index : json_object();
    }
    int position = list->count++;
    list->items[position] = *world;
    return enter(list->index, present_id(world).text, position, error) &&
           (!world->texts[TEXT_FIRST_NAME][0] ||
            enter(list->index, planet_id(world).text, position, error));
}

static void take_number(planet *kept, const planet *from, planet_number number) {
    kept->numbers[number] = from->numbers[number];
    if (number == NUMBER_MASS) {
        memcpy(kept->texts[TEXT_MASS_SOURCE], from->texts[TEXT_MASS_SOURCE], TEXT_SIZE);
    }
}

static int merit(measure number) {
    return is_known(number) ? 1 + 4 * number.preferred + 2 * !number.limit + (number.error > 0) : 0;
}

/* Ties go by value, so that the order of the rows does not matter. */
bool planets_add_row(planet_list *list, const planet *row, hw_error *error) {
    planet *kept = find(list, row);
    if (!kept) {
        return append(list, row, error);
    }
    int preference = row->numbers[NUMBER_RA].preferred - kept->numbers[NUMBER_RA].preferred;
    for (planet_text text = TEXT_METHOD; text < TEXT_MASS_SOURCE; text++) {
        char *ours = kept->texts[text];
        const char *theirs = row->texts[text];
        if (theirs[0] && (!ours[0] || (preference ? preference : strcmp(ours, theirs)) > 0)) {
            memcpy(ours, theirs, TEXT_SIZE);
        }
    }
    for (planet_number number = 0; number < NUMBERS; number++) {
        measure ours = kept->numbers[number], theirs = row->numbers[number];
        if (merit(theirs) > merit(ours) ||
            (merit(theirs) == merit(ours) && theirs.value < ours.value)) {
            take_number(kept, row, number);
        }
    }
    return true;
}

/* A table with fewer columns, or more gaps, takes nothing away. */
static void update(planet *kept, const planet *newer) {
    for (planet_text text = 0; text < TEXT_MASS_SOURCE; text++) {
        if (newer->texts[text][0] && text != TEXT_FIRST_NAME) {
            memcpy(kept->texts[text], newer->texts[text], TEXT_SIZE);
        }
    }
    for (planet_number number = 0; number < NUMBERS; number++) {
        measure theirs = newer->numbers[number];
        bool qualified = theirs.error > 0 || theirs.limit != 0 ||
                         (number == NUMBER_MASS && newer->texts[TEXT_MASS_SOURCE][0]);
        if (is_known(theirs) && (qualified || theirs.value != kept->numbers[number].value)) {
            take_number(kept, newer, number);
        }
    }
}

/* The same place in the sky and the same year are the same planet. Empty if one is unknown. */
static import_id fingerprint(const planet *world) {
    double ra = world->numbers[NUMBER_RA].value, dec = world->numbers[NUMBER_DEC].value;
    double period = world->numbers[NUMBER_PERIOD].value;
    import_id print = {""};
    if (!isnan(ra + dec + period)) {
        snprintf(print.text, sizeof print.text, "%ld %ld %.3g", lround(ra * 100), lround(dec * 100),
                 period);
    }
    return print;
}

/* The archive renames planets. One that `newer` lacks may be there under another name. */
static bool index_missing(json_t *missing, const planet_list *list, const planet_list *newer,
                          hw_error *error) {
    for (int i = 0; i < list->count; i++) {
        import_id print =
            find(newer, &list->items[i]) ? (import_id){""} : fingerprint(&list->items[i]);
        if (print.text[0] && !enter(missing, print.text, i, error)) {
            return false;
        }
    }
    return true;
}

/* The earliest make way when the cell is full. */
static void note_former_host(planet *kept) {
    char ids[2 * TEXT_SIZE];
    snprintf(ids, sizeof ids, "%s %s", host_id(kept).text, kept->texts[TEXT_FORMER_HOSTS]);
    size_t length = strlen(ids);
    while (length >= TEXT_SIZE || ids[length - 1] == ' ') {
        length = (size_t)(strrchr(ids, ' ') - ids);
        ids[length] = '\0';
    }
    memcpy(kept->texts[TEXT_FORMER_HOSTS], ids, length + 1);
}

static bool take(planet_list *list, json_t *missing, const planet *world, hw_error *error) {
    planet *kept = find(list, world);
    if (!kept && json_object_size(missing) > 0) {
        import_id print = fingerprint(world);
        kept = look_up(list, missing, print.text);
        json_object_del(missing, print.text);
    }
    if (!kept) {
        return append(list, world, error);
    }
    import_id id = present_id(world);
    if (!kept->texts[TEXT_FIRST_NAME][0] && strcmp(present_id(kept).text, id.text) != 0) {
        memcpy(kept->texts[TEXT_FIRST_NAME], kept->texts[TEXT_NAME], TEXT_SIZE);
    }
    if (strcmp(host_id(kept).text, host_id(world).text) != 0) {
        note_former_host(kept);
    }
    update(kept, world);
    return enter(list->index, id.text, kept - list->items, error);
}

bool planets_update(planet_list *list, const planet_list *newer, int *fresh, hw_error *error) {
    int before = list->count;
    json_t *missing = json_object();
    bool done = index_missing(missing, list, newer, error);
    for (int i = 0; done && i < newer->count; i++) {
        done = take(list, missing, &newer->items[i], error);
    }
    json_decref(missing);
    *fresh = list->count - before;
    return done;
}

void planets_release(planet_list *list) {
    free(list->items);
    json_decref(list->index);
    *list = (planet_list){0};
}
