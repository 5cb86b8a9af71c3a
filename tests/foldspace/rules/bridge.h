/* What Foldspace's tests share: the universe, short ways to play, and a session that is watched. */
#pragma once

#include "play/session.h"
#include "rules/readout.h"
#include "support/process.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"

#define foldspace(...) process_run(COMMAND(FOLDSPACE, __VA_ARGS__), NULL)

const universe *cosmos(void);
int body_at(const char *id);
int system_at(const char *id);

/* Each of these must be obeyed. The last two wait for the arrival. */
game_events must(game *ship, command_kind kind);
void aim(game *ship, const char *system);
void hop_to(game *ship, const char *body);
void warp_to(game *ship, const char *system);

/* The command is refused with a reason that holds `part`, and nothing changes. */
void assert_cannot(game *ship, command_kind kind, int index, const char *part);
void assert_same_progress(const game_progress *one, const game_progress *other);
bool has_event(game_events events, event_kind kind);

/* In orbit round the Sun with the Lance, 500 energy, and no other star visited. */
void start_armed(game *ship);

/* One random command, lid angle, wait or step of the objective. */
game_events play_randomly(game *ship, uint64_t *seed);

typedef struct {
    session *play;
    int counts[EVENT_KINDS];
    char gestures[1024]; /* their names, each followed by a space */
} watched;

void watch(watched *sitting, const char *save_path, demo_kind demo);
void let_pass(watched *sitting, double seconds);
void press_and_wait(watched *sitting, verb_kind verb, int index, double seconds);
const log_line *last_line(const session *play);

/* Plays the lines with no window and with "save.json". It must succeed; returns its events. */
const char *play_lines(const char *lines);

void write_copy(const char *path, const char *from_path);

/* The file with one piece of its text replaced. */
void write_edited(const char *path, const char *from_path, const char *old,
                  const char *replacement);
