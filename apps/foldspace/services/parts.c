/* The services of the native game. A browser has a list of its own. */
#include "services/services.h"

const service_kind *const service_kinds[] = {
    NULL,
};
