#include "bridge.h"
#include "play/script.h"
#include "scenes/scenes.h"
#include "sound/score.h"
#include "sound/synth.h"

#include <stdlib.h>

enum {
    FRAME = SYNTH_RATE / 60
};

static float samples[SYNTH_RATE * SYNTH_CHANNELS];
static game ship;

typedef struct {
    double peak, rms, hz;
    double click; /* the largest third difference: a jump shows in it, and low tones do not */
} measures;

static measures measure(const float *sound, int frames) {
    measures found = {0};
    double slopes = 0;
    for (int i = 6; i < frames * SYNTH_CHANNELS; i++) {
        assert_true(isfinite(sound[i]));
        double slope = sound[i] - sound[i - 2];
        found.peak = fmax(found.peak, fabsf(sound[i]));
        found.click =
            fmax(found.click, fabsf(sound[i] - 3 * sound[i - 2] + 3 * sound[i - 4] - sound[i - 6]));
        found.rms += sound[i] * sound[i];
        slopes += slope * slope;
    }
    found.hz = sqrt(slopes / found.rms) * SYNTH_RATE / (2 * M_PI);
    found.rms = sqrt(found.rms / frames / SYNTH_CHANNELS);
    return found;
}

static measures listen(synth *sound) {
    synth_render(sound, samples, SYNTH_RATE);
    return measure(samples, SYNTH_RATE);
}

static measures settled_sound(double angle, double speed, double volume) {
    game_start(&ship, cosmos());
    game_move_lid(&ship, angle, false);
    synth *sound = synth_create();
    synth_follow(sound, &ship, speed);
    listen(sound);
    synth_set_volume(sound, volume);
    listen(sound);
    measures heard = listen(sound);
    synth_free(sound);
    return heard;
}

TEST(it_follows_the_hinge) {
    double still = settled_sound(110, 0, 1).rms;
    assert_between(still, 0.01, 0.05);
    assert_near(settled_sound(110, 10, 1).rms, still, 0);
    assert_between(settled_sound(110, -150, 1).rms, 2 * still, 1);
    assert_between(settled_sound(170, 150, 1).hz / settled_sound(20, 150, 1).hz, 2, 5);
}

TEST(the_volume_scales_it_down_to_silence) {
    assert_near(settled_sound(110, 0, 0.5).rms / settled_sound(110, 0, 1).rms, 0.25, 0.001);
    assert_near(settled_sound(110, 0, 0).peak, 0, 0);
    assert_near(settled_sound(110, 0, NAN).peak, 0, 0);
}

TEST(sudden_changes_do_not_click) {
    synth *sound = synth_create();
    game_start(&ship, cosmos());
    static const event_kind tones[] = {EVENT_BEACON, EVENT_REFUSED, EVENT_DOCKED, EVENT_GAUGE_FULL};
    uint64_t seed = 1;
    for (int second = 0; second < 6; second++) {
        for (int frame = 0; frame < 60; frame++) {
            synth_render(sound, samples + frame * FRAME * SYNTH_CHANNELS, FRAME);
            game_move_lid(&ship, random_between(&seed, 0, 180), false);
            synth_follow(sound, &ship, random_between(&seed, -400, 400));
            synth_set_volume(sound, frame % 20 < 15);
            if (frame % 6 == 0) {
                synth_cue(sound, &(game_event){.kind = tones[random_below(&seed, 4)]});
            }
        }
        measures heard = measure(samples, SYNTH_RATE);
        assert_between(heard.peak, 0.1, 0.8);
        assert_between(heard.click, 0, 0.01);
    }
    synth_free(sound);
}

TEST(everything_at_once_does_not_clip_and_dies_away) {
    synth *sound = synth_create();
    game_start(&ship, cosmos());
    synth_follow(sound, &ship, NAN);
    for (int i = 0; i < 10 * EVENT_KINDS; i++) {
        synth_cue(sound, &(game_event){.kind = i < 8 ? EVENT_LANCE_FIRED : i % EVENT_KINDS});
    }
    assert_between(listen(sound).peak, 0.5, 0.95);
    for (int second = 0; second < 10; second++) {
        listen(sound);
    }
    assert_between(listen(sound).rms, 0.01, 0.05);
    synth_free(sound);
}

static void hear_event(void *sound, const session *play __attribute__((unused)),
                       const game_event *event) {
    synth_cue(sound, event);
}

/* FOLDSPACE_SOUND_FILE keeps the raw samples, to listen to. */
TEST(a_whole_voyage_stays_within_bounds) {
    synth *sound = synth_create();
    session *play = session_open(
        &(session_options){cosmos(), NULL, DEMO_NONE, 0, hear_event, sound, false, NULL}, NULL);
    script *lines = script_load(TEST_DIR "/voyage.script", cosmos(), NULL);
    const char *path = getenv("FOLDSPACE_SOUND_FILE");
    FILE *file = fopen(path ? path : NULL_DEVICE, "wb");
    assert_non_null(file);
    double peak = 0;
    for (int frame = 0; script_play(lines, play, frame / 60.0, NULL) == SCRIPT_PLAYING; frame++) {
        synth_follow(sound, session_game(play), session_hinge(play).speed);
        synth_render(sound, samples, FRAME);
        fwrite(samples, sizeof *samples * SYNTH_CHANNELS, FRAME, file);
        peak = fmax(peak, measure(samples, FRAME).peak);
    }
    assert_between(peak, 0.4, 0.85);
    fclose(file);
    script_free(lines);
    session_close(play);
    synth_free(sound);
}

TEST(a_world_is_heard_to_burst_when_it_is_seen_to) {
    cue shot = score_cue(&(game_event){.kind = EVENT_LANCE_FIRED});
    note loudest = shot.notes[0];
    for (int i = 1; i < CUE_NOTES; i++) {
        loudest = shot.notes[i].level > loudest.level ? shot.notes[i] : loudest;
    }
    assert_near(loudest.delay, SCENE_LANCE_BURST, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_the_hinge),
        cmocka_unit_test(the_volume_scales_it_down_to_silence),
        cmocka_unit_test(sudden_changes_do_not_click),
        cmocka_unit_test(everything_at_once_does_not_clip_and_dies_away),
        cmocka_unit_test(a_whole_voyage_stays_within_bounds),
        cmocka_unit_test(a_world_is_heard_to_burst_when_it_is_seen_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
