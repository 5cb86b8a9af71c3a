/* The choice among this system's drivers. */
#include "driver.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_auto(const char *source) {
    return !source || strcmp(source, "auto") == 0;
}

static bool is_automatic(const char *source) {
    return is_auto(source) || strcmp(source, HW_SOURCE_ANGLE) == 0;
}

static bool names(const char *source, const hw_sensor_driver *driver) {
    if (is_automatic(source)) {
        return driver->automatic && (is_auto(source) || !driver->timed);
    }
    size_t length = strlen(driver->name);
    if (strncmp(source, driver->name, length) != 0) {
        return false;
    }
    return driver->takes_file ? source[length] == ':' && source[length + 1] : !source[length];
}

bool hw_sensor_check_source(const char *source, hw_error *error) {
    char known[256] = "auto, " HW_SOURCE_ANGLE;
    for (const hw_sensor_driver *const *driver = hw_sensor_drivers; *driver; driver++) {
        if (names(source, *driver)) {
            return true;
        }
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, ", %s%s", (*driver)->name,
                 (*driver)->takes_file ? ":FILE" : "");
    }
    return is_automatic(source) || hw_fail(error, "the source \"%s\" is none of %s", source, known);
}

/* Two drivers may look at the same device, and say the same of it. */
static void note(hw_sensor_report *report, const hw_sensor_finding *finding) {
    for (int i = 0; i < report->count; i++) {
        if (strcmp(report->findings[i].text.message, finding->text.message) == 0) {
            return;
        }
    }
    if (report->count < HW_SENSOR_FINDINGS) {
        report->findings[report->count++] = *finding;
    }
}

bool hw_sensor_refuse(hw_sensor_search *search, const char *advice, const char *format, ...) {
    if (search) {
        hw_sensor_finding finding = {.advice = advice};
        char reason[sizeof finding.text.message];
        va_list values;
        va_start(values, format);
        vsnprintf(reason, sizeof reason, format, values);
        va_end(values);
        hw_fail(&finding.text, "%s", reason);
        note(&search->report, &finding);
    }
    return false;
}

static const char *why_timed(const hw_sensor_search *search) {
    if (!search->automatic) {
        return "a switch gives no angle";
    }
    return search->report.count > 0 ? search->report.findings[0].text.message
                                    : "this machine has no angle sensor";
}

void hw_sensor_describe_switch(hw_sensor_search *search) {
    hw_fail(&search->description, "the lid switch in timed mode, because %s", why_timed(search));
}

void *hw_sensor_allocate(hw_sensor_search *search, size_t size) {
    void *device = calloc(1, size);
    if (!device) {
        hw_fail(&search->error, "out of memory");
    }
    return device;
}

void hw_sensor_explain(const hw_sensor_search *search, const char *absence, hw_error *error) {
    if (search->error.message[0]) {
        hw_fail(error, "%s", search->error.message);
    } else {
        hw_fail(error, "%s",
                search->report.count ? search->report.findings[0].text.message : absence);
    }
}

hw_sensor *hw_sensor_open(const hw_sensor_options *options, hw_error *error) {
    const char *source = options->source;
    if (!hw_sensor_check_source(source, error)) {
        return NULL;
    }
    hw_sensor_search search = {.automatic = is_automatic(source)};
    for (const hw_sensor_driver *const *driver = hw_sensor_drivers; *driver; driver++) {
        if (names(source, *driver)) {
            search.file = (*driver)->takes_file ? strchr(source, ':') + 1 : NULL;
            void *device = (*driver)->open(*driver, &search);
            if (device) {
                return hw_sensor_start(*driver, device, options, search.description.message, error);
            }
        }
    }
    hw_error absence;
    if (search.automatic) {
        hw_fail(&absence, "this machine has no hinge angle sensor");
    } else {
        hw_fail(&absence, "this machine has no \"%s\" sensor", source);
    }
    hw_sensor_explain(&search, absence.message, error);
    return NULL;
}

void hw_sensor_survey(hw_sensor_report *report) {
    hw_sensor_search search = {.automatic = true, .thorough = true};
    for (const hw_sensor_driver *const *driver = hw_sensor_drivers; *driver; driver++) {
        search.advice = NULL;
        void *device = (*driver)->automatic ? (*driver)->open(*driver, &search) : NULL;
        if (device) {
            (*driver)->close(device);
            note(&search.report,
                 &(hw_sensor_finding){(*driver)->name, search.description, search.advice});
            search.automatic = false; /* the rest would be used only if they were named */
        }
    }
    *report = search.report;
}
