#include "play/sitting.h"

#include "computer/computer.h"

#include <stdlib.h>
#include <string.h>

#define TICK_SECONDS (1.0 / 120)
#define LONGEST_GAP 1.0
#define RETRY_SECONDS 5.0

session *session_open(const session_options *options, hw_error *error) {
    session *play = calloc(1, sizeof *play);
    if (!play) {
        hw_fail(error, "out of memory");
        return NULL;
    }
    const universe *all = options->universe;
    play->origin = play->now = options->now;
    play->listener = options->listener;
    play->context = options->context;
    play->errand = VERBS;
    play->held = play->is_demo = options->demo != DEMO_NONE;
    if (play->held) {
        game_start_demo(&play->state, all, options->demo);
    } else if (options->save_path &&
               slot_open(&play->slot, options->save_path, all, &play->saved)) {
        game_resume(&play->state, all, &play->saved.progress);
    } else {
        game_start(&play->state, all);
    }
    play->slot.in_background = !options->saves_at_once;
    play->last_save_state = play->slot.state;
    play->saved.progress = play->state.progress;
    if (play->saved.log.count == 0) {
        log_add(&play->saved.log, false, computer_greet(&play->state).text);
    }
    lids_init(&play->lids, play->state.angle, play->held);
    lids_tick(&play->lids, play->now, TICK_SECONDS);
    play->online = services_open(options->online, play);
    return play;
}

void session_close(session *play) {
    if (!play) {
        return;
    }
    services_close(play->online);
    play->online = NULL;
    slot_flush(&play->slot);
    if (play->slot.state == SAVING_FAILED) {
        slot_store(&play->slot, &play->saved);
    }
    slot_close(&play->slot);
    save_release(&play->saved);
    free(play);
}

static void broadcast(session *play, game_event event) {
    services_hear(play->online, &event);
    if (play->listener) {
        play->listener(play->context, play, &event);
    }
}

void session_tell(session *play, event_kind kind, double value, const char *text) {
    broadcast(play, (game_event){kind, play->state.progress.body, value, text});
}

void session_mark(session *play, const char *word) {
    session_tell(play, EVENT_MARK, 0, word);
}

void session_say(session *play, const char *text) {
    if (text[0]) {
        log_add(&play->saved.log, false, text);
        session_tell(play, EVENT_SAID, 0, text);
    }
}

static void watch_saving(session *play) {
    slot_poll(&play->slot);
    if (play->slot.state != play->last_save_state && play->slot.state != SAVING_ON) {
        session_tell(play, EVENT_SAVE_FAILED, 0, play->slot.trouble.message);
    }
    play->last_save_state = play->slot.state;
}

void session_store(session *play) {
    slot_store(&play->slot, &play->saved);
    play->retry_at = play->now + RETRY_SECONDS;
    watch_saving(play);
}

void session_note_change(session *play) {
    game_objective objective = game_next_objective(&play->state);
    if (strcmp(objective.goal, play->goal) != 0) {
        memcpy(play->goal, objective.goal, sizeof play->goal);
        session_tell(play, EVENT_OBJECTIVE, 0, play->goal);
    }
    if (game_is_settled(&play->state)) {
        play->saved.progress = play->state.progress;
        journal_advance(&play->saved.deeds, STAGE_UNDER_WAY);
        session_store(play);
    }
}

static void deliver(session *play, game_events events) {
    for (int i = 0; i < events.count; i++) {
        session_note_deed(play, &events.items[i]);
        broadcast(play, events.items[i]);
        session_narrate(play, events.items[i]);
    }
    if (events.count > 0) {
        session_note_change(play);
    }
}

void session_command(session *play, game_command command) {
    deliver(play, game_apply(&play->state, command));
}

static void release_lance(session *play) {
    if (play->state.phase == PHASE_WEAPON_CHARGING) {
        session_command(play, (game_command){.kind = COMMAND_RELEASE});
    }
}

/* The lid also moves for other reasons, as in a dive: a gesture out of place is no command. */
static void act_on(session *play, hw_gesture gesture) {
    game_phase phase = play->state.phase;
    bool in_orbit = phase == PHASE_ORBIT || phase == PHASE_DOCKED;
    game_command command = {.index = NOWHERE, .quality = gesture.value};
    session_tell(play, EVENT_GESTURE, gesture.value, hw_gesture_name(gesture.kind));
    if (gesture.kind == HW_GESTURE_HOP && in_orbit) {
        command.kind = COMMAND_HOP;
    } else if (gesture.kind == HW_GESTURE_WARP_CLOSE && in_orbit) {
        command.kind = COMMAND_WARP;
    } else if (gesture.kind == HW_GESTURE_SQUEEZE_BEGAN && in_orbit) {
        command.kind = COMMAND_CHARGE;
    } else if (gesture.kind == HW_GESTURE_SNAP_OPEN && phase == PHASE_WEAPON_CHARGING) {
        command.kind = COMMAND_FIRE;
    } else if (gesture.kind == HW_GESTURE_PUMP && phase == PHASE_FOLD_CORE) {
        command.kind = COMMAND_PUMP;
    } else {
        command.kind = COMMANDS;
    }
    if (command.kind != COMMANDS) {
        session_command(play, command);
    }
    if (gesture.kind == HW_GESTURE_SNAP_OPEN || gesture.kind == HW_GESTURE_SQUEEZE_CANCELLED) {
        release_lance(play);
    }
}

double session_tick_time(const session *play) {
    return play->origin + session_seconds_played(play);
}

/* A squeeze or an errand belongs to the lid that began it. */
static void follow_lead(session *play, bool was_on_screen) {
    if (play->lids.on_screen != was_on_screen) {
        play->held = false;
        release_lance(play);
    }
    if (!play->lids.on_screen) {
        play->errand = VERBS;
    }
}

static void tick(session *play) {
    game *state = &play->state;
    double now = session_tick_time(play);
    bool was_on_screen = play->lids.on_screen;
    lids_tick(&play->lids, now, TICK_SECONDS);
    follow_lead(play, was_on_screen);
    lids_set_modes(&play->lids,
                   state->phase == PHASE_WEAPON_CHARGING ||
                       !game_why_not(state, (game_command){.kind = COMMAND_CHARGE}),
                   !game_why_not(state, (game_command){.kind = COMMAND_PUMP}));
    for (hw_gesture gesture; lids_next_gesture(&play->lids, now, &gesture);) {
        if (!play->held) {
            act_on(play, gesture);
        }
    }
    if (play->held) {
        return;
    }
    deliver(play, game_move_lid(state, lids_at(&play->lids, now).angle,
                                lids_posture(&play->lids) == HW_POSTURE_CLOSED));
    deliver(play, game_step(state, TICK_SECONDS));
    session_run_errand(play);
    watch_saving(play);
    if (play->slot.state == SAVING_FAILED && now >= play->retry_at) {
        session_store(play);
    }
}

void session_advance(session *play, double now) {
    if (!isfinite(now) || now <= play->now) {
        return;
    }
    if (now - play->now > LONGEST_GAP) {
        play->origin += now - play->now;
    }
    play->now = now;
    /* The margin makes a tick that falls on `now` count whatever the clock's origin. */
    while (session_tick_time(play) + TICK_SECONDS <= now + 1e-6) {
        play->ticks++;
        tick(play);
    }
}

double session_time(const session *play) {
    return play->now;
}

double session_seconds_played(const session *play) {
    return (double)play->ticks * TICK_SECONDS;
}

void session_sense(session *play, hw_sample sample) {
    session_advance(play, sample.time);
    bool was_on_screen = play->lids.on_screen;
    lids_sense(&play->lids, sample);
    follow_lead(play, was_on_screen);
}

bool session_set_range(session *play, hw_range range) {
    play->lids.sensor_rest = NAN;
    return hw_gestures_set_range(&play->lids.sensor, range);
}

void session_forget_sensor(session *play) {
    bool was_on_screen = play->lids.on_screen;
    lids_forget_sensor(&play->lids, session_tick_time(play));
    follow_lead(play, was_on_screen);
}

void session_set_lid(session *play, double angle) {
    if (isfinite(angle)) {
        bool was_on_screen = play->lids.on_screen;
        play->errand = VERBS;
        play->held = false;
        lids_set(&play->lids, angle, session_tick_time(play));
        follow_lead(play, was_on_screen);
    }
}

void session_start_move(session *play, move_kind move) {
    bool was_on_screen = play->lids.on_screen;
    play->held = false;
    lids_perform(&play->lids, move, session_tick_time(play));
    follow_lead(play, was_on_screen);
}

void session_perform(session *play, move_kind move) {
    play->errand = VERBS;
    session_start_move(play, move);
}

session_lid session_hinge(const session *play) {
    hw_estimate estimate = lids_at(&play->lids, play->now);
    return (session_lid){estimate.angle, estimate.speed, lids_posture(&play->lids),
                         play->lids.on_screen, play->lids.performing};
}

const game *session_game(const session *play) {
    return &play->state;
}

const ship_log *session_log(const session *play) {
    return &play->saved.log;
}

services *session_services(const session *play) {
    return play->online;
}
