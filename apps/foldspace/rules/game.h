/*
 * The rules of Foldspace: a pure function of state, command and time step. No I/O, clock,
 * allocation or chance. docs/foldspace.md gives them in words.
 *
 * A window does not change the game through these calls but through play/session.h. It reads the
 * game with the queries here, rules/readout.h and rules/guide.h.
 */
#pragma once

#include "rules/commands.h"
#include "rules/events.h"
#include "rules/state.h"

/* A new game. The universe must outlive it. */
void game_start(game *state, const universe *all);

/* Fits progress from a file to this universe: from a place that it lacks, the ship comes home.
 * Returns NULL, or what makes it a state that no play could have reached. */
const char *game_fit_progress(const universe *all, game_progress *progress);

/* Takes up saved progress: in orbit, or with the ship lost if its hull is 0. */
void game_resume(game *state, const universe *all, const game_progress *progress);

/* These three return the events that they caused. A refused command changes nothing. */
game_events game_apply(game *state, game_command command);
game_events game_move_lid(game *state, double angle, bool closed);
game_events game_step(game *state, double seconds);

/* NULL if the command would be obeyed; otherwise a sentence for the player. */
const char *game_why_not(const game *state, game_command command);

/* NULL if the story lets the ship go to that system, whatever it is doing and can afford. */
const char *game_why_locked(const game *state, int system);

/* True between actions: the progress is then whole, and may be saved. */
bool game_is_settled(const game *state);
bool game_is_descending(const game *state); /* in a dive or a slingshot */
bool game_is_in_transit(const game *state); /* in a warp or the jump */

const universe_body *game_body(const game *state);
int game_system(const game *state);
bool game_marked(const game *state, int body, int mark);
int game_count_worlds(const game *state, int mark);
int game_count_other_stars(const game *state); /* systems visited, not counting the story's own */

bool game_has_drive_parts(const game *state);
int game_act(const game *state); /* 1 to 3 */
bool game_has_lance(const game *state);
bool game_core_is_open(const game *state);

/* The nearest surviving body of this system, outward (1) or inward (-1) and round; or NOWHERE. */
int game_body_along(const game *state, int direction);

/* Where a hop with no chosen body goes, or NOWHERE. */
int game_next_body(const game *state);

/* From where the ship is now. */
double game_warp_cost(const game *state, int system);
double game_warp_seconds(const game *state, int system);

/* Such as "sun_dive". */
const char *game_phase_name(game_phase phase);
