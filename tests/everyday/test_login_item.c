#include "support/eventually.h"

#include "tray/system.h"

#include <stdio.h>
#include <sys/stat.h>

/* A copy of this test stands in for the program, and GLib for the desktop that starts it. */
TEST(the_login_item_starts_the_program_from_any_path) {
    static const char *const folders[] = {"plain", "a b 'c' \"d\" `e` $HOME \\ é;#~", "100% a=b %f",
                                          "two\nlines"};
    char self[PATH_MAX], here[PATH_MAX];
    own_program_path(self);
    assert_non_null(getcwd(here, sizeof here));
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        char copy[128], config[128], expected[PATH_MAX + 256];
        snprintf(copy, sizeof copy, "./%s/hingewave", folders[i]);
        snprintf(config, sizeof config, "%s/settings.json", folders[i]);
        assert_int_equal(mkdir(folders[i], 0700), 0);
        write_text(config, "");
        assert_int_equal(process_run(COMMAND("cp", self, copy), NULL).status, 0);
        assert_int_equal(process_run(COMMAND(copy, "register", config), NULL).status, 0);
        assert_true(login_item_enabled());

        write_text("started", "");
        assert_string_equal(
            process_run(COMMAND("gio", "launch", "autostart/hingewave.desktop"), NULL).err, "");
        snprintf(expected, sizeof expected, "--config %s/%s.", here, config);
        eventually(count_in_file("started", expected));
    }
    write_text("autostart/hingewave.desktop", "[Desktop Entry]\nHidden=true\n");
    assert_false(login_item_enabled());
    assert_true(login_item_set(true, NULL, NULL) && login_item_enabled());
    assert_true(login_item_set(false, NULL, NULL) && login_item_set(false, NULL, NULL));
    assert_false(login_item_enabled());
}

static int stand_in(int argc, char **argv) {
    if (strcmp(argv[1], "register") == 0) {
        return !login_item_set(true, argv[2], NULL);
    }
    char text[PATH_MAX];
    snprintf(text, sizeof text, "%s %s.", argv[2], argc == 4 ? argv[3] : "");
    write_text("started", text);
    return 0;
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_login_item_starts_the_program_from_any_path),
    };
    return argc > 2 ? stand_in(argc, argv)
                    : cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
