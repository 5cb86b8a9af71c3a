/* The windshield: the objective, the ship's state, and the shutters that follow the lid. */
#include "screens/registry.h"

#define FULL_ENERGY_BAR 200.0F

static void draw_gauge(screens *deck, ui_rect box, const char *name, double value, float share,
                       ui_color tint) {
    draw_meter(deck, ui_cut_bottom(&box, 3), share, tint);
    ui_cut_bottom(&box, 3);
    ui_type figure = type_of(deck, TYPE_FIGURE, tint, UI_RIGHT);
    figure.size = fminf(figure.size, box.height);
    ui_cut_right(&box, 4 + ui_text(deck->ui->canvas, ui_within(box, 1, 0.5F), figure,
                                   with_commas(value).text));
    fit_label(deck, box, type_of(deck, TYPE_CAPTION, MUTED, UI_LEFT), name);
}

void draw_status(screens *deck) {
    const game_progress *progress = &deck->state->progress;
    float energy = (float)progress->energy, hull = (float)(progress->hull / FULL_HULL);
    if (!deck->is_second_window) {
        energy = ui_ease(deck->ui, &deck->energy_shown, energy);
    }
    ui_rect box = ui_inset(deck->at.status, 12, deck->at.wide ? 11 : 8);
    draw_glass(deck, deck->at.status);
    draw_gauge(deck, ui_cut_left(&box, box.width * 0.52F), "ENERGY", floorf(energy),
               energy / FULL_ENERGY_BAR, AMBER);
    ui_cut_left(&box, 12);
    draw_gauge(deck, box, "HULL", ceil(progress->hull), hull, hull < 0.35F ? RED : CYAN);
}

void draw_menu_button(screens *deck) {
    if (blank_button(deck, "menu", deck->at.menu, LOOK_QUIET)) {
        open_page(deck, PAGE_MENU, NULL);
    }
    ui_point centre = ui_centre(deck->at.menu);
    for (int bar = -1; bar <= 1; bar++) {
        ui_rect line = ui_around((ui_point){centre.x, centre.y + 6 * (float)bar}, 18, 2);
        ui_box(deck->ui->canvas, ui_snap(deck->ui->canvas, line), 0, PAPER);
    }
    if (session_save_state(deck->play, NULL) > SAVING_ON) {
        ui_disc(deck->ui->canvas, ui_within(deck->at.menu, 0.8F, 0.22F), 4, RED);
    }
}

static const char *step_key(const screens *deck) {
    verb_kind verb = deck->view == VIEW_OUTER ? VERBS : lit_verb(deck);
    if (deck->objective.kind == STEP_FOLD && verb == VERBS) {
        double way = deck->objective.angle - deck->lid.angle;
        return fabs(way) < 3 ? "" : key_hint(deck, way > 0 ? ACTION_RAISE : ACTION_LOWER);
    }
    return verb == VERBS || deck->view == VIEW_MAP ? "" : key_hint(deck, verb);
}

static float draw_narrow_objective(screens *deck) {
    ui_rect panel = deck->at.objective, box = ui_inset(panel, 12, 5);
    draw_glass(deck, panel);
    fit_label(deck, ui_cut_top(&box, box.height * 0.44F), type_of(deck, TYPE_SMALL, PAPER, UI_LEFT),
              deck->objective.goal);
    ui_type step = type_of(deck, TYPE_LEAD, AMBER, UI_LEFT);
    step.leading = 1.15F;
    if (ui_text_width(deck->ui->canvas, step, deck->objective.step) * 0.7F < box.width) {
        fit_label(deck, box, step, deck->objective.step);
    } else {
        fit_paragraph(deck, box, step, deck->objective.step);
    }
    return panel.y + panel.height;
}

float draw_objective(screens *deck) {
    static const char *const acts[] = {"ACT 1 · STRANDED", "ACT 2 · WARP", "ACT 3 · THE CORE"};
    if (!deck->at.wide) {
        return draw_narrow_objective(deck);
    }
    ui_canvas *canvas = deck->ui->canvas;
    const game_objective *objective = &deck->objective;
    ui_type caption = type_of(deck, TYPE_CAPTION, CYAN, UI_LEFT);
    ui_type goal = type_of(deck, TYPE_BODY, PAPER, UI_LEFT);
    ui_type step = type_of(deck, TYPE_LEAD, AMBER, UI_LEFT);
    float padding = panel_padding(deck), width = deck->at.objective.width - 2 * padding;
    float heading = caption.size + 6;
    float goal_height = ui_paragraph_height(canvas, width, goal, objective->goal);
    float step_height = ui_paragraph_height(canvas, width, step, objective->step);
    ui_rect panel = deck->at.objective;
    panel.height = heading + goal_height + step_height + 10 + 2 * padding;
    draw_glass(deck, panel);
    ui_rect box = ui_inset(panel, padding, padding), top = ui_cut_top(&box, heading);
    ui_cut_right(&top, draw_keycap(deck, ui_within(top, 1, 0.5F), step_key(deck), AMBER));
    fit_label(deck, top, caption,
              objective->kind == STEP_FREE ? "FREE FLIGHT" : acts[game_act(deck->state) - 1]);
    ui_cut_top(&box, 6);
    ui_paragraph(canvas, ui_cut_top(&box, goal_height + 6), goal, objective->goal);
    ui_paragraph(canvas, box, step, objective->step);
    return panel.y + panel.height;
}

/* Where closing leads to the outer display, a shutter comes down with the lid. */
static void draw_shutter(screens *deck) {
    game_phase phase = deck->state->phase;
    float shut = smooth_between(36, 10, (float)deck->lid.angle);
    bool squeezing = phase == PHASE_ORBIT && !session_why_not(deck->play, VERB_LANCE, NOWHERE);
    if (shut <= 0 || squeezing || (phase != PHASE_ORBIT && !game_is_in_transit(deck->state))) {
        return;
    }
    ui_rect shutter = deck->at.page;
    shutter.height = ui_within(deck->at.windshield, 0, 1).y * shut;
    ui_box(deck->ui->canvas, shutter, 0, INK);
    ui_rect edge = {deck->at.stage.x, shutter.height - 2, deck->at.stage.width, 2};
    ui_box(deck->ui->canvas, edge, 0, CYAN);
}

static void draw_alarm(screens *deck) {
    const game_readout *readout = &deck->readout;
    bool burning = deck->state->phase == PHASE_SUN_DIVE && readout->dive.hull_after_climb < 25 &&
                   readout->dive.hull_per_second > 1;
    if (burning || readout->slingshot.danger > 0) {
        float strength = reduces_flashes(deck) ? 0.8F : 0.5F + 0.5F * pulse(deck);
        ui_border(deck->ui->canvas, deck->at.page, 0, 6, ui_alpha(RED, strength));
    }
}

/* The Fold Core's four chambers, round the view. */
static void draw_chambers(screens *deck) {
    for (int pump = 0; deck->state->phase == PHASE_FOLD_CORE && pump < PUMPS_NEEDED; pump++) {
        float from = -86 + 360 * (float)pump / PUMPS_NEEDED, to = from + 360.0F / PUMPS_NEEDED - 8;
        float squeeze = reduces_motion(deck)
                            ? 1
                            : 0.72F + 0.3F * (float)fmin(deck->lid.angle / COCKPIT_ANGLE, 1.2);
        bool full = pump < deck->readout.pumps;
        ui_arc(deck->ui->canvas, deck->subject, deck->subject_radius * squeeze, from, to,
               full ? 7 : 2, full ? CYAN : ui_alpha(PAPER, 0.6F));
    }
}

static void draw_panels(screens *deck) {
    const layout *at = &deck->at;
    const game_lesson *lesson = game_next_lesson(deck->state);
    game_phase phase = deck->state->phase;
    ui_rect card = at->card, column = at->lesson;
    ui_cut_top(&column, fmaxf(draw_objective(deck) + at->gap - column.y, 0));
    bool room_for_both =
        at->wide ? column.height > 180 * at->text : phase != PHASE_ORBIT && column.height > 330;
    /* With room for one, the lesson wins, except over the instruments of a descent. */
    if (!room_for_both && game_is_descending(deck->state)) {
        lesson = NULL;
    }
    if (room_for_both || !lesson) {
        draw_card(deck, at->wide ? &card : &column);
    }
    draw_lesson(deck, at->wide && !room_for_both ? &card : &column, lesson);
    draw_feed(deck, at->wide ? &card : &column);
    deck->stage = at->wide ? at->stage : column;
}

void draw_cockpit(screens *deck) {
    draw_shutter(deck);
    draw_chambers(deck);
    draw_panels(deck);
    draw_status(deck);
    draw_console(deck);
    draw_menu_button(deck);
    draw_notices(deck, deck->stage);
    draw_alarm(deck);
}
