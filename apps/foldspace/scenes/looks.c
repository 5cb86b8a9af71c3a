#include "looks.h"

#include "scene_looks_json.h"
#include "text_hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_LIST = 128
};

json_t *looks_load(hw_error *error) {
    json_error_t problem;
    json_t *looks = json_loads((const char *)scene_looks_json, JSON_REJECT_DUPLICATES, &problem);
    if (!looks) {
        hw_fail(error, "looks.json:%d: %s", problem.line, problem.text);
    }
    return looks;
}

/* One of the models in the first class that the body fits. */
static const char *model_for(json_t *looks, const scene_body *body, uint32_t identity) {
    static const char *const kinds[] = {[SCENE_PLANET] = "planet",
                                        [SCENE_STAR] = "star",
                                        [SCENE_WHITE_DWARF] = "white dwarf",
                                        [SCENE_NEUTRON_STAR] = "neutron star"};
    size_t index;
    json_t *class;
    json_t *models = NULL;
    json_t *classes =
        json_object_get(json_object_get(looks, "classes"), kinds[(unsigned)body->kind % 4]);
    float usual = body->kind == SCENE_PLANET ? 140 : 5772;
    float temperature = body->temperature > 0 ? body->temperature : usual;
    json_array_foreach(classes, index, class) {
        models = json_object_get(class, "like");
        if (body->radius_earths >= json_number_value(json_object_get(class, "least_radius")) &&
            temperature >= json_number_value(json_object_get(class, "least_kelvin"))) {
            break;
        }
    }
    return json_string_value(json_array_get(models, (identity >> 8) % json_array_size(models)));
}

/* By the logarithm, so that a giant and a dwarf can both be seen. */
static float size_of(const scene_body *body) {
    const float sun_in_earths = 109.2f;
    if (!(body->radius_earths > 0) || body->kind > SCENE_STAR) {
        return 0;
    }
    return body->kind == SCENE_STAR
               ? clampf(0.78f + 0.14f * logf(body->radius_earths / sun_in_earths), 0.42f, 1.05f)
               : clampf(0.78f + 0.095f * logf(body->radius_earths), 0.6f, 1.06f);
}

look look_of(json_t *looks, const scene_body *body) {
    json_t *bodies = json_object_get(looks, "bodies");
    look style = {json_object_get(looks, "defaults"), json_object_get(bodies, body->id),
                  text_hash32(body->id), .temperature = body->temperature};
    style.seed = (float)(style.identity % 4093) / 64;
    if (!style.own) {
        style.own = json_object_get(bodies, model_for(looks, body, style.identity));
        style.borrowed = true;
        style.size = json_object_get(style.own, "rings") ? 0 : size_of(body);
    }
    if (!(style.temperature > 0)) {
        style.temperature = look_number(&style, "temperature");
    }
    return style;
}

static json_t *value_of(const look *style, const char *key) {
    json_t *own = json_object_get(style->own, key);
    return own ? own : json_object_get(style->defaults, key);
}

/* From -1 to 1, and always the same for one body and one key. */
static float whim(const look *style, const char *key) {
    uint32_t series = style->identity ^ text_hash32(key);
    scatter(&series);
    return 2 * scatter(&series) - 1;
}

float look_number(const look *style, const char *key) {
    static const struct {
        const char *key;
        float amount, share;
    } leeways[] = {{"heading", 180, 0},  {"lean", 20, 0},         {"nod", 7, 0},
                   {"bands", 0, 0.35f},  {"turbulence", 0, 0.3f}, {"continents", 0, 0.3f},
                   {"clouds", 0, 0.15f}, {"sea_level", 0.08f, 0}, {"spot_size", 0, 0.4f}};
    float number = (float)json_number_value(value_of(style, key));
    for (size_t i = 0; style->borrowed && i < sizeof leeways / sizeof *leeways; i++) {
        if (strcmp(key, leeways[i].key) == 0) {
            return number + (leeways[i].amount + leeways[i].share * number) * whim(style, key);
        }
    }
    return style->size > 0 && strcmp(key, "size") == 0 ? style->size : number;
}

int look_list_length(const look *style, const char *key) {
    return (int)json_array_size(value_of(style, key));
}

bool look_is(const look *style, const char *kind) {
    return strcmp(json_string_value(value_of(style, "kind")), kind) == 0;
}

/* A borrowed palette is turned a little round the colour wheel. The colour of heat is not. */
static vec3 colour_of(const look *style, const char *key, const char *text) {
    unsigned long rgb = strtoul(text + 1, NULL, 16);
    vec3 shown = hw_scaled((vec3){(float)(rgb >> 16), (float)(rgb >> 8 & 255), (float)(rgb & 255)},
                           1.0f / 255);
    if (style->borrowed && strcmp(key, "glow_colour") != 0) {
        shown = plus(shown, hw_scaled(cross((vec3){1, 1, 1}, shown), 0.17f * whim(style, "hue")));
    }
    return (vec3){powf(clampf(shown.x, 0, 1), 2.2f), powf(clampf(shown.y, 0, 1), 2.2f),
                  powf(clampf(shown.z, 0, 1), 2.2f)};
}

static void set_list(const stage *on, const char *key, const json_t *list) {
    float values[MAX_LIST * 4];
    size_t count = json_array_size(list) < MAX_LIST ? json_array_size(list) : MAX_LIST;
    for (size_t i = 0; i < count * 4; i++) {
        values[i] = (float)json_number_value(json_array_get(json_array_get(list, i / 4), i % 4));
    }
    set_vec4s(on, key, values, (int)count);
    char name[64];
    snprintf(name, sizeof name, "%s_count", key);
    set_float(on, name, (float)count);
}

void look_apply(const look *style, const stage *on) {
    const char *key;
    json_t *value;
    json_object_foreach(style->defaults, key, value) {
        if (!has_uniform(on, key)) {
            continue;
        }
        value = value_of(style, key);
        if (json_is_string(value)) {
            set_vec3(on, key, colour_of(style, key, json_string_value(value)));
        } else if (json_is_array(value)) {
            set_list(on, key, value);
        } else {
            set_float(on, key, look_number(style, key));
        }
    }
    set_float(on, "seed", style->seed);
}
