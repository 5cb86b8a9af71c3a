/* Waiting for a condition, with patience enough for a machine under load. */
#pragma once

#include "process.h"
#include "scratch.h"
#include "testing.h"

#include <hingewave/sensor.h>

#include <stdlib.h>
#include <unistd.h>

#define PATIENCE_SECONDS 25

#define eventually(condition) eventually_every(10000, condition)

#define eventually_every(microseconds, condition)                                                  \
    for (double deadline_ = hw_now() + PATIENCE_SECONDS; !(condition); usleep(microseconds)) {     \
        if (hw_now() > deadline_) {                                                                \
            fail_msg("waited in vain for %s", #condition);                                         \
        }                                                                                          \
    }
