/* The limits that the manual states: what is at one is read, and what is past it is refused. */
#include "bridge.h"

#include <hingewave/trace.h>

#include <stdlib.h>

static const char *write_repeated(const char *start, const char *part, size_t times,
                                  const char *end) {
    size_t length = strlen(part);
    char *middle = malloc(length * times);
    for (size_t i = 0; i < length * times; i++) {
        middle[i] = part[i % length];
    }
    FILE *file = fopen("long", "wb");
    fputs(start, file);
    fwrite(middle, length, times, file);
    fputs(end, file);
    assert_int_equal(fclose(file), 0);
    free(middle);
    return "long";
}

static outcome replay_with(const char *settings) {
    write_text("lid.csv", "t,angle\n0,110\n");
    return hingewave("replay", "lid.csv", "--config", settings);
}

TEST(a_trace_with_too_many_rows_is_refused_before_any_is_read) {
    const char *path = write_repeated("t,angle\n0,unread\n", "0,\n", HW_TRACE_MAX_ROWS, "");
    assert_refused(hingewave("replay", path), 1, "long: a trace may have at most 10000000 rows");
    write_repeated("t,angle\n0,read\n", "0,\n", HW_TRACE_MAX_ROWS - 1, "# not a row\n\n");
    assert_refused(hingewave("replay", path), 1, "long:2: angle must be a number");
}

TEST(a_traces_lines_and_cells) {
    const char *path = write_repeated("t,angle\n0,1", " ", HW_TRACE_MAX_LINE - 3, "\n");
    assert_int_equal(hingewave("replay", path).status, 0);
    write_repeated("t,angle\n0,1", " ", HW_TRACE_MAX_LINE - 2, "\n");
    assert_refused(hingewave("replay", path), 1, "long:2: the line is longer than 4096 bytes");
    assert_int_equal(hingewave("replay", write_repeated("t,angle\n0,1", ",", 1022, "")).status, 0);
    assert_refused(hingewave("replay", write_repeated("t,angle\n0,1", ",", 1023, "")), 1,
                   "over 1024 cells");
}

TEST(the_size_of_a_file) {
    assert_int_equal(replay_with(write_repeated("{", " ", (64 << 10) - 2, "}")).status, 0);
    assert_refused(replay_with(write_repeated("{", " ", (64 << 10) - 1, "}")), 1,
                   "long: may be at most 65536 bytes");
    const char *path = write_repeated("wait 1", "\n", (1 << 20) - 6, "");
    assert_int_equal(foldspace("--headless", "--script", path).status, 0);
    write_repeated("wait 1", "\n", (1 << 20) - 5, "");
    assert_refused(foldspace("--headless", "--script", path), 1, "may be at most 1048576 bytes");
    write_repeated("{", " ", 8 << 20, "}");
    assert_refused(foldspace("--save", "s.json", "--load", path), 1,
                   "may be at most 8388608 bytes");
    ON_POSIX(assert_refused(replay_with("/dev/zero"), 1, "may be at most 65536 bytes"));
}

TEST(nesting) {
    const char *path = write_repeated("", "[", 60000, "");
    assert_refused(replay_with(path), 1, "long:1:2049: nested more than 2048 deep");
    assert_refused(foldspace("--save", "s.json", "--load", path), 1, "nested more than 2048 deep");
    assert_refused(foldspace("--catalog", "--universe", path), 1, "nested more than 2048 deep");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_trace_with_too_many_rows_is_refused_before_any_is_read),
        SCRATCH_TEST(a_traces_lines_and_cells),
        SCRATCH_TEST(the_size_of_a_file),
        SCRATCH_TEST(nesting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
