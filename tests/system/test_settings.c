/* The settings file, as the program changes and follows it. */
#include "support/eventually.h"
#include "support/random.h"

#include "settings.h"
#include "settings_window/form.h"

#include <stdio.h>
#include <sys/stat.h>

static bool change(const char *path, const char *changes, hw_error *error) {
    settings_file file;
    settings_open(&file, path);
    json_t *object = json_loads(changes, 0, NULL);
    bool changed = settings_change(&file, object, error);
    json_decref(object);
    return changed;
}

#ifndef _WIN32
TEST(a_change_keeps_the_users_keys_order_nesting_link_and_mode) {
    write_text("real.json", "\xEF\xBB\xBF{\"springHz\": 7, \"laptop.endAngle\": 3,\r\n"
                            "\"laptop\": {\"armDelta\": 9}, \"maxBlur\": 0.05}");
    assert_true(chmod("real.json", 0640) == 0 && symlink("real.json", "link.json") == 0);
    assert_true(change(
        "link.json",
        "{\"laptop.endAngle\": 4, \"laptop.restSeconds\": 0.7, \"onBattery\": \"off\"}", NULL));
    assert_file_is("real.json",
                   "{\n  \"springHz\": 7,\n  \"laptop.endAngle\": 4,\n  \"laptop\": {\n"
                   "    \"armDelta\": 9,\n    \"restSeconds\": 0.7\n  },\n"
                   "  \"maxBlur\": 0.05,\n  \"onBattery\": \"off\"\n}\n");
    struct stat file;
    assert_true(stat("link.json", &file) == 0 && (file.st_mode & 0777) == 0640);
}
#endif

TEST(a_damaged_file_or_a_bad_value_changes_nothing) {
    static const char *const cases[][3] = {
        {"{\"maxBlur\": 0.1", "{\"followLid\": false}", "bad.json:1:"},
        {"{\"maxBlur\": 9}", "{\"maxBlur\": 0.1}", "maxBlur must be from"},
        {"{\"mine\": 1}", "{\"followLid\": false}", "unknown key \"mine\""},
        {"{\"followLid\": \"no\"}", "{}", "followLid must be true or false"},
        {"{\"onBattery\": 0}", "{}", "\"full\", \"half\" or \"off\""},
        {"{}", "{\"reducedMotion\": true}", "\"system\", \"on\" or \"off\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        hw_error error;
        write_text("bad.json", cases[i][0]);
        assert_false(change("bad.json", cases[i][1], &error));
        assert_contains(error.message, cases[i][2]);
        assert_file_is("bad.json", cases[i][0]);
    }
}

TEST(the_users_own_file_is_made_followed_and_may_go) {
    settings_file file;
    assert_true(settings_open(&file, NULL) && file.values.follow_lid);
    assert_false(settings_refresh(&file));
    assert_true(change(NULL, "{\"followLid\": false}", NULL));
    assert_true(settings_refresh(&file) && !file.values.follow_lid);
    write_text("hingewave/settings.json", "{");
    assert_true(settings_refresh(&file) && !file.values.follow_lid && file.problem.message[0]);
    assert_int_equal(remove("hingewave/settings.json"), 0);
    assert_true(settings_refresh(&file) && file.values.follow_lid && !file.problem.message[0]);
}

TEST(whatever_the_spelling_a_changed_value_is_the_one_read_back) {
    static const char *const spellings[] = {
        "",
        "{\"laptop\": {}}",
        "{\"LAPTOP\": {\"armdelta\": 9}}",
        "{\"laptop\": {\"endAngle\": 2, \"EndAngle\": 1}, \"Laptop.ENDANGLE\": 1}",
        "{\"laptop.endAngle\": 1}",
        "{\"laptop\": {\"endAngle\": 1}}",
        "{\"laptop.endAngle\": 1, \"laptop\": {\"endAngle\": 2}}",
        "{\"laptop\": {\"endAngle\": 2}, \"laptop.endAngle\": 1}"};
    uint64_t random = 4;
    for (size_t i = 0; i < 3 * sizeof spellings / sizeof *spellings; i++) {
        double value = random_below(&random, 4500) / 100.0;
        char changes[64];
        snprintf(changes, sizeof changes, "{\"laptop.endAngle\": %.2f}", value);
        write_text("any.json", spellings[i / 3]);
        settings loaded;
        assert_true(change("any.json", changes, NULL) && settings_load("any.json", &loaded, NULL));
        assert_true(loaded.tuning.laptop.end_angle == value);
    }
}

TEST(reset_is_offered_only_while_a_slider_has_moved) {
    static settings_form form;
    form.changes = json_object();
    form.shown = settings_defaults();
    form.shown.tuning.phone.dead_zone++;
    assert_true(form_is_reset(&form));
    form.shown.tuning.spring_hz++;
    assert_false(form_is_reset(&form));
    form_reset(&form);
    assert_true(form_is_reset(&form) && json_object_size(form.changes) == 1);
    json_decref(form.changes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
#ifndef _WIN32
        cmocka_unit_test(a_change_keeps_the_users_keys_order_nesting_link_and_mode),
#endif
        cmocka_unit_test(a_damaged_file_or_a_bad_value_changes_nothing),
        cmocka_unit_test(the_users_own_file_is_made_followed_and_may_go),
        cmocka_unit_test(whatever_the_spelling_a_changed_value_is_the_one_read_back),
        cmocka_unit_test(reset_is_offered_only_while_a_slider_has_moved),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
