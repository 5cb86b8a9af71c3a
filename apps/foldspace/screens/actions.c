#include "screens/actions.h"

/* Verbs take their names from the session. */
static const action_facts actions[ACTIONS] = {
    [VERB_HOP] = {NULL, "Hop", SDLK_H},
    [VERB_BEACON] = {NULL, "Beacon", SDLK_B},
    [VERB_MAP] = {NULL, "Map", SDLK_M},
    [VERB_TARGET] = {NULL, "Set course", SDLK_T},
    [VERB_WARP] = {NULL, "Warp", SDLK_W},
    [VERB_DIVE] = {NULL, "Star dive", SDLK_D},
    [VERB_SLINGSHOT] = {NULL, "Slingshot", SDLK_S},
    [VERB_CLIMB] = {NULL, "Climb out", SDLK_C},
    [VERB_LANCE] = {NULL, "Nova Lance", SDLK_L},
    [VERB_FOLD_CORE] = {NULL, "Fold Core", SDLK_F},
    [VERB_JUMP] = {NULL, "Jump", SDLK_J},
    [VERB_REPAIR] = {NULL, "Repair", SDLK_R},
    [VERB_CONTINUE] = {NULL, "Continue", SDLK_RETURN},
    [ACTION_NEXT_STEP] = {"next_step", "Press the lit button", SDLK_SPACE},
    [ACTION_RAISE] = {"raise", "Raise the lid", SDLK_UP},
    [ACTION_LOWER] = {"lower", "Lower the lid", SDLK_DOWN},
    [ACTION_PREVIOUS] = {"previous", "Previous body or star", SDLK_LEFT},
    [ACTION_NEXT] = {"next", "Next body or star", SDLK_RIGHT},
    [ACTION_ZOOM_IN] = {"zoom_in", "Zoom in", SDLK_Z},
    [ACTION_ZOOM_OUT] = {"zoom_out", "Zoom out", SDLK_X},
    [ACTION_FIND] = {"find", "Find a star", SDLK_SLASH},
    [ACTION_ASK] = {"ask", "Ask the computer", SDLK_A},
    [ACTION_MOVE + MOVE_OPEN] = {"lid_open", "Lid: open", SDLK_O},
    [ACTION_MOVE + MOVE_CLOSE] = {"lid_close", "Lid: close", SDLK_1},
    [ACTION_MOVE + MOVE_SLAM] = {"lid_slam", "Lid: slam", SDLK_2},
    [ACTION_MOVE + MOVE_HOP] = {"lid_hop", "Lid: hop", SDLK_3},
    [ACTION_MOVE + MOVE_SQUEEZE] = {"lid_squeeze", "Lid: squeeze", SDLK_4},
    [ACTION_MOVE + MOVE_SNAP] = {"lid_snap", "Lid: snap", SDLK_5},
    [ACTION_MOVE + MOVE_PUMPS] = {"lid_pumps", "Lid: four pumps", SDLK_6},
};

action_facts action_about(int action) {
    action_facts facts = actions[action];
    if (action < VERBS) {
        facts.name = verb_name((verb_kind)action);
    }
    return facts;
}

bool key_is_reserved(SDL_Keycode key) {
    return key == SDLK_UNKNOWN || key == SDLK_ESCAPE || key == SDLK_TAB || key == SDLK_LEFT_TAB ||
           key == SDLK_F11 || (key >= SDLK_LCTRL && key <= SDLK_RGUI);
}
