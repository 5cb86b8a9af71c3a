/* `hingewave` on sway as a person uses it: a sensor under umockdev, and screenshots. */
#pragma once

#include "live/hand.h"
#include "relay.h"
#include "support/eventually.h"
#include "sway.h"

extern process program;
extern hw_image flat; /* the panel at the last user_look */

/* cmocka set-up and tear-down: sway, and an open lid. */
int user_enter(void **state);
int user_leave(void **state);

/* A file that as_user.sh has copied. The text lasts until the next call. */
const char *kit(const char *name);

void user_look(void);
void user_start(const char *renderer);
void user_stop(void);
int user_told(const char *text);
const char *user_doctor(void);

/* Tries the lid until the program, which may still be finding its panel, responds. */
void user_await_effect(void);

/* Returns once the fold is over and the program holds no picture. */
void user_await_released(void);

/* Each returns once the panel shows it. */
void user_fold(hw_hinge hinge);
void user_await_cleared(void);
