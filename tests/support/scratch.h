/* A temporary working folder, which is also HOME and every folder of the user's, and files in it.
 */
#pragma once

#include <stddef.h>

/* cmocka set-up and tear-down. Entering also hides the user's display, buses and toolkit choices.
 */
int scratch_enter(void **state);
int scratch_leave(void **state);
#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)

void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);

/* The whole file and a final zero; the caller frees it. `size` may be NULL. */
char *read_whole(const char *path, size_t *size);
int count_in_file(const char *path, const char *part);
void assert_file_is(const char *path, const char *text);

/* Sets a variable for this process and its children, or with NULL removes it. */
void set_variable(const char *name, const char *value);

/* Part of entering: no test may reach the servers that the user has set up. */
void forget_online_services(void);
