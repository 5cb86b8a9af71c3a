/* The command line and the settings file, as a user meets them. */
#include "support/process.h"
#include "support/scratch.h"
#include "support/testing.h"

#include "settings.h"
#include "system/files.h"

#include <stdio.h>

static const char *const commands[] = {"run",
                                       "demo",
                                       "probe",
                                       "doctor",
                                       "calibrate",
                                       "record",
                                       "replay",
                                       "render",
                                       "pause",
                                       "resume",
                                       "status",
                                       "settings",
                                       "tray",
                                       "selftest",
#ifdef WITH_GNOME
                                       "install-extension"
#endif
};

TEST(help_and_version_work_everywhere) {
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        char row[32];
        snprintf(row, sizeof row, "\n  %s ", commands[i]);
        assert_contains(hingewave("--help").out, row);
        outcome help = hingewave(commands[i], "--help");
        assert_int_equal(help.status, 0);
        assert_contains(help.out, "Usage: hingewave");
        assert_string_equal(hingewave(commands[i], "--version").out,
                            "hingewave " HINGEWAVE_VERSION "\n");
    }
    assert_string_equal(hingewave("--version").out, "hingewave " HINGEWAVE_VERSION "\n");
}

TEST(wrong_usage_is_status_2) {
    assert_refused(hingewave("fly"), 2, "\"fly\"");
    assert_refused(hingewave("f\nly\033"), 2, "unknown command");
    assert_refused(hingewave("--generate"), 2, "zsh");
    assert_refused(hingewave("--generate", "csh"), 2, "zsh");
    assert_refused(hingewave("replay"), 2, "FILE");
    assert_refused(hingewave("replay", "a", "b"), 2, "replay");
    assert_refused(hingewave("replay", "a", "--speed"), 2, "--speed");
    assert_refused(hingewave("replay", "a", "--fps"), 2, "--fps");
    assert_refused(hingewave("replay", "a", "--fps", "nan"), 2, "--fps");
    assert_refused(hingewave("replay", "a", "--fps=60x"), 2, "60x");
    assert_refused(hingewave("render", "a", "b", "--tilt=1", "--progress=0", "--hinge=up"), 2,
                   "bottom|top");
}

static hw_tuning tuning_from(const char *text) {
    settings loaded;
    hw_error error;
    write_text("settings.json", text);
    if (!settings_load("settings.json", &loaded, &error)) {
        fail_msg("%s", error.message);
    }
    return loaded.tuning;
}

TEST(settings_override_the_defaults) {
    static const char *const spellings[] = {
        "{\"maxBlur\": 0.05, \"laptop\": {\"endAngle\": 12}}",
        "\xEF\xBB\xBF{\r\n\t\"maxBlur\": 5e-2,\r\n\t\"laptop.endAngle\": 12.0\r\n}\r\n\r\n",
    };
    hw_tuning expected = hw_default_tuning();
    assert_true(tuning_from("\n").max_blur == 0.036);
    expected.max_blur = 0.05;
    expected.laptop.end_angle = 12;
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        hw_tuning tuning = tuning_from(spellings[i]);
        assert_memory_equal(&tuning, &expected, sizeof tuning);
    }
}

TEST(bad_settings_name_the_file_and_the_place) {
    static const char *const cases[][2] = {
        {"{\"maxBlur\": 3}", "bad.json: maxBlur must be from 0 to 0.25"},
        {"{\"laptop\": {\"armDelt\": 5}}", "bad.json: unknown key \"laptop.armDelt\""},
        {"{\"maxBlur\": \"0.1\"}", "maxBlur"},
        {"{\n\"maxBlur\": 0,05}", "bad.json:2:"},
        {"{\"maxBlur\": 0.1, \"maxBlur\": 0.2}", "duplicate"},
        {"[]", "expected an object"},
    };
    write_text("trace.csv", "t,angle\n0,100\n");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_text("bad.json", cases[i][0]);
        assert_refused(hingewave("replay", "trace.csv", "--config", "bad.json"), 1, cases[i][1]);
    }
    write_bytes("bad.json", "\xFF\xFE{\0}\0", 6);
    assert_refused(hingewave("replay", "trace.csv", "--config", "bad.json"), 1, "UTF-8");
    ON_POSIX(
        assert_refused(hingewave("replay", "trace.csv", "--config", "/dev/zero"), 1, "at most"));
    assert_refused(hingewave("replay", "trace.csv", "--config", "absent.json"), 1, "absent.json");
}

TEST(the_users_own_settings_are_found) {
    settings loaded;
    assert_true(settings_load(NULL, &loaded, NULL));
    assert_true(loaded.tuning.eye_distance == 2);
    hw_folder_create("hingewave");
    write_text("hingewave/settings.json", "{\"eyeDistance\": 3}");
    assert_true(settings_load(NULL, &loaded, NULL));
    assert_true(loaded.tuning.eye_distance == 3);
    assert_int_equal(remove("hingewave/settings.json"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_work_everywhere),
        cmocka_unit_test(wrong_usage_is_status_2),
        cmocka_unit_test(settings_override_the_defaults),
        cmocka_unit_test(bad_settings_name_the_file_and_the_place),
        cmocka_unit_test(the_users_own_settings_are_found),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
