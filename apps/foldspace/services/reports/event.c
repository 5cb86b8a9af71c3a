#include "services/reports/event.h"

#include "computer/words.h"
#include "services/privacy.h"
#include "services/reports/images.h"
#include "system/files.h"
#include "system/random.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

#if defined(_WIN32)
#define SYSTEM "Windows"
#elif defined(__APPLE__)
#define SYSTEM "macOS"
#else
#define SYSTEM "Linux"
#endif

static void write_hex(char *text, const unsigned char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        snprintf(text + 2 * i, 3, "%02x", bytes[i]);
    }
}

event_id event_new_id(void) {
    event_id id;
    unsigned char bytes[16] = {0};
    hw_random_bytes(bytes, sizeof bytes);
    write_hex(id.text, bytes, sizeof bytes);
    return id;
}

double event_time(void) {
    struct timeval now;
    gettimeofday(&now, NULL);
    return (double)now.tv_sec + 1e-6 * (double)now.tv_usec;
}

/* "never" stops the server from noting the address that the report came from. */
json_t *event_basics(event_id id) {
    return json_pack("{ss ss ss s{ss ss s{ss}} s{s{ss}}}", "event_id", id.text, "platform",
                     "native", "release", "foldspace@" HINGEWAVE_VERSION, "sdk", "name",
                     "foldspace", "version", HINGEWAVE_VERSION, "settings", "infer_ip", "never",
                     "contexts", "os", "name", SYSTEM);
}

/* A GUID's first three fields are little-endian, except on a Mac. Windows adds an age. */
static json_t *debug_id(const image *loaded) {
    static const unsigned char swapped[8] = {3, 2, 1, 0, 5, 4, 7, 6};
    bool swaps = strcmp(loaded->format, "macho") != 0;
    unsigned char bytes[16] = {0};
    for (size_t i = 0; i < sizeof bytes && i < loaded->id_size; i++) {
        bytes[swaps && i < 8 ? swapped[i] : i] = loaded->id[i];
    }
    char hex[33], age[16] = "";
    write_hex(hex, bytes, sizeof bytes);
    if (strcmp(loaded->format, "pe") == 0) {
        uint32_t count;
        memcpy(&count, loaded->id + sizeof bytes, sizeof count);
        snprintf(age, sizeof age, "-%" PRIx32, count);
    }
    return json_sprintf("%.8s-%.4s-%.4s-%.4s-%s%s", hex, hex + 8, hex + 12, hex + 16, hex + 20,
                        age);
}

static void add_image(void *list, const image *loaded) {
    const char *name = loaded->path;
    for (const char *slash; (slash = strpbrk(name, hw_path_separators));) {
        name = slash + 1;
    }
    json_t *entry = json_pack("{ss ss so sI}", "type", loaded->format, "code_file", name,
                              "image_addr", json_sprintf("0x%" PRIxPTR, loaded->start),
                              "image_size", (json_int_t)loaded->size);
    if (loaded->id) {
        json_object_set_new(entry, "debug_id", debug_id(loaded));
        json_object_set_new(entry, "debug_file", json_string(name));
    }
    char hex[65] = "";
    if (loaded->id && strcmp(loaded->format, "elf") == 0 && 2 * loaded->id_size < sizeof hex) {
        write_hex(hex, loaded->id, loaded->id_size);
        json_object_set_new(entry, "code_id", json_string(hex));
    }
    json_array_append_new(list, entry);
}

json_t *event_images(void) {
    json_t *list = json_array();
    images_visit(add_image, list);
    return json_pack("{s{so}}", "debug_meta", "images", list);
}

static json_t *private_text(const services_config *config, const char *text) {
    hw_error clean;
    words_clean(clean.message, sizeof clean.message, text);
    privacy_hide_keys(config, clean.message);
    privacy_hide_user(clean.message);
    return json_string(clean.message);
}

json_t *event_error(const services_config *config, const char *name, const char *message) {
    return json_pack("{ss sf s{s[{ss so s{ss sb}}]}}", "level", "error", "timestamp", event_time(),
                     "exception", "values", "type", name, "value", private_text(config, message),
                     "mechanism", "type", "generic", "handled", true);
}

json_t *event_breadcrumbs(const services_config *config, const ship_log *log, const double *times) {
    json_t *list = json_array();
    for (int i = 0; i < log->count; i++) {
        const log_line *line = &log->lines[i];
        json_array_append_new(list,
                              json_pack("{sf ss so}", "timestamp",
                                        times[(log->added - log->count + i) % LOG_LINES],
                                        "category", line->from_commander ? "commander" : "computer",
                                        "message", private_text(config, line->text)));
    }
    return json_pack("{s{so}}", "breadcrumbs", "values", list);
}

static unsigned long long address_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? strtoull(text, NULL, 16) : 0;
}

static bool claim_frames(json_t *frames, const json_t *loaded, bool is_program) {
    unsigned long long start = address_in(loaded, "image_addr");
    unsigned long long size = json_integer_value(json_object_get(loaded, "image_size"));
    const char *name = json_string_value(json_object_get(loaded, "code_file"));
    bool used = false;
    for (size_t i = 0; i < json_array_size(frames); i++) {
        json_t *frame = json_array_get(frames, i);
        unsigned long long offset = address_in(frame, "instruction_addr") - start;
        if (name && offset < size) {
            /* Until the server has the symbols, this is what it shows and groups by. */
            json_object_set_new(frame, "function",
                                json_sprintf("%s+0x%" PRIx64, name, (uint64_t)offset));
            json_object_set_new(frame, "filename", json_string(name));
            json_object_set_new(frame, "package", json_string(name));
            json_object_set(frame, "image_addr", json_object_get(loaded, "image_addr"));
            json_object_set_new(frame, "in_app", json_boolean(is_program));
            used = true;
        }
    }
    return used;
}

static void place_frames(json_t *event) {
    json_t *frames = NULL, *images = NULL;
    if (json_unpack(event, "{s{s[{s{so}}]} s{so}}", "exception", "values", "stacktrace", "frames",
                    &frames, "debug_meta", "images", &images) != 0) {
        return;
    }
    for (size_t i = json_array_size(images); i-- > 0;) {
        const json_t *loaded = json_array_get(images, i);
        if (!claim_frames(frames, loaded, i == 0) || !json_object_get(loaded, "debug_id")) {
            json_array_remove(images, i);
        }
    }
}

char *event_envelope(json_t *event) {
    const char *id = json_string_value(json_object_get(event, "event_id"));
    if (!id || strlen(id) != 32 || strspn(id, "0123456789abcdef") != 32) {
        return NULL;
    }
    place_frames(event);
    char *payload = json_dumps(event, JSON_COMPACT), date[32];
    size_t length = payload ? strlen(payload) : 0, size = length + 256;
    char *text = payload ? malloc(size) : NULL;
    if (text) {
        strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&(time_t){time(NULL)}));
        snprintf(text, size,
                 "{\"event_id\":\"%s\",\"sent_at\":\"%s\"}\n{\"type\":\"%s\",\"length\":%zu}\n%s\n",
                 id, date, json_object_get(event, "transaction") ? "transaction" : "event", length,
                 payload);
    }
    free(payload);
    return text;
}
