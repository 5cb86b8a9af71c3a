/* The services of the native game. A browser has a list of its own. */
#include "services/chat.h"
#include "services/registry.h"
#include "services/reports/reports.h"

const service_kind *const service_kinds[] = {&registry_service, &chat_service, &reports_service,
                                             NULL};
