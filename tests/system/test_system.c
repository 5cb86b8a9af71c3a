/* The portable layer keeps the same promises on every system. */
#include "support/eventually.h"

#include "locks.h"
#include "output_file.h"
#include "system/clock.h"
#include "system/files.h"
#include "system/wait.h"
#include "user_file.h"

#include <SDL3/SDL.h>
#include <errno.h>

static hw_file_facts facts_of(const char *path) {
    hw_file_facts facts;
    assert_true(hw_file_examine(path, &facts));
    return facts;
}

TEST(files_are_told_apart_and_from_other_things) {
    write_text("one", "1");
    write_text("two", "22");
    assert_true(facts_of("one").regular && facts_of("two").size == 2);
    assert_true(facts_of("one").number == facts_of("./one").number);
    assert_true(facts_of("one").number != facts_of("two").number);
    assert_false(facts_of(".").regular || facts_of(NULL_DEVICE).regular);
    assert_false(hw_file_examine("none/three", &(hw_file_facts){0}));
    assert_int_equal(errno, ENOENT);
    FILE *nowhere = fopen(NULL_DEVICE, "wb");
    assert_false(hw_is_terminal(nowhere));
    fclose(nowhere);
}

TEST(a_file_is_replaced_whole_or_not_at_all) {
    char path[PATH_MAX];
    assert_true(user_file_path(USER_DATA, "a/b/Größe 蝶.txt", path, NULL));
    user_file_make_folders(path);
    write_text(path, "old");
    for (int commit = 0; commit < 2; commit++) {
        output_file output;
        assert_true(output_open(&output, path, NULL));
        fputs("new\n\x1A", output.stream);
        char temporary[PATH_MAX];
        memcpy(temporary, output.temporary, sizeof temporary);
        assert_true(facts_of(temporary).regular);
        if (commit) {
            assert_true(output_commit(&output, NULL));
        } else {
            output_discard(&output);
        }
        assert_int_not_equal(access(temporary, F_OK), 0);
        assert_file_is(path, commit ? "new\n\x1A" : "old");
    }
}

TEST(locks_exclude_and_are_shared) {
    int first = lock_take("test", true, NULL);
    int second = lock_take("test", true, NULL);
    assert_true(first >= 0 && second >= 0);
    close(first);
    assert_int_equal(lock_take("test", false, NULL), LOCK_BUSY);
    close(second);
    first = lock_take("test", false, NULL);
    assert_true(first >= 0);
    assert_int_equal(lock_take("test", true, NULL), LOCK_BUSY);
    close(first);
}

static void *ring(void *bell) {
    hw_bell_ring(bell);
    return NULL;
}

TEST(a_bell_is_heard_until_it_is_silenced) {
    hw_bell bell;
    assert_true(hw_bell_open(&bell, NULL));
    const hw_waitable watched[] = {HW_NOTHING, bell.heard};
    double start = hw_now();
    assert_int_equal(hw_wait(watched, 2, 0.05), -1);
    assert_between(hw_now() - start, 0.03, PATIENCE_SECONDS);
    pthread_t ringer;
    assert_int_equal(pthread_create(&ringer, NULL, ring, &bell), 0);
    assert_int_equal(hw_wait(watched, 2, INFINITY), 1);
    pthread_join(ringer, NULL);
    for (int i = 0; i < 1000; i++) {
        hw_bell_ring(&bell);
    }
    assert_int_equal(hw_wait(watched, 2, -1), 1);
    hw_bell_silence(&bell);
    assert_int_equal(hw_wait(watched, 2, 0), -1);
    hw_bell_close(&bell);
}

/* A condition on the wrong clock would return at once, thousands of times. */
TEST(a_timed_wait_sleeps) {
    pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_cond_t condition;
    hw_condition_init(&condition);
    pthread_mutex_lock(&lock);
    int waits = 0;
    for (double until = hw_now() + 0.1; hw_now() < until; waits++) {
        hw_condition_wait(&condition, &lock, until);
    }
    pthread_mutex_unlock(&lock);
    pthread_cond_destroy(&condition);
    assert_between(waits, 0, 10);
}

#ifdef _WIN32
/* scripts/build-libraries mends this in SDL. */
TEST(a_tray_entry_can_be_relabelled) {
    SDL_Tray *tray = SDL_CreateTray(NULL, "Test");
    SDL_TrayEntry *only =
        SDL_InsertTrayEntryAt(SDL_CreateTrayMenu(tray), -1, "Old", SDL_TRAYENTRY_BUTTON);
    assert_non_null(only);
    SDL_ClearError();
    SDL_SetTrayEntryLabel(only, "New");
    assert_string_equal(SDL_GetError(), "");
    SDL_DestroyTray(tray);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_are_told_apart_and_from_other_things),
        cmocka_unit_test(a_file_is_replaced_whole_or_not_at_all),
        cmocka_unit_test(locks_exclude_and_are_shared),
        cmocka_unit_test(a_bell_is_heard_until_it_is_silenced),
        cmocka_unit_test(a_timed_wait_sleeps),
#ifdef _WIN32
        cmocka_unit_test(a_tray_entry_can_be_relabelled),
#endif
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
