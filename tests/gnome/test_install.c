/* `hingewave install-extension` without a shell. */
#include "desktop/gnome/install.h"
#include "support/eventually.h"

#include <stdio.h>
#include <stdlib.h>

#define FOLDER "gnome-shell/extensions/fold@hingewave/"

static outcome install(const char *version) {
    return hingewave("install-extension", "--shell-version", version);
}

TEST(each_shell_gets_its_own_entry_file) {
    assert_contains(install("43").out, "Installed the extension for GNOME Shell 43");
    assert_int_equal(count_in_file(FOLDER "extension.js", "export default"), 0);
    assert_int_equal(count_in_file(FOLDER "metadata.json", "\"44\""), 1);
    assert_int_equal(count_in_file(FOLDER "metadata.json", "\"45\""), 0);
    assert_contains(install("44").out, "Found the extension");

    assert_contains(install("45").out, "Installed");
    assert_int_equal(count_in_file(FOLDER "extension.js", "export default"), 1);
    assert_int_equal(count_in_file(FOLDER "metadata.json", "\"44\""), 0);
    assert_int_equal(count_in_file(FOLDER "metadata.json", "\"49\""), 1);
    assert_contains(install("60").out, "may not work");
    assert_int_equal(count_in_file(FOLDER "metadata.json", "\"60\""), 1);
}

TEST(a_damaged_file_is_mended) {
    install("48");
    write_text(FOLDER "service.js", "// The");
    assert_contains(install("48").out, "Installed");
    assert_int_equal(count_in_file(FOLDER "service.js", "export class Service"), 1);
}

TEST(one_that_is_installed_for_all_users_counts) {
    install("48");
    char folders[PATH_MAX];
    snprintf(folders, sizeof folders, "/nowhere::%s", getenv("XDG_DATA_HOME"));
    setenv("XDG_DATA_HOME", "/nowhere", 1);
    setenv("XDG_DATA_DIRS", "/nowhere", 1);
    assert_false(extension_is_installed());
    setenv("XDG_DATA_DIRS", folders, 1);
    assert_true(extension_is_installed());
}

TEST(refusals_say_why) {
    assert_refused(hingewave("install-extension"), 1, "--shell-version");
    assert_refused(install("42"), 2, "43");
    write_text("gnome-shell", "in the way");
    assert_refused(install("48"), 1, "fold@hingewave");
}

TEST(the_module_entry_file_starts_and_stops_the_service) {
    install("48");
    outcome result = process_run(COMMAND("gjs", "-m", (TEST_DIR "/load_entry.js"), FOLDER), NULL);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_shell_gets_its_own_entry_file),
        SCRATCH_TEST(a_damaged_file_is_mended),
        SCRATCH_TEST(one_that_is_installed_for_all_users_counts),
        SCRATCH_TEST(refusals_say_why),
        SCRATCH_TEST(the_module_entry_file_starts_and_stops_the_service),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
