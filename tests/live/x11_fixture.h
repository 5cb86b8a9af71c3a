/* `hingewave run` on the stage, with a fake lid. */
#pragma once

#include "hand.h"
#include "sensor/fake_lid.h"
#include "stage.h"
#include "support/eventually.h"

extern stage desk;
extern process program;
extern screenshot flat, rearranged; /* the stage's two arrangements */

int x11_leave(void **state);
#define X11_TEST(name) cmocka_unit_test_setup_teardown(name, fake_lid_enter, x11_leave)

void open_desktop(stage_options options);
void start(const char *renderer);
void stop(void);

/* How often the program has said so. */
int said(const char *text);

bool holds_pictures(void);

/* Closes the lid, and returns once the screen shows that. */
void fold(void);
void await_folded(const screenshot *picture);
void await_cleared(const screenshot *picture);
