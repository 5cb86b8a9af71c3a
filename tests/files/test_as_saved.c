/* Files as people save them give the clean file's result, or one line with the cause. */
#include "bridge.h"

#include "screens/preferences.h"
#include "sensor/mounts_file.h"
#include "user_file.h"

#include <hingewave/calibration.h>

#include <jansson.h>
#include <stdlib.h>

#define BOM "\xEF\xBB\xBF"
#define COUNT(array) (sizeof(array) / sizeof *(array))

static const char close_csv[] = "t,angle\n-1,110\n0,110\n0.2,95.5\n0.4,70\n0.6,50\n";

/* Each of `texts` must print what the first does. */
static void assert_alike(outcome (*run)(const char *), const char *const *texts, size_t count) {
    char *clean = NULL;
    for (size_t i = 0; i < count; i++) {
        outcome result = run(texts[i]);
        assert_string_equal(result.err, "");
        assert_true(result.status == 0 && result.out_size > 0);
        clean = clean ? clean : strdup(result.out);
        assert_string_equal(result.out, clean);
    }
    free(clean);
}

static outcome replay(const char *trace) {
    write_text("Mon écran 蝶.csv", trace);
    return hingewave("replay", "Mon écran 蝶.csv", "--fps", "10");
}

static outcome replay_with(const char *settings_text) {
    write_text("lid.csv", close_csv);
    write_text("Mes réglages.json", settings_text);
    return hingewave("replay", "lid.csv", "--fps", "10", "--config", "Mes réglages.json");
}

static outcome play(const char *script_text) {
    write_text("Zoë's trip.txt", script_text);
    return foldspace("--headless", "--script", "Zoë's trip.txt");
}

TEST(traces_from_spreadsheets) {
    static const char *const texts[] = {
        close_csv,
        BOM "t (s);angle (°)\r\n-1;110\r\n0;110\r\n0,2;95,5\r\n0,4;70\r\n0,6;50\r\n",
        "T [s]\tAngle\tnote, if any\n−1\t110\n0\t110\tcaf\xE9\n0.2\t95.5\n0.4\t70\n0.6\t50",
    };
    assert_alike(replay, texts, COUNT(texts));
    assert_refused(replay("t,angle,event\n0,1,ferm\xE9\xC2\x9B\n"), 1,
                   "Mon écran 蝶.csv:2: unknown event \"ferm??\"");
}

TEST(settings_in_any_case_and_from_any_editor) {
    static const char *const texts[] = {
        "{\"laptop\": {\"endAngle\": 30}, \"onBattery\": \"off\"}",
        BOM "{\r\n\t\"Laptop\": {\"EndAngle\": 3e1},\r\n\t\"ONBATTERY\": \"Off\"\r\n}\r\n\r\n",
        "{\"laptop.endangle\": 30.0}",
    };
    assert_alike(replay_with, texts, COUNT(texts));
    char *usual = strdup(replay_with("{}").out);
    assert_string_not_equal(replay_with(texts[0]).out, usual);
    free(usual);
}

TEST(slips_in_json_are_named) {
    static const char *const cases[][2] = {
        {"{\"maxBlur\": 0.1,\r\n}", "Mes réglages.json:2:1: remove the comma before this bracket"},
        {"// mine\n{}", ":1:1: JSON has no comments"},
        {"{} # mine", ":1:4: JSON has no comments"},
        {"```json\n{}\n```", ":1:1: remove the ``` lines"},
        {"{'maxBlur': 0.1}", ":1:2: use straight double quotes"},
        {"{“maxBlur”: 0.1}", ":1:2: use straight double quotes"},
        {"{\n\xC2\xA0\"maxBlur\": 0.1}", ":2:1: this is a no-break space"},
        {"{\"maxBlur\": 0,05}", ":1:15: write a number with a decimal point"},
        {"{\"r\xE9glage\": 1}", "not UTF-8 text"},
        {"{\"maxBlur\": 0.1", "the file ends too soon"},
        {"{\"a\\#\": 1}", "invalid escape"},
        {"{\"maxBlur\": \"0.1\"}", "maxBlur must be a number, without quotes"},
        {"{\"remarks\": \"mine\"}", "unknown key \"remarks\""},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_refused(replay_with(cases[i][0]), 1, cases[i][1]);
    }
    write_bytes("wide.json", "\xFF\xFE{\0}\0", 6);
    assert_refused(foldspace("--save", "s.json", "--load", "wide.json"), 1, "not UTF-8 text");
}

TEST(scripts_from_word_processors) {
    static const char *const texts[] = {
        "callsign Zoë\nwait 0.5\ntap hop\nwait 1.25\nmark end\n",
        BOM "# caf\xE9\r\nCallsign Zoë\r\n\r\nWAIT\t0,500\r\n Tap Hop \r\nwait 1,25\r\nmark end",
        "callsign\xC2\xA0Zoë\rwait\xC2\xA0.5\xC2\xA0\rtap hop\rwait 1.25\rmark end\r",
    };
    assert_alike(play, texts, COUNT(texts));
    assert_refused(play("wait 1\ncallsign Zo\xEB\n"), 1, "Zoë's trip.txt:2: not UTF-8 text");
    assert_refused(play("wait 1,500\n"), 1, ":1: \"1,500\" may be thousands or decimals");
}

TEST(a_save_that_went_through_notepad) {
    write_text("trip.txt", "callsign Zoë\ntap hop\nwait 2\ntap beacon\n");
    assert_int_equal(
        foldspace("--headless", "--script", "trip.txt", "--save", "Ωμέγα 1.json").status, 0);
    char *clean = read_whole("Ωμέγα 1.json", NULL);
    FILE *edited = fopen("copie é.json", "wb");
    fputs(BOM, edited);
    for (const char *letter = clean; *letter; letter++) {
        fprintf(edited, "%s%c", *letter == '\n' ? "\r" : "", *letter);
    }
    fclose(edited);
    outcome result =
        foldspace("--save", "Ωμέγα 2.json", "--load", "copie é.json", "--export", "蝶.json");
    assert_int_equal(result.status, 0);
    json_t *before = json_loads(clean, 0, NULL), *after = json_load_file("蝶.json", 0, NULL);
    assert_true(json_equal(before, after));
    json_decref(before);
    json_decref(after);
    free(clean);
}

TEST(the_games_settings_in_any_case_or_blank) {
    preferences chosen;
    write_text("game.json", BOM "{\"Volume\": 10, \"KEYS\": {\"Hop\": \"q\"}, \"Mine\": 1}\r\n");
    assert_true(preferences_read("game.json", &chosen, NULL));
    assert_true(chosen.volume == 10 && chosen.keys[VERB_HOP] == SDLK_Q);
    assert_true(preferences_write("game.json", &chosen, NULL));
    char *text = read_whole("game.json", NULL);
    assert_true(strstr(text, "\"Mine\"") && !strstr(text, "Volume") && !strstr(text, "Hop"));
    free(text);
    write_text("game.json", "\r\n");
    assert_true(preferences_read("game.json", &chosen, NULL) && chosen.volume == 80);
}

TEST(a_calibration_in_any_case) {
    char path[PATH_MAX];
    assert_true(user_file_path(USER_CONFIG, HW_CALIBRATION_FILE, path, NULL));
    user_file_make_folders(path);
    write_text(path,
               BOM "{\"Version\": 1.0,\r\n"
                   "\"Lid\": {\"Sensor\": \"a\", \"Matrix\": \"0,1,0;-1,0,0;0,0,1\"},\r\n"
                   "\"BASE\": {\"sensor\": \"b\", \"matrix\": \"1, 0, 0; 0, 1, 0; 0, 0, 1\"}}");
    hw_saved_mount saved[HW_HALVES];
    assert_true(hw_mounts_load(saved, NULL) && saved[HW_LID].mount.y.x == -1);
    assert_string_equal(saved[HW_BASE].id, "b");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(traces_from_spreadsheets),
        SCRATCH_TEST(settings_in_any_case_and_from_any_editor),
        SCRATCH_TEST(slips_in_json_are_named),
        SCRATCH_TEST(scripts_from_word_processors),
        SCRATCH_TEST(a_save_that_went_through_notepad),
        SCRATCH_TEST(the_games_settings_in_any_case_or_blank),
        SCRATCH_TEST(a_calibration_in_any_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
