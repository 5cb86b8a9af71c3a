/* Pages stand in front of the game and stop it: the title, the menu and what those lead to. */
#pragma once

#include "screens/style.h"

/* pages.c */
void pages_start(screens *deck, const char *settings_trouble);
page_kind top_page(const screens *deck);
void open_page(screens *deck, page_kind kind, const char *opener);
void leave_page(screens *deck);
void close_pages(screens *deck);
void draw_page(screens *deck);

/* Bytes that the page's field holds; 0 if it has none. */
size_t page_text_room(const screens *deck);
char *page_text(screens *deck); /* of the top page, which there must be */
void page_note_typing(screens *deck);

/* True when Enter is pressed in it. */
bool page_field(screens *deck, ui_rect rect, const char *placeholder);

/* Gives this widget the focus if the page has just opened. */
void focus_first(screens *deck, const char *id);

/* sheet.c: a card with a title, some text and rows. What does not fit goes on further leaves. */
typedef struct {
    const char *title;
    const char *text; /* optional. The pages' message takes its place */
    int rows;
    float row_height; /* 0 for a button's */
    int most_columns; /* 0 for one */
} sheet_plan;

typedef struct {
    ui_rect area;
    int columns, rows; /* of one leaf */
    int next;          /* row, counted from this leaf's first */
} sheet;

/* The height that a card takes for its edges and heading. */
float sheet_chrome(const screens *deck);

/* For a page that lays out its own card: in the middle of the room for pages, and within it. */
ui_rect sheet_place(const screens *deck, float most_width, float most_height);

/* Draws the card and its heading, and returns what is left of it. */
ui_rect sheet_card(screens *deck, ui_rect card, const char *title, int leaves);
sheet sheet_begin(screens *deck, sheet_plan plan);

/* False if the next row is on another leaf. */
bool sheet_row(sheet *page, ui_rect *row);

/* A row that is one button, whose label is also its id. `value` may be "". */
bool sheet_button(screens *deck, sheet *page, const char *label, const char *value,
                  button_look look);

void draw_title_page(screens *deck);
void draw_menu_page(screens *deck);
void draw_trouble_page(screens *deck);
void draw_file_page(screens *deck);
void draw_browser_export_page(screens *deck);
void draw_browser_load_page(screens *deck);
void draw_settings_page(screens *deck);
void draw_keys_page(screens *deck);
void draw_lid_page(screens *deck);
void lid_page_sense(screens *deck, double angle);
void draw_help_page(screens *deck);
void draw_find_page(screens *deck);
void draw_computer_page(screens *deck);

/* title.c: takes what was typed on the title, if that is open. */
void adopt_callsign(screens *deck);

/* replace_pages.c */
const char *act_start_label(int act);
const char *fate_of_this_game(const screens *deck);
void draw_restart_page(screens *deck);
void draw_no_copy_page(screens *deck);

/* Loads that save, or for "" starts the pages' act, and closes the pages. Or else it says why not,
 * or asks whether to do without a copy of the present game. */
void replace_game(screens *deck, const char *path);
