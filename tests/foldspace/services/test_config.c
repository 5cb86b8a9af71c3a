/* Addresses here are only read, never contacted. */
#include "mock.h"
#include "services/config.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/testing.h"

#define ALL_THREE                                                                                  \
    "{\"SUPABASE_URL\": \"https://db.invalid\", \"SUPABASE_KEY\": \"sb_publishable_1\",\n"         \
    "\"OPENAI_API_KEY\": \"sk-HIDDEN\", \"SENTRY_DSN\": \"https://abc@in.invalid:9/sub/42\"}"

static services_config config;

static void load(const char *text) {
    hw_error error;
    write_text("services.json", text);
    if (!config_load("services.json", &config, &error)) {
        fail_msg("%s", error.message);
    }
}

static void load_with(const char *name, const char *value, const char *text) {
    set_variable(name, value);
    load(text);
    set_variable(name, NULL);
}

TEST(all_is_off_until_configured) {
    static const services_config off;
    assert_true(config_load("absent.json", &config, NULL));
    assert_memory_equal(&config, &off, sizeof off);
    load(" \r\n");
    assert_memory_equal(&config, &off, sizeof off);
    load_with("OPENAI_API_KEY", "sk-another-program's",
              "{\"OPENAI_MODEL\": \"m\", \"SENTRY_DSN\": null, \"SUPABASE_URL\": \"\"}");
    assert_memory_equal(&config, &off, sizeof off);
}

TEST(a_file_means_the_same_however_it_is_saved) {
    load(ALL_THREE);
    assert_string_equal(config.supabase_url, "https://db.invalid");
    assert_string_equal(config.supabase_key, "sb_publishable_1");
    assert_string_equal(config.openai_base_url, "https://api.openai.com/v1");
    assert_string_equal(config.openai_api_key, "sk-HIDDEN");
    assert_string_equal(config.openai_model, CONFIG_DEFAULT_MODEL);
    assert_string_equal(config.sentry_url, "https://in.invalid:9/sub/api/42/envelope");
    assert_string_equal(config.sentry_key, "abc");
    services_config clean = config;
    load("\xEF\xBB\xBF{\r\n\"supabase_url\": \" https://db.invalid/rest/v1/ \",\r\n\r\n"
         "\"FOLDSPACE_SUPABASE_ANON_KEY\": \"sb_publishable_1\\n\", \"OpenAI_API_Key\": "
         "\"'sk-HIDDEN'\", \"Sentry_DSN\": \"https://abc@in.invalid:9/sub/42/\"}\r\n");
    assert_string_equal(config.supabase_url, clean.supabase_url);
    assert_string_equal(config.supabase_key, clean.supabase_key);
    assert_string_equal(config.openai_api_key, clean.openai_api_key);
    assert_string_equal(config.sentry_url, clean.sentry_url);
}

TEST(the_environment_wins) {
    load_with("FOLDSPACE_SUPABASE_ANON_KEY", "newer", ALL_THREE);
    assert_string_equal(config.supabase_key, "newer");
    load_with("FOLDSPACE_OPENAI_BASE_URL", "\"http://localhost:1/v1/chat/completions\"", ALL_THREE);
    assert_string_equal(config.openai_base_url, "http://localhost:1/v1");
    load_with("FOLDSPACE_OPENAI_BASE_URL", "http://lan.invalid/v1/", "{}");
    assert_string_equal(config.openai_base_url, "http://lan.invalid/v1");
    load_with("FOLDSPACE_OPENAI_BASE_URL", " ", ALL_THREE);
    assert_string_equal(config.openai_base_url, "");
    load_with("FOLDSPACE_SUPABASE_URL", " ", ALL_THREE);
    assert_string_equal(config.supabase_url, "");
    load_with("FOLDSPACE_SENTRY_DSN", " ", ALL_THREE);
    assert_string_equal(config.sentry_url, "");
}

TEST(a_bad_value_is_named_but_never_quoted) {
    static const char *const cases[][2] = {
        {"{\"OPENAI_API_KEY\": HIDDEN}", "services.json:1:25: invalid token"},
        {"{\"OPENAI_API_KEY\"\n\"sk-HIDDEN\"}", "services.json:2:11: ':' expected"},
        {"[\"HIDDEN\"]", "expected an object"},
        {"{\"OPENAI_KEY\": \"HIDDEN\"}", "\"OPENAI_KEY\" is no setting"},
        {"{\"sk-HIDDEN-HIDDEN-HIDDEN\": \"\"}", "is no setting"},
        {"{\"OPENAI_API_KEY\": 5}", "OPENAI_API_KEY must be text"},
        {"{\"OPENAI_API_KEY\": \"Bearer HIDDEN\"}", "must be one word"},
        {"{\"SENTRY_DSN\": \"\", \"sentry_dsn\": \"\"}", "SENTRY_DSN is there twice"},
        {"{\"OPENAI_BASE_URL\": \"HIDDEN.invalid\"}", "must start with https://"},
        {"{\"OPENAI_BASE_URL\": \"https://a:HIDDEN@b.invalid\"}", "user name or password"},
        {"{\"OPENAI_BASE_URL\": \"https://b.invalid?key=HIDDEN\"}", "no ? or #"},
        {"{\"OPENAI_BASE_URL\": \"http://b.invalid\", \"OPENAI_API_KEY\": \"HIDDEN\"}", "in clear"},
        {"{\"SUPABASE_URL\": \"http://b.invalid\", \"SUPABASE_KEY\": \"HIDDEN\"}", "in clear"},
        {"{\"SENTRY_DSN\": \"http://HIDDEN@b.invalid/1\"}", "in clear"},
        {"{\"SENTRY_DSN\": \"https://HIDDEN@b.invalid\"}", "https://KEY@HOST/PROJECT"},
        {"{\"SENTRY_DSN\": \"HIDDEN\"}", "https://KEY@HOST/PROJECT"},
        {"{\"SUPABASE_KEY\": \"HIDDEN\"}", "needs SUPABASE_URL"},
        {"{\"SUPABASE_URL\": \"https://b.invalid\"}", "needs SUPABASE_KEY"},
        {"{\"SUPABASE_URL\": \"https://b.invalid\", \"SUPABASE_KEY\": \"sb_secret_HIDDEN\"}",
         "is a secret key"},
        {"{\"SUPABASE_URL\": \"https://b.invalid\","
         "\"SUPABASE_KEY\": \"e30.eyJyb2xlIjoic2VydmljZV9yb2xlIn0.HIDDEN\"}",
         "is a secret key"},
        {"{\"SUPABASE_URL\": \"https://b.invalid\","
         "\"SUPABASE_KEY\": \"sb_publishable_asb_secret_HIDDEN\"}",
         "is a secret key"},
        {"{\"CA_FILE\": \"absent.pem\"}", "CA_FILE names no file"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        hw_error error;
        write_text("services.json", cases[i][0]);
        assert_false(config_load("services.json", &config, &error));
        assert_contains(error.message, "services.json:");
        assert_contains(error.message, cases[i][1]);
        assert_null(strstr(error.message, "HIDDEN"));
        assert_string_equal(config.openai_base_url, "");
    }
}

TEST(the_game_stops_at_a_bad_value) {
    write_text("a.script", "wait 1\n");
    set_variable("FOLDSPACE_SENTRY_DSN", "nonsense");
    outcome result = process_run(COMMAND(FOLDSPACE, "--headless", "--script", "a.script"), NULL);
    set_variable("FOLDSPACE_SENTRY_DSN", NULL);
    assert_refused(result, 1, "FOLDSPACE_SENTRY_DSN must look like");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_is_off_until_configured),
        cmocka_unit_test(a_file_means_the_same_however_it_is_saved),
        cmocka_unit_test(the_environment_wins),
        cmocka_unit_test(a_bad_value_is_named_but_never_quoted),
        cmocka_unit_test(the_game_stops_at_a_bad_value),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
