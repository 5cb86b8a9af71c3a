/* The reports that wait, one file each, in foldspace/reports in the user's data folder. */
#pragma once

#include "services/reports/crash.h"
#include "services/reports/event.h"
#include "services/reports/rate_limits.h"

enum {
    OUTBOX_MOST = 20 /* of each category; the oldest give way */
};

/* False if the user has no data folder. */
bool outbox_open(void);

/* Where an event would be stored now. */
crash_paths outbox_paths(report_category category, event_id id);

/* Takes the event. */
void outbox_add(report_category category, json_t *event);

/* False if none of that category waits. */
bool outbox_oldest(report_category category, char path[PATH_MAX]);

/* They outlast the process, or a game that crashes at each start would ignore them. */
rate_limits outbox_read_limits(void);
void outbox_write_limits(const rate_limits *limits);
