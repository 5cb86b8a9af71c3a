/* Tables that come compressed: whole, cut short, damaged and too large. */
#include "importer.h"
#include "tables.h"

#include <stdlib.h>
#include <zlib.h>

/* A mode of "ab" adds to the archive, as `cat` would. */
static void pack(const char *path, const char *mode, const char *bytes, size_t size) {
    gzFile file = gzopen(path, mode);
    assert_int_equal(gzwrite(file, bytes, (unsigned)size), size);
    assert_int_equal(gzclose(file), Z_OK);
}

static outcome import_piped(const char *path) {
    return process_run(COMMAND(FOLDSPACE, "--import", "-"), path);
}

static void assert_refused_either_way(const char *path, const char *message) {
    assert_changes_nothing(path, message);
    char *before = read_whole(catalogue_path(), NULL);
    assert_refused(import_piped(path), 1, message);
    assert_file_is(catalogue_path(), before);
    free(before);
}

TEST(a_gzipped_table_gives_the_same_catalogue_whatever_its_name) {
    assert_true(sample_table_write("clean.csv", 500));
    import_file("clean.csv");
    size_t size;
    char *table = read_whole("clean.csv", &size), *clean = read_whole(catalogue_path(), NULL);
    pack("table.csv.gz", "wb", table, size);
    pack("misnamed.csv", "wb", table, size);
    write_text("unpacked.csv.gz", table);
    pack("joined.gz", "wb", table, size / 2);
    pack("joined.gz", "ab", table + size / 2, size - size / 2);
    const char *const paths[] = {"table.csv.gz", "misnamed.csv", "unpacked.csv.gz", "joined.gz"};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        remove(catalogue_path());
        import_file(paths[i]);
        assert_file_is(catalogue_path(), clean);
    }
    remove(catalogue_path());
    assert_int_equal(import_piped("table.csv.gz").status, 0);
    assert_file_is(catalogue_path(), clean);
    free(table);
    free(clean);
}

TEST(an_archive_that_is_cut_or_damaged_anywhere_is_blamed_for_it) {
    enum {
        MAGIC_BYTES = 2,
        HEADER_BYTES = 10
    };
    import_text(small_table);
    pack("whole.gz", "wb", small_table, strlen(small_table));
    size_t size;
    char *whole = read_whole("whole.gz", &size);
    for (size_t kept = MAGIC_BYTES; kept < size; kept += kept + 30 < size ? 7 : 1) {
        write_bytes("cut.gz", whole, kept);
        assert_changes_nothing("cut.gz", "cut.gz: the archive breaks off; download it again");
    }
    for (size_t at = HEADER_BYTES; at < size; at += 7) {
        whole[at] ^= 1;
        write_bytes("damaged.gz", whole, size);
        whole[at] ^= 1;
        assert_changes_nothing("damaged.gz", "damaged.gz: the archive ");
    }
    assert_refused_either_way("cut.gz", "the archive breaks off");
    free(whole);
}

/* The reader of a pipe meets the bad row long before zlib meets the checksum. */
TEST(a_row_that_damage_has_spoilt_is_not_blamed) {
    import_text(small_table);
    assert_true(sample_table_write("clean.csv", 5000));
    size_t size;
    char *table = read_whole("clean.csv", &size);
    pack("damaged.gz", "wb0", table, size); /* stored, so that it still unpacks */
    char *archive = read_whole("damaged.gz", &size);
    archive[size / 100] = '\0';
    write_bytes("damaged.gz", archive, size);
    assert_refused_either_way("damaged.gz", "the archive is damaged; download it again");
    free(table);
    free(archive);
}

/* zlib does not notice the missing checksum if the last byte just fills its buffer. */
TEST(a_cut_is_noticed_after_a_round_number_of_bytes) {
    static char table[1 << 18];
    import_text(small_table);
    memset(table, '\n', sizeof table);
    memcpy(table, small_table, strlen(small_table)); // NOLINT(*-not-null-terminated-result): padded
    pack("cut.gz", "wb", table, sizeof table);
    size_t size;
    char *whole = read_whole("cut.gz", &size);
    write_bytes("cut.gz", whole, size - 8);
    assert_refused_either_way("cut.gz", "the archive breaks off");
    free(whole);
}

TEST(the_limits_are_on_what_is_unpacked) {
    static char block[1 << 20];
    import_text(small_table);
    pack("long.gz", "wb", memset(block, '\n', sizeof block), sizeof block);
    assert_refused_either_way("long.gz", "at most 1000000 lines");

    memset(block, '#', sizeof block);
    for (size_t end = 0; end < sizeof block; end += 1 << 15) {
        block[end] = '\n';
    }
    pack("part.gz", "wb", block, sizeof block);
    size_t size;
    char *part = read_whole("part.gz", &size);
    FILE *large = fopen("large.gz", "wb");
    for (size_t unpacked = 0; unpacked <= IMPORT_MOST_BYTES; unpacked += sizeof block) {
        assert_int_equal(fwrite(part, 1, size, large), size);
    }
    fclose(large);
    ON_POSIX(assert_changes_nothing("large.gz",
                                    "large.gz: a table may have at most")); /* slow in Wine */
    free(part);
}

TEST(other_archives_must_be_unpacked_first) {
    const char *const paths[] = {"a.zip", "a.csv.xz", "a.csv.bz2",    "a.csv.zst",
                                 "a.7z",  "a.TGZ",    "a.csv.tar.gz", "a.tar"};
    import_text(small_table);
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        write_text(paths[i], "anything");
        assert_changes_nothing(paths[i], "unpack it first");
    }
    pack("once.gz", "wb", small_table, strlen(small_table));
    size_t size;
    char *once = read_whole("once.gz", &size);
    pack("twice.gz", "wb", once, size);
    assert_refused_either_way("twice.gz", "unpack it first");
    free(once);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_gzipped_table_gives_the_same_catalogue_whatever_its_name),
        SCRATCH_TEST(an_archive_that_is_cut_or_damaged_anywhere_is_blamed_for_it),
        SCRATCH_TEST(a_row_that_damage_has_spoilt_is_not_blamed),
        SCRATCH_TEST(a_cut_is_noticed_after_a_round_number_of_bytes),
        SCRATCH_TEST(the_limits_are_on_what_is_unpacked),
        SCRATCH_TEST(other_archives_must_be_unpacked_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
