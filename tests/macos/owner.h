/* Someone who uses hingewave's own commands on the fake Mac. The program has a thread of its own.
 */
#pragma once

#include "commands/commands.h"
#include "fakes/world.h"
#include "support/eventually.h"

/* Does something to the Mac, or looks at it, while the program waits. */
#define MAC(expression) (fake_lock(), owner_unlock((expression)))
long owner_unlock(long value);

/* cmocka set-up and tear-down: a MacBook, open and allowed to capture, with an external display.
 * The second quits the program and checks that it has left nothing behind. */
int owner_arrive(void **state);
int owner_leave(void **state);
#define ON_A_MAC(test) cmocka_unit_test_setup_teardown(test, owner_arrive, owner_leave)

/* What it launches is listed in the file "launched". Except for `run`, it prints into "said". */
void owner_start(const cli_command *command, const char *option);
int owner_await_end(void);

/* Starts `run`, and waits until it answers. */
void owner_run(void);

/* Whether the running program's status, as JSON, holds this. */
bool owner_hears(const char *part);

/* Opens the lid, lets it rest, and half shuts it. */
void owner_close_lid(void);

/* The same, until a fold shows. */
void owner_fold(void);

/* Whether the overlay shows the desktop, folded as it should be with the lid half shut. */
bool owner_sees_fold(hw_hinge hinge, bool tilted);

/* No window, no stream and no picture. */
bool owner_sees_nothing(void);
