/*
 * Crash reports, as Sentry envelopes. Every report is first a file in the outbox, and is deleted
 * once the server has it: so a crash, or whatever could not be sent, goes at the next start.
 */
#pragma once

#include "services/services.h"

extern const service_kind reports_service;
