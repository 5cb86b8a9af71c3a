/* The Galactic Registry on the screens. What other players wrote is only ever drawn as a label. */
#pragma once

#include "screens/pages.h"
#include "services/registry.h"

/* registry_feed.c: the news in the windshield, at the top of the column if there is room. */
void draw_feed(screens *deck, ui_rect *column);

/* Its parts, which the others share. */
ui_rect draw_deeds(screens *deck, ui_rect *column, const char *title, const registry_page *page);
void draw_registry_heading(screens *deck, ui_rect box, const char *title);
void draw_deed(screens *deck, ui_rect line, const registry_row *row, type_step step);

/* registry_map.c: the flag on a system's marker, which returns the room that it took; and who has
 * been at the selected system. */
ui_rect draw_beacon_flag(screens *deck, int system, ui_point marker);
void draw_beacon_list(screens *deck, ui_rect column);

/* registry_pages.c */
void draw_registry_page(screens *deck);
void draw_callsign_page(screens *deck);
