/* Tries each part for real, with one unfolded frame that nobody can tell from the desktop. */
#include "commands.h"

#include "desktop/desktop.h"
#include "json_text.h"
#include "live/launch.h"
#include "live/readings.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

static const double picture_seconds = 2;

enum {
    SENSOR,
    CAPTURE,
    OVERLAY,
    RENDERER,
    PARTS
};

static const char *const part_names[PARTS] = {"sensor", "capture", "overlay", "renderer"};

/* A part works if something was found. A better way may have been refused all the same. */
typedef struct {
    hw_error found, refused;
    const char *advice;
    hw_error desktop_advice; /* a copy for `advice` to point to, which outlasts the desktop */
    hw_sensor_report others; /* the remaining sensors, usable or not */
} finding;

/* Takes the source's finding out of the report, or for NULL the first refusal, with its advice. */
static bool take_finding(finding *sensor, const char *source, hw_error *text) {
    hw_sensor_report *report = &sensor->others;
    for (int i = 0; i < report->count; i++) {
        hw_sensor_finding *at = &report->findings[i];
        if (source ? at->source && strcmp(at->source, source) == 0 : !at->source) {
            *text = at->text;
            sensor->advice = at->advice ? at->advice : sensor->advice;
            memmove(at, at + 1, (size_t)(--report->count - i) * sizeof *at);
            return true;
        }
    }
    return false;
}

static void try_sensor(readings *lid, finding *sensor) {
    const char *description = hw_sensor_description(lid->sensor);
    double angle = readings_first_angle(lid);
    if (hw_sensor_is_timed(lid->sensor)) {
        hw_fail(&sensor->found, "%s", description);
    } else if (isnan(angle)) {
        hw_fail(&sensor->refused, "no angle from %s", description);
        sensor->advice = "Stand the laptop level, open it wide, move the lid and try again.";
    } else {
        hw_fail(&sensor->found, "%s, at %.0f degrees", description, angle);
    }
}

static void examine_sensor(const char *source, finding *sensor) {
    bool surveyed = !source || strcmp(source, "auto") == 0;
    if (surveyed) {
        hw_sensor_survey(&sensor->others);
    }
    readings lid;
    bool opened = readings_open(&lid, source, &sensor->refused);
    if (opened) {
        /* The survey is the stricter: it takes the time to notice a frozen accelerometer. */
        if (!surveyed || take_finding(sensor, hw_sensor_name(lid.sensor), &(hw_error){0})) {
            try_sensor(&lid, sensor);
        }
        readings_close(&lid);
    } else {
        sensor->advice = "'hingewave demo' shows the effect in a window, and "
                         "'hingewave run --source sweep' on the desktop.";
    }
    if (!opened || (!sensor->advice && !sensor->refused.message[0])) {
        take_finding(sensor, NULL, &sensor->refused);
    }
}

static bool take_picture(desktop *screen, hw_error *error) {
    if (!desktop_start_capture(screen, error)) {
        return false;
    }
    double until = hw_now() + picture_seconds;
    for (desktop_status status; !(status = desktop_poll(screen)).picture_ready;) {
        if (status.capture_lost) {
            return hw_fail(error, "%s",
                           screen->loss.message[0] ? screen->loss.message : "the display changed");
        }
        if (hw_now() > until) {
            return hw_fail(error, "no picture came within %g seconds", picture_seconds);
        }
        desktop_wait(screen, until);
    }
    return true;
}

static void examine_desktop(desktop *screen, finding *parts) {
    if (!take_picture(screen, &parts[CAPTURE].refused)) {
        parts[CAPTURE].advice =
            "The fold needs the built-in panel switched on, unlocked and not "
            "mirrored, on a local display. It returns by itself when that is so.";
        if (screen->advice.message[0]) {
            parts[CAPTURE].desktop_advice = screen->advice;
            parts[CAPTURE].advice = parts[CAPTURE].desktop_advice.message;
        }
        return;
    }
    hw_fail(&parts[CAPTURE].found, "%s", screen->capture);
    hw_fail(&parts[RENDERER].found, "%s", screen->renderer);
    if (desktop_draw(screen, (hw_pose){0}, &parts[OVERLAY].refused)) {
        hw_fail(&parts[OVERLAY].found, "%s", screen->overlay);
    } else {
        parts[OVERLAY].advice = "Try --renderer cpu.";
    }
    parts[RENDERER].refused = screen->gpu_refusal;
    if (screen->gpu_refusal.message[0]) {
        parts[RENDERER].advice = "Nothing is needed. If this machine has a GPU, its driver would "
                                 "take the work off the CPU.";
    }
}

static void examine(const char *source, const desktop_options *options, finding *parts) {
    examine_sensor(source, &parts[SENSOR]);
    hw_error error;
    desktop *screen = desktop_open(options, &error);
    if (screen) {
        examine_desktop(screen, parts);
        desktop_close(screen);
    } else {
        parts[CAPTURE].refused = error;
        parts[CAPTURE].advice = "Run this in a terminal on the laptop's own desktop.";
    }
    for (int part = OVERLAY; part < PARTS && !parts[CAPTURE].found.message[0]; part++) {
        hw_fail(&parts[part].refused, "not tried, since there is no capture");
    }
}

static json_t *others_as_json(const hw_sensor_report *others) {
    json_t *list = json_array();
    for (int i = 0; i < others->count; i++) {
        const hw_sensor_finding *other = &others->findings[i];
        json_array_append_new(list, json_pack("{s:o, s:o, s:o}", "source",
                                              json_text_or_null(other->source),
                                              other->source ? "found" : "refused",
                                              json_text_or_null(other->text.message), "advice",
                                              json_text_or_null(other->advice)));
    }
    return list;
}

static void print_json(const finding *parts, bool ready) {
    json_t *report = json_pack("{s:b}", "ready", ready);
    for (int i = 0; i < PARTS; i++) {
        json_object_set_new(report, part_names[i],
                            json_pack("{s:b, s:o, s:o, s:o}", "works",
                                      parts[i].found.message[0] != 0, "found",
                                      json_text_or_null(parts[i].found.message), "refused",
                                      json_text_or_null(parts[i].refused.message), "advice",
                                      json_text_or_null(parts[i].advice)));
    }
    json_object_set_new(json_object_get(report, part_names[SENSOR]), "others",
                        others_as_json(&parts[SENSOR].others));
    json_dumpf(report, stdout, JSON_INDENT(2));
    json_decref(report);
    putchar('\n');
}

static void print_line(const char *label, const char *text) {
    if (text && text[0]) {
        printf("  %-9s%s\n", label, text);
    }
}

static void print_text(const finding *parts, bool ready) {
    for (int i = 0; i < PARTS; i++) {
        printf("%s: %s\n", part_names[i], parts[i].found.message[0] ? "works" : "does not work");
        print_line("found", parts[i].found.message);
        print_line("refused", parts[i].refused.message);
        print_line("to do", parts[i].advice);
        for (int k = 0; k < parts[i].others.count; k++) {
            const hw_sensor_finding *other = &parts[i].others.findings[k];
            print_line(other->source ? "spare" : "refused", other->text.message);
            print_line("to do", other->advice);
        }
    }
    puts(ready ? "\nReady: 'hingewave run' will fold this desktop."
               : "\nNot ready: 'hingewave run' cannot fold this desktop.");
}

static int doctor(const cli_arguments *arguments) {
    desktop_options options;
    settings_file chosen;
    int status = launch_options(arguments, &chosen, &options);
    if (status != STATUS_DONE) {
        return status;
    }
    finding parts[PARTS] = {0};
    examine(cli_text(arguments, "source"), &options, parts);
    bool ready = true;
    for (int i = 0; i < PARTS; i++) {
        ready &= parts[i].found.message[0] != 0;
    }
    (cli_text(arguments, "json") ? print_json : print_text)(parts, ready);
    return STATUS_DONE;
}

const cli_command doctor_command = {
    .name = "doctor",
    .summary = "Say what works on this machine, and why the rest does not",
    .details = "It takes one picture of the panel, shows it unchanged and wipes it.",
    .options = {{"json", NULL, "Print the report as one object"},
                SOURCE_OPTION,
                RENDERER_OPTION,
                CONFIG_OPTION},
    .run = doctor,
};
