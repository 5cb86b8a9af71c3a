#include "sound/score.h"

#include "motion/numbers.h"
#include "rules/game.h"
#include "rules/readout.h"

#include <math.h>
#include <string.h>

#define AUDIBLE_SPEED 12.0 /* degrees a second; a sensor's flicker stays under it */
#define LOUDEST_SPEED 220.0
#define BURST 0.7F /* seconds after the Lance fires, when the scene shows the world burst */

static float pentatonic(int degree) {
    static const int steps[] = {0, 3, 5, 7, 10};
    int semitones = 12 * (degree / 5) + steps[degree % 5];
    return (float)semitones;
}

static void set_chord(bed *out, const game *state) {
    static const float at_stars[][CHORD_NOTES] = {
        {-9, -2, 3, 7}, {-12, -5, 3, 10}, {-7, 0, 5, 10}, {-14, -2, 5, 12}, {-12, -2, 3, 5}};
    static const float at_core[CHORD_NOTES] = {-24, -12, -5, -2};
    static const float at_finale[CHORD_NOTES] = {-9, 3, 10, 19};
    /* It changes as a transit begins, when the engine covers the glide. */
    int bound_for = game_read(state).destination;
    int body = bound_for == NOWHERE ? state->progress.body : bound_for;
    int system = state->universe->bodies[body].system;
    const float *chord = at_stars[system % (sizeof at_stars / sizeof *at_stars)];
    if (body == state->universe->core) {
        chord = at_core;
    } else if (body == state->universe->finale) {
        chord = at_finale;
    }
    memcpy(&out->controls[BED_CHORD], chord, sizeof at_core);
}

static void set_engine(bed *out, double pitch, double level, double pulse_hz) {
    out->controls[BED_ENGINE_PITCH] = (float)pitch;
    out->controls[BED_ENGINE_LEVEL] = (float)level;
    out->controls[BED_PULSE_HZ] = (float)pulse_hz;
}

static void set_wind(bed *out, double hz, double level) {
    out->controls[BED_WIND_HZ] = (float)hz;
    out->controls[BED_WIND_LEVEL] = (float)level;
}

static void set_action(bed *out, const game *state) {
    game_readout now = game_read(state);
    double swell = sin(M_PI * now.progress);
    switch (state->phase) {
    case PHASE_WARPING:
    case PHASE_JUMP:
        set_engine(out, -12 + (state->phase == PHASE_JUMP ? 31 : 19) * now.progress,
                   0.05 + 0.08 * swell, 3 + 14 * (1 - now.transit.stability));
        set_wind(out, 250 + 1500 * swell, 0.04 + 0.14 * swell);
        break;
    case PHASE_SUN_DIVE: {
        double urgency = 1 - now.dive.hull_after_climb / FULL_HULL;
        set_engine(out, -5 - 12 * now.dive.depth, 0.03 + 0.12 * now.dive.depth,
                   1.5 + 8 * urgency * urgency);
        set_wind(out, 180 + 700 * now.dive.depth, 0.07 + 0.25 * now.dive.depth);
        break;
    }
    case PHASE_WEAPON_CHARGING:
        set_engine(out, -5 + 24 * now.lance.charge, 0.05 + 0.07 * now.lance.charge,
                   4 + 10 * now.lance.charge);
        break;
    case PHASE_BLACK_HOLE: {
        /* The chord is red-shifted, as a listener far away would hear it. */
        for (int i = 0; i < CHORD_NOTES; i++) {
            out->controls[BED_CHORD + i] -= (float)(12 * log2(now.slingshot.dilation));
        }
        set_engine(out, -5 + 12 * now.slingshot.gauge, 0.04 + 0.08 * now.slingshot.depth,
                   1 + 4 * now.slingshot.depth + 10 * now.slingshot.danger);
        set_wind(out, 140 + 260 * now.slingshot.depth, 0.05 + 0.15 * now.slingshot.depth);
        break;
    }
    case PHASE_FOLD_CORE:
        set_engine(out, pentatonic(2 * now.pumps) - 12, 0.05 + 0.015 * now.pumps,
                   2 + 2 * now.pumps);
        break;
    case PHASE_ANDROMEDA:
        out->controls[BED_CHORD_LEVEL] *= 1.6F;
        break;
    case PHASE_SHIP_LOST:
        out->controls[BED_CHORD_LEVEL] *= 0.3F;
        break;
    default:
        break;
    }
}

bed score_bed(const game *state, double hinge_speed) {
    bed out = {{0}};
    double openness = state->angle / 180;
    double motion = clamp((fabs(hinge_speed) - AUDIBLE_SPEED) / LOUDEST_SPEED, 0, 1);
    set_chord(&out, state);
    out.controls[BED_CHORD_LEVEL] = (float)(0.012 + 0.012 * openness);
    out.controls[BED_BRIGHTNESS] = (float)openness;
    out.controls[BED_HINGE_PITCH] = pentatonic((int)lround(10 * openness));
    out.controls[BED_HINGE_LEVEL] = (float)(0.11 * sqrt(motion));
    set_engine(&out, -12, 0, 2);
    set_wind(&out, 250 + 900 * openness, 0.006 + 0.05 * motion);
    set_action(&out, state);
    return out;
}

#define BELL(delay, pitch, level, pan)                                                             \
    { TIMBRE_BELL, delay, 0.008F, 1.8F, pitch, 0, level, pan }
#define SOFT(delay, decay, pitch, bend, level)                                                     \
    { TIMBRE_SOFT, delay, 0.02F, decay, pitch, bend, level, 0 }
#define SWELL(delay, pitch, pan)                                                                   \
    { TIMBRE_SOFT, delay, 0.9F, 7, pitch, 0, 0.09F, pan }
#define RUSH(delay, attack, decay, pitch, bend, level)                                             \
    { TIMBRE_RUSH, delay, attack, decay, pitch, bend, level, 0 }

/* clang-format off */
static const cue cues[EVENT_KINDS] = {
    [EVENT_REFUSED] = {{SOFT(0, 0.2F, 3, 0, 0.12F), SOFT(0.11F, 0.3F, -2, 0, 0.12F)}},
    [EVENT_HOP_BEGAN] = {{RUSH(0, 0.35F, 0.9F, 5, 30, 0.2F), SOFT(0, 1, -5, 14, 0.1F)}},
    [EVENT_HOP_ARRIVED] = {{BELL(0, 12, 0.1F, 0)}},
    [EVENT_BEACON] = {{SOFT(0, 0.4F, -5, -10, 0.2F), BELL(0.1F, 19, 0.12F, -0.3F),
                       BELL(0.26F, 24, 0.12F, 0.3F)}},
    [EVENT_FOUND] = {{BELL(0.5F, 27, 0.08F, -0.5F), BELL(0.6F, 31, 0.07F, 0),
                      BELL(0.7F, 34, 0.06F, 0.5F)}},
    [EVENT_DRIVE_BUILT] = {{SWELL(0.6F, 3, -0.5F), SWELL(0.9F, 10, 0), SWELL(1.2F, 19, 0.5F)}},
    [EVENT_TARGET_PICKED] = {{BELL(0, 22, 0.08F, 0), BELL(0.08F, 27, 0.06F, 0)}},
    [EVENT_WARP_BEGAN] = {{SOFT(0, 1.4F, -2, -22, 0.3F), RUSH(0, 0.02F, 1, 20, -26, 0.2F)}},
    [EVENT_WARP_ARRIVED] = {{RUSH(0, 0.02F, 1.2F, 30, -36, 0.18F), BELL(0.05F, 3, 0.12F, -0.4F),
                             BELL(0.15F, 10, 0.1F, 0), BELL(0.25F, 19, 0.1F, 0.4F)}},
    [EVENT_WARP_COLLAPSED] = {{RUSH(0, 0.01F, 1.3F, 18, -34, 0.4F), SOFT(0, 1.4F, 7, -30, 0.2F)}},
    [EVENT_DIVE_BEGAN] = {{SOFT(0, 1.2F, 7, -12, 0.14F)}},
    [EVENT_SAMPLE_TAKEN] = {{BELL(0, 15, 0.18F, -0.4F), BELL(0.07F, 22, 0.18F, 0),
                             BELL(0.14F, 27, 0.18F, 0.4F)}},
    [EVENT_DIVE_ENDED] = {{SOFT(0, 1.2F, -5, 12, 0.14F)}},
    [EVENT_LANCE_UNLOCKED] = {{SWELL(0.4F, -5, -0.4F), SWELL(0.4F, 0, 0.4F)}},
    [EVENT_CHARGE_READY] = {{BELL(0, 31, 0.1F, 0)}},
    [EVENT_CHARGE_LOST] = {{SOFT(0, 0.7F, 12, -24, 0.12F)}},
    [EVENT_LANCE_FIRED] = {{SOFT(0, 0.8F, 34, -46, 0.22F), RUSH(0, 0.01F, 0.6F, 44, -20, 0.16F),
                            RUSH(BURST, 0.015F, 3.5F, 20, -44, 0.6F),
                            SOFT(BURST, 2.8F, -12, -17, 0.35F)}},
    [EVENT_WORLD_DESTROYED] = {{BELL(0, 7, 0.1F, -0.4F), BELL(0.3F, 3, 0.1F, 0),
                                BELL(0.6F, 0, 0.1F, 0.4F)}},
    [EVENT_BEAM_SWALLOWED] = {{SOFT(0, 2.5F, 12, -44, 0.16F)}},
    [EVENT_CORE_OPENED] = {{SWELL(1, -12, 0), SWELL(1.3F, 7, 0)}},
    [EVENT_SLINGSHOT_BEGAN] = {{SOFT(0, 2.5F, 0, -19, 0.18F)}},
    [EVENT_GAUGE_FULL] = {{BELL(0, 19, 0.14F, -0.3F), BELL(0.12F, 24, 0.14F, 0.3F)}},
    [EVENT_SLINGSHOT_ESCAPED] = {{RUSH(0, 0.3F, 2, 0, 40, 0.25F), SWELL(0, 0, -0.5F),
                                  SWELL(0.2F, 7, 0), SWELL(0.4F, 12, 0.5F)}},
    [EVENT_SLINGSHOT_ABANDONED] = {{SOFT(0, 1, -5, 7, 0.12F)}},
    [EVENT_FOLD_CORE_BEGAN] = {{SOFT(0, 1.2F, -17, 17, 0.18F)}},
    [EVENT_PUMPED] = {{BELL(0, 0, 0.16F, 0), SOFT(0, 0.4F, -12, -7, 0.22F)}},
    [EVENT_FOLD_CORE_CANCELLED] = {{SOFT(0, 1, 0, -17, 0.14F)}},
    [EVENT_JUMP_BEGAN] = {{SOFT(0, 3, -5, -24, 0.4F), RUSH(0, 0.01F, 2.5F, 26, -40, 0.4F)}},
    [EVENT_ANDROMEDA_REACHED] = {{SWELL(0, -9, 0), SWELL(0.4F, 3, -0.6F), SWELL(0.8F, 10, 0.6F),
                                  SWELL(1.2F, 19, -0.3F), SWELL(1.6F, 27, 0.3F)}},
    [EVENT_REPAIRED] = {{SOFT(0, 0.25F, 7, 0, 0.12F), SOFT(0.1F, 0.25F, 10, 0, 0.12F),
                         BELL(0.2F, 15, 0.1F, 0)}},
    [EVENT_SHIP_LOST] = {{RUSH(0, 0.01F, 3, 24, -48, 0.55F), SOFT(0, 3.5F, 0, -30, 0.3F)}},
    [EVENT_RESPAWNED] = {{SOFT(0, 1, -12, 12, 0.14F), BELL(0.5F, 12, 0.1F, 0)}},
    [EVENT_DOCKED] = {{SOFT(0, 0.3F, -9, -7, 0.22F)}},
    [EVENT_UNDOCKED] = {{SOFT(0, 0.3F, -5, 5, 0.1F)}},
    [EVENT_SAID] = {{SOFT(0, 0.08F, 31, 0, 0.02F)}},
};
/* clang-format on */

cue score_cue(const game_event *event) {
    cue out = cues[event->kind];
    if (event->kind == EVENT_PUMPED) {
        out.notes[0].pitch = pentatonic(3 + 2 * (int)event->value);
    }
    return out;
}
