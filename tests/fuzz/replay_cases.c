/* Runs a fuzz target on every file in a folder, as an ordinary test. */
#include "fuzz.h"

#include "support/scratch.h"
#include "support/testing.h"

#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static const char *folder;

static void replay(const char *name) {
    bool good = strncmp(name, "good-", 5) == 0;
    assert_true(good || strncmp(name, "bad-", 4) == 0);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    fprintf(stderr, "%s\n", path);
    size_t size;
    char *bytes = read_whole(path, &size);
    hw_error error;
    bool accepted = fuzz_once((const uint8_t *)bytes, size, &error);
    free(bytes);
    if (accepted != good) {
        fail_msg("%s", accepted ? "it was accepted" : error.message);
    }
}

TEST(each_case_is_accepted_or_refused_as_its_name_says) {
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort), replayed = 0;
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.') {
            replay(entries[i]->d_name);
            replayed++;
        }
        free(entries[i]);
    }
    assert_true(replayed > 0);
    free(entries);
}

int main(int argc, char **argv) {
    REQUIRE(argc == 2);
    folder = argv[1];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_case_is_accepted_or_refused_as_its_name_says),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
