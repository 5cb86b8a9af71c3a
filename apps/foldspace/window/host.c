#include "window/host.h"

#include "input_file.h"
#include "motion/numbers.h"

#include <string.h>

#define MOST_MEMORY_BYTES 4096
#define RADIANS (M_PI / 180)
#define LEAST_LEVEL_GRAVITY 0.45 /* across the hinge; with less, the angle is mostly noise */

host host_begin(screens *deck, const char *memory_path) {
    host_view whole = {.safe = {0, 0, 1, 1}};
    return (host){.deck = deck, .memory_path = memory_path, .page = whole, .shell = whole};
}

static double number_in(const json_t *message, const char *key) {
    const json_t *value = json_object_get(message, key);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

static bool flag_in(const json_t *message, const char *key) {
    return json_is_true(json_object_get(message, key));
}

static const char *text_in(const json_t *message, const char *key) {
    const char *text = json_string_value(json_object_get(message, key));
    return text ? text : "";
}

hinge_kind host_offer(const host *self) {
    if (self->own == HINGE_PHONE) {
        return HINGE_NONE;
    }
    return self->can_read_lid ? HINGE_LAPTOP : self->can_tilt ? HINGE_TILT : HINGE_NONE;
}

static hinge_kind in_use(const host *self) {
    return self->asked && host_offer(self) != HINGE_NONE ? host_offer(self) : self->own;
}

static void update_screens(const host *self) {
    screens_set_host(self->deck, (screens_host){true, self->lacks_full_screen, host_offer(self)},
                     self->reduces_motion);
    screens_set_hinge(self->deck, in_use(self));
}

static void sense(host *self, hinge_kind source, double time, double angle) {
    if (in_use(self) == source && !isnan(angle)) {
        self->last_time = fmax(self->last_time, time);
        screens_sense(self->deck, hw_reading(self->last_time, angle));
    }
}

static void hear_browser(host *self, const json_t *message, double time) {
    (void)time;
    self->can_tilt = flag_in(message, "tilt");
    self->can_read_lid = flag_in(message, "lid");
    self->lacks_full_screen = !flag_in(message, "fullScreen");
    self->reduces_motion = flag_in(message, "reducedMotion");
    update_screens(self);
}

static void hear_hinge(host *self, const json_t *message, double time) {
    (void)time;
    self->asked = flag_in(message, "on");
    self->lid = (hw_lid_reports){0};
    update_screens(self);
}

double host_tilt_angle(double beta, double gamma, double picture) {
    double right = -cos(beta * RADIANS) * sin(gamma * RADIANS), top = sin(beta * RADIANS);
    double up = right * sin(picture * RADIANS) + top * cos(picture * RADIANS);
    double out = cos(beta * RADIANS) * cos(gamma * RADIANS);
    double angle = 180 - atan2(up, out) / RADIANS;
    if (!(hypot(up, out) >= LEAST_LEVEL_GRAVITY)) {
        return NAN;
    }
    return angle > 270 ? 0 : fmin(angle, 180);
}

static void hear_tilt(host *self, const json_t *message, double time) {
    sense(self, HINGE_TILT, time,
          host_tilt_angle(number_in(message, "beta"), number_in(message, "gamma"),
                          number_in(message, "picture")));
}

static void hear_report(host *self, const json_t *message, double time) {
    const json_t *bytes = json_object_get(message, "bytes");
    uint8_t report[HW_LID_REPORT_BYTES] = {0};
    size_t length = SDL_min(json_array_size(bytes), sizeof report);
    for (size_t i = 0; i < length; i++) {
        report[i] = (uint8_t)json_integer_value(json_array_get(bytes, i));
    }
    hw_sample reading =
        hw_lid_reports_hear(&self->lid, time, report, length, flag_in(message, "unasked"));
    sense(self, HINGE_LAPTOP, reading.time, reading.angle);
}

static hw_phone_memory recall(const char *path) {
    json_t *kept = path ? input_read_json(path, MOST_MEMORY_BYTES, NULL) : NULL;
    hw_phone_memory memory = {.continuous = flag_in(kept, "continuous")};
    json_unpack(kept, "{si}", "detents", &memory.detent_count);
    json_decref(kept);
    return memory;
}

static void remember(const char *path, hw_phone_memory memory) {
    char text[64];
    snprintf(text, sizeof text, "{\"detents\": %d, \"continuous\": %s}\n", memory.detent_count,
             memory.continuous ? "true" : "false");
    if (path) {
        save_write_text(path, text, NULL); /* or else it is learnt again */
    }
}

static hinge_kind kind_of(hw_phone_memory memory) {
    static const hinge_kind kinds[] = {[HW_SENSING_UNDECIDED] = HINGE_UNPROVEN,
                                       [HW_SENSING_DETENTS] = HINGE_DETENTS,
                                       [HW_SENSING_CONTINUOUS] = HINGE_PHONE};
    return kinds[hw_phone_sensing(&memory)];
}

static void hear_sensor(host *self, const json_t *message, double time) {
    (void)time;
    hw_tuning tuning = hw_default_tuning();
    hw_phone_init(&self->judge, &tuning, (hw_phone_options){.memory = recall(self->memory_path)});
    self->own = flag_in(message, "hinge") ? kind_of(hw_phone_memory_of(&self->judge)) : HINGE_NONE;
    update_screens(self);
}

static void hear_angle(host *self, const json_t *message, double time) {
    double angle = number_in(message, "degrees");
    if (self->own == HINGE_UNPROVEN || self->own == HINGE_DETENTS) {
        hw_phone_memory before = hw_phone_memory_of(&self->judge);
        hw_phone_feed(&self->judge, hw_reading(time, angle));
        hw_phone_memory after = hw_phone_memory_of(&self->judge);
        if (after.continuous || after.detent_count != before.detent_count) {
            remember(self->memory_path, after);
            self->own = kind_of(after);
            update_screens(self);
        }
    }
    sense(self, HINGE_PHONE, time, angle);
}

/* Where the hinge gives no angles, the change of panel is still a close or an opening. */
static void hear_display(host *self, const json_t *message, double time) {
    (void)time;
    bool outer = strcmp(text_in(message, "panel"), "outer") == 0;
    bool switched = self->panel == (outer ? PANEL_INNER : PANEL_OUTER);
    self->panel = outer ? PANEL_OUTER : PANEL_INNER;
    self->shell = host_read_shell_view(message);
    if (switched && self->own != HINGE_PHONE && !screens_show_page(self->deck)) {
        session_perform(screens_session(self->deck), outer ? MOVE_CLOSE : MOVE_OPEN);
    }
}

static void hear_view(host *self, const json_t *message, double time) {
    (void)time;
    self->page = host_read_page_view(message);
}

/* SDL takes a browser's triggers for buttons, so the page says how far they are pulled. */
static void hear_trigger(host *self, const json_t *message, double time) {
    (void)time;
    SDL_Event event = {.gaxis = {.type = SDL_EVENT_GAMEPAD_AXIS_MOTION}};
    event.gaxis.axis =
        flag_in(message, "right") ? SDL_GAMEPAD_AXIS_RIGHT_TRIGGER : SDL_GAMEPAD_AXIS_LEFT_TRIGGER;
    event.gaxis.value = (Sint16)(clamp(number_in(message, "pull"), 0, 1) * SDL_MAX_SINT16);
    screens_handle(self->deck, &event);
}

void host_hear(host *self, const json_t *message, double now) {
    static const struct {
        const char *type;
        void (*hear)(host *, const json_t *, double time);
    } hearers[] = {{"angle", hear_angle}, {"browser", hear_browser}, {"display", hear_display},
                   {"hinge", hear_hinge}, {"report", hear_report},   {"sensor", hear_sensor},
                   {"tilt", hear_tilt},   {"trigger", hear_trigger}, {"view", hear_view}};
    static const struct {
        const char *type;
        void (*take)(screens *, const char *);
    } texts[] = {{"file", screens_offer_file}, {"news", screens_tell}, {"text", screens_set_text}};
    const char *type = text_in(message, "type");
    double age = clamp(number_in(message, "age"), 0, 1);
    for (size_t i = 0; i < SDL_arraysize(hearers); i++) {
        if (strcmp(type, hearers[i].type) == 0) {
            hearers[i].hear(self, message, now - age);
        }
    }
    for (size_t i = 0; i < SDL_arraysize(texts); i++) {
        if (strcmp(type, texts[i].type) == 0) {
            texts[i].take(self->deck, text_in(message, "text"));
        }
    }
}
