/* Threads that the other quick tests do not meet: the renderer's workers and the speaker's. */
#include "fold/pictures.h"
#include "support/eventually.h"
#include "support/random.h"

#include "fold/cpu/workers.h"
#include "window/audio.h"

#include <SDL3/SDL_init.h>
#include <sched.h>

enum {
    WIDTH = 1280,
    HEIGHT = 800,
    HALVINGS = 9,
    MOST_TASKS = 1 << HALVINGS
};

static hw_fold *open_fold(const hw_image *picture, hw_hinge hinge, int threads) {
    hw_fold_options options = hw_default_fold_options(WIDTH, HEIGHT);
    options.renderer = HW_RENDERER_CPU;
    options.hinge = hinge;
    options.threads = threads;
    hw_fold *fold = hw_fold_create(&options, NULL);
    assert_true(fold && hw_fold_set_picture(fold, picture, NULL));
    return fold;
}

TEST(many_workers_draw_what_one_draws) {
    static const hw_hinge hinges[] = {HW_HINGE_BOTTOM, HW_HINGE_LEFT};
    static const hw_pose poses[] = {{4, 0.03}, {45, 0.4}};
    hw_image picture = test_card(WIDTH, HEIGHT);
    hw_image alone = blank_picture(WIDTH, HEIGHT), together = blank_picture(WIDTH, HEIGHT);
    for (size_t i = 0; i < sizeof hinges / sizeof *hinges; i++) {
        hw_fold *one = open_fold(&picture, hinges[i], 1), *many = open_fold(&picture, hinges[i], 4);
        assert_contains(hw_fold_description(many), "threads");
        for (size_t pose = 0; pose < sizeof poses / sizeof *poses; pose++) {
            assert_true(hw_fold_render(one, poses[pose], &alone, NULL));
            assert_true(hw_fold_render(many, poses[pose], &together, NULL));
            assert_int_equal(memcmp(alone.pixels, together.pixels, (size_t)WIDTH * HEIGHT * 4), 0);
        }
        hw_fold_destroy(one);
        hw_fold_destroy(many);
    }
    free(picture.pixels);
    free(alone.pixels);
    free(together.pixels);
}

typedef struct {
    int times, worker;
} task_record;

static void record_task(void *records, int task, int worker) {
    task_record *record = (task_record *)records + task;
    *record = (task_record){record->times + 1, worker};
    sched_yield(); /* lets the others in, however few processors there are */
}

TEST(each_task_is_done_once_and_neighbours_mostly_by_one_worker) {
    uint64_t seed = 1;
    workers pool;
    hw_workers_start(&pool, MAX_WORKERS);
    for (int round = 0; round < 60; round++) {
        task_record records[MOST_TASKS + 1] = {0};
        int tasks = round < 20 ? round : random_below(&seed, MOST_TASKS + 1);
        int threads = 1 + random_below(&seed, MAX_WORKERS);
        hw_workers_run(&pool, threads, tasks, record_task, records);
        int borders = 0;
        for (int task = 0; task <= MOST_TASKS; task++) {
            assert_int_equal(records[task].times, task < tasks);
            borders += task + 1 < tasks && records[task].worker != records[task + 1].worker;
        }
        /* The longest run is halved at least once in every `threads` take-overs. */
        assert_between(borders, 0, threads * (HALVINGS + 1));
    }
    hw_workers_stop(&pool);
}

static void cue(void *speaker, const session *play, const game_event *event) {
    (void)play;
    audio_cue(speaker, event);
}

/* Plays a frame, and returns how many bytes other than silence have reached the device. */
static int play_on(session *play, const audio *speaker) {
    session_press(play, VERB_HOP, NOWHERE);
    session_advance(play, session_time(play) + 0.1);
    audio_follow(speaker, play, 1);
    size_t size;
    char *bytes = read_whole("sound.raw", &size);
    int loud = 0;
    for (size_t i = 0; i < size; i++) {
        loud += bytes[i] != 0;
    }
    free(bytes);
    return loud;
}

TEST(the_game_steers_the_sound_while_the_speaker_plays_it) {
    setenv("SDL_AUDIO_DRIVER", "disk", 1);
    setenv("SDL_AUDIO_DISK_OUTPUT_FILE", "sound.raw", 1);
    audio speaker = audio_open();
    assert_non_null(speaker.stream);
    universe *all = universe_load(NULL, NULL);
    session *play = session_open(
        &(session_options){
            .universe = all, .demo = DEMO_NONE, .listener = cue, .context = &speaker},
        NULL);
    eventually(play_on(play, &speaker) > SYNTH_RATE);
    session_close(play);
    universe_free(all);
    audio_close(&speaker);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_workers_draw_what_one_draws),
        cmocka_unit_test(each_task_is_done_once_and_neighbours_mostly_by_one_worker),
        cmocka_unit_test(the_game_steers_the_sound_while_the_speaker_plays_it),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
