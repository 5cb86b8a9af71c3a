/* The services of the game in a browser: only the one whose key may be public. */
#include "services/registry.h"

const service_kind *const service_kinds[] = {&registry_service, NULL};
