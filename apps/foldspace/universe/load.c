#include "universe/fields.h"
#include "universe/universe.h"

#include "input_file.h"
#include "universe_json.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_FILE_BYTES = 32 << 20
};

static const char *read_id(fields *from) {
    const char *id = fields_text(from, "id", UNIVERSE_MAX_ID);
    if (id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-")] != '\0') {
        fields_refuse(from, "id", "made of lower-case letters, digits and dashes");
    }
    return id;
}

static const char *read_unique_id(fields *from, json_t *index, int position) {
    const char *id = read_id(from);
    if (json_object_get(index, id)) {
        fields_refuse(from, "id", "different from every other");
    }
    json_object_set_new(index, id, json_integer(position));
    return id;
}

static const char *read_name_or(fields *from, const char *key, const char *otherwise) {
    return fields_has(from, key) ? fields_text(from, key, UNIVERSE_MAX_NAME) : otherwise;
}

static body_kind read_kind(fields *from) {
    const char *name = fields_text(from, "kind", UNIVERSE_MAX_NAME);
    for (body_kind kind = 0; kind < BODY_KINDS; kind++) {
        if (strcmp(name, universe_kind_name(kind)) == 0) {
            return kind;
        }
    }
    fields_refuse(from, "kind", "star, planet, white dwarf, neutron star, black hole or galaxy");
    return BODY_PLANET;
}

static void read_figures(fields *from, universe_body *body) {
    static const struct {
        const char *key;
        double earths;
    } in_suns[FIGURES] = {[FIGURE_MASS] = {"mass_suns", EARTH_MASSES_IN_SUN},
                          [FIGURE_RADIUS] = {"radius_suns", EARTH_RADII_IN_SUN}};
    const json_t *estimated = fields_texts(from, "estimated", UNIVERSE_MAX_NAME);
    size_t matched = 0;
    for (body_figure figure = 0; figure < FIGURES; figure++) {
        const char *key = universe_figure_key(figure);
        double unit = 1;
        if (in_suns[figure].key && fields_has(from, in_suns[figure].key)) {
            if (fields_has(from, key)) {
                fields_refuse(from, key, "left out when the figure is given in Suns");
            }
            key = in_suns[figure].key;
            unit = in_suns[figure].earths;
        }
        if (!fields_has(from, key)) {
            continue;
        }
        body->figures[figure] = unit * fields_number(from, key, 1e-6, 1e20 / unit);
        for (size_t i = 0; i < json_array_size(estimated); i++) {
            body->estimated[figure] |=
                strcmp(json_string_value(json_array_get(estimated, i)), key) == 0;
        }
        matched += body->estimated[figure];
    }
    if (matched != json_array_size(estimated)) {
        fields_refuse(from, "estimated", "a list of keys of this body's figures");
    }
    body->mass_is_minimum = fields_flag(from, "mass_is_minimum");
}

static void read_facts(fields *from, universe_body *body) {
    const json_t *facts = fields_texts(from, "facts", UNIVERSE_MAX_SENTENCE);
    if (json_array_size(facts) > UNIVERSE_MAX_FACTS) {
        fields_refuse(from, "facts", "a list of at most 8");
        return;
    }
    body->fact_count = (int)json_array_size(facts);
    for (int i = 0; i < body->fact_count; i++) {
        body->facts[i] = json_string_value(json_array_get(facts, i));
    }
}

static bool read_find(json_t *object, universe_find *find, hw_error *error) {
    fields from = fields_open(object, error);
    find->id = read_id(&from);
    find->name = fields_text(&from, "name", UNIVERSE_MAX_NAME);
    find->description = fields_text(&from, "description", UNIVERSE_MAX_SENTENCE);
    return fields_close(&from) || hw_fail(error, "find: %s", error->message);
}

static bool read_body(universe *all, json_t *object, hw_error *error) {
    universe_body *body = &all->bodies[all->body_count];
    fields from = fields_open(object, error);
    body->system = all->system_count;
    body->id = read_unique_id(&from, all->body_index, all->body_count++);
    body->name = fields_text(&from, "name", UNIVERSE_MAX_NAME);
    body->kind = read_kind(&from);
    body->spoken = read_name_or(&from, "spoken", body->name);
    body->classification = read_name_or(&from, "class", universe_kind_name(body->kind));
    body->archive_name = read_name_or(&from, "archive_name", NULL);
    body->status = read_name_or(&from, "status", NULL);
    body->description = fields_text(&from, "description", UNIVERSE_MAX_SENTENCE);
    body->source = fields_text(&from, "source", UNIVERSE_MAX_SENTENCE);
    read_figures(&from, body);
    read_facts(&from, body);
    json_t *find = fields_any(&from, "find");
    if (universe_is_world(body)) {
        body->yield = fields_number(&from, "yield", 10, 30);
    } else if (find || json_number_value(fields_any(&from, "yield")) != 0) {
        fields_refuse(&from, find ? "find" : "yield", "left out: only worlds take beacons");
    }
    return fields_close(&from) && (!find || read_find(find, &body->find, error));
}

/* Says where in a list a fault lies: by id where there is one, else by position. */
static bool fail_within(const char *what, const json_t *list, size_t index, hw_error *error) {
    const char *id = json_string_value(json_object_get(json_array_get(list, index), "id"));
    return id ? hw_fail(error, "%s \"%.60s\": %s", what, id, error->message)
              : hw_fail(error, "%s %zu: %s", what, index + 1, error->message);
}

static bool read_system(universe *all, json_t *object, hw_error *error) {
    universe_system *system = &all->systems[all->system_count];
    fields from = fields_open(object, error);
    system->id = read_unique_id(&from, all->system_index, all->system_count);
    system->name = fields_text(&from, "name", UNIVERSE_MAX_NAME);
    system->spoken = read_name_or(&from, "spoken", system->name);
    system->description = fields_text(&from, "description", UNIVERSE_MAX_SENTENCE);
    system->distance_ly = fields_number(&from, "distance_ly", 0, 1e10);
    system->ra_deg = fields_number(&from, "ra_deg", 0, 360);
    system->dec_deg = fields_number(&from, "dec_deg", -90, 90);
    system->cost = fields_number(&from, "cost", 0, 1000);
    universe_place(system);
    const json_t *bodies = fields_list(&from, "bodies");
    if (json_array_size(bodies) == 0) {
        fields_refuse(&from, "bodies", "a list of at least one body");
    }
    if (!fields_close(&from)) {
        return false;
    }
    system->first_body = all->body_count;
    system->body_count = (int)json_array_size(bodies);
    for (size_t i = 0; i < json_array_size(bodies); i++) {
        if (!read_body(all, json_array_get(bodies, i), error)) {
            return fail_within("body", bodies, i, error);
        }
    }
    all->system_count++;
    return all->bodies[system->first_body].kind != BODY_PLANET ||
           hw_fail(error, "the first body must be the star, not a planet");
}

static bool read_systems(universe *all, const json_t *systems, hw_error *error) {
    size_t body_count = 0;
    for (size_t i = 0; i < json_array_size(systems); i++) {
        body_count += json_array_size(json_object_get(json_array_get(systems, i), "bodies"));
    }
    if (body_count > UNIVERSE_MAX_OWN_BODIES ||
        json_array_size(systems) > UNIVERSE_MAX_OWN_BODIES) {
        return hw_fail(error, "a universe may have at most %d bodies", UNIVERSE_MAX_OWN_BODIES);
    }
    all->systems = calloc(json_array_size(systems) + 1, sizeof *all->systems);
    all->bodies = calloc(body_count + 1, sizeof *all->bodies);
    if (!all->systems || !all->bodies) {
        return hw_fail(error, "out of memory");
    }
    for (size_t i = 0; i < json_array_size(systems); i++) {
        if (!read_system(all, json_array_get(systems, i), error)) {
            return fail_within("system", systems, i, error);
        }
    }
    all->own_systems = all->system_count;
    all->own_bodies = all->body_count;
    return true;
}

static bool cast_role(const universe *all, const char *key, body_kind kind, int *body,
                      hw_error *error) {
    *body = universe_body_by_id(all, json_string_value(json_object_get(all->document, key)));
    if (*body == NOWHERE || all->bodies[*body].kind != kind) {
        return hw_fail(error, "\"%s\" must be the id of a %s", key, universe_kind_name(kind));
    }
    return kind == BODY_PLANET || all->systems[all->bodies[*body].system].body_count == 1 ||
           hw_fail(error, "\"%s\" must be alone in its system", key);
}

static bool locate_parts(universe *all, hw_error *error) {
    static const char *const ids[DRIVE_PARTS] = {"exotic-matter", "field-coil", "navigation-core"};
    const universe_system *home = &all->systems[all->home];
    for (int part = 0; part < DRIVE_PARTS; part++) {
        int places = 0;
        for (int body = home->first_body; body < home->first_body + home->body_count; body++) {
            const char *find = all->bodies[body].find.id;
            if (find && strcmp(find, ids[part]) == 0) {
                all->parts[part] = body;
                places++;
            }
        }
        if (places != 1) {
            return hw_fail(error, "one world of system \"%s\" must have the find \"%s\"", home->id,
                           ids[part]);
        }
    }
    return true;
}

/* Everything that the story needs if it is to be finished. */
static bool cast_story(universe *all, hw_error *error) {
    if (!cast_role(all, "start", BODY_PLANET, &all->start, error) ||
        !cast_role(all, "core", BODY_BLACK_HOLE, &all->core, error) ||
        !cast_role(all, "finale", BODY_GALAXY, &all->finale, error)) {
        return false;
    }
    all->home = all->bodies[all->start].system;
    if (all->bodies[all->systems[all->home].first_body].kind != BODY_STAR) {
        return hw_fail(error, "the system of \"start\" must begin with a star");
    }
    if (all->system_count < 4) {
        return hw_fail(error, "there must be a system besides those of start, core and finale");
    }
    return locate_parts(all, error);
}

static bool read_document(universe *all, hw_error *error) {
    fields from = fields_open(all->document, error);
    if (json_number_value(fields_any(&from, "format")) != UNIVERSE_FORMAT) {
        fields_refuse(&from, "format", "the number 1 for this release");
    }
    fields_text(&from, "start", UNIVERSE_MAX_NAME);
    fields_text(&from, "core", UNIVERSE_MAX_NAME);
    fields_text(&from, "finale", UNIVERSE_MAX_NAME);
    const json_t *systems = fields_list(&from, "systems");
    return fields_close(&from) && read_systems(all, systems, error) && cast_story(all, error);
}

universe *universe_load(const char *path, hw_error *error) {
    const char *name = path ? path : "data/universe.json";
    json_t *document = path ? input_read_json(path, MOST_FILE_BYTES, error)
                            : input_parse_json(name, (const char *)universe_json, error);
    if (!document) {
        return NULL;
    }
    hw_error cause = {"out of memory"};
    universe *all = malloc(sizeof *all);
    if (all) {
        *all = (universe){.document = json_incref(document),
                          .body_index = json_object(),
                          .system_index = json_object()};
    }
    json_decref(document);
    if (all && read_document(all, &cause)) {
        return all;
    }
    hw_fail(error, "%s: %s", name, cause.message);
    universe_free(all);
    return NULL;
}
