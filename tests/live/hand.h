/* A person who starts `hingewave run` and half shuts a fake lid, on any desktop. */
#pragma once

#include "support/process.h"

#include <hingewave/pose.h>

enum {
    OPEN = 110,
    HALF_SHUT = 80,
    FOLD_DECIBELS = 48
};

/* The fake lid moves in leaps, which the program doubts at first. This is well past the doubt. */
#define BELIEF_SECONDS 0.8

/* Plugs in an open lid, and writes the settings. */
void hand_prepare(void);

/* Returns once `executable` follows the lid. */
process hand_start(const char *executable, const char *renderer);

void hand_close_lid(void);

/* Closes the lid, and tells whether that armed a fold. */
bool hand_try_lid(const process *program);

/* Closes the lid, and returns once the program has begun to show the fold. */
void hand_fold(const process *program);

/* Where the fold comes to rest. */
hw_pose hand_pose(void);
