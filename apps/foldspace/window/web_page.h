/* What the page calls. ports/web/foldspace/messages.d.ts has the messages, which are JSON. */
#pragma once

#include "screens/screens.h"

/* Before main(). */
void page_connect(void (*post)(const char *message));

/* The rest only after main() has opened the game. */
void page_receive(const char *text);

/* One frame, at once. A browser grants some wishes only while it is handling a gesture. */
void page_step(bool gesture);

/* What is on the screen, and where the widget with this id is. Lasts until the next call. */
const char *page_look(const char *id);

/* For web_look.c. */
screens *page_screens(void);
