/* The services of the native game. A browser has a list of its own. */
#include "services/registry.h"

const service_kind *const service_kinds[] = {
    &registry_service,
    NULL,
};
