/* The galaxy map's controls: every system with its cost, and the selected one in full. */
#include "screens/registry.h"

enum {
    TILE_ROWS = 3,
    TILE_COLUMNS = 4
};

static words worlds_of(const screens *deck, const universe_system *system) {
    int worlds = 0, claimed = 0, destroyed = 0;
    for (int body = system->first_body; body < system->first_body + system->body_count; body++) {
        worlds += universe_is_world(&deck->state->universe->bodies[body]);
        claimed += game_marked(deck->state, body, MARK_CLAIMED);
        destroyed += game_marked(deck->state, body, MARK_DESTROYED);
    }
    if (worlds == 0) {
        return words_of("%s", "");
    }
    return words_of(" · BEACONS %d/%d", claimed, worlds - destroyed);
}

words distance_to(const screens *deck, int system) {
    int here = game_system(deck->state);
    double distance = universe_distance(deck->state->universe, here, system);
    return system == here ? words_of("here") : words_of("%s ly", in_light_years(distance).text);
}

float draw_passage(screens *deck, ui_rect box, int system, float text_size) {
    if (system_is_locked(deck, system)) {
        draw_padlock(deck, ui_centre(ui_cut_right(&box, 10)), MUTED);
        return 10;
    }
    double cost = game_warp_cost(deck->state, system);
    ui_type type =
        type_of(deck, TYPE_SMALL, cost > deck->state->progress.energy ? RED : AMBER, UI_RIGHT);
    type.size = text_size;
    return system == game_system(deck->state)
               ? 0
               : ui_textf(deck->ui->canvas, ui_within(box, 1, 0.5F), type, "%.0f", cost);
}

static void draw_tile(screens *deck, ui_rect cell, int system) {
    const universe_system *shown = &deck->state->universe->systems[system];
    bool locked = system_is_locked(deck, system), here = system == game_system(deck->state);
    if (blank_button(deck, shown->id, cell,
                     system == deck->map.selected ? LOOK_CHOSEN
                     : locked                     ? LOOK_DIMMED
                                                  : LOOK_PLAIN)) {
        map_pick(deck, system);
    }
    ui_rect box = ui_inset(cell, cell.width * 0.07F, cell.height * 0.16F);
    ui_type small = type_of(deck, TYPE_SMALL, here ? CYAN : MUTED, UI_LEFT);
    small.size = fminf(small.size, roundf(box.width / 7.6F));
    ui_type name = small;
    name.color = locked ? MUTED : PAPER;
    name.font = UI_SANS_BOLD;
    name.color = system == deck->state->progress.target ? AMBER : name.color;
    ui_rect line = ui_cut_top(&box, box.height / 2);
    if (ui_text_width(deck->ui->canvas, name, shown->name) > 1.25F * line.width) {
        ui_label(deck->ui->canvas, line, name,
                 shown->name); /* a catalogue number's start will do */
    } else {
        fit_label(deck, line, name, shown->name);
    }
    ui_cut_right(&box, draw_passage(deck, box, system, small.size));
    fit_label(deck, box, small, distance_to(deck, system).text);
}

/* Finding is offered once there are more systems than tiles. */
static void draw_tools(screens *deck, ui_rect strip) {
    static const struct {
        const char *id, *label;
        int action;
        button_look look;
    } tools[] = {{"zoom out", "ZOOM −", ACTION_ZOOM_OUT, LOOK_QUIET},
                 {"zoom in", "ZOOM +", ACTION_ZOOM_IN, LOOK_QUIET},
                 {"find", "FIND", ACTION_FIND, LOOK_PLAIN}};
    int count = deck->state->universe->system_count > TILE_ROWS * TILE_COLUMNS ? 3 : 2;
    for (int i = 0; i < count; i++) {
        if (button(deck, tools[i].id, layout_cell(strip, count, 1, i, deck->at.gap / 2),
                   tools[i].label, key_hint(deck, tools[i].action), tools[i].look)) {
            do_action(deck, tools[i].action);
        }
    }
}

/* A universe with more systems than tiles gets two of them for turning the page. */
static void draw_tiles(screens *deck, ui_rect area) {
    const int columns = TILE_COLUMNS, cells = columns * TILE_ROWS;
    int count = deck->state->universe->system_count, room = count > cells ? cells - 2 : cells;
    int first = deck->map.selected / room * room;
    for (int i = 0; i < room && first + i < count; i++) {
        draw_tile(deck, layout_cell(area, columns, TILE_ROWS, i, 6), first + i);
    }
    for (int i = room; i < cells; i++) {
        bool back = i == room;
        if (arrow_button(deck, back ? "nearer" : "further",
                         layout_cell(area, columns, TILE_ROWS, i, 6), back ? 180 : 0)) {
            map_select(deck, SDL_clamp(first + (back ? -room : room), 0, count - 1));
        }
    }
}

static void draw_selected(screens *deck, ui_rect box) {
    int selected = deck->map.selected;
    const universe_system *system = &deck->state->universe->systems[selected];
    bool here = selected == game_system(deck->state), locked = system_is_locked(deck, selected);
    ui_rect heading = ui_cut_top(&box, deck->at.wide ? 26 : LEAST_CONTROL_HEIGHT);
    ui_align align = deck->at.wide ? UI_LEFT : UI_CENTRE;
    if (!deck->at.wide) {
        if (arrow_button(deck, "previous", ui_cut_left(&heading, 48), 180)) {
            map_step(deck, -1);
        }
        if (arrow_button(deck, "next", ui_cut_right(&heading, 48), 0)) {
            map_step(deck, 1);
        }
    }
    fit_label(deck, heading, type_of(deck, TYPE_TITLE, PAPER, align), system->name);
    words cost = words_of(" · COST %.0f", game_warp_cost(deck->state, selected));
    fit_label(deck, ui_cut_top(&box, 26), type_of(deck, TYPE_CAPTION, CYAN, align),
              words_of("%s%s%s", in_capitals(distance_to(deck, selected).text).text,
                       here || system->cost == 0 ? "" : cost.text, worlds_of(deck, system).text)
                  .text);
    const char *trouble = here ? NULL : session_why_not(deck->play, VERB_TARGET, selected);
    if (!trouble && selected == deck->state->progress.target) {
        trouble = session_why_not(deck->play, VERB_WARP, NOWHERE);
    }
    fit_paragraph(deck, box,
                  type_of(deck, TYPE_BODY,
                          !trouble ? PAPER
                          : locked ? MUTED
                                   : RED,
                          align),
                  trouble ? trouble : system->description);
}

/* The rules do not know that the lid is already flat. */
static void reword_step(screens *deck) {
    game_objective *objective = &deck->objective;
    command_kind command = objective->kind == STEP_COMMAND ? objective->command.kind : COMMANDS;
    if (command == COMMAND_TARGET) {
        snprintf(objective->step, sizeof objective->step, "Pick %s",
                 deck->state->universe->systems[objective->command.index].spoken);
    } else if (objective->kind == STEP_FREE) {
        snprintf(objective->step, sizeof objective->step, "%s",
                 deck->state->progress.target == NOWHERE ? "Pick a star"
                                                         : "Close the lid smoothly to warp");
    } else if (command != COMMAND_WARP && command != COMMANDS && !deck->is_second_window) {
        snprintf(objective->step, sizeof objective->step, "Tilt the lid back up for the cockpit");
    }
}

void draw_map(screens *deck) {
    const layout *at = &deck->at;
    reword_step(deck);
    draw_chart(deck);
    draw_objective(deck);
    draw_status(deck);
    draw_plate(deck);

    ui_rect card = at->wide ? at->voice : at->desk, moves = at->moves;
    if (at->wide) {
        draw_tiles(deck, at->desk);
    }
    bool set = deck->map.selected == deck->state->progress.target;
    verb_button(deck, ui_cut_bottom(&card, 48), set ? VERB_WARP : VERB_TARGET);
    ui_cut_bottom(&card, at->gap);
    if (!at->wide && card.height > 150) {
        draw_beacon_list(deck, ui_cut_bottom(&card, 32 * at->text));
    }
    draw_selected(deck, card);

    ui_rect zoom = ui_cut_top(&moves, (moves.height - at->gap / 2) / 2);
    ui_cut_top(&moves, at->gap / 2);
    draw_tools(deck, zoom);
    if (at->wide) {
        ui_rect column = at->card;
        const game_lesson *lesson = game_next_lesson(deck->state);
        if (!deck->is_second_window) {
            draw_lesson(deck, &column, lesson && lesson->kind == LESSON_WARP ? lesson : NULL);
        }
        draw_beacon_list(deck, column);
    }
    if (deck->is_second_window) {
        return;
    }
    verb_button(deck, moves, VERB_MAP);
    draw_lid(deck);
    draw_menu_button(deck);
    draw_notices(deck, at->stage);
}
