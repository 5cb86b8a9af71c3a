/* Below the fold: the verbs round the probe, with the system, the lid and the computer's voice. */
#include "screens/style.h"

void draw_plate(screens *deck) {
    ui_canvas *canvas = deck->ui->canvas;
    ui_rect plate = ui_snap(canvas, deck->at.plate);
    bool upright = deck->at.crease.height > deck->at.crease.width;
    float thickness = ui_hairline(canvas);
    ui_rect seam = upright ? ui_cut_left(&plate, thickness) : ui_cut_top(&plate, thickness);
    if (deck->scene.kind == SCENE_MAP) { /* no other scene reaches under the console */
        ui_box(canvas, plate, 0, ui_alpha(INK, 0.7F));
    }
    ui_box(canvas, seam, 0, ui_mix(RULE, CYAN, 0.45F));
}

bool verb_button(screens *deck, ui_rect rect, verb_kind verb) {
    button_look look = LOOK_PLAIN;
    if (session_why_not(deck->play, verb, verb == VERB_TARGET ? deck->map.selected : NOWHERE)) {
        look = LOOK_DIMMED;
    } else if (verb == lit_verb(deck)) {
        look = LOOK_LIT;
    }
    const char *label = verb_label(verb);
    if (verb == VERB_FOLD_CORE && deck->state->phase == PHASE_FOLD_CORE) {
        label = "CANCEL";
    } else if (verb == VERB_MAP && deck->view == VIEW_MAP) {
        label = "COCKPIT";
    }
    /* By place, so that the focus stays when a button changes its verb. */
    bool pressed = button(deck, words_of("verb %.0f %.0f", rect.x, rect.y).text, rect, label,
                          key_hint(deck, verb), look);
    if (pressed) {
        do_action(deck, verb);
    }
    return pressed;
}

static verb_kind descent_verb(const game *state) {
    if (game_is_descending(state)) {
        return VERB_CLIMB;
    }
    return game_body(state)->kind == BODY_BLACK_HOLE ? VERB_SLINGSHOT : VERB_DIVE;
}

void draw_console(screens *deck) {
    const layout *at = &deck->at;
    verb_kind travel = deck->state->phase == PHASE_FOLD_CORE ? VERB_JUMP : VERB_WARP;
    const verb_kind verbs[] = {VERB_HOP,       VERB_BEACON, VERBS,  descent_verb(deck->state),
                               VERB_LANCE,     VERB_MAP,    travel, VERBS,
                               VERB_FOLD_CORE, VERB_REPAIR};
    draw_plate(deck);
    for (int i = 0; i < (int)SDL_arraysize(verbs); i++) {
        if (verbs[i] != VERBS) {
            verb_button(deck, layout_cell(at->verbs, 5, 2, i, at->gap), verbs[i]);
        }
    }
    draw_bodies(deck);
    draw_lid(deck);
    draw_lid_moves(deck);
    draw_voice(deck);
    draw_probe(deck);
}
