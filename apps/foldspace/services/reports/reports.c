#include "services/reports/reports.h"

#include "input_file.h"
#include "play/session.h"
#include "services/backoff.h"
#include "services/reports/frame_times.h"
#include "services/reports/outbox.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define SEND_SECONDS 10.0
#define TRANSACTION_SECONDS 300.0

enum {
    MOST_EVENT_BYTES = 1 << 20,
    MOST_ERRORS = 10 /* different ones, in one run */
};

/* A process has one crash handler, and errors come before there is a session. */
static struct {
    const services_config *config; /* NULL while reports are off */
    crash_paths crash;
    json_t *breadcrumbs, *errors_told;
    bool has_post[REPORT_CATEGORIES]; /* the outbox may hold some */
} process;

typedef struct {
    http_client *client;
    const session *play;
    double line_times[LOG_LINES];
    int lines_timed;
    frame_times frames;

    http_call *call;
    report_category category; /* of the report on its way, as is the path */
    char path[PATH_MAX];
    backoff wait;
    rate_limits limits;
} reporter;

static void prepare(crash_part part, json_t *members) {
    crash_prepare(part, json_dumps(members, JSON_COMPACT | JSON_EMBED));
    json_decref(members);
}

static void start(const services_config *config) {
    if (!config->sentry_url[0] || process.config || !outbox_open()) {
        return;
    }
    event_id id = event_new_id();
    process.config = config;
    process.crash = outbox_paths(REPORT_ERROR, id);
    process.errors_told = json_object();
    prepare(CRASH_BASICS, event_basics(id));
    prepare(CRASH_IMAGES, event_images());
    crash_watch(&process.crash);
}

static void post(report_category category, json_t *event) {
    outbox_add(category, event);
    process.has_post[category] = true;
}

static void note_error(const char *name, const char *message) {
    if (!process.config || json_object_size(process.errors_told) >= MOST_ERRORS ||
        json_object_get(process.errors_told, message)) {
        return;
    }
    json_object_set_new_nocheck(process.errors_told, message, json_true());
    json_t *event = event_basics(event_new_id());
    json_object_update_new(event, event_error(process.config, name, message));
    json_object_update(event, process.breadcrumbs);
    post(REPORT_ERROR, event);
}

static void follow_log(reporter *self) {
    const ship_log *log = session_log(self->play);
    for (; self->lines_timed < log->added; self->lines_timed++) {
        self->line_times[self->lines_timed % LOG_LINES] = event_time();
    }
    json_decref(process.breadcrumbs);
    process.breadcrumbs = event_breadcrumbs(process.config, log, self->line_times);
    prepare(CRASH_BREADCRUMBS, json_incref(process.breadcrumbs));
}

static void hear(void *context, const game_event *event) {
    reporter *self = context;
    if (event->kind == EVENT_RESTARTED) {
        self->lines_timed = 0;
        follow_log(self);
    } else if (event->kind == EVENT_SAID || event->kind == EVENT_CONSULTING) {
        follow_log(self);
    } else if (event->kind == EVENT_SAVE_FAILED) {
        note_error("SaveError", event->text);
    } else if (event->kind == EVENT_VOICE_FAILED) {
        note_error("ShipComputerError", event->text);
    }
}

static void post_frames(reporter *self) {
    if (self->frames.total > 0) {
        post(REPORT_TRANSACTION, frame_times_event(&self->frames));
        memset(&self->frames, 0, sizeof self->frames);
    }
}

static void note_frame(void *context, double seconds, double wanted) {
    reporter *self = context;
    frame_times_add(&self->frames, seconds, wanted);
    if (self->frames.seconds >= TRANSACTION_SECONDS) {
        post_frames(self);
    }
}

static http_call *send_envelope(http_client *client, const char *envelope) {
    char url[CONFIG_VALUE_SIZE + 1], key[CONFIG_VALUE_SIZE + 128];
    snprintf(url, sizeof url, "%s/", process.config->sentry_url);
    snprintf(key, sizeof key, "Sentry sentry_version=7, sentry_client=foldspace/%s, sentry_key=%s",
             HINGEWAVE_VERSION, process.config->sentry_key);
    return http_send(client,
                     &(http_request){.url = url,
                                     .key = {"X-Sentry-Auth", key},
                                     .headers = {{"Content-Type", "application/x-sentry-envelope"}},
                                     .body = envelope,
                                     .seconds = SEND_SECONDS});
}

/* A file that cannot be removed would be sent for ever, so it ends this run's sending. One that
 * is gone was sent by another game, or made way for a newer one. */
static void discard(const reporter *self) {
    process.has_post[self->category] = remove(self->path) == 0 || errno == ENOENT;
}

static void send_oldest(reporter *self, report_category category) {
    self->category = category;
    process.has_post[category] = outbox_oldest(category, self->path);
    if (!process.has_post[category]) {
        return;
    }
    json_t *event = input_read_json(self->path, MOST_EVENT_BYTES, NULL);
    char *envelope = event_envelope(event);
    if (envelope) {
        self->call = send_envelope(self->client, envelope);
        process.has_post[category] = self->call != NULL;
    } else {
        discard(self);
    }
    free(envelope);
    json_decref(event);
}

static void finish(reporter *self, const http_reply *reply, double now) {
    if (rate_limits_note(&self->limits, reply, event_time())) {
        outbox_write_limits(&self->limits);
    }
    if (http_succeeded(reply) || reply->status == 400 || reply->status == 413) {
        discard(self); /* taken, or never to be */
        self->wait = (backoff){0};
    } else if (reply->status != 429 ||
               rate_limits_allow(&self->limits, self->category, event_time())) {
        backoff_note(&self->wait, reply, now);
    }
    http_release(self->call);
    self->call = NULL;
}

static service_activity pump(void *context, double now) {
    reporter *self = context;
    const http_reply *reply = self->call ? http_poll(self->call) : NULL;
    if (reply) {
        finish(self, reply, now);
    }
    for (report_category category = 0; category < REPORT_CATEGORIES && !self->call; category++) {
        if (process.has_post[category] && backoff_allows(&self->wait, now) &&
            rate_limits_allow(&self->limits, category, event_time())) {
            send_oldest(self, category);
            return SERVICE_BUSY;
        }
    }
    return self->call ? SERVICE_BUSY : SERVICE_IDLE;
}

static void *open_reports(const services_config *config, http_client *client, session *play) {
    reporter *self = process.config && config->sentry_url[0] ? calloc(1, sizeof *self) : NULL;
    if (!self) {
        return NULL;
    }
    self->client = client;
    self->play = play;
    self->limits = outbox_read_limits();
    process.has_post[REPORT_ERROR] = process.has_post[REPORT_TRANSACTION] = true;
    prepare(CRASH_IMAGES, event_images()); /* the drivers are loaded by now */
    follow_log(self);
    const char *why;
    if (session_save_state(play, &why) == SAVING_UNREADABLE) {
        note_error("SaveError", why);
    }
    return self;
}

static void close_reports(void *context) {
    reporter *self = context;
    post_frames(self);
    http_release(self->call);
    free(self);
}

const service_kind reports_service = {.open = open_reports,
                                      .hear = hear,
                                      .pump = pump,
                                      .close = close_reports,
                                      .start = start,
                                      .note_error = note_error,
                                      .note_frame = note_frame};
