/* The outer display, seen while the lid is shut: docked, or in transit. */
#include "screens/style.h"

typedef struct {
    words kicker, figure, unit, gauge;
    float share;
    ui_color tint;
} outer_face;

static outer_face transit_face(const screens *deck) {
    const universe *all = deck->state->universe;
    const game_readout *readout = &deck->readout;
    const char *name = all->systems[all->bodies[readout->destination].system].name;
    bool failing = readout->transit.collapsing;
    return (outer_face){
        in_capitals(failing ? "The bubble is collapsing" : words_of("To %s", name).text),
        in_light_years(readout->transit.light_years),
        words_of("of %s light years", in_light_years(readout->transit.total_light_years).text),
        words_of("BUBBLE STABILITY %.0f%%", 100 * readout->transit.stability),
        (float)readout->transit.stability,
        failing ? RED : CYAN};
}

static outer_face docked_face(const screens *deck) {
    const game *state = deck->state;
    return (outer_face){words_of(state->phase == PHASE_ANDROMEDA ? "ARRIVED" : "DOCKED"),
                        words_of("%s", game_body(state)->name),
                        words_of("Open the lid to look"),
                        words_of("HULL %.0f · ENERGY %s", ceil(state->progress.hull),
                                 with_commas(floor(state->progress.energy)).text),
                        (float)(state->progress.hull / FULL_HULL),
                        GREEN};
}

static void draw_dial(screens *deck, const outer_face *face) {
    ui_canvas *canvas = deck->ui->canvas;
    ui_rect room = deck->at.windshield;
    ui_point centre = ui_within(room, 0.5F, 0.55F);
    float radius = fminf(room.width, room.height) * 0.42F, line = radius * 0.2F;
    ui_disc(
        canvas, centre, radius - 8,
        ui_alpha(INK, deck->scene.kind == SCENE_ORBIT && game_body(deck->state)->kind == BODY_PLANET
                          ? 0.25F
                          : 0.6F));
    ui_arc(canvas, centre, radius, 135, 405, 2, RULE);
    ui_arc(canvas, centre, radius, 135, 135 + 270 * fmaxf(face->share, 0.002F), 5, face->tint);

    ui_type figure = type_of(deck, TYPE_DISPLAY, PAPER, UI_CENTRE);
    figure.size = roundf(radius * 0.36F);
    figure.spacing = 0;
    fit_label(deck, ui_around(centre, radius * 1.65F, line), figure, face->figure.text);
    fit_label(deck, ui_around(ui_polar(centre, 1.8F * line, -90), radius * 1.55F, line),
              type_of(deck, TYPE_BUTTON, face->tint, UI_CENTRE), face->kicker.text);
    fit_label(deck, ui_around(ui_polar(centre, 1.7F * line, 90), radius * 1.55F, line),
              type_of(deck, TYPE_BODY, PAPER, UI_CENTRE), face->unit.text);
    fit_label(deck, ui_around(ui_polar(centre, radius * 0.7F, 90), radius * 1.2F, line),
              type_of(deck, TYPE_CAPTION, face->tint, UI_CENTRE), face->gauge.text);
}

/* Returns the room that is left for notices. */
static ui_rect draw_outer_console(screens *deck) {
    ui_rect text = deck->at.desk;
    draw_plate(deck);
    ui_rect goal = ui_cut_top(&text, 64);
    fit_label(deck, ui_cut_top(&goal, 24), type_of(deck, TYPE_CAPTION, CYAN, UI_CENTRE),
              "OUTER DISPLAY");
    fit_label(deck, goal, type_of(deck, TYPE_LEAD, AMBER, UI_CENTRE), deck->objective.goal);
    fit_paragraph(deck, ui_inset(text, 12, 0), type_of(deck, TYPE_BODY, PAPER, UI_CENTRE),
                  voice_line(deck).text);
    draw_lid(deck);
    return text;
}

void draw_outer(screens *deck) {
    const layout *at = &deck->at;
    bool moving = game_is_in_transit(deck->state);
    outer_face face = moving ? transit_face(deck) : docked_face(deck);

    ui_save(deck->ui->canvas);
    ui_fade(deck->ui->canvas, 0.3F + 0.7F * since(deck, deck->view_since, 0.25));
    draw_dial(deck, &face);
    ui_restore(deck->ui->canvas);
    ui_rect text = at->glance ? at->windshield : draw_outer_console(deck);
    int open = ACTION_MOVE + MOVE_OPEN;
    if (button(deck, "open", at->moves, at->glance ? "PLAY ON THIS PANEL" : "OPEN THE LID",
               key_hint(deck, open), moving || at->glance ? LOOK_PLAIN : LOOK_LIT)) {
        do_action(deck, open);
    }
    draw_menu_button(deck);
    draw_notices(deck, text);
}
