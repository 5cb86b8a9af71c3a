/* Sentry's events and envelopes. They name no user, machine, folder or key. */
#pragma once

#include "computer/log.h"
#include "services/config.h"

#include <jansson.h>

typedef struct {
    char text[33];
} event_id;

event_id event_new_id(void);

/* Seconds since 1970. */
double event_time(void);

/* Each of these is an object with some of an event's members. */
json_t *event_basics(event_id id);
json_t *event_images(void);
json_t *event_error(const services_config *config, const char *name, const char *message);

/* `times` has each line's at its number in the log, modulo LOG_LINES. */
json_t *event_breadcrumbs(const services_config *config, const ship_log *log, const double *times);

/* Names each frame's library, and drops the images that no frame is in. The caller frees the text;
 * NULL if this is no event. */
char *event_envelope(json_t *event);
