/* The online settings. They are only read: nothing is sent. A loopback address must mean the
 * same host to libcurl, and a key must never be given to one that is not private. */
#include "fuzz.h"

#include "services/config.h"
#include "services/url.h"

#include <curl/urlapi.h>
#include <strings.h>

static void check_address(const char *url, const char *key) {
    url_parts ours;
    if (!url[0]) {
        return;
    }
    REQUIRE(url_read(url, &ours, NULL) && (!key[0] || url_is_private(&ours)));
    CURLU *theirs = curl_url();
    char *host = NULL;
    if (ours.loopback && curl_url_set(theirs, CURLUPART_URL, url, 0) == CURLUE_OK) {
        REQUIRE(curl_url_get(theirs, CURLUPART_HOST, &host, 0) == CURLUE_OK);
        REQUIRE(strcasecmp(host, ours.host) == 0);
    }
    curl_free(host);
    curl_url_cleanup(theirs);
}

bool fuzz(fuzz_input input, hw_error *error) {
    services_config config;
    bool good = config_load(fuzz_file(input, "services.json"), &config, error);
    REQUIRE(good || !(config.supabase_url[0] || config.openai_base_url[0] || config.sentry_url[0]));
    check_address(config.supabase_url, config.supabase_key);
    check_address(config.openai_base_url, config.openai_api_key);
    check_address(config.sentry_url, config.sentry_key);
    return good;
}
