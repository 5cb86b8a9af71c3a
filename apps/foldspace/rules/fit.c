/* Saved progress may come from another universe file, or from a text editor. */
#include "rules/turn.h"

static const char *find_contradiction(const game *state) {
    const universe *all = state->universe;
    FOR_EACH_MARKED (body, &state->progress.marks, all, MARK_CLAIMED | MARK_DESTROYED) {
        bool claimed = game_marked(state, body, MARK_CLAIMED);
        bool destroyed = game_marked(state, body, MARK_DESTROYED);
        /* A later table may show that an imported white dwarf was none. */
        bool takes_beacon = universe_is_world(&all->bodies[body]) || body >= all->own_bodies;
        if (claimed && (destroyed || !takes_beacon)) {
            return "a beacon stands where there is no world";
        }
        if (destroyed && (all->bodies[body].kind != BODY_PLANET || !game_has_lance(state))) {
            return "a body is destroyed that could not have been";
        }
    }
    if (game_marked(state, state->progress.body, MARK_DESTROYED)) {
        return "the ship is at a destroyed world";
    }
    return game_system(state) != all->home && !state->progress.story[STORY_DRIVE]
               ? "the ship is at another star without a warp drive"
               : NULL;
}

const char *game_fit_progress(const universe *all, game_progress *progress) {
    if (progress->body == NOWHERE) {
        progress->body = all->systems[all->home].first_body;
    }
    marks_add(&progress->marks, progress->body, MARK_VISITED);
    game state;
    game_resume(&state, all, progress);
    bool *story = state.progress.story;
    story[STORY_DRIVE] |= game_has_drive_parts(&state);
    story[STORY_OTHER_STAR] |= game_count_other_stars(&state) > 0;
    story[STORY_ANDROMEDA] |= game_marked(&state, all->finale, MARK_VISITED);
    if (game_why_not(&state, (game_command){.kind = COMMAND_TARGET, .index = progress->target})) {
        state.progress.target = NOWHERE;
    }
    *progress = state.progress;
    return find_contradiction(&state);
}
